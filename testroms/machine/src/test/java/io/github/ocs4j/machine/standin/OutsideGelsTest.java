package io.github.ocs4j.machine.standin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.machine.Machine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the GELs programs of tschak909/amiga-pac-man, if {@code -Docs4j.pacman} names a checkout. */
class OutsideGelsTest {
    /** Returns the first column below the title bar that has a colour, or fails. */
    private static int leftEdge(Machine machine, int rgb) {
        int width = VideoStandard.PAL.dump().width();
        int[] pixels = GfxProgram.pixels(machine.chipset());
        return IntStream.range(32 * width, pixels.length)
                .filter(i -> (pixels[i] & 0xFFFFFF) == rgb)
                .map(i -> i % width)
                .min()
                .orElseThrow();
    }

    /** GELVSprite waits twice in each step, and so moves half as far. */
    @ParameterizedTest
    @CsvSource({
        "GELVSprite/GELVSprite, 0xFFFF00, 20",
        "GelBOB/GELBOB, 0xFF0000, 40",
        "SpritesAndBob/SpritesAndBOB, 0xFF0000, 40",
        "SpritesAndBob/SpritesAndBOB, 0xFFAA00, 40"
    })
    void gelShowsAndMovesRight(String name, int rgb, int pixels) throws IOException {
        String checkout = System.getProperty("ocs4j.pacman");
        assumeTrue(checkout != null, "-Docs4j.pacman is not set");
        byte[] program = Files.readAllBytes(Path.of(checkout, "test-harnesses", name));
        Machine machine =
                Program.runFrames(Machine.builder().executable(program).build(), 30);
        int before = leftEdge(machine, rgb);
        assertThat(leftEdge(Program.runFrames(Machine.load(machine.save()), 40), rgb))
                .isEqualTo(before + 2 * pixels);
    }
}
