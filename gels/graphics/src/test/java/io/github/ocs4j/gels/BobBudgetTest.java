package io.github.ocs4j.gels;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.BusObserver;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.VideoStandard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Measures how many Bobs of 32 by 32 fit in a frame, and holds the manual's table to the result. */
class BobBudgetTest {
    private static final IndexedImage SQUARE = IndexedImage.of(32, 32, new int[0], (x, y) -> 1);
    private static final int BOTH = VSprite.SAVEBACK | VSprite.OVERLAY;

    @ParameterizedTest
    @CsvSource({"320, 1", "320, 2", "320, 3", "320, 4", "320, 5", "320, 6", "640, 1", "640, 2", "640, 3", "640, 4"})
    void manualGivesTheMeasuredBudget(int width, int depth) throws IOException {
        Scene scene = new Scene(VideoStandard.PAL, width, depth, BOTH);
        scene.setCount(1);
        scene.redraw();
        int[] slots = new int[2];
        BusObserver counter = event -> {
            slots[0] += event.owner() == SlotOwner.BLITTER ? 1 : 0;
            slots[1] += event.owner() == SlotOwner.BLITTER || event.owner() == SlotOwner.HOST ? 0 : 1;
        };
        scene.screen.gfx().waitTOF();
        scene.chips.inspect().addObserver(counter);
        scene.screen.gels().draw();
        scene.screen.gfx().waitTOF();
        scene.chips.inspect().removeObserver(counter);

        String row = String.format(
                Locale.ROOT,
                "| %s | %d | %,d | %,d | %d | %d | %d |",
                width == 320 ? "Lores" : "Hires",
                depth,
                100 * Math.round((313 * 227 - slots[1]) / 100.0),
                slots[0],
                scene.most(),
                new Scene(VideoStandard.PAL, width, depth, VSprite.OVERLAY).most(),
                new Scene(VideoStandard.NTSC, width, depth, BOTH).most());
        Path manual = Path.of(System.getProperty("ocs4j.root"), "docs", "gels.md");
        assertThat(Files.readAllLines(manual).stream().filter(line -> line.matches("\\| (Lo|Hi)res \\|.*")))
                .contains(row);
    }

    private static final class Scene {
        final Chipset chips;
        final Screen screen;
        private final BobBuilder builder;
        private final List<Bob> bobs = new ArrayList<>();

        Scene(VideoStandard video, int width, int depth, int flags) {
            chips = Chipset.builder().video(video).build();
            screen = Screen.open(chips, width, video == VideoStandard.PAL ? 256 : 200, depth);
            builder = screen.gels()
                    .bob(screen.gels().image(SQUARE.withDepth(depth)))
                    .flags(flags);
        }

        /** No Bob is on a word boundary, where it would cost less. */
        void setCount(int count) {
            while (bobs.size() < count) {
                bobs.add(builder.at(16 * (bobs.size() % 17) + 5, bobs.size()).add());
            }
            screen.gels().draw();
        }

        /** Returns the colour clocks from the top of a frame until every Bob is erased and drawn again. */
        long redraw() {
            screen.gfx().waitBlit();
            screen.gfx().waitTOF();
            long start = chips.clock();
            screen.gels().draw();
            screen.gfx().waitBlit();
            return chips.clock() - start;
        }

        int most() {
            long frame = 227L * (chips.video().longFrameLines() - 1);
            int count = 1;
            setCount(count);
            // The steps shrink to one Bob well before the frame is full.
            for (long clocks = redraw(); clocks < frame; clocks = redraw()) {
                count += (int) Math.max(1, (frame - clocks) * count / clocks / 3);
                setCount(count);
            }
            return count - 1;
        }
    }
}
