package io.github.ocs4j.chipset;

import io.github.ocs4j.chipset.denise.MouseCounters;
import io.github.ocs4j.chipset.paula.DiskLines;
import io.github.ocs4j.chipset.paula.Paula;
import io.github.ocs4j.chipset.paula.Pots;
import io.github.ocs4j.chipset.paula.SoundMixer;
import io.github.ocs4j.chipset.paula.SoundOutput;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The chips' pins to the outside: game ports, serial line, disk and sound. Port 0 usually has the mouse and port 1 the
 * joystick. Their fire buttons are wired to a CIA, so they belong to the host. Changes take effect at once.
 */
public final class Ports {
    private final Chipset chips;
    private final Paula paula;
    private final MouseCounters counters;
    private final LongSupplier clock;
    private final FastLoader fastLoader;
    private final Map<SoundListener, SoundStream> streams = new HashMap<>();
    private SerialListener[] serialListeners = {};
    private @Nullable Consumer<Runnable> inputLog;

    Ports(Chipset chips, Paula paula, MouseCounters counters, LongSupplier clock) {
        this.chips = chips;
        this.paula = paula;
        this.counters = counters;
        this.clock = clock;
        fastLoader = new FastLoader(chips, paula, clock);
        paula.uart().connect(this::transmit);
    }

    /**
     * Sets what is told of each input to the game ports and the serial line, as an action that makes it again; null
     * sets nothing. A host that replays its past runs the actions at the clocks at which it got them.
     */
    public void logInput(@Nullable Consumer<Runnable> log) {
        inputLog = log;
    }

    /** Moves a mouse right and down. The counters have 8 bits, so programs misread more than 127 steps a frame. */
    public void moveMouse(int port, int dx, int dy) {
        counters.move(checked(port), dx, dy);
        if (inputLog != null && (dx | dy) != 0) {
            inputLog.accept(() -> moveMouse(port, dx, dy));
        }
    }

    /** Holds a joystick: the sign of {@code dx} says left or right, and that of {@code dy} up or down. */
    public void setJoystick(int port, int dx, int dy) {
        counters.setSwitches(checked(port), dy < 0, dy > 0, dx < 0, dx > 0);
        if (inputLog != null) {
            inputLog.accept(() -> setJoystick(port, dx, dy));
        }
    }

    /** Presses or releases a button that grounds a pot pin. */
    public void setPotButton(int port, PotPin pin, boolean pressed) {
        paula.pots().setGrounded(number(port, pin), pressed);
        if (inputLog != null) {
            inputLog.accept(() -> setPotButton(port, pin, pressed));
        }
    }

    /** Says whether what is in a port pulls its pot pins up, as a mouse does. They then read high even as inputs. */
    public void setPullUps(int port, boolean connected) {
        paula.pots().setPulledUp(number(port, PotPin.X), connected);
        paula.pots().setPulledUp(number(port, PotPin.Y), connected);
        if (inputLog != null) {
            inputLog.accept(() -> setPullUps(port, connected));
        }
    }

    /** Connects a paddle, turned so that POTxDAT counts to a position from 0 to 255. */
    public void setPaddle(int port, PotPin pin, int position) {
        if (position < 0 || position > 0xFF) {
            throw new IllegalArgumentException("position must be from 0 to 255, not " + position);
        }
        paula.pots().setChargeLines(number(port, pin), position);
        if (inputLog != null) {
            inputLog.accept(() -> setPaddle(port, pin, position));
        }
    }

    /** Disconnects a paddle, after which its counter never stops. */
    public void removePaddle(int port, PotPin pin) {
        paula.pots().setChargeLines(number(port, pin), Pots.OPEN);
        if (inputLog != null) {
            inputLog.accept(() -> removePaddle(port, pin));
        }
    }

    /**
     * Starts to send the UART a word of eight or nine bits, in the format and at the rate that SERPER gives.
     *
     * @return false, with nothing sent, while the last word is still on the wire
     */
    public boolean offerSerial(int data) {
        boolean accepted = paula.receiveSerial(data, clock.getAsLong());
        if (inputLog != null && accepted) {
            inputLog.accept(() -> offerSerial(data));
        }
        return accepted;
    }

