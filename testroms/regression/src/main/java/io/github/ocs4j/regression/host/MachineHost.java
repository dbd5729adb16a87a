package io.github.ocs4j.regression.host;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.MouseButton;
import io.github.ocs4j.machine.debug.BusTap;
import io.github.ocs4j.machine.debug.CpuMonitor;
import io.github.ocs4j.machine.debug.DebugInfo;
import io.github.ocs4j.machine.debug.Memories;
import io.github.ocs4j.machine.debug.Symbols;
import io.github.ocs4j.regression.files.FileKind;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A whole A500. */
final class MachineHost implements Host {
    private static final int MOST_SYMBOL_BYTES = 64 << 20;

    private final Machine machine;
    private final @Nullable BusTap tap;
    /** Null for a snapshot. */
    private final @Nullable FileKind kind;

    private final byte[] data;
    private final @Nullable DebugInfo givenSymbols;
    private @Nullable CpuMonitor monitor;

    private MachineHost(Machine machine, @Nullable BusTap tap, @Nullable FileKind kind, byte[] data, Setup setup) {
        this.machine = machine;
        this.tap = tap;
        this.kind = kind;
        this.data = data;
        machine.setFastDisk(setup.fastDisk);
        givenSymbols = setup.symbols == null ? null : readSymbols(setup.symbols);
    }

    private static DebugInfo readSymbols(Path file) {
        try {
            byte[] symbols = InputFile.read(file, MOST_SYMBOL_BYTES);
            LoggerFactory.getLogger(MachineHost.class).info("Read {}: {} bytes, for its symbols", file, symbols.length);
            return DebugInfo.of(symbols);
        } catch (IOException e) {
            throw new BadPartException(file, InputFile.describe(e), e);
        } catch (IllegalArgumentException e) {
            throw new BadPartException(file, String.valueOf(e.getMessage()), e);
        }
    }

    static Host ofSnapshot(byte[] snapshot, Path file, Setup setup) {
        Path folder = file.toAbsolutePath().resolveSibling("");
        BusTap tap = setup.tapped ? new BusTap() : null;
        Machine machine = tap == null ? Machine.load(snapshot, folder) : Machine.load(snapshot, folder, tap::core);
        return new MachineHost(machine, tap, null, snapshot, setup);
    }

    /** {@code archive} is what the data came out of, if anything. */
    static Host of(FileKind kind, byte[] data, byte @Nullable [] archive, Path file, Setup setup) {
        Machine.Builder parts = Machine.builder()
                .video(setup.video)
                .chipRam(setup.chipRam)
                .slowRam(setup.slowRam)
                .fastRam(setup.fastRam);
        parts.drives(setup.drives);
        setup.disks.forEach((drive, disk) -> parts.disk(drive, Disks.read(disk)));
        if (kind != FileKind.DISK && !setup.nextDisks.isEmpty()) {
            throw new IllegalArgumentException(
                    "is " + kind.description() + ", and only a disk can be the first of a set");
        }
        fit(parts, setup.ext, true);
        if (kind == FileKind.ROM) {
            parts.rom(data);
        } else {
            fit(parts, setup.rom, false);
            if (kind == FileKind.DISK) {
                List<byte[]> set = new ArrayList<>(List.of(data));
                setup.nextDisks.forEach(next -> set.add(Disks.read(next)));
                parts.disks(set);
            } else if (archive != null) {
                parts.archive(archive);
            } else {
                Path folder = file.toAbsolutePath().getParent();
                if (folder != null && Files.isDirectory(folder)) {
                    parts.executable(data, folder);
                } else {
                    parts.executable(data);
                }
            }
        }
        BusTap tap = setup.tapped ? new BusTap() : null;
        if (tap != null) {
            parts.cpu(tap::core);
        }
        return new MachineHost(parts.build(), tap, kind, data, setup);
    }

    private static void fit(Machine.Builder parts, @Nullable Path rom, boolean extension) {
        if (rom == null) {
            return;
        }
        try {
            byte[] dump = InputFile.read(rom);
            FileKind.require(FileKind.ROM, dump);
            if (extension) {
                parts.extensionRom(dump);
            } else {
                parts.rom(dump);
            }
            LoggerFactory.getLogger(MachineHost.class)
                    .info("Read {}: a ROM of {} bytes, at {}", rom, dump.length, extension ? "$E00000" : "$F80000");
        } catch (IOException e) {
            throw new BadPartException(rom, InputFile.describe(e), e);
        } catch (IllegalArgumentException e) {
            throw new BadPartException(rom, String.valueOf(e.getMessage()), e);
        }
    }

    @Override
    public Chipset chipset() {
        return machine.chipset();
    }

    @Override
    public Optional<Machine> machine() {
        return Optional.of(machine);
    }

    @Override
    public void runFrame() {
        if (monitor == null) {
            machine.runFrame();
        } else {
            monitor.runFrame();
        }
    }

    @Override
    public void step() {
        monitor().step();
    }

    @Override
    public byte[] save() {
        return machine.save();
    }

    @Override
    public void key(int code, boolean down) {
        machine.key(code, down);
    }

    @Override
    public void leftButton(boolean down) {
        machine.mouseButton(MouseButton.LEFT, down);
    }

    @Override
    public void joystick(int dx, int dy, boolean fire) {
        machine.joystick(dx, dy, fire);
    }

    @Override
    public void restore(byte[] snapshot) {
        machine.restore(snapshot);
    }

    @Override
    public CpuMonitor monitor() {
        if (monitor == null) {
            DebugInfo info = givenSymbols != null
                    ? givenSymbols
                    : kind == FileKind.EXECUTABLE ? DebugInfo.of(data) : DebugInfo.NONE;
            monitor = new CpuMonitor(machine, new Symbols(machine, info), tap, hasSystemRom());
        }
        return monitor;
    }

    /** A ROM with no exec in it is the program itself, also in a snapshot. */
    private boolean hasSystemRom() {
        if (kind != null && kind != FileKind.ROM) {
            return true;
        }
        byte[] rom = new byte[512 << 10];
        for (int i = 0; i < rom.length; i++) {
            rom[i] = (byte) machine.peekByte(0xF80000 + i);
        }
        // The stand-in keeps its names in RAM: ExecBase's starts with "exec".
        int name = machine.peekLong(machine.peekLong(4) + 10);
        return new String(rom, StandardCharsets.ISO_8859_1).contains("exec.library")
                || (kind == null && (!Memories.isRom(machine.cpu().pc()) || machine.peekLong(name) == 0x65786563));
    }
}
