package io.github.ocs4j.gels.mixer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.GraphicsLibrary;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.Screen;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CopyBitsTest {
    private final Chipset chips = Chipset.builder().build();
    private final GraphicsLibrary gfx = new GraphicsLibrary(chips);
    private final Random random = new Random(6);

    @ParameterizedTest
    @EnumSource(TransferMode.class)
    void everyModeMatchesAPerPixelModelClippedMaskedScaledAndOverlapping(TransferMode mode) {
        random.setSeed(mode.name().hashCode());
        int free = gfx.availMem(0);
        for (int i = 0; i < 300; i++) {
            try (Offscreen dest = noise(1 + random.nextInt(70), 1 + random.nextInt(12), 1 + random.nextInt(3));
                    Offscreen source = i % 3 == 0 ? dest : noise(1 + random.nextInt(70), 9, 1 + random.nextInt(3));
                    Offscreen own =
                            noise(source.bounds().width(), source.bounds().height(), 1)) {
                Rect from = rect(source);
                Rect to = i % 4 == 0
                        ? rect(dest)
                        : from.at(rect(dest).x(), rect(dest).y());
                Offscreen mask = new Offscreen[] {null, null, own, own, source}[random.nextInt(5)];
                check(source, from, dest, to, i % 5 == 0 ? rect(dest) : dest.bounds(), mode, mask);
            }
        }
        assertThat(gfx.availMem(0)).isEqualTo(free);
    }

    @Test
    void blitsBeyondTheHardwaresSizeAreSplitEvenWhenTheyOverlap() {
        Offscreen big = noise(1100, 1100, 1);
        Rect from = new Rect(9, 5, 1080, 1090);
        check(big, from, big, from.at(14, 8), big.bounds(), TransferMode.XOR, null);
        check(big, from, big, from.at(2, 1), big.bounds(), TransferMode.COPY, noise(1100, 1100, 1));
        check(big, new Rect(3, 3, 100, 70), big, from, big.bounds(), TransferMode.COPY, null);
    }

    @Test
    void scalingTakesTheNearestPixelAndPicturesAreRemapped() {
        Screen screen =
                Screen.builder(gfx).depth(2).colours(0, 0x00F, 0x0F0, 0xF00).open();
        Offscreen image =
                Offscreen.of(screen, IndexedImage.fromArgb(3, 1, new int[] {0xFFE01010, 0x7F00FF00, 0x800000F0}));
        Offscreen dest = Offscreen.allocate(gfx, 6, 1, 2);
        dest.fill(dest.bounds(), 2);
        dest.copyBits(image, image.bounds(), dest.bounds(), TransferMode.COPY, image.mask());
        assertThat(IntStream.range(0, 7).map(x -> dest.pixel(x, 0))).containsExactly(3, 3, 2, 2, 1, 1, -1);
    }

    @Test
    void nothingIsDrawnWithoutTheBlitter() {
        Offscreen image = noise(8, 8, 1);
        chips.write(Register.DMACON, Dma.clear(Dma.BLTEN));
        assertThatThrownBy(() -> {
                    image.copyBits(image, new Rect(0, 0, 2, 2), image.bounds(), TransferMode.COPY);
                    gfx.waitBlit();
                })
                .hasMessageContaining("blitter");
    }

    @Test
    void mistakesAreNamed() {
        Offscreen image = noise(8, 8, 1);
        assertThatThrownBy(() -> image.copyBits(image, image.bounds(), image.bounds(), TransferMode.OR, noise(4, 8, 1)))
                .hasMessageContaining("must be as large as the source");
        image.close();
        assertThatThrownBy(() -> noise(8, 8, 1).draw(image, 0, 0))
                .isInstanceOf(GelException.class)
                .hasMessageContaining("closed");
    }

    private void check(
            Offscreen source, Rect from, Offscreen dest, Rect to, Rect clip, TransferMode mode, Offscreen mask) {
        int[][] pens = pens(source);
        int[][] holes = mask == null ? null : pens(mask);
        int[][] expected = pens(dest);
        Rect area = to.intersection(clip).intersection(dest.bounds());
        for (int y = area.y(); y < area.bottom() && !from.isEmpty(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                int u = from.x() + (int) ((x - to.x() + 0.5) * from.width() / to.width());
                int v = from.y() + (int) ((y - to.y() + 0.5) * from.height() / to.height());
                boolean inside =
                        !source.bounds().intersection(new Rect(u, v, 1, 1)).isEmpty();
                if (inside && (holes == null || holes[v][u] % 2 == 1)) {
                    expected[y][x] = combine(mode, pens[v][u], expected[y][x]) & ((1 << dest.bitMap().depth) - 1);
                }
            }
        }
        dest.setClip(clip);
        dest.copyBits(source, from, to, mode, mask);
        assertThat(pens(dest))
                .as("%s of %s to %s of %s", from, source, to, dest)
                .isDeepEqualTo(expected);
    }

    private static int combine(TransferMode mode, int source, int dest) {
        return switch (mode) {
            case COPY -> source;
            case OR -> dest | source;
            case XOR -> dest ^ source;
            case BIC -> dest & ~source;
            case NOT_COPY -> ~source;
            case NOT_OR -> dest | ~source;
            case NOT_XOR -> dest ^ ~source;
            case NOT_BIC -> dest & source;
        };
    }

    /** Includes the padding to the right, which must stay as it is too. */
    private int[][] pens(Offscreen image) {
        gfx.waitBlit();
        BitMap bits = image.bitMap();
        int[][] pens = new int[bits.rows][bits.width()];
        for (int plane = 0; plane < bits.depth; plane++) {
            for (int at = 0; at < bits.rows * bits.width(); at++) {
                int bit = chips.chipRam().readByte(bits.planes[plane] + at / 8) >> (~at & 7) & 1;
                pens[at / bits.width()][at % bits.width()] |= bit << plane;
            }
        }
        return pens;
    }

    private Rect rect(Offscreen near) {
        int width = near.bounds().width();
        int height = near.bounds().height();
        return new Rect(
                random.nextInt(width + 3) - 5,
                random.nextInt(height + 1) - 2,
                random.nextInt(width + 9),
                random.nextInt(height + 4));
    }

    private Offscreen noise(int width, int height, int depth) {
        Offscreen image = Offscreen.allocate(gfx, width, height, depth);
        for (int plane = 0; plane < depth; plane++) {
            gfx.writeWords(
                    image.bitMap().planes[plane],
                    random.ints((width + 15L) / 16 * height, 0, 65536).toArray());
        }
        return image;
    }
}
