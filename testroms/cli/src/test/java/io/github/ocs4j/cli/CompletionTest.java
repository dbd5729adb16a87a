package io.github.ocs4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Asks bash what it would complete. */
@EnabledOnOs(OS.LINUX)
class CompletionTest extends CommandFixture {
    private static final String PRESS_TAB = """
            source ./completion.sh
            COMP_LINE=$1 COMP_POINT=${#1} COMP_WORDS=($1)
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _complete_ocs4j 2>/dev/null
            echo "${COMPREPLY[@]}"
            """;

    @ParameterizedTest
    @CsvSource({
        "veri, verify",
        "help expl, explain",
        "run --fra, --frames",
        "run gam, game.adf",
        "run --rom gam, game.adf",
        "run --dump sl, slots",
        "demo mix, mixer",
        "demo --frames 3 mix, mixer",
        "record --keep so, sound",
        "check --off odd, odd-pointer"
    })
    void tabCompletes(String typed, String completed) throws IOException, InterruptedException {
        assertThat(ocs4j("completion")).isZero();
        text("completion.sh", out);
        text("game.adf", "");
        Process bash = new ProcessBuilder("bash", "-c", PRESS_TAB, "bash", "./ocs4j " + typed)
                .directory(folder.toFile())
                .start();
        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8).strip())
                .isEqualTo(completed);
        assertThat(bash.waitFor()).isZero();
    }
}
