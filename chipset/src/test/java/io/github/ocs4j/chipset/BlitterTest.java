package io.github.ocs4j.chipset;

import static io.github.ocs4j.core.Register.*;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.core.ChipRam;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlitterTest {
    private static final Register[] POINTERS = {BLTAPTH, BLTBPTH, BLTCPTH, BLTDPTH};
    private static final Register[] MODULOS = {BLTAMOD, BLTBMOD, BLTCMOD, BLTDMOD};
    private static final Register[] DATA = {BLTADAT, BLTBDAT, BLTCDAT};

    private static Chipset chips() {
        Chipset chips = Chipset.builder().build();
        chips.write(DMACON, Dma.set(Dma.DMAEN, Dma.BLTEN));
        chips.write(BLTAFWM, 0xFFFF);
        chips.write(BLTALWM, 0xFFFF);
        chips.advance(0x10);
        return chips;
    }

    private static void blit(Chipset chips, int rows, int words) {
        chips.write(BLTSIZE, rows << 6 | (words & 63));
        while (Dma.BBUSY.isSetIn(chips.read(DMACONR))) {
            chips.advance(100);
        }
    }

    @Property(tries = 600)
    void areaBlitsMatchABitByBitModel(
            @ForAll @IntRange(max = 0xFFFF) int con0,
            @ForAll @IntRange(max = 15) int bShift,
            @ForAll @IntRange(max = 15) int flags,
            @ForAll @IntRange(min = 1, max = 64) int words,
            @ForAll @IntRange(min = 1, max = 8) int rows,
            @ForAll long seed) {
        Random random = new Random(seed);
        Chipset chips = chips();
        random.nextBytes(chips.chipRam().bytes());
        ChipRam model = new ChipRam(chips.chipRam().bytes().clone());
        int[] pointer = {0x10000, 0x20000, 0x30000, 0x40000};
        int[] modulo = random.ints(4, -4, 20).map(n -> 2 * n).toArray();
        int[] data = random.ints(3, 0, 0x10000).toArray();
        int[] masks = random.ints(2, 0, 0x10000).toArray();
        for (int channel = 0; channel < 4; channel++) {
            chips.writePointer(POINTERS[channel], pointer[channel]);
            chips.write(MODULOS[channel], modulo[channel]);
            if (channel < 3) {
                chips.write(DATA[channel], data[channel]);
            }
        }
        chips.write(BLTAFWM, masks[0]);
        chips.write(BLTALWM, masks[1]);
        chips.write(BLTCON0, con0);
        chips.write(BLTCON1, bShift << 12 | flags << 1);
        blit(chips, rows, words);

        // Each source is one stream of bits in the blit's direction, and a shift delays its stream.
        int step = (flags & 1) == 0 ? 2 : -2;
        boolean[][] streams = new boolean[3][16 * words * rows + 16];
        int[] delay = {con0 >> 12, (con0 & 0x400) == 0 ? 0 : bShift, 0};
        int anyBit = 0;
        boolean carry = false;
        for (int n = 0; n < words * rows; n++) {
            int column = n % words;
            int d = 0;
            for (int channel = 0; channel < 3; channel++) {
                int word = (con0 & 0x800 >> channel) == 0 ? data[channel] : model.readWord(pointer[channel]);
                if (channel == 0) {
                    word &= (column == 0 ? masks[0] : -1) & (column == words - 1 ? masks[1] : -1);
                }
                for (int i = 0; i < 16; i++) {
                    streams[channel][16 * n + i + delay[channel]] = (word >> (step > 0 ? 15 - i : i) & 1) != 0;
                }
            }
            carry = column == 0 ? (flags & 2) != 0 : carry;
            for (int bit = 0; bit < 16; bit++) {
                int at = 16 * n + (step > 0 ? 15 - bit : bit);
                int term = (streams[0][at] ? 4 : 0) | (streams[1][at] ? 2 : 0) | (streams[2][at] ? 1 : 0);
                boolean edge = (con0 >> term & 1) != 0;
                carry ^= edge;
                d |= ((flags & 8) != 0 ? carry : edge || ((flags & 4) != 0 && carry)) ? 1 << bit : 0;
            }
            anyBit |= d;
            if ((con0 & 0x100) != 0) {
                model.writeWord(pointer[3], d);
            }
            for (int channel = 0; channel < 4; channel++) {
                pointer[channel] += step + (column == words - 1 ? modulo[channel] * step / 2 : 0);
            }
        }
        assertThat(Arrays.mismatch(chips.chipRam().bytes(), model.bytes())).isEqualTo(-1);
        assertThat(Dma.BZERO.isSetIn(chips.read(DMACONR))).isEqualTo(anyBit == 0);
    }

    @Property(tries = 300)
    void overlappingAndWrappingBlitsDoNotDependOnTheStep(@ForAll long seed) {
        byte[][] results = new byte[2][];
        for (int run = 0; run < 2; run++) {
            Random random = new Random(seed);
            Chipset chips = chips();
            int base = random.nextBoolean() ? 0 : 0x1000;
            for (int offset = -600; offset < 600; offset += 2) {
                chips.chipRam().writeWord(base + offset, random.nextInt());
            }
            for (int channel = 0; channel < 4; channel++) {
                chips.writePointer(POINTERS[channel], base - 40 + 2 * random.nextInt(12));
                chips.write(MODULOS[channel], 2 * random.nextInt(3));
            }
            chips.write(BLTCON0, random.nextInt(0x10000) | 0x100);
            chips.write(BLTCON1, random.nextInt(0x10000) & 0xF01E);
            chips.write(BLTSIZE, 4 << 6 | random.nextInt(64));
            for (int step = run == 0 ? 1 : 1200; chips.clock() < 1200; ) {
                chips.advance(step);
            }
            results[run] = chips.chipRam().bytes();
        }
        assertThat(Arrays.mismatch(results[0], results[1])).isEqualTo(-1);
    }

    @Property(tries = 200)
    void linesMatchBresenham(
            @ForAll @IntRange(min = -60, max = 60) int dx, @ForAll @IntRange(min = -60, max = 60) int dy) {
        int major = Math.max(Math.abs(dx), Math.abs(dy));
        int minor = Math.min(Math.abs(dx), Math.abs(dy));
        boolean wide = Math.abs(dx) >= Math.abs(dy);
        int octant = wide ? 4 | (dy < 0 ? 2 : 0) | (dx < 0 ? 1 : 0) : (dx < 0 ? 2 : 0) | (dy < 0 ? 1 : 0);
        int error = 4 * minor - 2 * major;
        Chipset chips = chips();
        chips.write(BLTCON0, 70 % 16 << 12 | 0xBCA);
        chips.write(BLTCON1, (error < 0 ? 0x40 : 0) | octant << 2 | 1);
        chips.write(BLTADAT, 0x8000);
        chips.write(BLTBDAT, 0xFFFF);
        chips.write(BLTAMOD, 4 * (minor - major));
        chips.write(BLTBMOD, 4 * minor);
        chips.write(BLTCMOD, 40);
        chips.write(BLTAPTL, error);
        chips.writePointer(BLTCPTH, 70 * 40 + 8);
        chips.writePointer(BLTDPTH, 70 * 40 + 8);
        blit(chips, major + 1, 2);

        byte[] expected = new byte[ChipRam.OCS_SIZE];
        for (int along = 0; along <= major; along++) {
            int across = major == 0 ? 0 : (2 * along * minor + major) / (2 * major);
            int x = 70 + Integer.signum(dx) * (wide ? along : across);
            int y = 70 + Integer.signum(dy) * (wide ? across : along);
            expected[40 * y + x / 8] |= (byte) (0x80 >> x % 8);
        }
        assertThat(Arrays.mismatch(chips.chipRam().bytes(), expected)).isEqualTo(-1);
    }

    /** Three words, as in the Hardware Reference Manual's table of cycle sequences. */
    @ParameterizedTest
    @CsvSource({"0xF, BBB.BBBBBBBB.B", "0xD, BB.BBBBBB.B", "0x9, B.BBBB.B", "0xA, BBBBBB", "0x8, B.B.B", "0x4, .B..B..B"
    })
    void channelsTakeTheirSlotsInOrder(int channels, String sequence) {
        Chipset chips = chips();
        chips.write(BLTCON0, channels << 8);
        chips.write(BLTSIZE, 1 << 6 | 3);
        assertThat(Scene.slots(chips, 30)).matches("\\.\\." + sequence.replace(".", "\\.") + "\\.+");
    }

    @Test
    void interruptsAtLevel3WhenDone() {
        Chipset chips = chips();
        chips.write(INTENA, Interrupt.set(Interrupt.INTEN, Interrupt.BLIT));
        chips.write(BLTCON0, 0x100);
        chips.write(BLTSIZE, 10 << 6 | 10);
        chips.advance(190);
        assertThat(chips.interruptLevel()).isZero();
        assertThat(Dma.BBUSY.isSetIn(chips.read(DMACONR))).isTrue();
        chips.advance(30);
        assertThat(chips.interruptLevel()).isEqualTo(3);
        assertThat(Dma.BBUSY.isSetIn(chips.read(DMACONR))).isFalse();
    }

    @Test
    void pointersReachTwoMegabytesOnlyWhereThereIsRam() {
        for (int size : new int[] {ChipRam.OCS_SIZE, 4 * ChipRam.OCS_SIZE}) {
            Chipset chips = Chipset.builder().chipRamSize(size).build();
            chips.write(DMACON, Dma.set(Dma.DMAEN, Dma.BLTEN));
            chips.write(BLTCON0, 0x1FF);
            chips.writePointer(BLTDPTH, 0x180010);
            blit(chips, 1, 1);
            assertThat(chips.readWord(0x180010 % size)).isEqualTo(0xFFFF);
            assertThat(chips.readWord(0x10) != 0).isEqualTo(size == ChipRam.OCS_SIZE);
        }
    }
}
