package io.github.ocs4j.gels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class IndexedImageTest {
    private static final int[] COLOURS = {0x000, 0xF00, 0x0F0, 0x00F};

    @Test
    void planesComeLowestFirstAndAnOpaqueZeroIsInTheMask() {
        IndexedImage image = IndexedImage.parse(COLOURS, ".0123\n................3");
        assertThat(image.planeWords()).containsExactly(0x2800, 0, 0, 0x8000, 0x1800, 0, 0, 0x8000);
        assertThat(image.maskWords()).containsExactly(0x7800, 0, 0, 0x8000);
    }

    @Test
    void remappingTakesTheNearestColourAndAlphaBelowHalfIsTransparent() {
        IndexedImage image = IndexedImage.fromArgb(4, 1, new int[] {0xFF1010E0, 0x80D02000, 0x7FFFFFFF, 0xFF200000});
        assertThat(image.remap(COLOURS)).isEqualTo(IndexedImage.parse(COLOURS, "31.0"));
        assertThat(image.remap(COLOURS, 1)).isEqualTo(IndexedImage.parse(COLOURS, "31.1"));
    }

    @Test
    void remappingKeepsAnIndexWhoseColourIsRepeated() {
        int[] twins = {0x000, 0xF00, 0xF00};
        assertThat(IndexedImage.parse(twins, "12").remap(twins)).isEqualTo(IndexedImage.parse(twins, "12"));
    }

    @Test
    void aSheetIsSlicedAcrossAndThenDownIntoWholeCells() {
        assertThat(IndexedImage.parse(COLOURS, "01233\n3.103").slice(2, 1))
                .containsExactly(
                        IndexedImage.parse(COLOURS, "01"),
                        IndexedImage.parse(COLOURS, "23"),
                        IndexedImage.parse(COLOURS, "3."),
                        IndexedImage.parse(COLOURS, "10"));
    }

    @Test
    void theHotSpotStaysOnItsPixel() {
        IndexedImage image = IndexedImage.parse(COLOURS, "0123").withHotSpot(3, 0);
        assertThat(image.mirror()).isEqualTo(IndexedImage.parse(COLOURS, "3210"));
        assertThat(image.crop(2, 0, 2, 1).hotX()).isEqualTo(1);
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> IndexedImage.parse(COLOURS, "1#")).hasMessageContaining("'#' in row 0");
        assertThatThrownBy(() -> IndexedImage.of(5000, 5000, COLOURS, (x, y) -> 0))
                .hasMessageContaining("over the limit");
        assertThatThrownBy(() -> IndexedImage.parse(COLOURS, "3").withDepth(1)).hasMessageContaining("from 2 to 8");
    }
}
