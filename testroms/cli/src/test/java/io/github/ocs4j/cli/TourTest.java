package io.github.ocs4j.cli;

import static io.github.ocs4j.cli.ManualPictures.assertShows;
import static io.github.ocs4j.cli.ManualPictures.onAMonitor;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.cli.demo.Demos;
import io.github.ocs4j.regression.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the commands of docs/tour.md, and holds its pictures and reports to what they give. */
class TourTest extends PlantedFixture {
    static Stream<String> demos() {
        return Demos.all().stream().map(Demos.Entry::name);
    }

    private static String page() throws IOException {
        return Files.readString(ManualPictures.DOCS.resolve("tour.md")).replace("\r\n", "\n");
    }

    /** Returns the lines of the page's block that starts with some text. */
    private static List<String> block(String start) throws IOException {
        String opening = "```text\n";
        String page = page();
        assertThat(page).contains(opening + start);
        int from = page.indexOf(opening + start) + opening.length();
        return page.substring(from, page.indexOf("```", from)).lines().toList();
    }

    /** The garbage comes of a race, and addresses move with the stand-in. Source lines stay. */
    private static List<String> withoutNumbers(List<String> lines) {
        return lines.stream()
                .map(line -> line.replaceAll("\\$\\p{XDigit}+|(?<![:\\w])\\d+", "N"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("demos")
    void theGalleryShowsEachDemo(String name) throws IOException {
        assertThat(ocs4j("demo", name, "--frames", "120", "--dump", "png", "--out", "./out"))
                .isZero();
        String picture = "pictures/demo-" + name + ".png";
        assertShows(picture, onAMonitor(Picture.read(folder.resolve("out/" + name + ".png"))));
        assertThat(page()).contains("(" + picture + ")");
    }

    @Test
    void theDmaDumpAndTheProfileAreTheCommands() throws IOException {
        assertThat(ocs4j("demo", "bobs", "--frames", "120", "--dump", "dma,profile", "--out", "./out"))
                .isZero();
        assertShows("pictures/dma-bobs.png", Picture.read(folder.resolve("out/bobs.dma.png")));
        assertThat(Files.readAllLines(folder.resolve("out/bobs.profile"))).containsSequence(block("Slots"));
    }

    @Test
    void theFailureReportIsTheCommands() throws IOException {
        String fixed = AMIGA.resolve("fixed/ship.exe").toString();
        String broken = AMIGA.resolve("ship.exe").toString();
        String symbols = AMIGA.resolve("ship.elf").toString();
        assertThat(ocs4j("record", fixed, "--refs", "./refs", "--frames", "20")).isZero();
        assertThat(ocs4j("verify", broken, "--refs", "./refs", "--frames", "20", "--symbols", symbols))
                .isEqualTo(1);
        List<String> quoted = block("FAILED").stream()
                .filter(line -> !line.trim().equals("..."))
                .toList();
        assertThat(withoutNumbers(out.lines().toList())).containsSubsequence(withoutNumbers(quoted));
    }
}
