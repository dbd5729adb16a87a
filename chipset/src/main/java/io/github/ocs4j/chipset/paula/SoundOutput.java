package io.github.ocs4j.chipset.paula;

import io.github.ocs4j.chipset.SoundListener;
import java.util.Arrays;

/** The two audio pins, and the mixers of whoever listens to them. Channels 0 and 3 are left, 1 and 2 right. */
public final class SoundOutput {
    private final int colourClockHz;
    private final int[] levels = new int[4];
    private SoundMixer[] mixers = {};

    SoundOutput(int colourClockHz) {
        this.colourClockHz = colourClockHz;
    }

    /** Starts to make samples for a listener, from a clock on. */
    public void add(SoundListener listener, int sampleRate, long clock) {
        remove(listener);
        SoundMixer mixer = new SoundMixer(listener, sampleRate, colourClockHz, clock);
        for (int channel = 0; channel < levels.length; channel++) {
            mixer.step(side(channel), levels[channel], clock);
        }
        mixers = Arrays.copyOf(mixers, mixers.length + 1);
        mixers[mixers.length - 1] = mixer;
    }

    /** Stops making samples for a listener. */
    public void remove(SoundListener listener) {
        mixers = Arrays.stream(mixers).filter(mixer -> !mixer.feeds(listener)).toArray(SoundMixer[]::new);
    }

    void set(int channel, int level, long clock) {
        int change = level - levels[channel];
        levels[channel] = level;
        for (SoundMixer mixer : mixers) {
            mixer.step(side(channel), change, clock);
        }
    }

    void flush(long clock) {
        for (SoundMixer mixer : mixers) {
            mixer.flush(clock);
        }
    }

    /** Follows a jump of the clock. */
    void restartAt(long clock) {
        for (SoundMixer mixer : mixers) {
            mixer.restartAt(clock);
        }
    }

    private static int side(int channel) {
        return (channel ^ channel >> 1) & 1;
    }
}
