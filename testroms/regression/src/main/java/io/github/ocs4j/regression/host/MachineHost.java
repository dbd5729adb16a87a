package io.github.ocs4j.regression.host;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.MachineException;
import io.github.ocs4j.machine.MouseButton;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.RunException;
import io.github.ocs4j.regression.files.FileKind;
import io.github.ocs4j.regression.files.InputFile;
import io.github.ocs4j.regression.files.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A whole A500. */
final class MachineHost implements Host {
    private final Machine machine;
    private final long firstFrame;

    private MachineHost(Machine machine) {
        this.machine = machine;
        firstFrame = machine.chipset().frameCount();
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
        byte[] dump = InputFile.read(rom);
        try {
            FileKind.require(FileKind.ROM, dump);
            if (extension) {
                parts.extensionRom(dump);
            } else {
                parts.rom(dump);
            }
        } catch (IllegalArgumentException e) {
            throw new BadInputException(rom, String.valueOf(e.getMessage()));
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
        try {
            machine.runFrame();
        } catch (MachineException e) {
            throw ended(e);
        }
    }

    @Override
    public void step() {
        try {
            machine.step();
        } catch (MachineException e) {
            throw ended(e);
        }
    }

    private RunException ended(MachineException e) {
        String what = String.valueOf(e.getMessage());
        String symbol = symbolAt(e.pc());
        if (!what.contains(Text.address(e.pc()).substring(1))) {
            what += " at " + Text.address(e.pc());
        }
        RunException.Reason reason = RunException.Reason.valueOf(e.kind().name());
        RunException ended = new RunException(
                reason,
                chipset().frameCount() - firstFrame + 1,
                what.contains(symbol) ? what : what + " (" + symbol + ")");
        ended.initCause(e);
        return ended;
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
