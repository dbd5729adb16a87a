package io.github.ocs4j.chipset;

import io.github.ocs4j.chipset.denise.MouseCounters;
import io.github.ocs4j.chipset.paula.Paula;
import io.github.ocs4j.chipset.paula.Pots;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The chips' pins to the outside: game ports, serial line, disk and sound. Port 0 usually has the mouse and port 1 the
 * joystick. Their fire buttons are wired to a CIA, so they belong to the host. Changes take effect at once.
 */
public final class Ports {
    private static final int MIN_SAMPLE_RATE = 1_000;
    private static final int MAX_SAMPLE_RATE = 384_000;

    private final Paula paula;
    private final MouseCounters counters;
    private final LongSupplier clock;

    Ports(Paula paula, MouseCounters counters, LongSupplier clock) {
        this.paula = paula;
        this.counters = counters;
        this.clock = clock;
    }

    /** Moves a mouse right and down. The counters have 8 bits, so programs misread more than 127 steps a frame. */
    public void moveMouse(int port, int dx, int dy) {
        counters.move(checked(port), dx, dy);
    }

    /** Holds a joystick: the sign of {@code dx} says left or right, and that of {@code dy} up or down. */
    public void setJoystick(int port, int dx, int dy) {
        counters.setSwitches(checked(port), dy < 0, dy > 0, dx < 0, dx > 0);
    }

    /** Presses or releases a button that grounds a pot pin. */
    public void setPotButton(int port, PotPin pin, boolean pressed) {
        paula.pots().setGrounded(number(port, pin), pressed);
    }

    /** Connects a paddle, turned so that POTxDAT counts to a position from 0 to 255. */
    public void setPaddle(int port, PotPin pin, int position) {
        if (position < 0 || position > 0xFF) {
            throw new IllegalArgumentException("position must be from 0 to 255, not " + position);
        }
        paula.pots().setChargeLines(number(port, pin), position);
    }

    /** Disconnects a paddle, after which its counter never stops. */
    public void removePaddle(int port, PotPin pin) {
        paula.pots().setChargeLines(number(port, pin), Pots.OPEN);
    }

    /**
     * Starts to send the UART a word of eight or nine bits, in the format and at the rate that SERPER gives.
     *
     * @return false, with nothing sent, while the last word is still on the wire
     */
    public boolean offerSerial(int data) {
        return paula.receiveSerial(data, clock.getAsLong());
    }

    /** Attaches a listener for what the UART sends. */
    public void addSerialListener(SerialListener listener) {
        paula.uart().add(Objects.requireNonNull(listener, "listener"));
    }

    /** Detaches a serial listener, if it is attached. */
    public void removeSerialListener(SerialListener listener) {
        paula.uart().remove(listener);
    }

    /** Connects the disk lines; null leaves them open. */
    public void connectDisk(@Nullable DiskDrive drive) {
        paula.connectDisk(drive, clock.getAsLong());
    }

    /** Lets Paula finish with the drive as it is. Call this before the drive starts to deliver other cells. */
    public void diskWillChange() {
        paula.diskWillChange(clock.getAsLong());
    }

    /** Attaches a listener for stereo sound at 1,000 to 384,000 samples a second. Listening changes no timing. */
    public void addSoundListener(int sampleRate, SoundListener listener) {
        if (sampleRate < MIN_SAMPLE_RATE || sampleRate > MAX_SAMPLE_RATE) {
            throw new IllegalArgumentException("sampleRate must be from 1,000 to 384,000, not " + sampleRate);
        }
        paula.sound().add(Objects.requireNonNull(listener, "listener"), sampleRate, clock.getAsLong());
    }

    /** Detaches a sound listener, if it is attached. */
    public void removeSoundListener(SoundListener listener) {
        paula.sound().remove(listener);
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
