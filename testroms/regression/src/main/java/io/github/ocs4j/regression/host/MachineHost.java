package io.github.ocs4j.regression.host;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.MouseButton;
import io.github.ocs4j.regression.files.FileKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A whole A500. */
final class MachineHost implements Host {
    private final Machine machine;

    private MachineHost(Machine machine) {
        this.machine = machine;
    }

    static Host ofSnapshot(byte[] snapshot, Path file) {
        return new MachineHost(Machine.load(snapshot, file.toAbsolutePath().resolveSibling("")));
    }

    static Host of(FileKind kind, byte[] data, Path file, Setup setup) {
        Machine.Builder parts = Machine.builder()
                .video(setup.video())
                .chipRam(setup.chipRam())
                .slowRam(setup.slowRam())
                .fastRam(setup.fastRam());
        fit(parts, setup.ext(), true);
        if (kind == FileKind.ROM) {
            parts.rom(data);
        } else {
            fit(parts, setup.rom(), false);
            if (kind == FileKind.DISK) {
                parts.disk(data);
            } else {
                Path folder = file.toAbsolutePath().getParent();
                if (folder != null && Files.isDirectory(folder)) {
                    parts.executable(data, folder);
                } else {
                    parts.executable(data);
                }
            }
        }
        return new MachineHost(parts.build());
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
        machine.runFrame();
    }

    @Override
    public void step() {
        machine.step();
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
    public String symbolAt(int address) {
        return machine.symbolAt(address).orElse("");
    }
}
