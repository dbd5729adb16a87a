package io.github.ocs4j.machine;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.PotPin;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Snapshot;
import io.github.ocs4j.core.SnapshotException;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.machine.board.Board;
import io.github.ocs4j.machine.board.Firmware;
import io.github.ocs4j.machine.board.Fitting;
import io.github.ocs4j.machine.board.Rom;
import io.github.ocs4j.machine.dos.BootDisk;
import io.github.ocs4j.machine.floppy.Disk;
import io.github.ocs4j.machine.hunk.HunkFile;
import io.github.ocs4j.machine.m68k.Bus;
import io.github.ocs4j.machine.m68k.Cpu;
import io.github.ocs4j.machine.m68k.Disassembler;
import io.github.ocs4j.machine.m68k.M68000;
import io.github.ocs4j.machine.standin.StandIn;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An Amiga 500: the chipset with a 68000, ROM, RAM, two CIAs, a keyboard, a mouse, a joystick and one floppy drive. It
 * stops only between instructions. An observer of its chipset sees each CPU transfer tagged with the address of the
 * instruction, as an {@link Integer}. One thread at a time may use a machine.
 */
public final class Machine {
    /** The kind of a machine's {@link Snapshot}. */
    public static final String SNAPSHOT_KIND = "A500";

    private static final int MOUSE_PORT = 0;
    private static final int JOYSTICK_PORT = 1;

    private final Board board;

    private Machine(Board board) {
        this.board = board;
    }

    /** Starts from a PAL A500 with 512 KiB of chip RAM and no disk. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Chooses a machine's parts. Arrays are copied. Each method throws {@link IllegalArgumentException}, with the cause
     * as one line, for a size or a file that it cannot use.
     */
    public static final class Builder {
        private Fitting fitting = new Fitting();
        private byte @Nullable [] adf;
        private byte @Nullable [] executable;
        private @Nullable Path folder;
        private Function<Bus, Cpu> core = M68000::new;

        private Builder() {}

        /** Sets the ROM at $F80000: 256 or 512 KiB. A byte-swapped or doubled dump is put right. */
        public Builder rom(byte[] dump) {
            fitting.rom = Rom.fromDump("the ROM", dump);
            return this;
        }

        /** Sets the extension ROM at $E00000, on the same terms as {@link #rom}. */
        public Builder extensionRom(byte[] dump) {
            fitting.extensionRom = Rom.fromDump("the extension ROM", dump);
            return this;
        }

        /** Sets the video standard. */
        public Builder video(VideoStandard video) {
            fitting.video = Objects.requireNonNull(video, "video");
            return this;
        }

        /** Sets the bytes of chip RAM: 256 KiB, 512 KiB, 1 MiB or 2 MiB. */
        public Builder chipRam(int bytes) {
            return ram(bytes, fitting.slowRam, fitting.fastRam);
        }

        /** Sets the bytes of slow RAM at $C00000: a multiple of 256 KiB up to 1.5 MiB. */
        public Builder slowRam(int bytes) {
            return ram(fitting.chipRam, bytes, fitting.fastRam);
        }

        /** Sets the bytes of autoconfig fast RAM at $200000: none, or a power of two from 64 KiB to 8 MiB. */
        public Builder fastRam(int bytes) {
            return ram(fitting.chipRam, fitting.slowRam, bytes);
        }

        private Builder ram(int chip, int slow, int fast) {
            Fitting wanted = fitting.copy();
            wanted.chipRam = chip;
            wanted.slowRam = slow;
            wanted.fastRam = fast;
            if (!wanted.ramProblem().isEmpty()) {
                throw new IllegalArgumentException(wanted.ramProblem());
            }
            fitting = wanted;
            return this;
        }

        /** Puts an ADF of 80 to 84 cylinders in DF0. */
        public Builder disk(byte[] adf) {
            Disk.check(adf);
            this.adf = adf.clone();
            return this;
        }

        /** Runs a hunk executable of up to 12 MiB. With a ROM it boots from a floppy that is made for it. */
        public Builder executable(byte[] file) {
            HunkFile.parse(file);
            executable = file.clone();
            folder = null;
            return this;
        }

        /** Runs a hunk executable that may read the files in a folder and below it. Nothing there is ever written. */
        public Builder executable(byte[] file, Path folder) {
            if (!Files.isDirectory(folder)) {
                throw new IllegalArgumentException("folder " + folder + " is not a directory");
            }
            executable(file).folder = folder;
            return this;
        }

