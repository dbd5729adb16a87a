package io.github.ocs4j.regression.profile;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.machine.debug.CpuListener;
import io.github.ocs4j.machine.debug.CpuMonitor;
import io.github.ocs4j.machine.debug.FunctionTimes;
import io.github.ocs4j.machine.debug.Symbols;
import io.github.ocs4j.machine.debug.Waits;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Follows a machine's CPU for a profiler: where its time goes, and whether it keeps up with the frames. */
final class CpuTimes implements CpuListener {
    /** A loop is the wait for a frame only if it has once waited for longer than a music player's pauses. */
    private static final int LONG_WAIT = 3 * 227;

    private static final int MOST_LOOPS = 4096;

    /** What a frame's profile keeps, with the totals of the frame before, in which late work began. */
    record Summary(
            List<FunctionTimes.Total> functions,
            List<FunctionTimes.Total> before,
            Map<Integer, Long> executions,
            Symbols symbols) {}

    private final CpuMonitor monitor;
    private final FunctionTimes functions;
    private final Waits waits;
    private final Set<Integer> frameWaits = new HashSet<>();
    private final long frameLength;
    private List<FunctionTimes.Total> before = List.of();
    private int loop = -1;
    private long waitStart;
    private long waitEnd;
    /** When the work that began at the end of the last wait for a frame will have taken one too many. */
    private long deadline;

    private boolean late;

    CpuTimes(CpuMonitor monitor) {
        this.monitor = monitor;
        functions = new FunctionTimes(monitor);
        waits = new Waits(monitor, this::onWait);
        Chipset chips = monitor.machine().chipset();
        frameLength = chips.video().longFrameLines() * 228L;
        deadline = chips.clock() + frameLength;
    }

    private void onWait(int at, long from, long to) {
        if (at != loop || from != waitEnd) {
            loop = at;
            waitStart = from;
        }
        waitEnd = to;
        if (to - waitStart >= LONG_WAIT && frameWaits.size() < MOST_LOOPS) {
            frameWaits.add(at);
        }
        if (frameWaits.contains(at)) {
            deadline = to + frameLength;
        }
    }

    @Override
    public void onData(int address, int bytes, int value, boolean isWrite) {
        functions.onData(address, bytes, value, isWrite);
        waits.onData(address, bytes, value, isWrite);
    }

    @Override
    public void afterStep(CpuMonitor unused) {
        functions.afterStep(monitor);
        waits.afterStep(monitor);
        checkDeadline(monitor.machine().chipset().clock());
    }

    private void checkDeadline(long clock) {
        if (clock > deadline) {
            late = true;
            // A little under a frame, so that work with no end misses every one.
            deadline = clock
                    + frameLength
                    - 2L * monitor.machine().chipset().video().longFrameLines();
        }
    }

    /** Returns whether the CPU has run out of time since the last {@link #restart}. */
    boolean wasLate(long clock) {
        checkDeadline(clock);
        return late;
    }

    Summary summary() {
        return new Summary(functions.totals(), before, functions.executions(), monitor.symbols());
    }

    void restart() {
        before = functions.totals();
        functions.restart();
        late = false;
    }
}
