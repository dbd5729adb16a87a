package io.github.ocs4j.regression.profile;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.machine.debug.CpuListener;
import io.github.ocs4j.machine.debug.CpuMonitor;
import io.github.ocs4j.regression.Picture;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Profiles frames of any host's chipset. It observes the bus during those frames alone. */
public final class Profiler {
    private final Chipset chips;
    private final long firstNumber;
    private final long lastNumber;
    private final Consumer<FrameProfile> each;
    private final Listener listener = new Listener();
    private IntFunction<String> symbols = address -> "";
    private @Nullable CpuMonitor monitor;
    private @Nullable CpuTimes times;
    private @Nullable FrameObserver observer;
    private @Nullable FrameProfile profile;
    /** The pictures of the last two fields, the older first. */
    private final Deque<Picture> pictures = new ArrayDeque<>();

    private boolean repeated;
    private boolean hasTurns;
    private boolean turnBegan;

    private Profiler(Chipset chips, long firstNumber, long lastNumber, Consumer<FrameProfile> each) {
        this.chips = chips;
        this.firstNumber = firstNumber;
        this.lastNumber = lastNumber;
        this.each = each;
    }

    /**
     * Waits for the frame with that {@link Frame#number()}. If that is the current one, the slots that have passed
     * are {@link FrameProfile#unseenSlots() unseen}.
     */
    public static Profiler attach(Chipset chips, long frameNumber) {
        return attach(chips, frameNumber, frameNumber, profile -> {});
    }

    /** Waits for the frames with numbers from one to another, and hands on the profile of each as it ends. */
    public static Profiler attach(Chipset chips, long firstNumber, long lastNumber, Consumer<FrameProfile> each) {
        if (firstNumber < chips.frameCount()) {
            throw new IllegalArgumentException("frameNumber " + firstNumber + " is already complete");
        }
        if (lastNumber < firstNumber) {
            throw new IllegalArgumentException("lastNumber " + lastNumber + " is before " + firstNumber);
        }
        Profiler profiler = new Profiler(chips, firstNumber, lastNumber, each);
        chips.addBeamListener(profiler.listener);
        if (firstNumber == chips.frameCount()) {
            profiler.begin(chips.clock(), chips.line(), chips.slot());
        }
        return profiler;
    }

    /** Sets what names an address; it returns an empty string for one with no name. Returns this profiler. */
    public Profiler symbols(IntFunction<String> symbols) {
        this.symbols = symbols;
        return this;
    }

    /** Tells that the host's program begins a turn of its main loop. A later frame in which none begins is dropped. */
    public void beginTurn() {
        hasTurns = true;
        turnBegan = true;
    }

    /** Follows the reference machine's CPU too. It is for the kit's own use. */
    @SuppressWarnings("exports")
    public void follow(CpuMonitor cpu) {
        monitor = cpu;
        times = new CpuTimes(cpu);
        cpu.add(times);
        cpu.add(listener);
    }

    /**
     * Returns the profile of the last frame, and lets go of the chipset.
     *
     * @throws IllegalStateException if the frame is not complete yet
     */
    public FrameProfile profile() {
        if (profile == null) {
            throw new IllegalStateException("frame number " + lastNumber + " is not complete yet");
        }
        chips.removeBeamListener(listener);
        return profile;
    }

    private void begin(long clock, int line, int slot) {
        FrameObserver fresh = new FrameObserver(chips.inspect(), clock, line, slot);
        chips.inspect().addObserver(fresh);
        observer = fresh;
        turnBegan = false;
        if (times != null) {
            times.restart();
        }
    }

    private void end(FrameObserver current, long number, long clock) {
        chips.inspect().removeObserver(current);
        observer = null;
        boolean dropped = times == null ? hasTurns && !turnBegan : times.wasLate(clock);
        FrameProfile done = current.finish(
                chips.video(),
                new FrameProfile.Facts(number + 1, dropped, repeated, symbols, times == null ? null : times.summary()));
        profile = number == lastNumber ? done : null;
        each.accept(done);
    }

    private final class Listener implements BeamListener, CpuListener {
        private long completed = -1;
        private boolean fieldEnded;

        @Override
        public void onFrame(Frame frame) {
            completed = frame.number();
            fieldEnded = true;
            if (completed >= firstNumber - 2 && completed <= lastNumber) {
                Picture picture = Picture.of(frame);
                // An interlaced field is like the one before the last.
                repeated = picture.equals(frame.isInterlaced() ? pictures.peekFirst() : pictures.peekLast());
                pictures.addLast(picture);
                if (pictures.size() > 2) {
                    pictures.removeFirst();
                }
            }
        }

        @Override
        public void onLine(long clock, int line) {
            FrameObserver current = observer;
            if (current != null) {
                current.onLine(clock);
            }
            if (fieldEnded) {
                fieldEnded = false;
                if (current != null) {
                    end(current, completed, clock);
                }
                if (completed + 1 >= firstNumber && completed < lastNumber) {
                    begin(clock, 0, 0);
                } else if (times != null) {
                    times.restart();
                }
            }
        }

        @Override
        public void onCycle(int address, int value) {
            if (observer != null && monitor != null) {
                observer.onCpuCycle(address & ~1, monitor.machine());
            }
        }
    }
}
