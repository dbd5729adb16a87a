package io.github.ocs4j.cli;

import static io.github.ocs4j.cli.ManualPictures.DOCS;
import static io.github.ocs4j.cli.ManualPictures.assertShows;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.regression.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Follows docs/debugging.md. With -Docs4j.repaint=true it writes that page's pictures. */
class DebuggingTutorialTest extends PlantedFixture {
    private void copy(String name) throws IOException {
        for (String extension : List.of(".exe", ".elf")) {
            file("ship" + extension, Files.readAllBytes(AMIGA.resolve(name + extension)));
        }
        text("ship.ocs4j.json", "{\"symbols\": \"ship.elf\", \"frames\": 20}");
    }

    private Picture onAMonitor(String name) {
        return ManualPictures.onAMonitor(Picture.read(folder.resolve("out").resolve(name)));
    }

    /** Addresses and slots move with the stand-in, so the page is held to the words around them. */
    private void assertQuoted(String start, int lines) throws IOException {
        String quoted = out.substring(out.indexOf(start)).lines().limit(lines).collect(Collectors.joining("\n"));
        assertThat(withoutNumbers(Files.readString(DOCS.resolve("debugging.md"))))
                .contains(withoutNumbers(quoted));
    }

    private static String withoutNumbers(String text) {
        return text.replaceAll("\\$\\p{XDigit}+|clock \\d+", "N").replaceAll("\\s+", " ");
    }

    @Test
    void theBugLeadsToItsLineAndTheFixPasses() throws IOException {
        copy("ship");
        ocs4j("run", "./ship.exe", "--out", "./out");
        // The garbage comes of a race, so its pixels are no part of the lesson.
        Picture wrong = onAMonitor("ship.png");
        if (Boolean.getBoolean("ocs4j.repaint")) {
            wrong.write(DOCS.resolve("debugging-wrong.png"));
        }

        assertThat(ocs4j("check", "./ship.exe")).isEqualTo(1);
        assertQuoted("ship.s:", 3);
        ocs4j("run", "./ship.exe", "--break", "pc=ship.s:53", "--out", "./out");
        assertQuoted("Call stack:", 3);

        copy("fixed/ship");
        assertThat(ocs4j("check", "./ship.exe")).isZero();
        ocs4j("run", "./ship.exe", "--out", "./out");
        assertShows("debugging-right.png", onAMonitor("ship.png"));
        assertThat(onAMonitor("ship.png")).isNotEqualTo(wrong);

        ocs4j("record", "./ship.exe", "--refs", "./refs", "--keep", "registers");
        byte[] changed = Files.readAllBytes(folder.resolve("ship.exe"));
        changed[new String(changed, ISO_8859_1).indexOf("\0$\0f") + 1] = 34;
        file("ship.exe", changed);
        assertThat(ocs4j("verify", "./ship.exe", "--refs", "./refs", "--out", "./out"))
                .isEqualTo(1);
        assertShows("debugging-diff.png", onAMonitor("ship.diff.png"));
        assertQuoted("Changed since", 2);
    }
}
