package io.github.ocs4j.regression.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class RomHintsTest {
    private static final byte[] MAIN = rom("AROS ROM Operating System");
    private static final byte[] EXTENSION = rom("AROS EXT Extension Libraries");

    private static byte[] rom(String name) {
        return (" ".repeat(24) + name).getBytes(StandardCharsets.US_ASCII);
    }

    @Test
    void eachMistakeHasItsHint() {
        assertThat(RomHints.of(MAIN, null).orElseThrow()).contains("pass --ext");
        assertThat(RomHints.of(EXTENSION, MAIN).orElseThrow()).contains("swapped");
        assertThat(RomHints.of(EXTENSION, null).orElseThrow()).contains("goes after --ext");
        assertThat(RomHints.of(MAIN, MAIN).orElseThrow()).contains("is not AROS's extension");
    }

    @Test
    void rightPairAndOtherRomsHaveNone() {
        assertThat(RomHints.of(MAIN, EXTENSION)).isEmpty();
        assertThat(RomHints.of(rom("exec 34.2 (28 Oct 1987)"), null)).isEmpty();
    }
}
