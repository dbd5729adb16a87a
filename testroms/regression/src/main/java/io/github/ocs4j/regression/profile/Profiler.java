package io.github.ocs4j.regression.profile;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.Frame;
import org.jspecify.annotations.Nullable;

/** Profiles one frame of any host's chipset. It observes the bus during that frame alone. */
public final class Profiler {
    private final Chipset chips;
    private final long frameNumber;
    private final BeamListener listener = new Listener();
    private @Nullable FrameObserver observer;
    private @Nullable FrameProfile profile;

    private Profiler(Chipset chips, long frameNumber) {
        this.chips = chips;
        this.frameNumber = frameNumber;
    }

    /**
     * Waits for the frame with that {@link Frame#number()}. If that is the current one, the slots that have passed
     * count as free.
     */
    public static Profiler attach(Chipset chips, long frameNumber) {
        if (frameNumber < chips.frameCount()) {
            throw new IllegalArgumentException("frameNumber " + frameNumber + " is already complete");
        }
        Profiler profiler = new Profiler(chips, frameNumber);
        chips.addBeamListener(profiler.listener);
        if (frameNumber == chips.frameCount()) {
            profiler.begin(chips.clock(), chips.line(), chips.slot());
        }
        return profiler;
    }

    /**
     * Returns the profile, and lets go of the chipset.
     *
     * @throws IllegalStateException if the frame is not complete yet
     */
    public FrameProfile profile() {
        if (profile == null) {
            throw new IllegalStateException("frame number " + frameNumber + " is not complete yet");
        }
        chips.removeBeamListener(listener);
        return profile;
    }

    private void begin(long clock, int line, int slot) {
        FrameObserver fresh = new FrameObserver(chips.inspect(), clock, line, slot);
        chips.inspect().addObserver(fresh);
        observer = fresh;
    }

    private final class Listener implements BeamListener {
        private long completed = -1;

        @Override
        public void onFrame(Frame frame) {
            completed = frame.number();
        }

        @Override
        public void onLine(long clock, int line) {
            FrameObserver current = observer;
            if (current == null) {
                if (completed == frameNumber - 1 && profile == null) {
                    begin(clock, 0, 0);
                }
                return;
            }
            current.onLine(clock);
            if (completed == frameNumber) {
                chips.inspect().removeObserver(current);
                profile = current.finish(chips.video());
                observer = null;
            }
        }
    }
}
