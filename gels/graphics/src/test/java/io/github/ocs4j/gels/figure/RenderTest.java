package io.github.ocs4j.gels.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.Shown;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RenderTest {
    private static final int[] COLOURS = {0, 0xF00, 0x0F0, 0x00F};

    private final Figure figure = new Figure("body");
    private final FigureInstance instance = new FigureInstance(figure);

    @BeforeEach
    void build() {
        figure.master().image("plain", IndexedImage.parse(COLOURS, "11111\n11112\n111.."));
        figure.addLimb("arm", new Hinge("body", 4, 0, 0, 0))
                .image("plain", IndexedImage.parse(new int[] {0x00F, 0x0F0}, "000011"));
        figure.addLimb("hand", new Hinge("arm", 6, 0, 0, 0));
        figure.addAnimation("wave").add(Pose.REST).add(Pose.REST.withAngle("arm", 90));
    }

    @Test
    void aRenderedFrameIsWhatTheStageShows() {
        Chipset chips = Chipset.builder().build();
        Screen screen = Screen.open(chips, 320, 256, 2, COLOURS);
        FigureStage stage = new FigureStage(screen, 0);
        stage.add(instance);
        instance.moveTo(100, 100);
        instance.setScale(2.5);
        for (int round = 0; round < 8; round++) {
            instance.setFrame("wave", round % 2);
            instance.setAngle(37 * round);
            instance.setMirrored(round >= 4, round % 4 >= 2);
            instance.setStretch(1 + round / 4.0);
            stage.update();
            screen.step();
            IndexedImage picture = instance.render();
            int[] shown = IntStream.range(0, picture.width() * picture.height())
                    .map(at -> Shown.pixel(
                            chips.frame(),
                            100 - picture.hotX() + at % picture.width(),
                            100 - picture.hotY() + at / picture.width()))
                    .map(colour -> colour == 0 ? 0 : Frame.argb(colour))
                    .toArray();
            assertThat(picture.toArgb()).isEqualTo(shown);
        }
    }

    @Test
    void anInstanceMirrorsAndStretchesAlone() {
        instance.setFrame("wave", 1);
        IndexedImage plain = instance.render();
        instance.setMirrored(true, false);
        assertThat(instance.render()).isEqualTo(plain.mirror());
        assertThat(instance.limbAngle("hand")).isEqualTo(270);
        assertThat(instance.pose()).isEqualTo(figure.animation("wave").frames().get(1));

        instance.setStretch(2);
        instance.setStretch("hand", 0.25);
        assertThat(instance.limbPosition("hand").x()).isCloseTo(-8, within(1e-9));
        assertThat(instance.limbPosition("hand").y()).isCloseTo(3, within(1e-9));
        assertThat(figure.master().slaves()).containsExactly(figure.limb("arm"));
    }

    @Test
    void anAnimationBecomesASheetOfEqualCells() {
        List<IndexedImage> frames = figure.animation("wave").render();
        IndexedImage sheet = IndexedImage.sheet(frames);
        assertThat(new int[] {sheet.width(), sheet.height()}).containsExactly(20, 6);
        assertThat(sheet.crop(10, 0, 5, 6).toArgb()).isEqualTo(frames.get(1).toArgb());
    }
}
