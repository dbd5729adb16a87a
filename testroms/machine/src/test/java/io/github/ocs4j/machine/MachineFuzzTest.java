package io.github.ocs4j.machine;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.github.ocs4j.core.Snapshot;
import io.github.ocs4j.core.SnapshotException;
import io.github.ocs4j.machine.cia.Cia;
import io.github.ocs4j.machine.floppy.Disk;
import io.github.ocs4j.machine.floppy.FloppyDrive;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** A build replays the seeds; with JAZZER_FUZZ=1 in the environment, the one test that is selected fuzzes. */
class MachineFuzzTest {
    private static final int TRACK = 5632;
    private static final byte[] BODY = bodyOf(runningMachine().save());

    /** Where the snapshot has state other than memory contents. The chipset's own sections are fuzzed with it. */
    private static final int[] PLACES = Stream.of("FITS", "MEMO", "CIAA", "CIAB", "DF0:", "BUS ", "CPU ")
            .mapToInt(new String(BODY, StandardCharsets.ISO_8859_1)::lastIndexOf)
            .toArray();

    private static Machine runningMachine() {
        TestRom rom = new TestRom().setByte(TestRom.ciaB(Cia.CRA), 1);
        return MachineTest.run(Machine.builder().rom(rom.thenWait()).build(), 1);
    }

    static byte[] bodyOf(byte[] snapshot) {
        byte[] body = new byte[ByteBuffer.wrap(snapshot).getInt(14)];
        Snapshot.open(snapshot, Machine.SNAPSHOT_KIND).bytes(body);
        return body;
    }

    static Stream<byte[]> seeds() {
        return IntStream.range(0, 12).mapToObj(seed -> {
            byte[] bytes = new byte[3 + 3 * (seed % 3)];
            new Random(seed).nextBytes(bytes);
            return bytes;
        });
    }

    /** Each three bytes change one of the body: a section, an offset from its start, and a value. */
    @MethodSource("seeds")
    @FuzzTest(maxDuration = "60s")
    void alteredSnapshotIsRefusedOrRuns(byte[] edits) {
        byte[] body = BODY.clone();
        for (int i = 0; i + 2 < edits.length; i += 3) {
            int at = PLACES[(edits[i] & 0xFF) % PLACES.length] + (edits[i + 1] & 0x7F) - 16;
            body[Math.floorMod(at, body.length)] = edits[i + 2];
        }
        try {
            Machine machine = Machine.load(Snapshot.save(Machine.SNAPSHOT_KIND, codec -> codec.bytes(body)));
            machine.key(0x40, true);
            assertThat(machine.runFrame().number()).isPositive();
        } catch (SnapshotException | MachineException refusal) {
            assertThat(refusal.getMessage()).hasLineCount(1);
        }
    }

    /** The first bytes choose the file's length, and all of them are its start and are then written as raw cells. */
    @MethodSource("seeds")
    @FuzzTest(maxDuration = "60s")
    void diskImageIsRefusedOrSurvivesRawWrites(byte[] data) {
        int length = data.length < 2 ? 0 : (158 + (data[0] & 15)) * TRACK + (data[1] & 1);
        Disk disk;
        try {
            disk = new Disk(Arrays.copyOf(data, length));
        } catch (IllegalArgumentException refusal) {
            assertThat(refusal.getMessage()).hasLineCount(1);
            return;
        }
        FloppyDrive drive = new FloppyDrive(0);
        drive.insert(disk);
        drive.control(0, 0x77);
        for (int i = 2; i + 1 < data.length; i += 2) {
            drive.write(101_000 + 8L * i, data[i] << 8 | (data[i + 1] & 0xFF));
        }
        assertThat(disk.toAdf().length).isEqualTo(length);
    }
}
