package io.github.ocs4j.chipset.paula;

import io.github.ocs4j.core.StateCodec;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/** The four channels' levels, and the mixers of whoever listens to them. */
public final class SoundOutput {
    /** How many channels Paula has. */
    public static final int CHANNELS = 4;

    /** Far longer than any field, in colour clocks. */
    static final int MAX_AGE = 1 << 22;

    /** The colour clocks for which a step still shapes the samples, at 8,000 a second or more. */
    private static final int MEMORY = 15_000;

    private static final SoundMixer[] NONE = {};

    private final int colourClockHz;
    private final int[] levels = new int[CHANNELS];
    private final RecentSteps steps = new RecentSteps();
    private SoundMixer[] mixers = NONE;
    private long flushedAt;
    private boolean ledBright;
    private boolean quiet;

    SoundOutput(int colourClockHz) {
        this.colourClockHz = colourClockHz;
    }

    /** Starts to make samples from a clock on, two to a frame or one for each channel. */
    public SoundMixer add(ObjIntConsumer<short[]> listener, int outputs, double sampleRate, long clock) {
        SoundMixer mixer = new SoundMixer(this, listener, outputs, colourClockHz);
        mixer.setRate(sampleRate, clock);
        mixer.rebuild(steps, clock);
        mixers = Arrays.copyOf(mixers, mixers.length + 1);
        mixers[mixers.length - 1] = mixer;
        return mixer;
    }

    /** Stops a mixer. */
    public void remove(SoundMixer mixer) {
        mixers = Arrays.stream(mixers).filter(other -> other != mixer).toArray(SoundMixer[]::new);
    }

    /** Chooses whether samples are dropped in place of being handed over. */
    public void setQuiet(boolean quiet) {
        this.quiet = quiet;
    }

    boolean isQuiet() {
        return quiet;
    }

    /** Switches the LED's filter, for the mixers that have filters. */
    public void setLed(boolean bright, long clock) {
        for (SoundMixer mixer : mixers) {
            mixer.ledWillChange(clock);
        }
        ledBright = bright;
    }

    /** Returns whether the LED's filter is switched in. */
    public boolean isLedBright() {
        return ledBright;
    }

    int level(int channel) {
        return levels[channel];
    }

    void set(int channel, int level, long clock) {
        if (level != levels[channel]) {
            levels[channel] = level;
            steps.add(channel, level, clock);
            for (SoundMixer mixer : mixers) {
                mixer.set(channel, level, clock);
            }
        }
    }

    /** Takes a restored channel's level, ahead of {@link #state}. */
    void restoreLevel(int channel, int level) {
        levels[channel] = level;
    }

    /** Hands every listener its samples up to a clock. */
    public void flush(long clock) {
        flushedAt = clock;
        steps.forgetBefore(clock - MEMORY);
        for (SoundMixer mixer : mixers) {
            mixer.flush(clock);
        }
    }

    /** Carries the sound that is on its way out, after the channels. Release 0.1.0 saved none of it. */
    public void state(StateCodec codec, long now) {
        if (codec.hasSection("SNDS")) {
            codec.begin("SNDS", 1);
            int maxAge = (int) Math.min(now, MAX_AGE);
            flushedAt = now - codec.range((int) Math.min(now - flushedAt, maxAge), 0, maxAge);
            ledBright = codec.bool(ledBright);
            steps.state(codec, now);
            codec.end();
        } else {
            flushedAt = now;
            steps.restart(levels, now);
        }
        SoundMixer[] saved = codec.isCheckpoint() ? codec.reference(mixers) : NONE;
        for (SoundMixer mixer : saved) {
            mixer.state(codec, now, isAmong(mixers, mixer));
        }
        for (SoundMixer mixer : mixers) {
            if (codec.isRestoring() && !isAmong(saved, mixer)) {
                mixer.rebuild(steps, flushedAt);
            }
        }
    }

    private static boolean isAmong(SoundMixer[] mixers, SoundMixer wanted) {
        for (SoundMixer mixer : mixers) {
            if (mixer == wanted) {
                return true;
            }
        }
        return false;
    }
}
