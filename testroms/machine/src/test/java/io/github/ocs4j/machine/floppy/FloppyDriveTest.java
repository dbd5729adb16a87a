package io.github.ocs4j.machine.floppy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ocs4j.chipset.DiskDrive;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FloppyDriveTest {
    private static final int SELECTED = 0x77;
    private static final int WORDS = Mfm.TRACK_CELLS / 16;

    private static byte[] adf(int cylinders, int seed) {
        byte[] adf = new byte[2 * cylinders * Mfm.TRACK_BYTES];
        new Random(seed).nextBytes(adf);
        return adf;
    }

    private static FloppyDrive spinning(Disk disk, int cylinder) {
        FloppyDrive drive = new FloppyDrive();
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
        assertThat(IntStream.range(0, Mfm.TRACK_CELLS).map(cell -> drive.read(cell) >> 12))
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
        drive.control(0, 0xFF);
        drive.control(0, SELECTED | 0x80);
        assertThat(drive.read(0)).isEqualTo(DiskDrive.NO_DISK);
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
