package io.github.ocs4j.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.regression.io.UserFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Version 0.1.0 saved these files. Never record them again: a change of layout needs a new section version. */
class SnapshotFixtureTest {
    private static Run open(String name) throws IOException {
        try (InputStream in = SnapshotFixtureTest.class.getResourceAsStream("version1/" + name + ".state")) {
            return Scenario.of(Path.of(name + ".state"), in.readAllBytes()).start();
        }
    }

    @ParameterizedTest
    @CsvSource({"chipset, blit-fill-14", "machine, cpu-against-blitter-1"})
    void aCaseThatWasSavedMidBlitFinishesItsFrameAsTheReferenceHasIt(String fixture, String name) throws IOException {
        Run run = open(fixture);
        assertThat(run.chipset().inspect().isBlitting()).isTrue();

        run.runFrames(1);

        assertThat(run.picture()).isEqualTo(Picture.read(Scenes.CASES.resolve(name + ".png")));
        assertThat(Arrays.copyOfRange(run.chipset().chipRam().bytes(), 0x30000, 0x40000))
                .isEqualTo(UserFiles.read(Scenes.CASES.resolve(name + ".results.gz")));
    }

    /** The program turns the screen orange, counts down for some frames, and then has an ILLEGAL at main+$14. */
    @Test
    void anExecutableGoesOnWithItsSystemAndItsSymbols() throws IOException {
        Run run = open("executable");

        assertThat(run.runFrames(1).picture()).isEqualTo(Scenes.plain(0xF80));
        assertThatThrownBy(() -> run.runFrames(20)).hasMessageContainingAll("illegal instruction", "main+$14");
    }
}
