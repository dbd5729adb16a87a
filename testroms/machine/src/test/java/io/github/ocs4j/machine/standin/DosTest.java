package io.github.ocs4j.machine.standin;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.dos.DiskWriter;
import io.github.ocs4j.machine.hunk.HunkWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DosTest {
    private static final int OLD_FILE = 1005;
    private static final int IO_ERR = -132;

    @TempDir
    Path outside;

    private Path folder() throws IOException {
        Path folder = outside.resolve("program");
        Files.writeString(Files.createDirectories(folder.resolve("Data")).resolve("Level.txt"), "abcdefgh");
        return folder;
    }

    private static Program open(Program program, String name, int mode) {
        return program.d(1, name).d(2, mode).call(-30).copy(0, 7);
    }

    private static Program read(Program program, int length) {
        return program.copy(7, 1).d(2, Program.SCRATCH).d(3, length).call(-42).keep();
    }

    private Machine start(Program program) throws IOException {
        return Machine.builder()
                .executable(program.hang().executable(), folder())
                .build();
    }

    @Test
    void filesInTheProgramsFolderAreFoundByAnyOfTheirNames() throws IOException {
        Program program = new Program().open("dos.library");
        for (String name : List.of("data/level.TXT", "PROGDIR:Data/Level.txt", "df0:Data//Data/Level.txt")) {
            read(open(program, name, OLD_FILE), 100);
        }
        read(program.copy(7, 1).d(2, -2).d(3, 1).call(-66).keep(), 100);
        Machine machine = Program.runFrames(start(program), 1);
        assertThat(program.results(machine)).containsExactly(8, 8, 8, 8, 2);
        assertThat(machine.peekLong(Program.SCRATCH)).isEqualTo(0x67686364);
    }

    @Test
    void lockGivesTheSizeAndTheCurrentDirectory() throws IOException {
        Program program = new Program()
                .open("dos.library")
                .d(1, "data")
                .call(-84)
                .copy(0, 1)
                .call(-126);
        program.d(1, "level.txt")
                .call(-84)
                .copy(0, 1)
                .d(2, Program.SCRATCH)
                .call(-102)
                .keep();
        Machine machine = Program.runFrames(start(program), 1);
        assertThat(program.results(machine)).containsExactly(-1);
        assertThat(machine.peekLong(Program.SCRATCH + 124)).isEqualTo(8);
    }

    @Test
    void nothingOutsideTheFolderIsReadAndNothingIsWritten() throws IOException {
        Path other = Files.writeString(outside.resolve("other"), "private");
        Program program = new Program().open("dos.library");
        List<String> names = new ArrayList<>(List.of("/other", "../other", ":" + other, "Data///other"));
        if (outside.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            names.add(Files.createSymbolicLink(folder().resolve("link"), other)
                    .getFileName()
                    .toString());
        }
        names.forEach(name -> open(program, name, OLD_FILE).call(IO_ERR).keep());
        open(program, "Data/Level.txt", 1006).call(IO_ERR).keep();
        int[] errors = program.results(Program.runFrames(start(program), 1));
        assertThat(Arrays.copyOf(errors, names.size())).containsOnly(205);
        assertThat(errors).endsWith(214);
        assertThat(outside.resolve("program/Data/Level.txt")).hasContent("abcdefgh");
    }

    @Test
    void loadSegRunsASecondProgramAndUnLoadSegFreesIt() throws IOException {
        Files.write(
                folder().resolve("part2"),
                new Program().d(0, 77).words(Program.RTS).executable());
        Program program = new Program()
                .open("dos.library")
                .exec()
                .d(1, 0)
                .call(-216)
                .keep()
                .open("dos.library");
        program.d(1, "part2")
                .call(-150)
                .copy(0, 7)
                .words(0xE588)
                .d0ToA(0)
                .words(0x4EA8, 4)
                .keep();
        program.copy(7, 1).call(-156).exec().d(1, 0).call(-216).keep();
        int[] results = program.results(Program.runFrames(start(program), 1));
        assertThat(results).containsExactly(results[0], 77, results[0]);
    }

    @Test
    void snapshotKeepsOpenFilesSymbolsAndTheFolderWhileTheProgramIsStillThere() throws IOException {
        Program program = read(open(new Program().open("dos.library"), "data/level.txt", OLD_FILE), 3);
        read(program.d(1, 3).call(-198), 100);
        open(program, "data/level.txt", OLD_FILE).call(IO_ERR).keep();
        Machine unbroken = start(program);
        Path file = Files.write(folder().resolve("game"), program.executable());
        byte[] snapshot = Program.runFrames(unbroken, 2).save();
        Machine loaded = Program.runFrames(Machine.load(snapshot), 3);
        assertThat(Arrays.mismatch(loaded.save(), Program.runFrames(unbroken, 3).save()))
                .isEqualTo(-1);
        assertThat(program.results(loaded)).containsExactly(3, 5, 0);
        assertThat(loaded.symbolAt(loaded.cpu().instructionAddress())).isPresent();
        Files.delete(file);
        assertThat(program.results(Program.runFrames(Machine.load(snapshot), 3)))
                .containsExactly(3, 5, 205);
    }

    @Test
    void movedSnapshotReadsTheFolderThatItIsGivenOnlyIfTheProgramIsThere() throws IOException {
        Program program = new Program().open("dos.library").d(1, 3).call(-198);
        open(program, "data/level.txt", OLD_FILE).call(IO_ERR).keep();
        byte[] snapshot = Program.runFrames(start(program), 1).save();
        Path moved = Files.move(folder(), outside.resolve("moved"));
        assertThat(program.results(Program.runFrames(Machine.load(snapshot, moved), 4)))
                .containsExactly(205);
        Files.write(moved.resolve("game"), program.executable());
        Machine machine = Program.runFrames(Machine.load(snapshot, moved), 4);
        assertThat(program.results(machine)).containsExactly(0);
        assertThat(machine.cpu().d(7)).as("the file's handle").isNotZero();
    }

    @Test
    void resultIsAlsoLeftInD1SoThatAHandleCanBePassedOn() throws IOException {
        Program program = open(new Program().open("dos.library"), "data/level.txt", OLD_FILE);
        program.d(2, Program.SCRATCH).d(3, 5).call(-42).keep();
        assertThat(program.results(Program.runFrames(start(program), 1))).containsExactly(5);
    }

    @Test
    void programInAnArchiveReadsItsFilesThereAfterASnapshotToo() throws IOException {
        Program program = new Program().open("dos.library").d(1, 2).call(-198).d(1, "Data/level");
        program.d(2, 1005).call(-30).d(2, Program.SCRATCH).d(3, 4).call(-42).keep(Program.SCRATCH);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(file)) {
            zip.putNextEntry(new ZipEntry("game/run"));
            zip.write(program.hang().executable());
            zip.putNextEntry(new ZipEntry("game/data/level"));
            zip.write(new byte[] {1, 2, 3, 4});
        }
        Machine machine = Machine.load(
                Machine.builder().archive(file.toByteArray()).build().save());
        assertThat(program.results(Program.runFrames(machine, 4))).containsExactly(0x01020304);
    }

    @ParameterizedTest
    @ValueSource(strings = {"DF1:level", "data:level"})
    void secondDriveIsFoundByItsNameOrItsDisks(String name) {
        DiskWriter second = new DiskWriter("Data");
        second.add("level", new byte[] {1, 2, 3, 4});
        Program program =
                new Program().open("dos.library").d(1, name).d(2, 1005).call(-30);
        program.d(2, Program.SCRATCH).d(3, 4).call(-42).keep(Program.SCRATCH).hang();
        Machine.Builder builder = Machine.builder().executable(program.executable());
        assertThat(program.results(
                        Program.runFrames(builder.disk(1, second.finish()).build(), 1)))
                .containsExactly(0x01020304);
    }

    /** The library's Resident sets it up automatically; its Open returns its base, and its one call 42. */
    @Test
    void libraryIsLoadedFromLibs(@TempDir Path home) throws IOException {
        ByteBuffer hunk =
                ByteBuffer.allocate(80).putShort((short) 0x4AFC).putInt(0).putInt(0);
        hunk.putInt(0x8001_0900)
                .putInt(64)
                .putInt(64)
                .putInt(26)
                .putInt(34)
                .putInt(42)
                .putInt(0)
                .putInt(0);
        hunk.putInt(0xFFFF_000E).putInt(0x000E_000E).putInt(0x000E_0012).putInt(0xFFFF_200E);
        hunk.putShort((short) Program.RTS).putInt(0x702A_4E75).put("my.library".getBytes(StandardCharsets.US_ASCII));
        HunkWriter library = new HunkWriter(20).longs(HunkWriter.CODE).counted(hunk.array());
        library.longs(HunkWriter.RELOC32, 5, 0, 2, 14, 18, 22, 30, 0, HunkWriter.END);
        Files.write(Files.createDirectory(home.resolve("Libs")).resolve("my.library"), library.bytes());
        Program program = new Program().open("my.library").call(-30).keep().hang();
        Machine machine =
                Machine.builder().executable(program.executable(), home).build();
        assertThat(program.results(Program.runFrames(machine, 1))).containsExactly(42);
    }
}
