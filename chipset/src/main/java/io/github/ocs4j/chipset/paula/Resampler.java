package io.github.ocs4j.chipset.paula;

import io.github.ocs4j.core.StateCodec;
import java.util.Arrays;

/**
 * Resamples staircases. Each step is added to the output's differences as a windowed sinc, so the work is per step, not
 * per colour clock, and little above half the sample rate folds back. The arithmetic is exact: nothing drifts.
 */
final class Resampler {
    /** How many samples may wait to be taken. */
    static final int CAPACITY = 4096;

    /** A rate is held in these parts of a sample a second. */
    static final int RATE_UNITS = 1024;

    private static final int TAPS = 32;
    private static final int PHASES = 256;
    private static final int UNIT_BITS = 14;

    /** The filter's corner, in cycles a sample. */
    private static final double CUTOFF = 0.43;

    private static final int[] KERNEL = kernel();

    private final int outputs;

    /** The length of a sample, in the unit of {@link #offset}. */
    private final long sample;

    private final int[] differences;
    private final int[] sums;

    /** The differences from here on are zero. */
    private int used;

    private long rate;
    private long origin;

    /** How far {@link #origin} lies after the first waiting sample, in colour clocks times the rate. */
    private long offset;

    Resampler(int outputs, int colourClockHz) {
        this.outputs = outputs;
        sample = (long) colourClockHz * RATE_UNITS;
        differences = new int[outputs * (CAPACITY + TAPS)];
        sums = new int[outputs];
    }

    long rate() {
        return rate;
    }

    void setRate(long rate, long clock) {
        offset = position(clock);
        origin = Math.max(origin, clock);
        this.rate = rate;
    }

    /** Starts from silence, with the samples where they would fall if the rate had held since power-on. */
    void restart(long rate, long clock) {
        Arrays.fill(differences, 0, used, 0);
        Arrays.fill(sums, 0);
        used = 0;
        this.rate = rate;
        origin = clock;
        offset = clock % sample * rate % sample;
    }

    /** Raises an output as if that had happened long ago. */
    void lift(int output, int level) {
        sums[output] += level << UNIT_BITS;
    }

    /** Adds a step, before which fewer than {@link #CAPACITY} samples must be ready. */
    void step(int output, int change, long clock) {
        int phases = (int) (position(clock) / (sample / PHASES));
        int at = phases / PHASES * outputs + output;
        int taps = phases % PHASES * TAPS;
        for (int tap = 0; tap < TAPS; tap++) {
            differences[at + outputs * tap] += change * KERNEL[taps + tap];
        }
        used = Math.max(used, at - output + outputs * TAPS);
    }

    boolean isFull(long clock) {
        return position(clock) >= CAPACITY * sample;
    }

    /** Returns how many samples no step from a clock on can change. */
    long ready(long clock) {
        return position(clock) / sample;
    }

    /** Moves some of the samples that are ready at a clock into an array. */
    void take(int frames, long clock, int[] values) {
        int count = outputs * frames;
        for (int output = 0; output < outputs; output++) {
            int sum = sums[output];
            for (int i = output; i < count; i += outputs) {
                sum += differences[i];
                values[i] = scale(sum);
            }
            sums[output] = sum;
        }
        int left = Math.max(0, used - count);
        System.arraycopy(differences, count, differences, 0, left);
        Arrays.fill(differences, left, used, 0);
        used = left;
        setRate(rate, clock);
        offset -= frames * sample;
    }

    /** Returns the sample that an output gave last. */
    int last(int output) {
        return scale(sums[output]);
    }

    /** Two channels reach 16,384; a gain of 1.5 leaves room for the filter's overshoot. */
    private static int scale(int sum) {
        return (int) ((3L * sum) >> (UNIT_BITS + 1));
    }

    private long position(long clock) {
        return offset + Math.max(clock - origin, 0) * rate;
    }

    void state(StateCodec codec) {
        int before = used;
        used = codec.i32(used);
        codec.ints(differences, used);
        Arrays.fill(differences, used, Math.max(used, before), 0);
        codec.ints(sums);
        rate = codec.i64(rate);
        origin = codec.i64(origin);
        offset = codec.i64(offset);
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
