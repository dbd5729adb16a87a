package io.github.ocs4j.chipset;

import io.github.ocs4j.chipset.paula.Paula;
import io.github.ocs4j.chipset.paula.SoundMixer;
import io.github.ocs4j.chipset.paula.SoundOutput;
import java.util.function.LongSupplier;

/**
 * The settings of one {@link SoundListener}. Each takes effect at the present clock, loses no sample, and belongs to
 * the host: restoring a checkpoint or a snapshot leaves it alone.
 */
public final class SoundStream {
    private static final int MIN_SAMPLE_RATE = 1_000;
    private static final int MAX_SAMPLE_RATE = 384_000;

    private final Paula paula;
    private final LongSupplier clock;
    private final SoundMixer mixer;
    private final int outputs;

    SoundStream(Paula paula, LongSupplier clock, SoundMixer mixer, int outputs) {
        this.paula = paula;
        this.clock = clock;
        this.mixer = mixer;
        this.outputs = outputs;
    }

    static void checkRate(double sampleRate) {
        if (!(sampleRate >= MIN_SAMPLE_RATE && sampleRate <= MAX_SAMPLE_RATE)) {
            throw new IllegalArgumentException("sampleRate must be from 1,000 to 384,000, not " + sampleRate);
        }
    }

    /** Sets the samples a second, to about a thousandth. Trim it to keep a sound device's buffer level. */
    public SoundStream setRate(double sampleRate) {
        checkRate(sampleRate);
        mixer.setRate(sampleRate, now());
        return this;
    }

    /** Silences channel 0 to 3 for this listener, or lets it in again. */
    public SoundStream setMuted(int channel, boolean muted) {
        if (channel < 0 || channel >= SoundOutput.CHANNELS) {
            throw new IllegalArgumentException("channel must be from 0 to 3, not " + channel);
        }
        mixer.setMuted(channel, muted, now());
        return this;
    }

    /**
     * Switches in the A500's low-pass filters, which are off at first: 6 dB an octave from 4.4 kHz, and 12 more from
     * 3.1 kHz while the {@link Ports#setPowerLed power LED} is bright.
     */
    public SoundStream setFilters(boolean on) {
        mixer.setFiltered(on, now());
        return this;
    }

    /**
     * Chooses whether a jump in the sound, as a rewind makes, fades out in a few milliseconds in place of clicking. It
     * is off at first, so that a replay gives the same samples. Run-ahead makes no jump.
     */
    public SoundStream setSmoothJumps(boolean on) {
        mixer.setSmooth(on);
        return this;
    }

    /** Hands every listener its samples up to the present clock, which otherwise happens as each frame ends. */
    public void flush() {
        paula.sound().flush(now());
    }

    SoundMixer mixer() {
        return mixer;
    }

    int outputs() {
        return outputs;
    }

    /** Returns the present clock, after the channels have made every step before it. */
    private long now() {
        long now = clock.getAsLong();
        paula.soundAt(now);
        return now;
    }
}
