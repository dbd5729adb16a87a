package io.github.ocs4j.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.viewer.Controls;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnimationDemosTest {
    private final Chipset chips = Chipset.builder().build();

    @Test
    void clipsShowsItsBobVSpritesAndSimpleSpritesMoving() {
        Demo demo = new Clips(chips);
        run(demo, 30);
        int[] colours = {0xF68, 0xFC2, 0x75A};
        List<List<Integer>> before = new ArrayList<>();
        for (int colour : colours) {
            before.add(places(colour));
        }
        run(demo, 6);
        for (int i = 0; i < colours.length; i++) {
            assertThat(places(colours[i])).isNotEmpty().isNotEqualTo(before.get(i));
        }
    }

    @Test
    void theHandWandersUntilTheMouseMovesAndThenFollowsIt() {
        Controls controls = Controls.of(chips);
        Demo demo = new MixerHand(chips);
        int cufflink = 0xC23;
        run(demo, 2);
        List<Integer> first = places(cufflink);
        run(demo, 5);
        assertThat(places(cufflink)).hasSameSizeAs(first).isNotEqualTo(first);
        controls.moveMouse(60, -50);
        run(demo, 5);
        int there = places(cufflink).get(0);
        controls.moveMouse(-120, 100);
        run(demo, 5);
        assertThat(places(cufflink).get(0) - there).isEqualTo(100 * 1000 - 2 * 120);

        demo.connect(controls, true);
        controls.moveMouseTo(100, 50);
        run(demo, 5);
        // The cufflink's first pixel is 20 to the right of the fingertip and 65 below it.
        assertThat(places(cufflink).get(0)).isEqualTo((18 + 50 + 65) * 1000 + 62 + 2 * (100 + 20));
    }

    @Test
    void theBugsCrawlAtAStepAFrameAndStayOnScreen() {
        Demo demo = new Bugs(chips);
        long start = chips.frameCount();
        List<Integer> before = List.of();
        for (int i = 0; i < 4; i++) {
            run(demo, 40);
            assertThat(places(0x211)).hasSizeGreaterThan(500).isNotEqualTo(before);
            before = places(0x211);
        }
        assertThat(chips.frameCount() - start).isEqualTo(160);
    }

    private static void run(Demo demo, int steps) {
        for (int i = 0; i < steps; i++) {
            demo.frame();
        }
    }

    /** Returns 1000 y + x of each pixel that has a colour. */
    private List<Integer> places(int colour) {
        Frame frame = chips.frame();
        Crop dump = frame.video().dump();
        List<Integer> places = new ArrayList<>();
        for (int y = 0; y < dump.height(); y++) {
            for (int x = 0; x < dump.width(); x++) {
                if (frame.pixel(dump.x() + x, dump.y() + y) == colour) {
                    places.add(1000 * y + x);
                }
            }
        }
        return places;
    }
}