        /** Replaces the 68000 with another core, made on the machine's bus. */
        public Builder cpu(Function<Bus, Cpu> core) {
            this.core = Objects.requireNonNull(core, "core");
            return this;
        }

        /**
         * Builds the machine and switches it on. With no ROM, the disk or executable starts at once on a built-in
         * stand-in for the system, which has the calls that programs make to take over the hardware.
         *
         * @throws IllegalStateException if it has nothing to run
         * @throws IllegalArgumentException if the disk is not bootable, or the executable does not fit
         */
        public Machine build() {
            if (fitting.rom.length > 0) {
                if (executable != null && adf != null) {
                    throw new IllegalStateException(
                            "with a ROM an executable boots from DF0, which already has a disk");
                }
                return switchOn(null, executable == null ? adf : BootDisk.of(executable, folder));
            }
            if (executable == null && adf == null) {
                throw new IllegalStateException("the machine needs a ROM, a disk or an executable");
            }
            Machine machine = switchOn(executable == null ? new StandIn() : new StandIn(executable, folder), adf);
            try {
                // The stand-in's first instruction is its whole boot.
                machine.step();
            } catch (MachineException e) {
                throw new IllegalArgumentException(e.getMessage(), e);
            }
            return machine;
        }

        private Machine switchOn(@Nullable Firmware firmware, byte @Nullable [] bootDisk) {
            Fitting parts = fitting.copy();
            if (firmware != null) {
                parts.rom = firmware.rom();
                parts.hasFirmware = true;
            }
            Board board = new Board(parts, firmware, core);
            if (bootDisk != null) {
                board.peripherals().insertDisk(new Disk(bootDisk));
            }
            board.reset();
            return new Machine(board);
        }
    }

    /**
     * Runs until the current field is complete, and returns it. The frame is valid until the next one completes. A
     * blit that keeps the CPU off the bus for longer than a field makes more than one pass.
     *
     * @throws MachineException if the program cannot go on
     */
    public Frame runFrame() {
        checkRunning();
        board.runFrame();
        checkRunning();
        return chipset().frame();
    }

    /**
     * Runs one instruction, or takes one interrupt. In STOP it waits for a line at most.
     *
     * @throws MachineException if the program cannot go on
     */
    public void step() {
        checkRunning();
        board.step();
        checkRunning();
    }

    private void checkRunning() {
        if (cpu().isHalted()) {
            int pc = cpu().instructionAddress();
            throw new MachineException(
                    MachineException.Kind.CRASH,
                    pc,
                    String.format(
                            "the CPU halted at $%06X on a double fault: the stack pointer or a vector is odd", pc));
        }
    }

    /** Pulls the reset line. RAM and the disk keep their contents. */
    public void reset() {
        board.reset();
    }

    /** Returns the chips, for frames, sound, observers and inspection. */
    public Chipset chipset() {
        return board.chipset();
    }

    /** Returns the CPU, for its registers. Run it only through {@link #step} and {@link #runFrame}. */
    public Cpu cpu() {
        return board.cpu();
    }

    /** Returns a byte of RAM or ROM, and 0 anywhere else. Peeks and pokes take no time and touch no register. */
    public int peekByte(int address) {
        return board.memory().peekByte(address);
    }

    /** Returns an unsigned word, as {@link #peekByte} does. */
    public int peekWord(int address) {
        return board.memory().peekWord(address);
    }

    /** Returns a long, as {@link #peekByte} does. */
    public int peekLong(int address) {
        return board.memory().peekLong(address);
    }

    /** Tells whether there is chip, slow or fast RAM at an address. */
    public boolean isRam(int address) {
        return board.memory().isRam(address);
    }

    /** Copies bytes into chip, slow or fast RAM, which must hold them all. */
    public void poke(int address, byte[] data) {
        for (int i = 0; i < data.length; i++) {
            if (!board.memory().isRam(address + i)) {
                throw new IllegalArgumentException(String.format("address $%06X is not in RAM", address + i));
            }
        }
        for (int i = 0; i < data.length; i++) {
            board.memory().pokeByte(address + i, data[i]);
        }
    }

    /** Decodes the instruction at an address. */
    public Disassembler.Instruction disassemble(int address) {
        return Disassembler.disassemble(this::peekWord, address);
    }

