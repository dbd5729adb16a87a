package io.github.ocs4j.machine;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.PotPin;
import io.github.ocs4j.chipset.SerialListener;
import io.github.ocs4j.core.BadFileException;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Snapshot;
import io.github.ocs4j.core.SnapshotException;
import io.github.ocs4j.core.StateBuffer;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.machine.archive.Unpacked;
import io.github.ocs4j.machine.board.Board;
import io.github.ocs4j.machine.board.DiskBox;
import io.github.ocs4j.machine.board.Firmware;
import io.github.ocs4j.machine.board.Fitting;
import io.github.ocs4j.machine.board.Rom;
import io.github.ocs4j.machine.dos.BootDisk;
import io.github.ocs4j.machine.floppy.Disk;
import io.github.ocs4j.machine.floppy.FloppyCable;
import io.github.ocs4j.machine.hunk.HunkFile;
import io.github.ocs4j.machine.m68k.Bus;
import io.github.ocs4j.machine.m68k.Cpu;
import io.github.ocs4j.machine.m68k.Disassembler;
import io.github.ocs4j.machine.standin.StandIn;
import io.github.ocs4j.machine.standin.exec.RunEnd;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An Amiga 500: the chipset with a 68000, ROM, RAM, two CIAs, a keyboard, a mouse, a joystick and up to four floppy
 * drives. It stops only between instructions. An observer of its chipset sees each CPU transfer tagged with the address
 * of the instruction, as an {@link Integer}. One thread at a time may use a machine.
 */
public final class Machine implements Stateful {
    /** The kind of a machine's {@link Snapshot}. */
    public static final String SNAPSHOT_KIND = "A500";

    private static final int MOUSE_PORT = 0;
    private static final int JOYSTICK_PORT = 1;

    private final Board board;
    private final Map<IntConsumer, SerialListener> serialListeners = new HashMap<>();
    private @Nullable History history;

    private Machine(Board board) {
        this.board = board;
    }

    /** Starts from a PAL A500 with 512 KiB of chip RAM and no disk. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Chooses a machine's parts. Arrays are copied. Each method throws {@link IllegalArgumentException}, with the cause
     * as one line, for a size that it cannot use, and for such a file the subclass {@link BadFileException}.
     */
    public static final class Builder {
        private Fitting fitting = new Fitting();
        private final @Nullable Disk[] disks = new Disk[FloppyCable.MAX_DRIVES];
        private List<Disk> boxed = List.of();
        private byte @Nullable [] executable;
        private @Nullable Path folder;
        private byte @Nullable [] archive;
        private @Nullable Function<Bus, Cpu> core;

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

        /** Does what {@link #chipRamSize} does. */
        public Builder chipRam(int bytes) {
            return chipRamSize(bytes);
        }

