package io.github.ocs4j.gels.clip;

import java.util.Arrays;

/**
 * An immutable sequence of frame values, each held for some ticks. What a value means is up to the caller; a binding
 * takes it as an index into its table. Clips are told apart by identity, so make each once and share it.
 */
public final class Clip {
    /** What a stopped player returns. No clip may hold it. */
    public static final int NONE = -1;

    private final int[] frames;
    private final int[] durations;
    private final boolean loops;

    private Clip(int[] durations, int[] frames, boolean loops) {
        this.frames = frames.clone();
        this.durations = durations.clone();
        this.loops = loops;
        if (durations.length != frames.length) {
            throw new IllegalArgumentException(durations.length + " durations for " + frames.length + " frames");
        }
        for (int i = 0; i < frames.length; i++) {
            checkDuration(durations[i]);
            if (frames[i] == NONE) {
                throw new IllegalArgumentException("frame " + i + " is " + NONE + ", the value of a stopped player");
            }
        }
    }

    /** Makes a clip that repeats, with one duration for all frames. */
    public static Clip loop(int duration, int... frames) {
        return new Clip(each(duration, frames.length), frames, true);
    }

    /** Makes a clip that repeats, with a duration for each frame. */
    public static Clip loop(int[] durations, int... frames) {
        return new Clip(durations, frames, true);
    }

    /** Makes a clip that ends on its last frame, with one duration for all frames. */
    public static Clip once(int duration, int... frames) {
        return new Clip(each(duration, frames.length), frames, false);
    }

    /** Makes a clip that ends on its last frame, with a duration for each frame. */
    public static Clip once(int[] durations, int... frames) {
        return new Clip(durations, frames, false);
    }

    /** Returns the number of frames. */
    public int length() {
        return frames.length;
    }

    /** Returns the value of one frame. */
    public int frame(int index) {
        return frames[index];
    }

    /** Returns the ticks for which one frame is held. */
    public int duration(int index) {
        return durations[index];
    }

    /** Returns whether the first frame follows the last. */
    public boolean loops() {
        return loops;
    }

    @Override
    public String toString() {
        return (loops ? "loop " : "once ") + Arrays.toString(frames) + " for " + Arrays.toString(durations);
    }

    private static int[] each(int duration, int count) {
        checkDuration(duration);
        int[] durations = new int[count];
        Arrays.fill(durations, duration);
        return durations;
    }

    private static void checkDuration(int duration) {
        if (duration < 1) {
            throw new IllegalArgumentException("a duration must be at least 1 tick, not " + duration);
        }
    }
}
