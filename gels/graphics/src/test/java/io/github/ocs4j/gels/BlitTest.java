package io.github.ocs4j.gels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BlitTest {
    private final Rig rig = new Rig();
    private final GraphicsLibrary gfx = rig.gfx;

    /** Blits a random rectangle, and holds the whole destination to a model. */
    private static void blitAndCompare(
            GraphicsLibrary gfx, BitMap from, BitMap to, int maskPlane, int least, Random random) {
        int width = least + random.nextInt(Math.min(from.width(), to.width()) - least + 1);
        int height = least + random.nextInt(Math.min(from.rows, to.rows) - least + 1);
        int x = random.nextInt(from.width() - width + 1);
        int y = random.nextInt(from.rows - height + 1);
        int toX = random.nextInt(to.width() - width + 1);
        int toY = random.nextInt(to.rows - height + 1);
        int minterm = random.nextBoolean() ? 0xC0 : random.nextInt(16) << 4;
        int[][] source = Rig.pens(gfx, from);
        int[][] expected = Rig.pens(gfx, to);
        int[] mask = maskPlane == 0 ? null : gfx.readWords(maskPlane, from.bytesPerRow * from.rows / 2);
        if (mask == null) {
            gfx.bltBitMap(from, x, y, to, toX, toY, width, height, minterm, 0xFF);
        } else {
            minterm = minterm == 0xE0 || minterm == 0x20 ? 0x60 : minterm;
            gfx.bltMaskBitMapRastPort(from, x, y, new RastPort(to), toX, toY, width, height, minterm, maskPlane);
        }
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                int at = (y + row) * from.width() + x + column;
                if (mask == null || (mask[at / 16] << at % 16 & 0x8000) != 0) {
                    int term = 4 + 2 * source[y + row][x + column] + expected[toY + row][toX + column];
                    expected[toY + row][toX + column] = minterm >> term & 1;
                }
            }
        }
        assertThat(Rig.difference(Rig.pens(gfx, to), expected))
                .as("%dx%d from %d, %d to %d, %d by %X", width, height, x, y, toX, toY, minterm)
                .isEmpty();
    }

    @Property(tries = 150, shrinking = ShrinkingMode.OFF)
    void blitOfAnyAlignmentMatchesAPixelModel(@ForAll long seed) {
        Random random = new Random(seed);
        GraphicsLibrary own = new GraphicsLibrary(Chipset.builder().build());
        BitMap from = own.allocBitMap(16 + 16 * random.nextInt(4), 6, 1);
        BitMap to = random.nextBoolean() ? from : own.allocBitMap(16 + 16 * random.nextInt(4), 6, 1);
        BitMap mask = own.allocBitMap(from.width(), from.rows, 1);
        for (int i = 0; i < 60; i++) {
            List.of(from, to, mask).forEach(bitMap -> Rig.noise(own, bitMap, random));
            blitAndCompare(own, from, to, random.nextBoolean() ? 0 : mask.planes[0], 1, random);
        }
    }

    @Test
    void overlappingBlitBeyondTheBlittersReachIsSplitSafely() {
        Random random = new Random(1);
        BitMap bitMap = gfx.allocBitMap(1104, 1060, 1);
        Rig.noise(gfx, bitMap, random);
        for (int i = 0; i < 6; i++) {
            blitAndCompare(gfx, bitMap, bitMap, 0, 1030, random);
        }
    }

    @Test
    void blitReturnsThePlanesInTheMaskAndBothBitmaps() {
        BitMap two = gfx.allocBitMap(16, 4, 2);
        gfx.setRast(new RastPort(two), 3);
        assertThat(gfx.bltBitMap(two, 0, 0, rig.rp.bitMap, 5, 5, 4, 4, 0xC0, 0xFE))
                .isEqualTo(1);
        assertThat(rig.pen(5, 5)).isEqualTo(2);
    }

    @Test
    void blitOutsideABitmapIsRefused() {
        BitMap bitMap = rig.rp.bitMap;
        assertThatThrownBy(() -> gfx.bltBitMap(bitMap, 0, 0, bitMap, 310, 0, 11, 1, 0xC0, 0xFF))
                .hasMessageContaining("destination of 11 by 1 at 310, 0");
    }

    @Test
    void rastPortClipsAndMasksABlit() {
        BitMap source = gfx.allocBitMap(32, 8, 4);
        gfx.setRast(new RastPort(source), 15);
        rig.rp.clip = new Rectangle(0, 2, 9, 3);
        rig.rp.mask = 5;
        gfx.bltBitMapRastPort(source, 0, 0, rig.rp, -7, -1, 32, 8, 0xC0);
        int[][] pens = Rig.pens(gfx, rig.rp.bitMap);
        assertThat(Rig.difference(40, 10, (x, y) -> pens[y][x], (x, y) -> x < 10 && y / 2 == 1 ? 5 : 0))
                .isEmpty();
    }

    @Test
    void drawingCallReturnsMidBlitAndWaitBlitFinishesIt() {
        gfx.setRast(rig.rp, 15);
        int lastWord = rig.rp.bitMap.planes[3] + 40 * 256 - 2;
        assertThat(rig.chips.readWord(lastWord)).isZero();
        gfx.waitBlit();
        assertThat(rig.chips.inspect().isBlitting()).isFalse();
        assertThat(rig.chips.readWord(lastWord)).isEqualTo(0xFFFF);
    }

    @Test
    void waitForABlitterWithoutDmaThrows() {
        gfx.setRast(rig.rp, 15);
        rig.chips.write(Register.DMACON, Dma.clear(Dma.BLTEN));
        assertThatThrownBy(gfx::waitBlit).isInstanceOf(GelException.class).hasMessageContaining("DMA is switched off");
    }

    @ParameterizedTest
    @EnumSource(Rig.Kind.class)
    void rectanglesAndPixelsFollowTheDrawMode(Rig.Kind kind) {
        Rig own = new Rig(kind);
        GraphicsLibrary lib = own.gfx;
        RastPort rp = own.rp;
        int all = (1 << kind.depth) - 1;
        lib.setAPen(rp, 1);
        lib.setBPen(rp, 2);
        lib.rectFill(rp, -5, -5, 20, 3);
        lib.setDrMd(rp, RastPort.COMPLEMENT);
        lib.rectFill(rp, 20, 3, 21, 3);
        lib.setDrMd(rp, RastPort.JAM2 | RastPort.INVERSVID);
        assertThat(lib.writePixel(rp, 22, 3)).isZero();
        assertThat(lib.writePixel(rp, -1, 3)).isEqualTo(-1);
        own.load();
        assertThat(IntStream.range(19, 24).map(x -> own.shown(x, 3)))
                .containsExactly(Rig.colour(1), Rig.colour(all - 1), Rig.colour(all), Rig.colour(2), Rig.colour(0));
        assertThat(own.pen(0, 4)).isZero();
        assertThat(own.pen(0, 256)).isEqualTo(-1);
    }

    @Test
    void pictureIsDrawnClippedAndWithItsHoles() {
        gfx.setRast(rig.rp, 7);
        gfx.drawImage(rig.rp, IndexedImage.parse(new int[0], "999\n9.0f"), -1, -1);
        assertThat(IntStream.range(0, 4).map(x -> rig.pen(x, 0))).containsExactly(7, 0, 15, 7);
        assertThatThrownBy(() -> gfx.drawImage(rig.rp, IndexedImage.parse(new int[0], "g"), 0, 0))
                .hasMessageContaining("above 15");
    }
}
