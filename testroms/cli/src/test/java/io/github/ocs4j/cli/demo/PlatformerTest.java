package io.github.ocs4j.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.cli.ManualPictures;
import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.regression.Picture;
import io.github.ocs4j.viewer.Controls;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlatformerTest {
    private static final Crop WINDOW = new Crop(258, 44, 640, 256);

    /** The tutorial's pictures, by their frames. With -Docs4j.repaint=true the test writes them. */
    private static final Map<Integer, String> PICTURES = Map.of(83, "start", 199, "enemy", 525, "ledges", 880, "flag");

    @ParameterizedTest
    @EnumSource(VideoStandard.class)
    void theScriptWinsAndPlaysAgainWithAStepInEveryField(VideoStandard video) {
        Chipset chips = Chipset.builder().video(video).build();
        Platformer game = new Platformer(chips);
        Set<Short> heard = new HashSet<>();
        chips.ports()
                .addSoundListener(
                        8000,
                        (samples, frames) -> IntStream.range(0, frames).forEach(i -> heard.add(samples[2 * i + 1])));
        long first = chips.frameCount();
        IntStream.range(0, 900).forEach(frame -> game.frame());
        assertThat(game.status()).isEqualTo("SCORE 02000   COINS 30   WELL DONE");
        assertThat(heard).hasSizeGreaterThan(50);
        IntStream.range(0, 300).forEach(frame -> game.frame());
        assertThat(game.status()).contains("COINS 09   LIVES 3");
        assertThat(chips.frameCount() - first).isEqualTo(1200);
    }

    @Test
    void itsFramesAreTheTutorialsPictures() {
        Chipset chips = Chipset.builder().build();
        Platformer game = new Platformer(chips);
        for (int frame = 0; frame <= Collections.max(PICTURES.keySet()); frame++) {
            game.frame();
            if (PICTURES.containsKey(frame)) {
                int[] shown = IntStream.range(0, 640 * 512)
                        .map(at -> Frame.argb(chips.frame().pixel(WINDOW.x() + at % 640, WINDOW.y() + at / 1280)))
                        .toArray();
                String file = "platformer-" + PICTURES.get(frame) + ".png";
                ManualPictures.assertShows(file, Picture.ofArgb(640, 512, shown));
            }
        }
    }

    @Test
    void theJoystickTakesOverAndAPlayerWhoNeverJumpsLoses() {
        Chipset chips = Chipset.builder().build();
        Controls controls = Controls.of(chips);
        Platformer game = new Platformer(chips);
        game.connect(controls, true);
        IntStream.range(0, 100).forEach(frame -> game.frame());
        controls.setJoystick(1, 0);
        Set<String> statuses = new LinkedHashSet<>();
        for (int frame = 0; frame < 350; frame++) {
            game.frame();
            statuses.add(game.status().substring(25).trim());
        }
        assertThat(statuses).containsExactly("LIVES 3", "LIVES 2", "LIVES 1", "GAME OVER");
    }
}
