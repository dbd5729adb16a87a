package io.github.ocs4j.chipset;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** These methods bound what HotSpot compiles in one piece. Splitting one would multiply the warm-up time. */
class OutOfLineTest {
    private static final int FREQ_INLINE_SIZE = 325;
    private static final Pattern INSTRUCTION = Pattern.compile("(\\d+): [a-z]");

    @ParameterizedTest
    @CsvSource({
        "agnus/Agnus, run",
        "agnus/Agnus, step",
        "agnus/Agnus, endLine",
        "agnus/FixedDma, transfer",
        "agnus/Registers, route",
        "denise/Denise, drawTo"
    })
    void isTooLargeToInline(String type, String method) {
        StringWriter listing = new StringWriter();
        PrintWriter out = new PrintWriter(listing);
        String file = Chipset.class.getResource(type + ".class").toString();
        ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-p", "-c", file);
        String code = Pattern.compile("\\R\\R")
                .splitAsStream(listing.toString())
                .filter(member -> member.lines().findFirst().orElse("").contains(" " + method + "("))
                .findFirst()
                .orElseThrow();
        assertThat(INSTRUCTION.matcher(code).results().map(offset -> Integer.valueOf(offset.group(1))))
                .anyMatch(offset -> offset >= FREQ_INLINE_SIZE);
    }
}
