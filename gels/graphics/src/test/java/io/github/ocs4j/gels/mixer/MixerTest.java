package io.github.ocs4j.gels.mixer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.Shown;
import io.github.ocs4j.gels.VSprite;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MixerTest {
    private static final int WHITE = 0xFFF;
    private static final int[] COLOURS = {0, 0x00F, 0x0F0, 0xF00, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, WHITE};
    private static final IndexedImage BLOCK = IndexedImage.of(96, 64, COLOURS, (x, y) -> 15);

    private final Chipset chips = Chipset.builder().build();
    private final Screen screen = Screen.open(chips, 320, 256, 4, COLOURS);

    @Test
    void erasingAndRedrawingOnTheVisibleBitmapFlickers() {
        Offscreen visible = Offscreen.wrap(screen.gfx(), screen.rastPort().bitMap());
        Offscreen block = Offscreen.of(screen, BLOCK);
        Set<Integer> areas = areasInEachFrame(x -> {
            visible.fill(block.bounds().at(x - 1, 4), 0);
            visible.draw(block, x, 4);
            screen.gfx().waitTOF();
        });
        assertThat(areas).anyMatch(area -> area < 96 * 64);
    }

    @Test
    void theMixerShowsTheSameMotionWholeInEveryFrame() {
        Mixer mixer = new Mixer(screen);
        Foreground block = mixer.add(BLOCK);
        Set<Integer> areas = areasInEachFrame(x -> {
            block.moveTo(x, 4);
            mixer.present();
        });
        assertThat(areas).containsExactly(96 * 64);
    }

    @ParameterizedTest
    @CsvSource({
        "PAL, 320, 256, 4, 256",
        "PAL, 320, 256, 5, 130",
        "NTSC, 320, 200, 5, 200",
        "PAL, 320, 512, 4, 60",
        "PAL, 640, 256, 4, 256",
        "PAL, 640, 256, 4, 30"
    })
    void noFrameShowsPartOfAPresentWhereverTheBeamIs(VideoStandard video, int width, int height, int depth, int rows) {
        Chipset other = Chipset.builder().video(video).build();
        Mixer mixer = new Mixer(Screen.open(other, width, height, depth, COLOURS));
        mixer.present();
        Set<List<Integer>> seen = new HashSet<>();
        Shown.onEachFrame(other, () -> seen.add(List.copyOf(Shown.colours(other, 320, rows))));
        for (int i = 0; i < 8; i++) {
            int pen = i % 2 == 0 ? 15 : 1;
            mixer.background().fill(new Rect(0, 0, width, height > 256 ? 2 * rows : rows), pen);
            other.advance(8800 * i);
            mixer.present();
            assertThat(Shown.pixel(other.runFrame(), 319, rows - 1)).isEqualTo(COLOURS[pen]);
        }
        assertThat(seen).containsExactlyInAnyOrder(List.of(0), List.of(0x00F), List.of(WHITE));
    }

    @Test
    void onlyWhatChangedIsRedoneInOneFrame() {
        Mixer mixer = new Mixer(screen);
        Foreground small = mixer.add(BLOCK.crop(0, 0, 8, 8).withHotSpot(4, 4));
        mixer.add(BLOCK).moveTo(200, 150);
        small.moveTo(24, 14);
        mixer.present();
        assertThat(mixer.present()).isEmpty();
        small.moveTo(30, 16);
        long before = chips.frameCount();
        assertThat(mixer.present()).containsExactly(new Rect(16, 10, 32, 10));
        assertThat(chips.frameCount()).isEqualTo(before + 1);
    }

    @Test
    void everyKindOfChangeReachesTheScreen() {
        screen.paint(BLOCK.withPalette(), 100, 0);
        Mixer mixer = new Mixer(screen);
        Offscreen red = mixer.upload(IndexedImage.parse(COLOURS, "3."));
        Foreground back = mixer.add(red);
        Foreground front = mixer.add(IndexedImage.parse(COLOURS, "2"));
        mixer.background().fill(new Rect(0, 0, 4, 1), 1);
        assertRow(mixer, 2, 1, 1, 1);
        mixer.bringToFront(back);
        assertRow(mixer, 3, 1, 1, 1);
        back.setSize(4, 1);
        assertRow(mixer, 3, 3, 1, 1);
        back.setMode(TransferMode.XOR);
        assertRow(mixer, 1, 2, 1, 1);
        front.setVisible(false);
        assertRow(mixer, 2, 2, 1, 1);
        red.fill(red.bounds(), 1);
        assertRow(mixer, 0, 0, 1, 1);
        back.setImage(mixer.upload(IndexedImage.parse(COLOURS, ".3")));
        assertRow(mixer, 1, 1, 2, 2);
        mixer.remove(back);
        assertRow(mixer, 1, 1, 1, 1);
        mixer.presentAll();
        assertThat(Shown.pixel(chips.runFrame(), 100, 0)).isEqualTo(WHITE);
    }

    @Test
    void closingFreesEverythingAndDoubleBufferingIsRefused() {
        int free = screen.gfx().availMem(0);
        try (Mixer mixer = new Mixer(screen)) {
            mixer.add(BLOCK.withTransparentIndex(15));
            mixer.present();
        }
        assertThat(screen.gfx().availMem(0)).isEqualTo(free);
        assertThatThrownBy(() ->
                        new Mixer(Screen.builder(screen.gfx()).doubleBuffered().open()))
                .hasMessageContaining("double-buffered");
    }

    /** Counts the white pixels in each frame while the program starts its steps at all sorts of beam positions. */
    private Set<Integer> areasInEachFrame(IntConsumer step) {
        step.accept(1);
        step.accept(2);
        Set<Integer> areas = new HashSet<>();
        Shown.onEachFrame(chips, () -> areas.add(Shown.count(chips.frame(), WHITE)));
        for (int x = 3; x < 30; x++) {
            chips.advance(2500 * (x - 3));
            step.accept(x);
        }
        return areas;
    }

    @Test
    void vSpritesChangeInTheSameFieldAsThePictureAndBobsAreRefused() {
        Chipset own = Chipset.builder().build();
        Screen plain = Screen.open(own, 320, 256, 1, 0, 0xFFF);
        Mixer mixer = new Mixer(plain);
        Foreground dot = mixer.add(IndexedImage.parse(new int[0], "1"));
        VSprite sprite = plain.gels().vSprite("1").colours(0xF00, 0, 0).add();
        for (int x = 0; x < 4; x++) {
            dot.moveTo(x, 100);
            sprite.moveTo(x, 101);
            mixer.present();
            if (x > 0) {
                assertThat(List.of(Shown.pixel(own.frame(), x - 1, 100), Shown.pixel(own.frame(), x - 1, 101)))
                        .containsExactly(0xFFF, 0xF00);
            }
        }
        plain.gels().bob("1").name("stray").add();
        assertThatThrownBy(mixer::present).hasMessageContaining("Bob \"stray\" cannot share a bitmap with a mixer");
    }

    private void assertRow(Mixer mixer, int... pens) {
        mixer.present();
        chips.runFrame();
        for (int x = 0; x < pens.length; x++) {
            assertThat(Shown.pixel(chips.frame(), x, 0)).as("pixel %d", x).isEqualTo(COLOURS[pens[x]]);
        }
    }
}
