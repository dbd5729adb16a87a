package io.github.ocs4j.regression;

import io.github.ocs4j.chipset.PotPin;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.floppy.Disk;
import io.github.ocs4j.regression.host.BadPartException;
import io.github.ocs4j.regression.host.Disks;
import io.github.ocs4j.regression.host.Host;
import io.github.ocs4j.regression.host.Keys;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * A change to the keyboard, the mouse in port 0, a joystick or a drive. What is pressed stays down until it is
 * released.
 */
public final class Input {
    /** A mouse button. */
    public enum Button {
        /** The select button. */
        LEFT,
        /** The menu button. */
        RIGHT,
        /** The third button. */
        MIDDLE
    }

    private final Consumer<Host> action;

    private final int drives;

    private Input(Consumer<Host> action) {
        this(action, 1);
    }

    private Input(Consumer<Host> action, int drives) {
        this.drives = drives;
        this.action = action;
    }

    /** Presses a key: its character, a name such as {@code space} or {@code f1}, or a raw code such as {@code $45}. */
    public static Input keyDown(String key) {
        int code = Keys.code(key);
        return new Input(host -> host.key(code, true));
    }

    /** Releases a key. */
    public static Input keyUp(String key) {
        int code = Keys.code(key);
        return new Input(host -> host.key(code, false));
    }

    /** Moves the mouse right and down, by up to 127 steps each way: its counters can tell no more in a frame. */
    public static Input mouseMove(int dx, int dy) {
        if (dx < -127 || dx > 127 || dy < -127 || dy > 127) {
            throw new IllegalArgumentException(
                    "the mouse moves from -127 to 127 steps in a frame, not " + dx + ", " + dy);
        }
        return new Input(host -> host.chipset().ports().moveMouse(0, dx, dy));
    }

    /** Presses or releases a mouse button. */
    public static Input mouseButton(Button button, boolean down) {
        if (button == Button.LEFT) {
            return new Input(host -> host.leftButton(down));
        }
        PotPin pin = button == Button.RIGHT ? PotPin.Y : PotPin.X;
        return new Input(host -> host.chipset().ports().setPotButton(0, pin, down));
    }

    /** Holds the joystick in port 1: the signs of {@code dx} and {@code dy} say right and down, and 0 is the middle. */
    public static Input joystick(int dx, int dy, boolean fire) {
        return joystick(1, dx, dy, fire);
    }

    /** Holds the joystick in port 0 or 1. */
    public static Input joystick(int port, int dx, int dy, boolean fire) {
        if (port != 0 && port != 1) {
            throw new IllegalArgumentException("port must be 0 or 1, not " + port);
        }
        if (port == 1) {
            return new Input(host -> host.joystick(dx, dy, fire));
        }
        return new Input(host -> {
            host.chipset().ports().setJoystick(0, dx, dy);
            host.leftButton(fire);
        });
    }

    /**
     * Puts a disk in drive 0 to 3, in place of any other.
     *
     * @throws BadInputException if the file is not a disk
     */
    public static Input insertDisk(int drive, Path file) {
        try {
            Disk disk = new Disk(Disks.read(file));
            return onDrive(drive, machine -> machine.insertDisk(drive, disk));
        } catch (BadPartException e) {
            throw new BadInputException(file, String.valueOf(e.getMessage()));
        }
    }

    /** Empties drive 0 to 3. */
    public static Input ejectDisk(int drive) {
        return onDrive(drive, machine -> machine.ejectDisk(drive));
    }

    /** Swaps the disk in DF0 for the next of its set, with three seconds between them. */
    public static Input nextDisk() {
        return onDrive(0, Machine::nextDisk);
    }

    private static Input onDrive(int drive, Consumer<Machine> action) {
        if (drive < 0 || drive > 3) {
            throw new IllegalArgumentException("drive must be from 0 to 3, not " + drive);
        }
        return new Input(
                host -> action.accept(host.machine()
                        .orElseThrow(() -> new IllegalArgumentException(
                                "disks need a machine, and this runs on the chips alone"))),
                drive + 1);
    }

    /** Returns how many drives must be connected. */
    int drives() {
        return drives;
    }

    void applyTo(Host host) {
        action.accept(host);
    }
}
