package io.github.ocs4j.chipset.paula;

import static io.github.ocs4j.core.Register.ADKCON;
import static io.github.ocs4j.core.Register.DMACON;
import static io.github.ocs4j.core.Register.DSKBYTR;
import static io.github.ocs4j.core.Register.DSKLEN;
import static io.github.ocs4j.core.Register.DSKPTH;
import static io.github.ocs4j.core.Register.DSKSYNC;
import static io.github.ocs4j.core.Register.INTENA;
import static io.github.ocs4j.core.Register.INTREQ;
import static io.github.ocs4j.core.Register.INTREQR;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.DiskDrive;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.SlotOwner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DiskControllerTest {
    private static final int BUFFER = 0x4000;
    private static final int SYNC = 0x4489;
    private static final int FAST = 0x8100;
    private static final int WORDSYNC = 0x8400;

    /** An odd cell, so that words are out of step with the controller until it has synchronised. */
    private static final int MARK = 1003;

    private static final class Track implements DiskDrive {
        static final int CELLS = 4000;
        final BitSet cells = new BitSet();
        boolean turns = true;

        @Override
        public int read(long firstCell) {
            if (!turns) {
                return NO_DISK;
            }
            int word = 0;
            for (int i = 0; i < 16; i++) {
                word = (word << 1) | (cells.get((int) ((firstCell + i) % CELLS)) ? 1 : 0);
            }
            return word;
        }

        @Override
        public void write(long firstCell, int word) {
            for (int i = 0; i < 16; i++) {
                cells.set((int) ((firstCell + i) % CELLS), ((word << i) & 0x8000) != 0);
            }
        }
    }

    private final Chipset chips = Chipset.builder().build();
    private final Track track = new Track();

    DiskControllerTest() {
        chips.ports().connectDisk(track);
        chips.write(ADKCON, FAST);
        chips.write(DSKSYNC, SYNC);
        chips.write(DMACON, Dma.set(Dma.DMAEN, Dma.DSKEN));
    }

    private void record(int... words) {
        chips.ports().diskWillChange();
        for (int i = 0; i < words.length; i++) {
            track.write(MARK + 16L * i, words[i]);
        }
    }

    private void start(int dsklen) {
        chips.write(INTREQ, 0x7FFF);
        chips.writePointer(DSKPTH, BUFFER);
        chips.write(DSKLEN, dsklen);
        chips.write(DSKLEN, dsklen);
    }

    private boolean requested(Interrupt interrupt) {
        return interrupt.isSetIn(chips.read(INTREQR));
    }

    private int[] buffer(int words) {
        int[] buffer = new int[words];
        Arrays.setAll(buffer, i -> chips.readWord(BUFFER + 2 * i));
        return buffer;
    }

    @Test
    void readStartsAfterTheFirstSyncWordAndEndsWithAnInterrupt() {
        record(0xAAAA, SYNC, SYNC, 0x552A, 0x1234, 0x5555);
        chips.inspect().addObserver(event -> {
            if (event.owner() == SlotOwner.DISK) {
                assertThat(event.slot()).isIn(0x07, 0x09, 0x0B);
            }
        });
        chips.write(ADKCON, WORDSYNC);
        start(0x8003);
        chips.advance(MARK * DiskDrive.CELL_CLOCKS);
        assertThat(requested(Interrupt.DSKBLK)).isFalse();
        chips.advance(1500);
        assertThat(buffer(4)).containsExactly(SYNC, 0x552A, 0x1234, 0);
        assertThat(requested(Interrupt.DSKBLK)).isTrue();
    }

    @Test
    void oneWriteToDsklenStartsNothingAndAWriteWithoutDmaenStops() {
        chips.write(DSKLEN, 0x8100);
        assertThat(chips.read(DSKBYTR) & 0x4000).isZero();
        chips.write(DSKLEN, 0x8100);
        assertThat(chips.read(DSKBYTR) & 0x4000).isNotZero();
        chips.write(DSKLEN, 0x4000);
        chips.runFrame();
        assertThat(chips.read(DSKBYTR) & 0x6000).isEqualTo(0x2000);
        assertThat(requested(Interrupt.DSKBLK)).isFalse();
    }

    @Test
    void syncInterruptComesAtItsCellWithoutDmaOrWordsync() {
        record(SYNC);
        chips.write(INTENA, Interrupt.set(Interrupt.INTEN, Interrupt.DSKSYN));
        long end = (MARK + 16L) * DiskDrive.CELL_CLOCKS;
        chips.advanceTo(end - 1);
        assertThat(requested(Interrupt.DSKSYN)).isFalse();
        assertThat(chips.nextInterruptClock()).isLessThanOrEqualTo(end + 1 + Paula.IPL_DELAY);
        chips.advance(2);
        assertThat(requested(Interrupt.DSKSYN)).isTrue();
        assertThat(chips.read(DSKBYTR) & 0x1000).isNotZero();
        chips.advance(DiskDrive.CELL_CLOCKS);
        assertThat(chips.read(DSKBYTR) & 0x1000).isZero();
    }

    @Test
    void dskbytrOffersEachByteOnceAndAPeekLeavesItThere() {
        record(SYNC, 0x5AA5);
        chips.write(ADKCON, WORDSYNC);
        chips.advanceTo((MARK + 24L) * DiskDrive.CELL_CLOCKS);
        assertThat(chips.inspect().peek(DSKBYTR)).isEqualTo(0x805A);
        assertThat(chips.read(DSKBYTR)).isEqualTo(0x805A);
        assertThat(chips.read(DSKBYTR)).isEqualTo(0x005A);
        chips.advance(8 * DiskDrive.CELL_CLOCKS);
        assertThat(chips.read(DSKBYTR)).isEqualTo(0x80A5);
    }

    @Test
    void writtenWordsReadBackAtBothSpeeds() {
        int[] words = {0xAAAA, SYNC, 0x1122, 0x2244, 0x4455, 0x5249, 0x9124};
        for (int adkcon : new int[] {FAST, FAST & 0x7FFF}) {
            track.cells.clear();
            chips.write(ADKCON, adkcon);
            for (int i = 0; i < words.length; i++) {
                chips.writeWord(BUFFER + 2 * i, words[i]);
            }
            start(0xC000 | words.length);
            chips.advance(3000);
            assertThat(requested(Interrupt.DSKBLK)).isTrue();
            chips.write(DSKLEN, 0x4000);
            chips.write(ADKCON, WORDSYNC);
            start(0x8005);
            chips.runFrame();
            assertThat(buffer(5)).containsExactly(Arrays.copyOfRange(words, 2, 7));
            chips.write(DSKLEN, 0x4000);
        }
    }

    @Test
    void readWaitsForEverForASyncWordWhenThereIsNoDisk() {
        chips.ports().connectDisk(null);
        chips.write(ADKCON, WORDSYNC);
        start(0x8001);
        chips.runFrame();
        assertThat(requested(Interrupt.DSKBLK)).isFalse();
    }

    @Test
    void readFindsADiskThatBeginsToTurnUnannounced() {
        record(SYNC, 0x552A);
        track.turns = false;
        chips.write(ADKCON, WORDSYNC);
        start(0x8001);
        chips.advanceTo((MARK - 100L) * DiskDrive.CELL_CLOCKS);
        track.turns = true;
        chips.advance(1500);
        assertThat(buffer(1)).containsExactly(0x552A);
    }

    @Test
    void readSeesCellsThatChangedUnannouncedBeforeItStarted() {
        chips.write(ADKCON, WORDSYNC);
        chips.advanceTo((MARK - 100L) * DiskDrive.CELL_CLOCKS);
        track.write(MARK, SYNC);
        track.write(MARK + 16, 0x552A);
        start(0x8001);
        chips.advance(1500);
        assertThat(buffer(1)).containsExactly(0x552A);
    }

    @Test
    void comparatorWorksWithNoDriveAndInterruptsOnlyAsAMatchBegins() {
        chips.ports().connectDisk(null);
        chips.write(DMACON, Dma.clear(Dma.DSKEN));
        int[] syncs = {0, 0, 1, 0};
        boolean[] interrupts = {true, false, false, true};
        for (int i = 0; i < syncs.length; i++) {
            chips.write(INTREQ, 0x7FFF);
            chips.write(DSKSYNC, syncs[i]);
            chips.advance(1000);
            assertThat(chips.read(DSKBYTR)).isEqualTo(syncs[i] == 0 ? 0x1000 : 0);
            assertThat(requested(Interrupt.DSKSYN)).isEqualTo(interrupts[i]);
        }
    }

    @Test
    void zerosComeInOnceTheDriveIsDeselected() {
        record(0x1234);
        chips.advanceTo((MARK + 16L) * DiskDrive.CELL_CLOCKS);
        chips.write(DSKSYNC, 0x3400);
        chips.ports().connectDisk(null);
        chips.advance(8 * DiskDrive.CELL_CLOCKS);
        assertThat(chips.read(DSKBYTR) & 0x1000).isNotZero();
        chips.advance(2);
        assertThat(requested(Interrupt.DSKSYN)).isTrue();
    }

    @Test
    void writeBitAloneHoldsDskbytrButNotTheComparator() {
        record(SYNC);
        chips.write(DSKLEN, 0x4000);
        chips.runFrame();
        assertThat(chips.read(DSKBYTR)).isEqualTo(0x2000);
        assertThat(requested(Interrupt.DSKSYN)).isTrue();
    }

    /** Telling Paula of a change at every clock makes her take each cell alone. */
    @Property(tries = 40)
    void takingManyCellsAtOnceEqualsTakingThemOneByOne(@ForAll long seed) {
        assertThat(listen(seed, false)).isEqualTo(listen(seed, true));
    }

    private List<Integer> listen(long seed, boolean oneByOne) {
        Random random = new Random(seed);
        track.cells.clear();
        int wordsPerSync = random.nextBoolean() ? 8 : 100;
        for (int at = 0; at < Track.CELLS; at += 16 + random.nextInt(2)) {
            track.write(at, random.nextInt(wordsPerSync) == 0 ? SYNC : random.nextInt(3) * random.nextInt(0x8000));
        }
        Chipset reader = Chipset.builder().build();
        reader.ports().connectDisk(track);
        reader.write(ADKCON, FAST);
        reader.write(DMACON, Dma.set(Dma.DMAEN, Dma.DSKEN));
        List<Integer> seen = new ArrayList<>();
        for (int turn = 0; turn < 150; turn++) {
            switch (random.nextInt(12)) {
                case 0 -> reader.write(DSKSYNC, random.nextInt(4) == 0 ? 0 : SYNC);
                case 1 -> reader.write(ADKCON, random.nextBoolean() ? WORDSYNC : WORDSYNC & 0x7FFF);
                case 2 -> reader.write(DSKLEN, 0x4000);
                case 3, 4, 5 -> reader.write(DSKLEN, 0x8000 | random.nextInt(20));
                default -> reader.write(INTREQ, 0x7FFF);
            }
            for (int left = random.nextInt(turn % 8 == 0 ? 12_000 : 500); left > 0; left -= oneByOne ? 1 : left) {
                reader.advance(oneByOne ? 1 : left);
                if (oneByOne) {
                    reader.ports().diskWillChange();
                }
            }
            seen.add(reader.read(INTREQR));
            seen.add(reader.read(DSKBYTR));
        }
        seen.add(Arrays.hashCode(reader.chipRam().bytes()));
        return seen;
    }
}
