package io.github.ocs4j.machine.standin;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.machine.archive.Unpacked;
import io.github.ocs4j.machine.board.Board;
import io.github.ocs4j.machine.board.Firmware;
import io.github.ocs4j.machine.dos.DiskNode;
import io.github.ocs4j.machine.dos.HostNode;
import io.github.ocs4j.machine.dos.Node;
import io.github.ocs4j.machine.hunk.HunkFile;
import io.github.ocs4j.machine.standin.exec.Routine;
import io.github.ocs4j.machine.standin.exec.RunEnd;
import io.github.ocs4j.machine.standin.exec.SystemRom;
import io.github.ocs4j.machine.standin.graphics.Fonts;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The system that runs a bootblock or an executable when there is no ROM. Its calls are Java code, and take no time.
 */
public final class StandIn implements Firmware {
    private final byte[] givenExecutable;
    private final @Nullable Path givenFolder;
    private final Function<RunEnd, RuntimeException> report;

    /** These two differ from the given ones once another program's snapshot has been restored. */
    private byte[] executable;

    private @Nullable Path folder;
    /** The archive that the executable came in, which is then its folder, or nothing. */
    private byte[] archive = {};

    private @Nullable Node archivedFolder;
    private @Nullable Board board;
    private @Nullable Kernel kernel;

    /** Why the run has ended, which every later step repeats until a reset or a restore. */
    private @Nullable RunEnd end;

    /**
     * Runs an executable, which may read the files in a folder. With an empty one it boots the disk in the drive, or
     * waits for a snapshot whose executable may now be in that folder. The host is thrown what {@code report} makes of
     * the end of the run.
     */
    public StandIn(byte[] executable, @Nullable Path folder, Function<RunEnd, RuntimeException> report) {
        this.report = report;
        this.executable = executable;
        this.folder = folder == null ? null : folder.toAbsolutePath();
        givenExecutable = executable;
        givenFolder = this.folder;
    }

    /** Runs the executable of an archive, which may read the files beside it there. */
    public static StandIn ofArchive(byte[] archive, Function<RunEnd, RuntimeException> report) {
        Unpacked unpacked = Unpacked.of(archive);
        StandIn system = new StandIn(unpacked.content(), null, report);
        system.archive = archive;
        system.archivedFolder = unpacked.folder().orElse(null);
        return system;
    }

    @Override
    public int stateVersion() {
        return 2;
    }

    @Override
    public byte[] rom() {
        byte[] rom = SystemRom.assemble();
        Fonts.install(rom);
        return rom;
    }

    @Override
    public void attach(Board board) {
        this.board = board;
        kernel = new Kernel(board, () -> executable, this::volume);
    }

    @Override
    public void call(int opcode) {
        boolean boots = opcode == SystemRom.ROUTINE + Routine.BOOT.ordinal();
        if (boots || end == null) {
            end = null;
            try {
                kernel().call(opcode);
                return;
            } catch (RunEnd e) {
                end = boots ? e : located(e);
            }
        }
        board().cpu().setPc(board().cpu().instructionAddress());
        throw report.apply(end);
    }

    /** Puts the address and its symbol after a message's first clause. */
    private RunEnd located(RunEnd e) {
        String place = String.format(" at $%06X", e.pc())
                + symbolAt(e.pc()).map(symbol -> " (" + symbol + ")").orElse("");
        String message = e.problem();
        int clause = (message + "; ").indexOf("; ");
        return new RunEnd(e.kind(), e.pc(), message.substring(0, clause) + place + message.substring(clause));
    }

    @Override
    public Optional<String> symbolAt(int address) {
        return kernel().dos.loader.symbolAt(address);
    }

    /** Returns the last 16 KiB that the program has written to its console. */
    public String console() {
        return kernel().exec.notes.console();
    }

    private Optional<Node> volume() {
        if (archivedFolder != null) {
            return Optional.of(archivedFolder);
        } else if (executable.length > 0) {
            return Optional.ofNullable(folder).map(HostNode::of);
        }
        return Optional.ofNullable(board().peripherals().disk()).map(disk -> DiskNode.root(disk.toAdf()));
    }

    @Override
    public void state(StateCodec codec) {
        executable = codec.constant(executable, HunkFile.MAX_BYTES);
        if (codec.isCheckpoint()) {
            folder = codec.nullableReference(folder);
        } else {
            String savedFolder = codec.text(folder == null ? "" : folder.toString());
            folder = codec.isRestoring() ? findFolder(savedFolder) : folder;
        }
        carryArchive(codec);
        kernel().state(codec);
        if (codec.isCheckpoint()) {
            end = codec.nullableReference(end);
        } else if (codec.bool(end != null)) {
            RunEnd old = end == null ? new RunEnd(RunEnd.Kind.EXIT, 0, "") : end;
            end = new RunEnd(codec.choice(old.kind()), codec.i32(old.pc()), codec.text(old.problem()));
        } else {
            end = null;
        }
    }

    private void carryArchive(StateCodec codec) {
        byte[] before = archive;
        archive = codec.version() < 2 ? new byte[0] : codec.constant(archive, Node.MAX_BYTES);
        if (!Arrays.equals(before, archive)) {
            archivedFolder = null;
            try {
                archivedFolder = archive.length == 0
                        ? null
                        : Unpacked.of(archive).folder().orElse(null);
            } catch (IllegalArgumentException e) {
                codec.require(false, String.valueOf(e.getMessage()));
            }
        }
    }

    /** A snapshot may come from anyone, so a folder is opened for it only if the same executable is there. */
    private @Nullable Path findFolder(String saved) {
        if (givenFolder != null && (Arrays.equals(givenExecutable, executable) || holdsProgram(givenFolder))) {
            return givenFolder;
        }
        try {
            Path path = Path.of(saved);
            // On Windows, merely listing a share would contact the host that the snapshot names.
            boolean local = path.isAbsolute() && !path.toString().startsWith("\\\\");
            return local && holdsProgram(path) ? path : null;
        } catch (InvalidPathException fromAnotherSystem) {
            return null;
        }
    }

    private boolean holdsProgram(Path candidate) {
        return HunkFile.isExecutable(executable)
                && HostNode.of(candidate).children().stream().anyMatch(this::isProgram);
    }

    private boolean isProgram(Node file) {
        try {
            return file.size() == executable.length && Arrays.equals(file.contents(), executable);
        } catch (IOException unreadable) {
            return false;
        }
    }

    private Board board() {
        return Objects.requireNonNull(board);
    }

    private Kernel kernel() {
        return Objects.requireNonNull(kernel);
    }
}
