package io.github.ocs4j.gels.sound;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.GraphicsLibrary;
import io.github.ocs4j.gels.internal.Engine;
import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.chip.Lifetime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Paula's four channels. Sounds go on by DMA; what an interrupt handler would do happens in each of the library's waits
 * for a frame, so step the screen, or call WaitTOF, while a long sound plays.
 */
public final class Audio implements AutoCloseable {
    /** The highest rate that a loaded sample keeps. DMA gives a channel one word in each line. */
    public static final int MAX_RATE = 28_000;

    private final Engine engine;
    private final List<Channel> channels;
    private final List<Sound> sounds = new ArrayList<>();
    private final Runnable server = this::serve;
    private final int silence;
    private long starts;
    private final Lifetime lifetime;

    /** Takes all four channels. Open one for each library. */
    public Audio(GraphicsLibrary gfx) {
        engine = Engine.of(gfx);
        silence = gfx.allocWords(0);
        channels = IntStream.range(0, 4)
                .mapToObj(number -> new Channel(this, gfx.bus(), engine, number, silence))
                .toList();
        gfx.bus().write(Register.ADKCON, 0x00FF);
        engine.display.servers.add(server);
        // A checkpoint finds this through the library.
        engine.clients.add(this);
        lifetime = new Lifetime(engine.memory);
    }

    /** Copies a sample to chip RAM. One above {@link #MAX_RATE} is resampled. */
    public Sound load(Sample sample) {
        Sample playable = playable(sample);
        int address = engine.memory.allocate(playable.length() + 1L, "the " + playable);
        for (int at = 0; at < playable.length(); at += 2) {
            engine.memory.write(
                    address + at,
                    playable.get(at) << 8 | (at + 1 < playable.length() ? playable.get(at + 1) & 0xFF : 0));
        }
        return keep(new Sound(this, playable, address));
    }

    /** Takes a sample of any length. It stays in Java's memory, and a channel that plays it borrows 24 KiB. */
    public Sound stream(Sample sample) {
        return keep(new Sound(this, playable(sample), 0));
    }

    /** Returns a channel: 0 and 3 are on the left, 1 and 2 on the right. */
    public Channel channel(int number) {
        return channels.get(Check.range("the channel", number, 0, 3));
    }

    /** Stops every channel, and frees every sound. */
    @Override
    public void close() {
        if (!lifetime.isOver()) {
            List.copyOf(sounds).forEach(Sound::close);
            lifetime.end();
            engine.display.servers.remove(server);
            engine.clients.remove(this);
            engine.memory.free(silence);
        }
    }

    boolean holds(Sound sound) {
        return !lifetime.isOver() && sounds.contains(sound);
    }

    Channel pick() {
        return Collections.min(channels, Comparator.comparingInt(Channel::claim).thenComparingLong(Channel::started));
    }

    long nextStart() {
        return ++starts;
    }

    void release(Sound sound) {
        channels.forEach(channel -> channel.release(sound));
        sounds.remove(sound);
        if (sound.address != 0) {
            engine.memory.free(sound.address);
        }
    }

    private void serve() {
        for (int i = 0; i < channels.size(); i++) {
            channels.get(i).serve();
        }
    }

    private Sample playable(Sample sample) {
        if (lifetime.isOver()) {
            throw new GelException("the Audio is closed");
        }
        return sample.rate() > MAX_RATE ? sample.resample(MAX_RATE) : sample;
    }

    private Sound keep(Sound sound) {
        sounds.add(sound);
        return sound;
    }
}
