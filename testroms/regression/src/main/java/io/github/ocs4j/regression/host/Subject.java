package io.github.ocs4j.regression.host;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Snapshot;
import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.machine.Archive;
import io.github.ocs4j.regression.files.FileKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** What a scenario runs: a Java program, or the content of a file. */
public final class Subject {
    private final String name;
    private final byte[] data;
    private final @Nullable Function<Chipset, Runnable> program;

    private Subject(String name, byte[] data, @Nullable Function<Chipset, Runnable> program) {
        this.name = name;
        this.data = data;
        this.program = program;
    }

    public static Subject of(String name, Function<Chipset, Runnable> program) {
        return new Subject(name, new byte[0], program);
    }

    /** Takes unpacked content; an executable from a file may read others in its folder. */
    public static Subject of(Path file, byte[] data) {
        return new Subject(file.toString(), data, null);
    }

    public String name() {
        return name;
    }

    /** Returns what is wrong with the ROMs that {@link #open} would fit, if that can be told. */
    public Optional<String> romHint(Setup setup) {
        boolean isRom = FileKind.byContent(data) == FileKind.ROM && FileKind.byName(name) != FileKind.CHIP;
        try {
            byte[] rom = isRom ? data : read(setup.rom);
            return rom == null ? Optional.empty() : RomHints.of(rom, read(setup.ext));
        } catch (IOException e) {
            // Opening refuses that file, and says why.
            return Optional.empty();
        }
    }

    private static byte @Nullable [] read(@Nullable Path file) throws IOException {
        return file == null ? null : InputFile.read(file);
    }

    /** Builds a fresh host, or throws an {@link IllegalArgumentException} that says why the content is unusable. */
    public Host open(Setup setup) {
        if (!setup.nextDisks.isEmpty() && (program != null || FileKind.byName(name) == FileKind.CHIP)) {
            throw new IllegalArgumentException("runs on the chips alone, and only a disk can be the first of a set");
        }
        if (program != null) {
            return new ProgramHost(program, setup);
        }
        if (Archive.isArchive(data)) {
            byte[] content = Archive.unpack(data);
            FileKind held = FileKind.byContent(content) == FileKind.EXECUTABLE ? FileKind.EXECUTABLE : FileKind.DISK;
            return MachineHost.of(held, content, data, Path.of(name), setup);
        }
        FileKind kind = FileKind.of(name, data, setup.copper);
        LoggerFactory.getLogger(Subject.class)
                .debug("Starting {}, {} of {} bytes", name, kind.description(), data.length);
        return switch (kind) {
            case CHIP -> BareHost.ofImage(data, setup);
            case SNAPSHOT ->
                Snapshot.kind(data).equals(Chipset.SNAPSHOT_KIND)
                        ? BareHost.ofSnapshot(data)
                        : MachineHost.ofSnapshot(data, Path.of(name), setup);
            case ROM, DISK, EXECUTABLE -> MachineHost.of(kind, data, null, Path.of(name), setup);
            case ILBM, PNG ->
                throw new IllegalArgumentException(
                        FileKind.byContent(data) == null
                                ? "is not " + kind.description()
                                : "is " + kind.description() + ", which needs a program to show it");
        };
    }
}