        /** Sets the bytes of chip RAM: 256 KiB, 512 KiB, 1 MiB or 2 MiB. */
        public Builder chipRamSize(int bytes) {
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

        /** Puts an ADF in DF0: a plain one of 80 to 84 cylinders, or an extended one. */
        public Builder disk(byte[] adf) {
            return disk(0, adf);
        }

        /** Puts an ADF in drive 0 to 3, and connects the drives up to that one. */
        public Builder disk(int drive, byte[] adf) {
            return disk(drive, new Disk(adf));
        }

        /** Puts a copy of a disk in drive 0 to 3, and connects the drives up to that one. */
        public Builder disk(int drive, Disk disk) {
            if (drive < 0 || drive >= disks.length) {
                throw new IllegalArgumentException("drive must be from 0 to 3, not " + drive);
            }
            disks[drive] = disk.copy();
            return drives(Math.max(fitting.drives, drive + 1));
        }

        /** Puts the first of 1 to 12 ADFs in DF0, and keeps the others for {@link Machine#nextDisk}. */
        public Builder disks(List<byte[]> adfs) {
            if (adfs.isEmpty() || adfs.size() > DiskBox.CAPACITY) {
                throw new IllegalArgumentException("a set must have 1 to 12 disks, not " + adfs.size());
            }
            List<Disk> set = adfs.stream().map(Disk::new).toList();
            boxed = set.subList(1, set.size());
            return disk(0, set.get(0));
        }

        /** Connects 1 to 4 drives. A system takes some chip RAM for each. */
        public Builder drives(int count) {
            int least = disks.length;
            while (least > 1 && disks[least - 1] == null) {
                least--;
            }
            if (count < least || count > disks.length) {
                throw new IllegalArgumentException("drives must be from " + least + " to 4, not " + count);
            }
            fitting.drives = count;
            return this;
        }

        /** Runs a hunk executable of up to 12 MiB. With a ROM it boots from a floppy that is made for it. */
        public Builder executable(byte[] file) {
            try {
                HunkFile.parse(file);
            } catch (IllegalArgumentException e) {
                throw e instanceof BadFileException ? e : new BadFileException(String.valueOf(e.getMessage()), e);
            }
            executable = file.clone();
            folder = null;
            archive = null;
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

        /** Runs the one disk or program of an {@link Archive}. A program may read the files of its folder there. */
        public Builder archive(byte[] file) {
            Unpacked unpacked = Unpacked.of(file);
            if (unpacked.folder().isEmpty()) {
                return disk(unpacked.content());
            }
            executable(unpacked.content()).archive = file.clone();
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
         * @throws BadFileException if the disk is not bootable, or the executable does not fit
         */
        public Machine build() {
            Disk adf = disks[0];
            if (fitting.rom.length > 0) {
                if (executable != null && adf != null) {
                    throw new IllegalStateException(
                            "with a ROM an executable boots from DF0, which already has a disk");
                }
                return switchOn(null, executable == null ? adf : new Disk(floppyFor(executable)));
            }
            if (executable == null && adf == null) {
                throw new IllegalStateException("the machine needs a ROM, a disk or an executable");
            }
            Machine machine = switchOn(standIn(), adf);
            try {
                // The stand-in's first instruction is its whole boot.
                machine.step();
            } catch (MachineException e) {
                throw new BadFileException(String.valueOf(e.getMessage()), e);
            }
            return machine;
        }

        private byte[] floppyFor(byte[] program) {
            return archive == null
                    ? BootDisk.of(program, folder)
                    : BootDisk.withFiles(program, Unpacked.of(archive).folder().orElseThrow());
        }

        private StandIn standIn() {
            if (archive != null) {
                return StandIn.ofArchive(archive, Machine::report);
            }
            return new StandIn(executable == null ? new byte[0] : executable, folder, Machine::report);
        }

        private Machine switchOn(@Nullable Firmware firmware, @Nullable Disk bootDisk) {
            Fitting parts = fitting.copy();
            if (firmware != null) {
                parts.rom = firmware.rom();
                parts.hasFirmware = true;
            }
            Board board = new Board(parts, firmware, core);
            for (int drive = 0; drive < parts.drives; drive++) {
                Disk disk = drive == 0 ? bootDisk : disks[drive];
                if (disk != null) {
                    board.peripherals().insertDisk(drive, disk.copy());
                }
            }
            board.peripherals().box().fill(boxed.stream().map(Disk::copy).toList());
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
        run(true);
        return chipset().frame();
    }

    /**
     * Runs one instruction, or takes one interrupt. In STOP it waits for a line at most.
     *
     * @throws MachineException if the program cannot go on
     */
    public void step() {
        run(false);
    }

    private void run(boolean wholeFrame) {
        checkRunning();
        History past = history;
        if (past != null) {
            past.beforeRun();
        }
        try {
            if (wholeFrame) {
                board.runFrame();
            } else {
                board.step();
            }
        } finally {
            if (past != null) {
                past.afterRun();
            }
        }
        checkRunning();
    }

    /**
     * Starts to keep at least that many frames of the past, in place of any earlier history. However many they are, it
     * takes up to 24 times the machine's RAM and 1.1 MiB. Restoring a snapshot or a checkpoint starts it afresh.
     */
    public History keepHistory(int frames) {
        if (frames < 1) {
            throw new IllegalArgumentException("frames must be at least 1, not " + frames);
        }
        dropHistory();
        history = new History(board, frames);
        return history;
    }

    /** Stops keeping a history, if one is kept. */
    public void dropHistory() {
        if (history != null) {
            history.close();
            history = null;
        }
    }

    private void input(Runnable action) {
        board.expectChange();
        if (history == null) {
            action.run();
        } else {
            history.change(action);
        }
    }

    private void forgetHistory() {
        if (history != null) {
            history.forget();
        }
    }

    private static MachineException report(RunEnd end) {
        MachineException.Kind kind = switch (end.kind()) {
            case EXIT -> MachineException.Kind.EXIT;
            case CRASH -> MachineException.Kind.CRASH;
            case UNSUPPORTED -> MachineException.Kind.UNSUPPORTED;
        };
        return new MachineException(kind, end.pc(), end.problem());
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
        input(board::reset);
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
        byte[] bytes = data.clone();
        input(() -> {
            for (int i = 0; i < bytes.length; i++) {
                board.memory().pokeByte(address + i, bytes[i]);
            }
        });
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

    /**
     * Presses or releases a key by its raw Amiga code, $00 to $7F. Ctrl and both Amiga keys reset the machine. Each
     * press of Caps Lock turns it on or off.
     */
    public void key(int code, boolean down) {
        input(() -> {
            if (board.peripherals().key(code, down)) {
                board.reset();
            }
        });
    }

    /** Tells whether the Caps Lock key is lit. */
    public boolean isCapsLockOn() {
        return board.peripherals().isCapsLockOn();
    }

    /** Moves the mouse right and down. Programs misread more than 127 steps a frame. */
    public void moveMouse(int dx, int dy) {
        chipset().ports().moveMouse(MOUSE_PORT, dx, dy);
    }

    /** Presses or releases a mouse button. */
    public void mouseButton(MouseButton button, boolean pressed) {
        switch (button) {
            case LEFT -> input(() -> board.peripherals().setFireButton(MOUSE_PORT, pressed));
            case MIDDLE -> chipset().ports().setPotButton(MOUSE_PORT, PotPin.X, pressed);
            case RIGHT -> chipset().ports().setPotButton(MOUSE_PORT, PotPin.Y, pressed);
        }
    }

    /** Holds the joystick in port 1: negative is left or up, positive is right or down. */
    public void joystick(int dx, int dy, boolean fire) {
        chipset().ports().setJoystick(JOYSTICK_PORT, dx, dy);
        input(() -> board.peripherals().setFireButton(JOYSTICK_PORT, fire));
    }

    /** Attaches a listener for each byte that the serial port sends. */
    public void addSerialListener(IntConsumer listener) {
        Objects.requireNonNull(listener, "listener");
        SerialListener bytes = serialListeners.computeIfAbsent(listener, key -> word -> key.accept(word & 0xFF));
        chipset().ports().addSerialListener(bytes);
    }

    /** Detaches a serial listener, if it is attached. */
    public void removeSerialListener(IntConsumer listener) {
        SerialListener bytes = serialListeners.remove(listener);
        if (bytes != null) {
            chipset().ports().removeSerialListener(bytes);
        }
    }

    /** Tells whether the power LED is bright, which on an A500 also switches in the audio filter. */
    public boolean isPowerLedBright() {
        return board.peripherals().isPowerLedBright();
    }

    /** Puts a copy of an ADF in DF0, in place of any other disk. */
    public void insertDisk(byte[] adf) {
        insertDisk(0, new Disk(adf));
    }

    /** Puts a copy of a disk in a drive, in place of any other. To keep what was written to that, see {@link #disk}. */
    public void insertDisk(int drive, Disk disk) {
        Disk contents = disk.copy();
        input(() -> board.peripherals().insertDisk(drive, contents.copy()));
    }

    /** Empties DF0. What was written to the disk is lost unless {@link #diskImage} was called first. */
    public void ejectDisk() {
        ejectDisk(0);
    }

    /** Empties a drive. */
    public void ejectDisk(int drive) {
        input(() -> board.peripherals().insertDisk(drive, null));
    }

    /**
     * Swaps the disk in DF0 for the next of {@link Builder#disks the set}; the first follows the last, and each keeps
     * what was written to it. As with a swap by hand, the drive reports no disk for three seconds.
     *
     * @return the number of the disk that is now in DF0, from 1
     */
    public int nextDisk() {
        input(board.peripherals()::nextDisk);
        return board.peripherals().box().number();
    }

    /** Returns how many drives are connected. */
    public int drives() {
        return board.fitting().drives;
    }

    /** Returns a copy of the disk in a drive, with what the machine has written to it. */
    public Optional<Disk> disk(int drive) {
        return Optional.ofNullable(board.peripherals().disk(drive)).map(Disk::copy);
    }

    /** Returns the disk in DF0 as a new ADF, with the AmigaDOS sectors that the machine has written to it. */
    public Optional<byte[]> diskImage() {
        return Optional.ofNullable(board.peripherals().disk(0)).map(Disk::toAdf);
    }

    /**
     * Makes motors start at once and disk reads about 30 times as fast, or lets them take their time again. That breaks
     * programs that time the disk. It is the host's setting, so snapshots do not hold it, and a history starts afresh.
     */
    public void setFastDisk(boolean fast) {
        board.peripherals().cable().setFast(fast);
        forgetHistory();
    }

    /** Carries the whole machine, for a {@link StateBuffer} or among a host's own sections. */
    @Override
    public void state(StateCodec codec) {
        board.settle();
        board.state(codec);
        if (codec.isRestoring()) {
            forgetHistory();
        }
    }

    /** Saves the whole machine, with its ROMs and disks, so that {@link #load} needs nothing else. */
    public byte[] save() {
        board.settle();
        return Snapshot.save(SNAPSHOT_KIND, board);
    }

    /**
     * Goes back to a snapshot of a machine with the same ROMs, RAM sizes, drives and video standard.
     *
     * @throws SnapshotException if it is refused, in which case the machine is as it was
     */
    public void restore(byte[] snapshot) {
        board.settle();
        Snapshot.restore(snapshot, SNAPSHOT_KIND, board);
        forgetHistory();
    }

    /**
     * Builds the machine that a snapshot holds.
     *
     * @throws SnapshotException if it is damaged, too new, or not a machine's
     */
    public static Machine load(byte[] snapshot) {
        return rebuild(snapshot, null, null);
    }

    /**
     * Builds the machine that a snapshot holds. If that runs an executable of which the folder has a copy, the program
     * reads its files there, in place of the folder that it was started in.
     *
     * @throws SnapshotException if it is damaged, too new, or not a machine's
     */
    public static Machine load(byte[] snapshot, Path folder) {
        return rebuild(snapshot, Objects.requireNonNull(folder, "folder"), null);
    }

    /**
     * As {@link #load(byte[], Path)}, with the kind of core that the snapshot was made with.
     *
     * @throws SnapshotException if it is damaged, too new, or not a machine's
     */
    public static Machine load(byte[] snapshot, Path folder, Function<Bus, Cpu> core) {
        return rebuild(snapshot, Objects.requireNonNull(folder, "folder"), core);
    }

    private static Machine rebuild(byte[] snapshot, @Nullable Path folder, @Nullable Function<Bus, Cpu> core) {
        StandIn system = new StandIn(new byte[0], folder, Machine::report);
        Fitting fitting = new Fitting();
        fitting.state(Snapshot.open(snapshot, SNAPSHOT_KIND));
        if (fitting.hasFirmware) {
            fitting.rom = system.rom();
        }
        Machine machine = new Machine(new Board(fitting, fitting.hasFirmware ? system : null, core));
        machine.restore(snapshot);
        return machine;
    }
}
