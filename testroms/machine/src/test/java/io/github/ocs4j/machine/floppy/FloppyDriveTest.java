package io.github.ocs4j.machine.floppy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.DiskDrive;
import io.github.ocs4j.core.BadFileException;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.Snapshot;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FloppyDriveTest {
    private static final int SELECTED = 0x77;
    private static final int WORDS = Track.USUAL_CELLS / 16;

    private static byte[] adf(int cylinders, int seed) {
        byte[] adf = new byte[2 * cylinders * Mfm.TRACK_BYTES];
        new Random(seed).nextBytes(adf);
        return adf;
    }

    private static FloppyDrive spinning(Disk disk, int cylinder) {
        FloppyDrive drive = new FloppyDrive(0);
        drive.insert(disk);
        drive.control(0, 0x7F);
        drive.control(0, SELECTED);
        for (int i = 0; i < cylinder; i++) {
            drive.control(0, SELECTED & ~3);
            drive.control(0, SELECTED & ~2);
        }
        return drive;
    }

    private static int[] turn(FloppyDrive drive) {
        return IntStream.range(0, WORDS).map(i -> drive.read(16L * i)).toArray();
    }

    @Test
    void trackHasElevenSectorHeadersAsTheManualGivesThem() {
        FloppyDrive drive = spinning(new Disk(adf(80, 1)), 3);
        drive.control(0, SELECTED & ~4);
        int[] words = turn(drive);
        int[] infos = IntStream.range(1, WORDS)
                .filter(i -> words[i - 1] == 0x4489 && words[i] == 0x4489)
                .map(i -> ((words[i + 1] << 16 | words[i + 2]) & 0x55555555) << 1
                        | ((words[i + 3] << 16 | words[i + 4]) & 0x55555555))
                .toArray();
        assertThat(infos)
                .containsExactly(IntStream.range(0, 11)
                        .map(sector -> 0xFF070000 | sector << 8 | (11 - sector))
                        .toArray());
    }

    @Test
    void cellsKeepTheRunLengthsOfMfm() {
        FloppyDrive drive = spinning(new Disk(adf(80, 1)), 0);
        assertThat(IntStream.range(0, Track.USUAL_CELLS).map(cell -> drive.read(cell) >> 12))
                .allMatch(four -> four != 0 && (four & four >> 1) == 0);
    }

    @Test
    void trackWrittenAtAnyAngleIsReadBackAndLeavesTheCallersArrayAlone() {
        byte[] mine = adf(83, 1);
        byte[] other = adf(83, 2);
        int[] words = turn(spinning(new Disk(other), 82));
        Disk disk = new Disk(mine);
        FloppyDrive drive = spinning(disk, 82);
        for (int i = 0; i < WORDS; i++) {
            drive.write(54_321 + 16L * i, words[i]);
        }

        assertThat(mine).isEqualTo(adf(83, 1));
        assertThat(drive.read(54_321 + 16 * 400)).isEqualTo(words[400]);
        System.arraycopy(other, 164 * Mfm.TRACK_BYTES, mine, 164 * Mfm.TRACK_BYTES, Mfm.TRACK_BYTES);
        assertThat(disk.toAdf()).isEqualTo(mine);
    }

    @Test
    void statusShowsChangeUntilAStepAndReadyOnceUpToSpeed() {
        Disk disk = new Disk(adf(80, 1));
        assertThat(spinning(disk, 0).status(0)).isEqualTo(0x14);
        assertThat(spinning(disk, 1).status(0)).isZero();
        assertThat(spinning(disk, 1).status(1_773_447)).isEqualTo(0x20);
    }

    @Test
    void motorLineCountsOnlyAsTheDriveIsSelected() {
        FloppyDrive drive = spinning(new Disk(adf(80, 1)), 0);
        drive.control(0, SELECTED | 0x80);
        assertThat(drive.read(0)).isNotEqualTo(DiskDrive.NO_DISK);
        assertThat(drive.nextIndex(0)).isEqualTo(709_408);
        assertThat(drive.isMotorOn()).isTrue();
        drive.control(0, 0xFF);
        drive.control(0, SELECTED | 0x80);
        assertThat(drive.read(0)).isEqualTo(DiskDrive.NO_DISK);
        assertThat(drive.isMotorOn()).isFalse();
    }

    @Test
    void externalDriveAnswersItsOwnSelectLineAndGivesItsIdentity() {
        FloppyCable cable = new FloppyCable(Chipset.builder().build(), 2);
        cable.drive(1).insert(new Disk(adf(80, 1)).setWriteProtected(true));
        cable.control(0xEF);
        assertThat(cable.status()).isEqualTo(0x3C);
        cable.control(0xDF);
        assertThat(cable.status()).as("there is no DF2").isZero();
        cable.control(0xF7);
        assertThat(cable.status() & 0x20).as("DF0 has no identity").isZero();
    }

    @Test
    void protectedDiskIsNotWrittenAndACopyGoesItsOwnWay() {
        Disk disk = new Disk(adf(80, 1));
        FloppyDrive drive = spinning(disk, 0);
        drive.write(0, 0x1111);
        Disk copy = disk.copy().setWriteProtected(true);
        drive.write(0, 0x2222);
        spinning(copy, 0).write(0, 0x4444);
        assertThat(drive.read(0)).isEqualTo(0x2222);
        assertThat(spinning(copy, 0).read(0)).isEqualTo(0x1111);
    }

    @Test
    void swapByHandReportsNoDiskForThreeSeconds() {
        FloppyDrive drive = spinning(new Disk(), 1);
        drive.swap(0, new Disk());
        for (long clock : new long[] {10_000_000, 11_000_000}) {
            assertThat(drive.status(clock) & 4).isEqualTo(4);
            drive.control(clock, SELECTED & ~3);
            drive.control(clock, SELECTED & ~2);
        }
        assertThat(drive.status(11_000_000) & 4).isZero();
    }

    private static byte[] rawTrack() {
        ByteBuffer mfm = ByteBuffer.allocate(15_000).putChar((char) 0x4489);
        for (int i = 0; mfm.hasRemaining(); i++) {
            mfm.putChar((char) (0xA0A0 | (i & 0xF0) << 4 | (i & 15)));
        }
        return mfm.array();
    }

    /** Reads 5,000 words after the sync word, and returns how long that took from power-on. */
    private static long read(Disk disk, boolean fast) {
        Chipset chips = Chipset.builder().build();
        FloppyCable cable = new FloppyCable(chips, 2);
        cable.setFast(fast);
        cable.drive(1).insert(disk);
        cable.control(0x7F);
        cable.control(0x6F);
        chips.write(Register.DSKSYNC, 0x4489);
        chips.write(Register.ADKCON, 0x8500);
        chips.write(Register.DMACON, 0x8210);
        chips.writePointer(Register.DSKPTH, 0x1000);
        chips.write(Register.DSKLEN, 0x8000 | 5000);
        chips.write(Register.DSKLEN, 0x8000 | 5000);
        while ((chips.read(Register.INTREQR) & 2) == 0 && chips.frameCount() < 30) {
            chips.advance(100);
        }
        assertThat(Arrays.copyOfRange(chips.chipRam().bytes(), 0x1000, 0x1000 + 10_002))
                .isEqualTo(Arrays.copyOf(Arrays.copyOfRange(rawTrack(), 2, 10_002), 10_002));
        return chips.clock();
    }

    @ParameterizedTest
    @ValueSource(ints = {90_001, 101_344, 119_999})
    void cellsOfAnyLengthTakeOneTurn(int cells) {
        long expected = 709_408L * 5001 * 16 / cells;
        assertThat(read(new Disk().setTrack(0, rawTrack(), cells), false)).isBetween(expected, expected + 400);
    }

    @Test
    void fastReadGivesTheSameWordsInATwentiethOfTheTime() {
        Disk disk = new Disk().setTrack(0, rawTrack(), 105_000);
        assertThat(read(disk, true)).isLessThan(read(disk, false) / 20);
    }

    @Test
    void extendedAdfKeepsRawAndAmigaDosTracks() {
        Disk disk = new Disk(adf(80, 1)).setTrack(0, rawTrack(), 110_003).setTrack(165, rawTrack(), 100_000);
        Disk again = new Disk(disk.toExtendedAdf());

        assertThat(read(again, false)).isEqualTo(read(disk, false));
        assertThat(Arrays.copyOfRange(again.toAdf(), Mfm.TRACK_BYTES, 901_120))
                .isEqualTo(Arrays.copyOfRange(adf(80, 1), Mfm.TRACK_BYTES, 901_120));
        assertThat(again.length(165)).isEqualTo(100_000);
        Snapshot.restore(Snapshot.save("TEST", again), "TEST", disk);
        assertThat(disk.toExtendedAdf()).isEqualTo(again.toExtendedAdf());
    }

    @Test
    void olderExtendedAdfHasEachRawTracksSyncWordInItsTable() {
        ByteBuffer file = ByteBuffer.allocate(8 + 640 + 12_500 + Mfm.TRACK_BYTES);
        file.put("UAE--ADF".getBytes(StandardCharsets.US_ASCII)).putInt(0x4489 << 16 | 12_500);
        file.putInt(Mfm.TRACK_BYTES).position(648).put(rawTrack(), 2, 12_500).put((byte) 0x77);
        Disk disk = new Disk(file.array());

        assertThat(read(disk, false)).isBetween(567_000L, 568_000L);
        assertThat(disk.toAdf()[Mfm.TRACK_BYTES]).isEqualTo((byte) 0x77);
    }

    @Property(tries = 300)
    void damagedExtendedAdfOpensOrIsRefusedAsABadFile(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] file = new Disk()
                .setTrack(0, rawTrack(), 100_000)
                .setTrack(2, rawTrack(), 64)
                .toExtendedAdf();
        file[8 + random.nextInt(40)] = (byte) random.nextInt();
        byte[] cut = Arrays.copyOf(file, random.nextBoolean() ? file.length : 8 + random.nextInt(60));
        Throwable refusal = catchThrowable(() -> turn(spinning(new Disk(cut), 0)));
        assertThat(refusal == null || refusal instanceof BadFileException)
                .as("%s", refusal)
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "'', 0, empty",
        "DOS, 450560, truncated",
        "DOS, 901121, not an ADF",
        "DOS, 957440, not an ADF",
        "DOS, 1802240, high-density",
        "UAE-1ADF, 1000000, extended ADF",
        "DMS!, 5000, DMS"
    })
    void otherFilesAreRefusedWithTheCause(String start, int size, String cause) {
        byte[] file = Arrays.copyOf(start.getBytes(StandardCharsets.US_ASCII), size);
        assertThatIllegalArgumentException().isThrownBy(() -> new Disk(file)).withMessageContaining(cause);
    }
}
