package io.github.ocs4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.regression.Comparison;
import io.github.ocs4j.regression.Difference;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.Scenario;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The regression kit does not know the GEL layer, so they meet here. */
class GelExplanationTest {
    private static Run scene(int x, int y) {
        int[] colours = {0x000, 0xF00, 0x0F0, 0x00F};
        return Scenario.of("ships", chips -> {
                    Screen screen = Screen.open(chips, 320, 256, 2, colours);
                    screen.gels()
                            .bob(IndexedImage.of(16, 16, colours, (i, j) -> 1))
                            .at(20, 20)
                            .name("rock")
                            .add();
                    screen.gels()
                            .bob(IndexedImage.of(16, 16, colours, (i, j) -> 2))
                            .at(x, y)
                            .name("ship")
                            .add();
                    return screen::step;
                })
                .start()
                .runFrames(6);
    }

    @ParameterizedTest
    @CsvSource({
        "99, 100, 2 left",
        "101, 100, 2 right",
        "100, 101, 1 down",
        "103, 98, 6 right and 2 up",
        "200, 200, Layer"
    })
    void aMovedBobIsNamedAndAnotherIsNot(int x, int y, String move) {
        Run moved = scene(x, y);
        Difference difference = Comparison.exact().compare(scene(100, 100).picture(), moved.picture());

        assertThat(moved.explain(difference).toString())
                .contains("the blit that the host [Bob \"ship\"] started", move)
                .containsPattern("from \\$[0-9A-F]{6}")
                .doesNotContain("rock");
    }
}