    /** Names an address as {@code name+offset}, if it lies in an executable that has symbols. */
    public Optional<String> symbolAt(int address) {
        Firmware firmware = board.firmware();
        return firmware == null ? Optional.empty() : firmware.symbolAt(address);
    }

    /** Returns the last 16 KiB that a program on the built-in system has printed; with a ROM, nothing. */
    public String console() {
        return board.firmware() instanceof StandIn system ? system.console() : "";
    }

    /** Presses or releases a key by its raw Amiga code, $00 to $7F. Ctrl and both Amiga keys reset the machine. */
    public void key(int code, boolean down) {
        if (code < 0 || code > 0x7F) {
            throw new IllegalArgumentException("code must be a raw key code from 0 to 127, not " + code);
        }
        if (board.peripherals().key(code, down)) {
            reset();
        }
    }

    /** Moves the mouse right and down. Programs misread more than 127 steps a frame. */
    public void moveMouse(int dx, int dy) {
        chipset().ports().moveMouse(MOUSE_PORT, dx, dy);
    }

    /** Presses or releases a mouse button. */
    public void mouseButton(MouseButton button, boolean pressed) {
        switch (button) {
            case LEFT -> board.peripherals().setFireButton(MOUSE_PORT, pressed);
            case MIDDLE -> chipset().ports().setPotButton(MOUSE_PORT, PotPin.X, pressed);
            case RIGHT -> chipset().ports().setPotButton(MOUSE_PORT, PotPin.Y, pressed);
        }
    }

    /** Holds the joystick in port 1: negative is left or up, positive is right or down. */
    public void joystick(int dx, int dy, boolean fire) {
        chipset().ports().setJoystick(JOYSTICK_PORT, dx, dy);
        board.peripherals().setFireButton(JOYSTICK_PORT, fire);
    }

    /** Attaches a listener for each byte that the serial port sends. */
    public void addSerialListener(IntConsumer listener) {
        Objects.requireNonNull(listener, "listener");
        chipset().ports().addSerialListener(word -> listener.accept(word & 0xFF));
    }

    /** Tells whether the power LED is bright, which on an A500 also switches in the audio filter. */
    public boolean isPowerLedBright() {
        return board.peripherals().isPowerLedBright();
    }

    /** Puts a copy of an ADF in DF0, in place of any other disk. */
    public void insertDisk(byte[] adf) {
        board.peripherals().insertDisk(new Disk(adf));
    }

    /** Empties DF0. What was written to the disk is lost unless {@link #diskImage} was called first. */
    public void ejectDisk() {
        board.peripherals().insertDisk(null);
    }

    /** Returns the disk in DF0 as a new ADF, with the AmigaDOS sectors that the machine has written to it. */
    public Optional<byte[]> diskImage() {
        return Optional.ofNullable(board.peripherals().disk()).map(Disk::toAdf);
    }

    /** Saves the whole machine, with its ROMs and disk, so that {@link #load} needs nothing else. */
    public byte[] save() {
        board.settle();
        return Snapshot.save(SNAPSHOT_KIND, board);
    }

    /**
     * Goes back to a snapshot of a machine with the same ROMs, RAM sizes and video standard.
     *
     * @throws SnapshotException if it is refused, in which case the machine is as it was
     */
    public void restore(byte[] snapshot) {
        board.settle();
        Snapshot.restore(snapshot, SNAPSHOT_KIND, board);
    }

    /**
     * Builds the machine that a snapshot holds.
     *
     * @throws SnapshotException if it is damaged, too new, or not a machine's
     */
    public static Machine load(byte[] snapshot) {
        return load(snapshot, new StandIn());
    }

    /**
     * Builds the machine that a snapshot holds. If that runs an executable of which the folder has a copy, the program
     * reads its files there, in place of the folder that it was started in.
     *
     * @throws SnapshotException if it is damaged, too new, or not a machine's
     */
    public static Machine load(byte[] snapshot, Path folder) {
        return load(snapshot, new StandIn(Objects.requireNonNull(folder, "folder")));
    }

    private static Machine load(byte[] snapshot, StandIn system) {
        Fitting fitting = new Fitting();
        fitting.state(Snapshot.open(snapshot, SNAPSHOT_KIND));
        Machine machine = new Machine(new Board(fitting, fitting.hasFirmware ? system : null, M68000::new));
        machine.restore(snapshot);
        return machine;
    }
}
