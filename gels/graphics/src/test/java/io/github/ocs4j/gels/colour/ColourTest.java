package io.github.ocs4j.gels.colour;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.ViewPort;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ColourTest {
    private final Random random = new Random(5);

    private static TrueColour ramp() {
        return TrueColour.of(
                256,
                64,
                IntStream.range(0, 256 * 64)
                        .map(at -> 0xFF000000 | (at % 256) << 16 | (at / 256 * 4) << 8)
                        .toArray());
    }

    /** Returns the mean error of red over blocks of 8 by 8, as the eye would blur them. */
    private static double blurredError(IndexedImage picture) {
        int[] wanted = ramp().toArgb();
        int[] shown = picture.toArgb();
        int[] blocks = new int[32 * 8];
        for (int at = 0; at < shown.length; at++) {
            blocks[at / 2048 * 32 + at % 256 / 8] += (shown[at] >> 16 & 0xFF) - (wanted[at] >> 16 & 0xFF);
        }
        return IntStream.of(blocks).map(Math::abs).average().orElseThrow() / 64;
    }

    @Test
    void reductionStaysNearAndDitheringNearerStill() {
        IndexedImage plain = ramp().reduce(16, false);
        assertThat(plain.palette()).hasSize(16);
        // A grid of 4 by 4 colours would be out by 16 on average.
        assertThat(blurredError(plain)).isLessThan(19);
        assertThat(blurredError(ramp().reduce(16, true))).isLessThan(blurredError(plain) / 2);
    }

    @Test
    void aPictureThatFitsKeepsItsColoursAndHoles() {
        IndexedImage few = IndexedImage.parse(new int[] {0xF00, 0x000, 0x48C}, "012.\n.210");
        assertThat(TrueColour.of(few).reduce(4, true).toArgb()).isEqualTo(few.toArgb());
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 8})
    void everyHamPictureIsFoundAgainFromItsPixels(int depth) {
        for (int round = 0; round < 20; round++) {
            int mask = round % 2 == 0 ? 0xFFFFFF : 0xF0F0F0;
            IndexedImage ham = IndexedImage.of(40, 30, new int[0], (x, y) -> random.nextInt((1 << depth) + 1) - 1)
                    .withPalette(random.ints(1 << (depth - 2))
                            .map(rgb -> (rgb & mask) | (rgb & mask) >> 4)
                            .toArray())
                    .withModes(ViewPort.HAM);
            assertThat(TrueColour.of(ham).asHam().orElseThrow().toArgb()).isEqualTo(ham.toArgb());
        }
        assertThat(TrueColour.of(
                                30,
                                30,
                                random.ints(900).map(rgb -> rgb | 0xFF000000).toArray())
                        .asHam())
                .isEmpty();
    }

    @Test
    void cyclesMoveUpOrDownWithinTheirRanges() {
        List<ColourCycle> cycles = List.of(new ColourCycle(1, 3, 2), new ColourCycle(4, 9, -1));
        int[] colours = {0, 1, 2, 3, 4, 5, 6};
        assertThat(ColourCycle.apply(cycles, colours, 0.5)).containsExactly(0, 3, 1, 2, 4, 5, 6);
        assertThat(ColourCycle.apply(cycles, colours, 1)).containsExactly(0, 2, 3, 1, 5, 6, 4);
    }

    @ParameterizedTest
    @CsvSource({"0x800, 6, 320, 15", "0, 4, 320, 15", "0x8000, 4, 640, 7"})
    void theCopperShowsNewColoursOnEveryLine(int modes, int depth, int width, int changes) {
        IndexedImage picture = IndexedImage.of(width, 256, new int[0], (x, y) -> random.nextInt(1 << depth))
                .withModes(modes);
        LinePalettes sliced = new LinePalettes(
                picture,
                row -> IntStream.range(0, 16)
                        .map(i -> i < 16 - changes ? 0 : Frame.argb(random.nextInt(4096)))
                        .toArray());
        Chipset chips = Chipset.builder().build();
        Screen screen = Screen.builder(chips)
                .modes(modes)
                .depth(depth)
                .colours(sliced.colours(0))
                .open();
        screen.paint(sliced.picture(), 0, 0);
        screen.viewPort().uCopIns = sliced.copperList();
        screen.step();
        int[] shown = IntStream.range(0, width * 256)
                .map(at -> Frame.argb(chips.frame().pixel(258 + at % width * 640 / width, 44 + at / width)))
                .toArray();
        int wrong = Arrays.mismatch(shown, sliced.flatten().toArgb());
        assertThat(wrong).as("at %d, %d", wrong % width, wrong / width).isEqualTo(-1);
    }
}
