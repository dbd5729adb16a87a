package io.github.ocs4j.chipset.paula;

import io.github.ocs4j.core.StateCodec;
import java.util.function.ObjIntConsumer;

/** One listener's path from the four channels to samples: muting, the mix, resampling and the A500's filters. */
public final class SoundMixer {
    /** A jump fades by 1/e in this many seconds. */
    private static final double FADE_SECONDS = 0.003;

    private final SoundOutput source;
    private final ObjIntConsumer<short[]> listener;
    private final int outputs;
    private final Resampler resampler;
    private final LowPass fixedFilter;
    private final LowPass ledFilter;

    /** Each channel's level, as far as it has been let in. */
    private final int[] heard = new int[SoundOutput.CHANNELS];

    private final int[] resampled;

    /** Finished samples, of which {@link #waiting} frames have not been handed over. */
    private final int[] finished;

    private final short[] samples;
    private int waiting;

    /** The host's settings, which no restore changes. */
    private long rate;

    private int muted;
    private boolean filtered;
    private boolean smooth;

    /** What the listener got last, and what is left to fade of the gap between that and what came next. */
    private final int[] delivered;

    private final double[] gaps;
    private double fade;
    private boolean discarding;

    /** The sample before the first one that waits. */
    private final int[] previous;

    SoundMixer(SoundOutput source, ObjIntConsumer<short[]> listener, int outputs, int colourClockHz) {
        this.source = source;
        this.listener = listener;
        this.outputs = outputs;
        resampler = new Resampler(outputs, colourClockHz);
        fixedFilter = new LowPass(false, outputs);
        ledFilter = new LowPass(true, outputs);
        resampled = new int[outputs * Resampler.CAPACITY];
        finished = new int[resampled.length];
        samples = new short[resampled.length];
        delivered = new int[outputs];
        gaps = new double[outputs];
        previous = new int[outputs];
    }

    /** Sets the samples a second from a clock on. No sample is lost. */
    public void setRate(double sampleRate, long clock) {
        rate = Math.round(sampleRate * Resampler.RATE_UNITS);
        resampler.setRate(rate, clock);
        fixedFilter.tune(sampleRate);
        ledFilter.tune(sampleRate);
        fade = StrictMath.exp(-1 / (FADE_SECONDS * sampleRate));
    }

    /** Lets a channel in or not, from a clock on. */
    public void setMuted(int channel, boolean mute, long clock) {
        muted = mute ? muted | 1 << channel : muted & ~(1 << channel);
        set(channel, source.level(channel), clock);
    }

    /** Switches both filters in or out, from a clock on. */
    public void setFiltered(boolean on, long clock) {
        finish(clock);
        if (on && !filtered) {
            settleFilters();
        }
        filtered = on;
    }

    /** Chooses whether a jump in the sound is faded out. */
    public void setSmooth(boolean on) {
        smooth = on;
    }

    void set(int channel, int level, long clock) {
        int change = audible(channel, level) - heard[channel];
        if (change != 0) {
            if (resampler.isFull(clock)) {
                flush(clock);
            }
            heard[channel] += change;
            resampler.step(outputOf(channel), change, clock);
        }
    }

    private int audible(int channel, int level) {
        return (muted >> channel & 1) != 0 ? 0 : level;
    }

    /** In stereo, channels 0 and 3 are left, 1 and 2 right. */
    private int outputOf(int channel) {
        return outputs == SoundOutput.CHANNELS ? channel : (channel ^ channel >> 1) & 1;
    }

    /** Hands over the samples that no later step can change. */
    void flush(long clock) {
        finish(clock);
        deliver();
    }

    void ledWillChange(long clock) {
        if (filtered) {
            finish(clock);
        }
    }

    private void finish(long clock) {
        for (long left = resampler.ready(clock); left > 0; ) {
            if (waiting == Resampler.CAPACITY) {
                deliver();
            }
            int frames = (int) Math.min(left, Resampler.CAPACITY - waiting);
            resampler.take(frames, clock, resampled);
            if (filtered) {
                filter(outputs * frames);
            }
            System.arraycopy(resampled, 0, finished, outputs * waiting, outputs * frames);
            waiting += frames;
            left -= frames;
        }
    }

    /** The LED's filter is always fed, and a switch chooses its input or its output. */
    private void filter(int count) {
        boolean led = source.isLedBright();
        for (int i = 0; i < count; i++) {
            int output = i & (outputs - 1);
            double plain = fixedFilter.filter(output, resampled[i]);
            double dull = ledFilter.filter(output, plain);
            resampled[i] = (int) Math.round(led ? dull : plain);
        }
    }

    private void settleFilters() {
        for (int output = 0; output < outputs; output++) {
            fixedFilter.settle(output, resampler.last(output));
            ledFilter.settle(output, resampler.last(output));
        }
    }

    private void deliver() {
        int frames = waiting;
        if (frames == 0) {
            return;
        }
        waiting = 0;
        boolean audible = !discarding && !source.isQuiet();
        int last = outputs * (frames - 1);
        for (int output = 0; output < outputs; output++) {
            if (audible) {
                // Where the sound goes on from the very sample that was heard last, this adds nothing to the gap.
                double gap = smooth ? delivered[output] + gaps[output] - previous[output] : 0;
                for (int i = output; i <= last + output; i += outputs) {
                    gap = Math.abs(gap) < 0.5 ? 0 : gap * fade;
                    samples[i] = (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, finished[i] + (int) gap));
                }
                gaps[output] = gap;
                delivered[output] = finished[last + output];
            }
            previous[output] = finished[last + output];
        }
        if (audible) {
            listener.accept(samples, frames);
        }
    }

    /** Works out the resampler's state from the steps that led to it, and drops the samples before a clock. */
    void rebuild(RecentSteps steps, long from) {
        discarding = true;
        waiting = 0;
        resampler.restart(rate, Math.min(from, steps.start()));
        for (int channel = 0; channel < heard.length; channel++) {
            heard[channel] = audible(channel, steps.firstLevel(channel));
            resampler.lift(outputOf(channel), heard[channel]);
        }
        for (int output = 0; output < outputs; output++) {
            previous[output] = resampler.last(output);
        }
        settleFilters();
        for (int i = 0; i <= steps.size(); i++) {
            if (discarding && (i == steps.size() || steps.clock(i) >= from)) {
                flush(from);
                discarding = false;
            }
            if (i < steps.size()) {
                set(steps.channel(i), steps.level(i), steps.clock(i));
            }
        }
    }

    /** Carries what a checkpoint holds. Settings that have changed since then hold from the restored clock on. */
    void state(StateCodec codec, long clock, boolean isAttached) {
        resampler.state(codec);
        fixedFilter.state(codec);
        ledFilter.state(codec);
        codec.ints(heard);
        codec.ints(previous);
        waiting = codec.i32(waiting);
        codec.ints(finished, outputs * waiting);
        boolean wasFiltered = codec.bool(filtered);
        if (codec.isRestoring() && isAttached) {
            if (resampler.rate() != rate) {
                resampler.setRate(rate, clock);
            }
            if (filtered && !wasFiltered) {
                settleFilters();
            }
            for (int channel = 0; channel < heard.length; channel++) {
                set(channel, source.level(channel), clock);
            }
        }
    }
}
