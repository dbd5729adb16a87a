package io.github.ocs4j.chipset;

import static io.github.ocs4j.chipset.Scene.*;
import static io.github.ocs4j.core.Register.*;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.core.Frame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Colours, priorities and collision bits are those of the Hardware Reference Manual's tables. */
class DisplayTest {
    private static final int ALL_PLANES_MATCH_ONE = 0xFFF;

    private final Scene scene = new Scene();

    @Test
    void sixPlanesHalveTheColour() {
        scene.chips.write(COLOR03, 0xF83);
        assertThat(scene.planes(6, 0).pixels(3, 35, 31).topRow(3)).containsExactly(0xF83, 0x741, 31);
    }

    @Test
    void hiresHasTwoPixelsToAPosition() {
        Frame frame = scene.planes(4, HIRES).pixels(1, 15, 2).frame();
        assertThat(new int[] {frame.pixel(258, TOP), frame.pixel(259, TOP), frame.pixel(260, TOP)})
                .containsExactly(1, 15, 2);
    }

    @Test
    void hamModifiesBlueRedAndGreen() {
        scene.planes(6, HAM).pixels(0x05, 0x1A, 0x2B, 0x3C, 0x02);
        assertThat(scene.topRow(5)).containsExactly(0x005, 0x00A, 0xB0A, 0xBCA, 0x002);
    }

    @ParameterizedTest
    @CsvSource({"0x24, 7", "0x64, 15"})
    void pf2priChoosesTheFrontPlayfield(int bplcon2, int front) {
        scene.chips.write(BPLCON2, bplcon2);
        assertThat(scene.planes(6, DBLPF).pixels(0x04, 0x08, 0x3F).topRow(4)).containsExactly(2, 10, front, 0);
    }

    @Test
    void oddAndEvenPlanesScrollApart() {
        scene.chips.write(BPLCON1, 0x31);
        assertThat(scene.planes(2, 0).pixels(3).topRow(5)).containsExactly(0, 1, 0, 2, 0);
    }

    @Test
    void illegalPriorityMakesPlane5ShowColour16() {
        scene.chips.write(BPLCON2, 0x38);
        assertThat(scene.planes(5, 0).pixels(21, 5).topRow(2)).containsExactly(16, 5);
    }

    @Test
    void windowHidesPlanesAndSprites() {
        scene.chips.write(DIWSTRT, TOP << 8 | (LEFT + 2));
        scene.planes(1, 0).pixels(1, 0, 1).sprite(0, 1, 0xA000, 0, false);
        assertThat(scene.topRow(4)).containsExactly(0, 0, 1, 17);
    }

    @Test
    void colourChangesAtThePixelOfItsSlot() {
        scene.copper.waitFor(TOP, 0x60).move(COLOR00, 0xF00);
        Frame frame = scene.frame();
        assertThat(frame.pixel(4 * 0x62 - 1, TOP)).isZero();
        assertThat(frame.pixel(4 * 0x62, TOP)).isEqualTo(0xF00);
    }

    @Test
    void lowerSpritesAreInFrontAndPairsShareColours() {
        scene.planes(1, 0)
                .sprite(0, 0, 0x8000, 0, false)
                .sprite(1, 0, 0, 0xC000, false)
                .sprite(7, 0, 0xE000, 0xE000, false);
        assertThat(scene.topRow(4)).containsExactly(17, 18, 31, 0);
    }

    @Test
    void attachedPairHasFifteenColours() {
        scene.planes(1, 0).sprite(2, 0, 0xA000, 0x2000, false).sprite(3, 0, 0x6000, 0x2000, true);
        assertThat(scene.topRow(3)).containsExactly(17, 20, 31);
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 1", "2, 21", "4, 21"})
    void pf2pPlacesASinglePlayfieldAmongTheSprites(int code, int shown) {
        scene.chips.write(BPLCON2, code << 3);
        assertThat(scene.planes(1, 0).pixels(1).sprite(2, 0, 0xC000, 0, false).topRow(2))
                .containsExactly(shown, 21);
    }

    @ParameterizedTest
    @CsvSource({"0, 2, 9", "0, 4, 10", "0, 6, 11", "2, 4, 12", "2, 6, 13", "4, 6, 14"})
    void overlappingSpritesSetTheirBit(int first, int second, int bit) {
        scene.planes(1, 0).sprite(first, 8, 0x0001, 0, false).sprite(second, 23, 0, 0x8000, false);
        assertThat(collisions(ALL_PLANES_MATCH_ONE)).isEqualTo(1 << bit);
    }

    @Test
    void spritesThatOnlyTouchDoNotCollide() {
        scene.planes(1, 0).sprite(0, 8, 0xFFFF, 0, false).sprite(2, 24, 0xFFFF, 0, false);
        assertThat(collisions(ALL_PLANES_MATCH_ONE)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0x0000, 0", "0x1000, 0", "0x2000, 0", "0x3000, 0x200"})
    void oddSpritesCountOnlyWithEnsp(int ensp, int expected) {
        scene.planes(1, 0).sprite(1, 8, 1, 0, false).sprite(3, 8, 1, 0, false);
        assertThat(collisions(ensp | ALL_PLANES_MATCH_ONE)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 0x002", "6, 1, 0x010", "0, 2, 0x020", "4, 2, 0x080", "2, 3, 0x045", "2, 0, 0"})
    void spritesCollideWithEachPlayfield(int sprite, int pixel, int expected) {
        scene.planes(2, DBLPF).pixels(pixel).sprite(sprite, 0, 0x8000, 0, false);
        assertThat(collisions(0x0C3)).isEqualTo(expected);
    }

    @Test
    void borderScoresNoCollisions() {
        scene.chips.write(DIWSTRT, TOP << 8 | (LEFT + 1));
        scene.planes(2, DBLPF).pixels(3);
        assertThat(collisions(0x0C3)).isZero();
    }

    @Test
    void readingClxdatClearsItAndPeekingDoesNot() {
        scene.planes(1, 0).frame();
        assertThat(scene.chips.inspect().peek(CLXDAT)).isEqualTo(0x8001);
        assertThat(scene.chips.read(CLXDAT)).isEqualTo(0x8001);
        assertThat(scene.chips.read(CLXDAT)).isEqualTo(0x8000);
    }

    private int collisions(int clxcon) {
        scene.chips.write(CLXCON, clxcon);
        scene.frame();
        return scene.chips.read(CLXDAT) & 0x7FFF;
    }
}