    /** Attaches a listener for what the UART sends. */
    public void addSerialListener(SerialListener listener) {
        Objects.requireNonNull(listener, "listener");
        serialListeners = Arrays.copyOf(serialListeners, serialListeners.length + 1);
        serialListeners[serialListeners.length - 1] = listener;
    }

    /** Detaches a serial listener, if it is attached. */
    public void removeSerialListener(SerialListener listener) {
        serialListeners = Arrays.stream(serialListeners)
                .filter(other -> !other.equals(listener))
                .toArray(SerialListener[]::new);
    }

    private void transmit(int word) {
        if (!chips.isQuiet()) {
            for (SerialListener listener : serialListeners) {
                listener.onWord(word);
            }
        }
    }

    /** Connects the disk lines; null leaves them open. */
    public void connectDisk(@Nullable DiskDrive drive) {
        paula.connectDisk(drive == null ? DiskLines.OPEN : new Cable(drive), clock.getAsLong());
    }

    /**
     * Makes disk reads by DMA about 30 times as fast as the disk turns, or lets them take their time again. Fast reads
     * use no bus slots. No Amiga does this: it breaks programs that time the disk, and shifts those that load as they
     * play. It is the host's setting, so snapshots do not hold it.
     */
    public void setFastDiskReads(boolean fast) {
        paula.setDiskHurried(fast, clock.getAsLong());
        chips.removeBeamListener(fastLoader);
        if (fast) {
            chips.connectSync(fastLoader);
        }
    }

    /** Lets Paula finish with the drive as it is. Call this before the drive starts to deliver other cells. */
    public void diskWillChange() {
        paula.diskWillChange(clock.getAsLong());
    }

    /** Does what {@link #openSound} does, for a listener that needs no settings. */
    public void addSoundListener(int sampleRate, SoundListener listener) {
        openSound(sampleRate, listener);
    }

    /**
     * Attaches a listener for stereo sound at 1,000 to 384,000 samples a second. Listening changes no timing. A
     * listener that is attached already keeps its stream, and gets the new rate.
     */
    public SoundStream openSound(double sampleRate, SoundListener listener) {
        return open(sampleRate, listener, 2);
    }

    /** As {@link #openSound}, but the channels are not mixed: each frame has four samples, for channels 0 to 3. */
    public SoundStream openChannels(double sampleRate, SoundListener listener) {
        return open(sampleRate, listener, SoundOutput.CHANNELS);
    }

    private SoundStream open(double sampleRate, SoundListener listener, int outputs) {
        SoundStream.checkRate(sampleRate);
        SoundStream stream = streams.get(Objects.requireNonNull(listener, "listener"));
        if (stream != null && stream.outputs() == outputs) {
            return stream.setRate(sampleRate);
        }
        removeSoundListener(listener);
        SoundMixer mixer = paula.sound().add(listener::onSamples, outputs, sampleRate, clock.getAsLong());
        stream = new SoundStream(paula, clock, mixer, outputs);
        streams.put(listener, stream);
        return stream;
    }

    /** Detaches a sound listener, if it is attached. Its stream is then of no further use. */
    public void removeSoundListener(SoundListener listener) {
        SoundStream stream = streams.remove(listener);
        if (stream != null) {
            paula.sound().remove(stream.mixer());
        }
    }

    /**
     * Takes the state of the power LED, which CIA-A's pin PA1 makes bright when low, and which switches a filter in.
     */
    public void setPowerLed(boolean bright) {
        if (bright != paula.sound().isLedBright()) {
            long now = clock.getAsLong();
            paula.soundAt(now).setLed(bright, now);
        }
    }

    /** A host's drive, in Paula's terms. */
    private record Cable(DiskDrive drive) implements DiskLines {
        @Override
        public int read(long firstCell) {
            return drive.read(firstCell);
        }

        @Override
        public void write(long firstCell, int cells) {
            drive.write(firstCell, cells);
        }

        @Override
        public long cellAt(long clock) {
            return drive.cellAt(clock);
        }

        @Override
        public long clockOf(long cell) {
            return drive.clockOf(cell);
        }
    }

    private static int number(int port, PotPin pin) {
        return 2 * checked(port) + pin.ordinal();
    }

    private static int checked(int port) {
        if (port != 0 && port != 1) {
            throw new IllegalArgumentException("port must be 0 or 1, not " + port);
        }
        return port;
    }
}
