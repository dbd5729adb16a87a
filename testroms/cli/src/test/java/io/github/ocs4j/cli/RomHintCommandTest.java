package io.github.ocs4j.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The hint follows the ROMs that a run gets, wherever they were named. */
class RomHintCommandTest extends CommandFixture {
    @BeforeEach
    void files() throws IOException {
        file("main.rom", named("AROS ROM"));
        file("second.rom", named("AROS EXT"));
        file("game", executable("4E71 60FE"));
    }

    private static byte[] named(String name) {
        return ByteBuffer.wrap(rom("60FE")).put(24, name.getBytes(US_ASCII)).array();
    }

    @Test
    void aRomThatIsTheInput() {
        assertThat(ocs4j("run", "./main.rom", "--out", "./out")).isZero();
        assertThat(err).contains("pass --ext");

        assertThat(ocs4j("run", "./second.rom", "--ext", "./main.rom", "--out", "./out"))
                .isZero();
        assertThat(err).contains("swapped");

        assertThat(ocs4j("run", "./main.rom", "--ext", "./second.rom", "--out", "./out"))
                .isZero();
        assertThat(err).isEmpty();
    }

    @Test
    void aRomFromTheSettings() throws IOException {
        text("game.ocs4j.json", "{\"rom\": \"main.rom\"}");

        assertThat(ocs4j("run", "./game", "--out", "./out")).isZero();
        assertThat(err).contains("pass --ext");
    }

    @Test
    void anOptionThatTheSettingsComplete() throws IOException {
        assertThat(ocs4j("run", "./game", "--rom", "./main.rom", "--out", "./out"))
                .isZero();
        assertThat(err).contains("pass --ext");

        text("game.ocs4j.json", "{\"ext\": \"second.rom\"}");
        assertThat(ocs4j("run", "./game", "--rom", "./main.rom", "--out", "./out"))
                .isZero();
        assertThat(err).isEmpty();
    }

    @Test
    void aMissingRomIsStillNamed() {
        assertThat(ocs4j("run", "./main.rom", "--ext", "./gone.rom", "--out", "./out"))
                .isEqualTo(2);
        assertThat(err).contains("gone.rom").doesNotContain("pass --ext");
    }
}
