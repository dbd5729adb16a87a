package io.github.ocs4j.gels.sound;

import io.github.ocs4j.core.ChipBus;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.internal.Engine;
import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.chip.Raster;
import org.jspecify.annotations.Nullable;

/**
 * One of Paula's channels. Paula plays a block and then takes the next from its registers, raising the channel's
 * interrupt bit; this keeps those registers one block ahead, and ends a sound with a word of silence.
 */
public final class Channel {
    /** Full volume. */
    public static final int MAX_VOLUME = 64;

    /** The shortest period at which DMA keeps up. */
    private static final int MIN_PERIOD = 124;

    /** AUDxLEN counts words. */
    private static final int MAX_BLOCK = 0x1FFFE;

    /** One buffer plays, one is queued, and Paula may still hold the last word of the third. */
    private static final int BUFFERS = 3;

    /** Blocks are queued once a frame, and this is several frames' worth at any pitch. */
    private static final int MIN_BLOCK = 2048;

    private static final int BUFFER_BYTES = 8192;

    private final Audio audio;
    private final ChipBus bus;
    private final Engine engine;
    private final int number;
    private final int silence;
    private final Register location;
    private final Register length;
    private final Register periodRegister;
    private final Register volumeRegister;
    private @Nullable Sound sound;
    private boolean loops;
    private int volume = MAX_VOLUME;
    private double pitch = 1;
    private long started;

    /** The longest period that Paula may be counting down. */
    private int slowest;

    /** The first byte that is not queued yet. */
    private int position;

    private boolean ending;
    private int buffers;
    private int turn;

    Channel(Audio audio, ChipBus bus, Engine engine, int number, int silence) {
        this.audio = audio;
        this.bus = bus;
        this.engine = engine;
        this.number = number;
        this.silence = silence;
        location = Register.valueOf("AUD" + number + "LCH");
        length = Register.valueOf("AUD" + number + "LEN");
        periodRegister = Register.valueOf("AUD" + number + "PER");
        volumeRegister = Register.valueOf("AUD" + number + "VOL");
    }

    /** Returns the number, from 0 to 3. */
    public int number() {
        return number;
    }

    /** Plays a sound once, at this channel's volume and pitch, in place of any other. Starting takes a few lines. */
    public Channel play(Sound next) {
        return start(next, false);
    }

    /** Plays a sound to the end of its loop, and repeats that. */
    public Channel loop(Sound next) {
        return start(next, true);
    }

    /** Sets the volume, from 0 to 64, at once. */
    public Channel setVolume(int volume) {
        this.volume = Check.range("volume", volume, 0, MAX_VOLUME);
        if (sound != null) {
            bus.write(volumeRegister, volume);
        }
        return this;
    }

    /** Sets the speed at once: 2 is an octave up. It goes no higher than DMA allows, which is 28,600 bytes a second. */
    public Channel setPitch(double factor) {
        if (!(factor > 0 && Double.isFinite(factor))) {
            throw new IllegalArgumentException("the pitch must be a factor above 0, not " + factor);
        }
        pitch = factor;
        if (sound != null) {
            long period = Math.round(bus.video().colourClockHz() / (sound.sample.rate() * factor));
            int limited = (int) Math.max(MIN_PERIOD, Math.min(period, 0xFFFF));
            slowest = Math.max(slowest, limited);
            bus.write(periodRegister, limited);
        }
        return this;
    }

    /** Returns whether a sound has yet to end. */
    public boolean isPlaying() {
        return sound != null && !(ending && hasTakenBlock());
    }

    /** Silences the channel. */
    public void stop() {
        bus.write(volumeRegister, 0);
        bus.write(Register.DMACON, 1 << number);
        sound = null;
        if (buffers != 0) {
            engine.memory.free(buffers);
            buffers = 0;
        }
    }

    /** Returns how much is lost if another sound takes this channel. */
    int claim() {
        return !isPlaying() ? 0 : loops ? 2 : 1;
    }

    long started() {
        return started;
    }

    void release(Sound closed) {
        if (sound == closed) {
            stop();
        }
    }

    void serve() {
        if (sound == null) {
            slowest = Math.max(0, slowest - Raster.LINE * 100);
        } else if (hasTakenBlock() && ending) {
            stop();
        } else if (hasTakenBlock()) {
            queue(sound);
        }
    }

    private Channel start(Sound next, boolean looped) {
        next.check(audio);
        stop();
        if (next.address == 0) {
            buffers = engine.memory.allocate((long) BUFFERS * BUFFER_BYTES, "the stream of the " + next.sample);
        }
        // Paula looks at DMACON only when a word has been played, and with its interrupt bit clear would play on.
        bus.write(Register.INTREQ, 0x8000 | interrupt());
        bus.write(periodRegister, 1);
        engine.raster.advance(slowest + 4);
        slowest = 0;
        sound = next;
        loops = looped;
        started = audio.nextStart();
        position = 0;
        ending = false;
        queue(next);
        setPitch(pitch);
        setVolume(volume);
        bus.write(Register.DMACON, 0x8000 | Dma.DMAEN.mask() | 1 << number);
        for (int line = 0; line < 4 && !hasTakenBlock(); line++) {
            engine.raster.advance(Raster.LINE);
        }
        queue(next);
        return this;
    }

    private void queue(Sound from) {
        Sample sample = from.sample;
        int end = loops ? sample.loopEnd() : sample.length();
        int address = silence;
        int bytes = 2;
        if (position >= end && !loops) {
            ending = true;
        } else if (from.address != 0) {
            // Paula plays whole words.
            position = position >= end ? sample.loopStart() & ~1 : position;
            address = from.address + position;
            bytes = Math.min((end - position + 1) & ~1, MAX_BLOCK);

            int rest = end - position - bytes;
            bytes -= rest > 0 && rest < MIN_BLOCK ? MIN_BLOCK : 0;
            position += bytes;
        } else {
            turn = (turn + 1) % BUFFERS;
            address = buffers + turn * BUFFER_BYTES;
            for (bytes = 0; bytes < BUFFER_BYTES && (loops || position < end || bytes < MIN_BLOCK); bytes += 2) {
                engine.memory.write(address + bytes, nextByte(sample, end) << 8 | (nextByte(sample, end) & 0xFF));
            }
        }
        bus.writePointer(location, address);
        bus.write(length, bytes / 2);
        bus.write(Register.INTREQ, interrupt());
    }

    private int nextByte(Sample sample, int end) {
        position = loops && position >= end ? sample.loopStart() : position;
        return position < end ? sample.get(position++) : 0;
    }

    private boolean hasTakenBlock() {
        return (bus.read(Register.INTREQR) & interrupt()) != 0;
    }

    private int interrupt() {
        return 0x80 << number;
    }
}
