package io.github.ocs4j.chipset.paula;

import io.github.ocs4j.chipset.SoundListener;
import java.util.Arrays;

/**
 * Resamples Paula's staircase. Each step is added to the output's differences as a windowed sinc, so the work is per
 * step, not per colour clock, and little above half the sample rate folds back. The arithmetic is exact: nothing drifts.
 */
final class SoundMixer {
    private static final int TAPS = 32;
    private static final int PHASES = 256;
    private static final int UNIT_BITS = 14;

    /** The filter's corner, in cycles a sample. */
    private static final double CUTOFF = 0.43;

    private static final int CAPACITY = 4096;
    private static final int[] KERNEL = kernel();

    private final SoundListener listener;
    private final int sampleRate;
    private final int colourClockHz;
    private final int[] differences = new int[2 * (CAPACITY + TAPS)];
    private final short[] samples = new short[2 * CAPACITY];
    private final int[] sums = new int[2];
    private long origin;

    /** How far {@link #origin} lies after the first waiting sample, in samples times the colour clock's rate. */
    private long offset;

    SoundMixer(SoundListener listener, int sampleRate, int colourClockHz, long clock) {
        this.listener = listener;
        this.sampleRate = sampleRate;
        this.colourClockHz = colourClockHz;
        origin = clock;
    }

    boolean feeds(SoundListener other) {
        return listener.equals(other);
    }

    void restartAt(long clock) {
        origin = clock;
    }

    void step(int side, int change, long clock) {
        if (change == 0) {
            return;
        }
        if (position(clock) >= (long) CAPACITY * colourClockHz) {
            flush(clock);
        }
        int phases = (int) (position(clock) * PHASES / colourClockHz);
        int at = phases / PHASES * 2 + side;
        int taps = phases % PHASES * TAPS;
        for (int tap = 0; tap < TAPS; tap++) {
            differences[at + 2 * tap] += change * KERNEL[taps + tap];
        }
    }

    /** Hands over the samples that no later step can change. */
    void flush(long clock) {
        long position = position(clock);
        origin = Math.max(origin, clock);
        offset = position % colourClockHz;
        for (long left = position / colourClockHz; left > 0; left -= CAPACITY) {
            deliver((int) Math.min(left, CAPACITY));
        }
    }

    private long position(long clock) {
        return offset + Math.max(clock - origin, 0) * sampleRate;
    }

    private void deliver(int frames) {
        int count = 2 * frames;
        for (int i = 0; i < count; i++) {
            sums[i & 1] += differences[i];
            // Two channels reach 16,384; a gain of 1.5 leaves room for the filter's overshoot.
            int value = (int) ((3L * sums[i & 1]) >> (UNIT_BITS + 1));
            samples[i] = (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, value));
        }
        System.arraycopy(differences, count, differences, 0, differences.length - count);
        Arrays.fill(differences, differences.length - count, differences.length, 0);
        listener.onSamples(samples, frames);
    }

    /** Returns, for each phase, the differences of a band-limited unit step. */
    private static int[] kernel() {
        double[] step = new double[(TAPS + 1) * PHASES + 1];
        int span = (TAPS - 1) * PHASES;
        for (int i = 1; i < step.length; i++) {
            double turn = 2 * Math.PI * (i - 0.5) / span;
            double blackman = 0.42 - 0.5 * StrictMath.cos(turn) + 0.08 * StrictMath.cos(2 * turn);
            double time = (i - 0.5 - span / 2.0) / PHASES;
            step[i] = step[i - 1] + (i > span ? 0 : blackman * StrictMath.sin(2 * Math.PI * CUTOFF * time) / time);
        }
        int[] kernel = new int[PHASES * TAPS];
        for (int phase = 0; phase < PHASES; phase++) {
            int reached = 0;
            for (int tap = 0; tap < TAPS; tap++) {
                int next = (int) Math.round(step[(tap + 1) * PHASES - phase] / step[span] * (1 << UNIT_BITS));
                kernel[phase * TAPS + tap] = next - reached;
                reached = next;
            }
        }
        return kernel;
    }
}
