package io.github.ocs4j.regression.gdb;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.BusObserver;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.machine.MachineException;
import io.github.ocs4j.machine.debug.CpuListener;
import io.github.ocs4j.machine.debug.CpuMonitor;
import io.github.ocs4j.regression.host.Timeline;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A machine under a debugger. It goes backwards by restoring a snapshot and stepping forwards again, which gives the
 * same states since a run is repeatable. A position is a count of steps.
 */
final class Debuggee implements CpuListener, BusObserver {
    /** Steps between snapshots: a few dozen frames. */
    private static final int MARK_GAP = 400_000;

    private static final int MOST_MARKS = 64;
    private static final int STEPS_BETWEEN_POLLS = 1 << 17;

    enum Reason {
        STEPPED,
        BREAKPOINT,
        WATCHPOINT,
        INTERRUPTED,
        START_OF_HISTORY,
        FRAME_LIMIT,
        ENDED
    }

    record Watchpoint(int address, int length, boolean onRead, boolean onWrite) {}

    record Stop(Reason reason, @Nullable Watchpoint watchpoint) {}

    final Set<Integer> breakpoints = new HashSet<>();
    final List<Watchpoint> watchpoints = new ArrayList<>();
    final CpuMonitor monitor;

    private final Timeline timeline;
    private final long frameLimit;
    private final NavigableMap<Long, Timeline.Mark> marks = new TreeMap<>();
    /** The positions at which the debugger changed something. Their marks cannot be made again. */
    private final Set<Long> edits = new HashSet<>(Set.of(0L));

    private long position;
    private boolean edited;
    private @Nullable Watchpoint touched;
    private @Nullable MachineException ending;

    Debuggee(Timeline timeline, CpuMonitor monitor, long frameLimit) {
        this.timeline = timeline;
        this.monitor = monitor;
        this.frameLimit = frameLimit;
        monitor.add(this);
        marks.put(0L, timeline.mark());
    }

    /** Returns why the program cannot go on, if it cannot. */
    @Nullable
    MachineException ending() {
        return ending;
    }

    /** Notes that a register or memory has been changed. */
    void noteEdit() {
        edited = true;
        ending = null;
    }

    @Override
    public void onData(int address, int bytes, int value, boolean isWrite) {
        for (Watchpoint each : watchpoints) {
            if ((isWrite ? each.onWrite() : each.onRead())
                    && address < each.address() + each.length()
                    && address + bytes > each.address()) {
                touched = each;
            }
        }
    }

    /** A blit or the disk that writes to a watched word stops the CPU too. */
    @Override
    public void onTransfer(BusEvent event) {
        if (event.writesRam() && event.owner() != SlotOwner.CPU) {
            onData(event.address(), 2, event.value(), true);
        }
    }

    private void prepare() {
        if (edited) {
            edited = false;
            edits.add(position);
            marks.put(position, timeline.mark());
        }
        Chipset chips = monitor.machine().chipset();
        chips.inspect().removeObserver(this);
        if (watchpoints.stream().anyMatch(each -> each.onWrite() && each.address() < chips.chipRamSize())) {
            chips.inspect().addObserver(this);
        }
    }

    /** Returns false if the program has ended. */
    private boolean advance() {
        touched = null;
        try {
            timeline.step();
        } catch (MachineException e) {
            ending = e;
        }
        position++;
        return ending == null;
    }

    Stop forwards(boolean oneStep, BooleanSupplier interrupted) {
        prepare();
        while (ending == null) {
            if (timeline.completed() >= frameLimit) {
                return new Stop(Reason.FRAME_LIMIT, null);
            }
            if (position - marks.lastKey() >= MARK_GAP) {
                addMark();
            }
            if (!advance()) {
                break;
            }
            if (touched != null) {
                return new Stop(Reason.WATCHPOINT, touched);
            }
            if (oneStep && (monitor.ranInstruction() || monitor.interrupt() != 0)) {
                return new Stop(Reason.STEPPED, null);
            }
            if (isAtBreakpoint()) {
                return new Stop(Reason.BREAKPOINT, null);
            }
            if (position % STEPS_BETWEEN_POLLS == 0 && interrupted.getAsBoolean()) {
                return new Stop(Reason.INTERRUPTED, null);
            }
        }
        return new Stop(Reason.ENDED, null);
    }

    private boolean isAtBreakpoint() {
        return !breakpoints.isEmpty() && !monitor.cpu().isStopped() && breakpoints.contains(monitor.nextPc());
    }

    private void addMark() {
        marks.put(position, timeline.mark());
        if (marks.size() - edits.size() > MOST_MARKS) {
            List<Long> positions = List.copyOf(marks.keySet());
            for (int i = 1; i < positions.size() / 2; i += 2) {
                if (!edits.contains(positions.get(i))) {
                    marks.remove(positions.get(i));
                }
            }
        }
    }

    Stop backwards(boolean oneStep, BooleanSupplier interrupted) {
        prepare();
        for (long end = position; end > 0; ) {
            long start = Objects.requireNonNull(marks.lowerKey(end));
            Stop stop = null;
            long found = 0;
            restore(start);
            while (position < end) {
                long before = position;
                boolean atBreakpoint = isAtBreakpoint();
                advance();
                ending = null;
                // Going backwards, a watchpoint stops before the instruction that touched it.
                boolean stepped = oneStep && (monitor.ranInstruction() || monitor.interrupt() != 0);
                if (touched != null || atBreakpoint || stepped) {
                    Reason reason = touched != null ? Reason.WATCHPOINT : stepped ? Reason.STEPPED : Reason.BREAKPOINT;
                    stop = new Stop(reason, touched);
                    found = before;
                }
            }
            if (stop != null || interrupted.getAsBoolean()) {
                goTo(stop == null ? start : found);
                return stop == null ? new Stop(Reason.INTERRUPTED, null) : stop;
            }
            end = start;
        }
        goTo(0);
        return new Stop(Reason.START_OF_HISTORY, null);
    }

    /** Goes back from a crash to just before the instruction to blame, if that ran shortly before. */
    void backTo(int pc) {
        MachineException crash = ending;
        long end = position;
        long found = end;
        restore(Objects.requireNonNull(marks.floorKey(Math.max(0, end - 1000))));
        while (position < end) {
            found = monitor.nextPc() == pc && end - position < 1000 ? position : found;
            advance();
            ending = null;
        }
        goTo(found);
        ending = crash;
    }

    private void restore(long marked) {
        timeline.restore(Objects.requireNonNull(marks.get(marked)));
        position = marked;
        ending = null;
    }

    /** What lay ahead is forgotten, with any changes that were made there. */
    private void goTo(long target) {
        marks.tailMap(target, false).clear();
        edits.removeIf(edit -> edit > target);
        restore(marks.lastKey());
        // GDB steps back through a line one instruction at a time, so a mark nearby pays.
        for (long near : new long[] {target - MARK_GAP / 100, target}) {
            while (position < near) {
                advance();
            }
            if (near < target && near - marks.lastKey() > MARK_GAP / 100) {
                marks.put(position, timeline.mark());
            }
        }
    }

    void detach() {
        monitor.remove(this);
        monitor.machine().chipset().inspect().removeObserver(this);
    }
}
