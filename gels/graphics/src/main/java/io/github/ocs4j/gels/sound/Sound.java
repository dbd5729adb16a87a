package io.github.ocs4j.gels.sound;

import io.github.ocs4j.gels.GelException;

/** A sample that an {@link Audio} can play, on any number of channels at once. */
public final class Sound implements AutoCloseable {
    final Sample sample;

    /** Where it is in chip RAM, or 0 if it is streamed. */
    final int address;

    private final Audio audio;

    Sound(Audio audio, Sample sample, int address) {
        this.audio = audio;
        this.sample = sample;
        this.address = address;
    }

    /** Plays it once at full volume, on an idle channel or else the one that began longest ago, sparing loops. */
    public Channel play() {
        return audio.pick().setVolume(Channel.MAX_VOLUME).setPitch(1).play(this);
    }

    /** Plays it likewise, and then repeats its loop until the channel is stopped. */
    public Channel loop() {
        return audio.pick().setVolume(Channel.MAX_VOLUME).setPitch(1).loop(this);
    }

    /** Stops it wherever it plays, and frees its chip RAM. */
    @Override
    public void close() {
        if (audio.holds(this)) {
            audio.release(this);
        }
    }

    void check(Audio player) {
        boolean closed = !audio.holds(this);
        if (closed || player != audio) {
            throw new GelException("the " + sample + (closed ? " is closed" : " was loaded by another Audio"));
        }
    }
}
