package io.github.ocs4j.chipset;

import static io.github.ocs4j.core.Register.*;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.VideoStandard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Counts are from the Hardware Reference Manual's chapters on the playfield and on system control. */
class BeamTest {
    private static final int LOF = 0x8000;

    private final Chipset pal = Chipset.builder().build();
    private final Chipset ntsc = Chipset.builder().video(VideoStandard.NTSC).build();

    @Test
    void palFrameIs313LinesOf227Clocks() {
        assertThat(pal.runFrame().height()).isEqualTo(313);
        assertThat(pal.clock()).isEqualTo(313 * 227);
    }

    @Test
    void ntscLinesAlternateBetween227And228ClocksAcrossFrames() {
        List<Long> starts = new ArrayList<>(List.of(0L));
        ntsc.addBeamListener(new BeamListener() {
            @Override
            public void onLine(long clock, int line) {
                starts.add(clock);
            }
        });
        ntsc.runFrame();
        ntsc.runFrame();
        assertThat(starts).hasSize(2 * 263 + 1);
        for (int line = 0; line < 2 * 263; line++) {
            assertThat(starts.get(line + 1) - starts.get(line)).isEqualTo(227 + line % 2);
        }
    }

    @Test
    void refreshTakesTheLastSlotOfALongLine() {
        assertThat(Scene.slots(ntsc, 227)).startsWith(".R.R.R.").endsWith(".R");
        assertThat(Scene.slots(ntsc, 228)).startsWith(".R.R.R.").endsWith("..R");
    }

    @ParameterizedTest
    @CsvSource({"PAL, 313", "NTSC, 263"})
    void interlaceAlternatesLongAndShortFrames(VideoStandard video, int longLines) {
        Chipset chips = Chipset.builder().video(video).build();
        chips.write(BPLCON0, Scene.LACE);
        for (int field = 0; field < 4; field++) {
            boolean isLong = field % 2 == 0;
            assertThat((chips.read(VPOSR) & LOF) != 0).isEqualTo(isLong);
            Frame frame = chips.runFrame();
            assertThat(frame.height()).isEqualTo(isLong ? longLines : longLines - 1);
            assertThat(frame.isLong()).isEqualTo(isLong);
            assertThat(frame.isInterlaced()).isTrue();
            assertThat(frame.number()).isEqualTo(field);
        }
    }

    @Test
    void vposwChoosesShortFramesForGood() {
        pal.write(VPOSW, 0);
        pal.runFrame();
        assertThat(pal.runFrame().isLong()).isFalse();
        assertThat(pal.clock()).isEqualTo(2 * 312 * 227);
    }

    @Test
    void vposwAndVhposwMoveBothCounters() {
        Scene.runTo(pal, 20, 0x40);
        pal.write(VPOSW, LOF | 1);
        assertThat(pal.line()).isEqualTo(276);
        pal.write(VHPOSW, 0x3040);
        assertThat(pal.line()).isEqualTo(0x130);
        assertThat(pal.read(VHPOSR)).isEqualTo(0x3041);
        pal.runFrame();
        assertThat(pal.clock()).isEqualTo((20 + 313 - 0x130) * 227 + 4);
    }

    @Test
    void columnSetBeyondTheLineRunsOnUntilItWraps() {
        Scene.runTo(pal, 20, 0x40);
        pal.write(VHPOSW, 0x14F0);
        pal.advance(8);
        assertThat(pal.read(VHPOSR)).isEqualTo(0x14F8);
        pal.advance(9);
        assertThat(pal.read(VHPOSR)).isEqualTo(0x1502);
    }

    /** The value is that of vAmigaTS's ersy2. */
    @Test
    void ersyHoldsTheCountersAtTheEndOfTheLine() {
        Scene.runTo(pal, 0x40, 0x80);
        pal.write(BPLCON0, 2);
        pal.advance(5000);
        assertThat(pal.read(VHPOSR)).isEqualTo(0x4000);
        pal.write(BPLCON0, 0);
        pal.advance(10);
        assertThat(pal.read(VHPOSR)).isEqualTo(0x410B);
    }

    @Test
    void blackFramesGoOnUnderErsy() {
        pal.write(COLOR00, 0xFFF);
        pal.runFrame();
        pal.write(BPLCON0, 2);
        pal.runFrame();
        assertThat(pal.runFrame().pixel(400, 100)).isZero();
        assertThat(pal.clock()).isEqualTo(3 * 313 * 227);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void pictureComesBackAfterALineThatLastedASecond(boolean byErsy) {
        pal.write(COLOR00, 0xFFF);
        pal.write(BPLCON0, byErsy ? 2 : 0);
        while (pal.clock() < VideoStandard.PAL.colourClockHz()) {
            pal.advance(100);
            if (!byErsy) {
                pal.write(VHPOSW, 0x4010);
            }
        }
        Chipset restored = Chipset.load(pal.save());
        restored.write(BPLCON0, 0);
        restored.runFrame();
        assertThat(restored.runFrame().pixel(400, 100)).isEqualTo(0xFFF);
    }

    @Test
    void lightPenHoldsItsPositionUntilVerticalBlankEnds() {
        pal.write(BPLCON0, 8);
        Scene.runTo(pal, 0x50, 0x60);
        pal.triggerLightPen();
        Scene.runTo(pal, 0x60, 0);
        pal.triggerLightPen();
        Scene.runTo(pal, 24, 0);
        assertThat(pal.read(VHPOSR)).isEqualTo(0x5065);
        Scene.runTo(pal, 26, 0);
        assertThat(pal.read(VHPOSR)).isEqualTo(0x1A05);
    }

    @Test
    void withNoPenTheEndOfTheFieldLatchesTheCounters() {
        pal.write(BPLCON0, 8);
        pal.runFrame();
        Scene.runTo(pal, 10, 0x80);
        assertThat(pal.read(VHPOSR)).isEqualTo(2);
    }

    @Test
    void framesStillEndWhileSoftwareHoldsTheLineBack() {
        pal.addBeamListener(new BeamListener() {
            @Override
            public void onLine(long clock, int line) {
                pal.write(VHPOSW, 0x5000);
            }
        });
        pal.runFrame();
        assertThat(pal.clock()).isEqualTo(1024 * 227);
    }

    @Test
    void vposrGivesTheChipAndLineBit8() {
        assertThat(pal.read(VPOSR)).isEqualTo(LOF);
        assertThat(ntsc.read(VPOSR)).isEqualTo(LOF | 0x1000);
        Scene.runTo(pal, 0x105, 0x20);
        assertThat(pal.read(VPOSR)).isEqualTo(LOF | 1);
        assertThat(pal.read(VHPOSR)).isEqualTo(0x0525);
    }

    @Test
    void vhposrWrapsItsColumnBeforeItsLine() {
        Scene.runTo(pal, 7, 0xDD);
        for (int expected : new int[] {0x07E2, 0x0700, 0x0701, 0x0802}) {
            assertThat(pal.read(VHPOSR)).isEqualTo(expected);
            pal.advance(1);
        }
    }

    @Test
    void verticalBlankInterruptsAtLevel3AtLine0() {
        pal.write(INTENA, Interrupt.set(Interrupt.INTEN, Interrupt.VERTB));
        pal.advanceUntilInterrupt(1_000_000);
        assertThat(pal.interruptLevel()).isEqualTo(3);
        assertThat(pal.frameCount()).isEqualTo(1);
        assertThat(pal.line()).isZero();
        assertThat(pal.read(INTREQR)).isEqualTo(Interrupt.VERTB.mask());
    }

    @ParameterizedTest
    @CsvSource({"PAL, 26", "NTSC, 21"})
    void verticalBlankIsBlack(VideoStandard video, int firstLine) {
        Chipset chips = Chipset.builder().video(video).build();
        chips.write(COLOR00, 0xABC);
        Frame frame = chips.runFrame();
        assertThat(frame.pixel(400, firstLine - 1)).isZero();
        assertThat(frame.pixel(100, firstLine)).isZero();
        int[] argb = new int[716 * 285];
        frame.toArgb(video.dump(), argb);
        assertThat(Arrays.stream(argb, 0, 716 * video.dump().height()).distinct())
                .containsExactly(0xFFAABBCC);
    }

    @Test
    void ntscShowsPlanesAndSpritesInTheSamePlaceOnLongAndShortLines() {
        Scene scene = new Scene(VideoStandard.NTSC).planes(1, 0).pixels(1, 0, 1).sprite(0, 3, 0x8000, 0, false);
        assertThat(scene.topRow(5)).containsExactly(1, 0, 1, 17, 0);
        Frame next = scene.chips.runFrame();
        assertThat(next.pixel(2 * Scene.LEFT, Scene.TOP)).isEqualTo(1);
        assertThat(next.pixel(2 * (Scene.LEFT + 3), Scene.TOP)).isEqualTo(17);
    }
}
