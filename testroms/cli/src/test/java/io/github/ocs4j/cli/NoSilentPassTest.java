package io.github.ocs4j.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.regression.Picture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ways in which a suite could lose a test, or a user a file, without a word. */
class NoSilentPassTest extends CommandFixture {
    private int suite(String command, String... more) {
        List<String> args = new ArrayList<>(List.of(command, "./in", "--refs", "./refs", "--frames", "3"));
        args.addAll(List.of(more));
        return ocs4j(args.toArray(String[]::new));
    }

    @BeforeEach
    void oneGoodInput() throws IOException {
        file("in/a.chip", chip(1));
    }

    @Test
    void aDeletedProgramsSettingsFailAndItsReferenceIsReported() throws IOException {
        Path game = file("in/game", executable("4E71 60FE"));
        text("in/game.ocs4j.json", "{}");
        suite("record");
        Files.delete(game);

        assertThat(suite("verify")).isEqualTo(2);
        assertThat(err)
                .contains(
                        "in/game.ocs4j.json: these settings fit no input", "no test uses the reference refs/game.png");

        Files.delete(folder.resolve("in/game.ocs4j.json"));
        assertThat(suite("verify", "--junit-xml", "./r.xml")).isZero();
        assertThat(out).endsWith("1 passed, 0 failed, 1 file not used\n");
        assertThat(folder.resolve("r.xml")).content().contains("<skipped message=\"no test uses");
        assertThat(suite("verify", "--strict")).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "game, '', is empty",
        "game.bin, '', is empty",
        "game, version https://git-lfs.github.com/spec/v1, Git LFS",
        "game, oops, is text"
    })
    void aProgramThatWasEmptiedOrReplacedFails(String name, String content, String cause) throws IOException {
        file("in/" + name, executable("4E71 60FE"));
        suite("record");

        text("in/" + name, content);

        assertThat(suite("verify")).isEqualTo(2);
        assertThat(err).contains("in/" + name + ": ", cause);
    }

    @Test
    void theReferenceOfACheckpointThatIsGoneIsReportedAlsoForOneFile() throws IOException {
        file("in/b.chip", chip(2));
        text(
                "in/a.ocs4j.json",
                "{\"checkpoints\": [{\"name\": \"x\", \"frame\": 2}, {\"name\": \"y\", \"frame\": 3}]}");
        suite("record");
        text("in/a.ocs4j.json", "{\"checkpoints\": [{\"name\": \"x\", \"frame\": 2}]}");

        ocs4j("verify", "./in/a.chip", "--refs", "./refs");

        assertThat(err).isEqualTo("ocs4j: no test uses the reference refs/a@y.png\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"game.rom.gz.ocs4j.json", "GAME.ocs4j.JSON", "Game.ROM.OCS4J.json"})
    void settingsAreUsedWhateverTheirCaseAndWithTheInputsWholeName(String name) throws IOException {
        file("in/game.rom.gz", gzip(rom(5)));
        text("in/" + name, "{\"checkpoints\": {\"name\": \"seen\", \"frame\": 2}}");

        assertThat(suite("record")).isZero();

        assertThat(list("refs")).containsExactlyInAnyOrder("a.png", "game@seen.png");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.rom.ocs4j.json", "a.ocs4j", "a.ocs4j.json.txt", "a.ocs4j.jsn"})
    void settingsThatNearlyFitFailAlsoForOneFile(String name) throws IOException {
        suite("record");
        text("in/" + name, "{}");

        assertThat(suite("verify")).isEqualTo(2);
        assertThat(ocs4j("verify", "./in/a.chip", "--refs", "./refs")).isEqualTo(2);
        assertThat(err).contains(name + ": these settings fit no input");
    }

    private static byte[] zip(String name, byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry(name));
            zip.write(content);
        }
        return bytes.toByteArray();
    }

    @Test
    void anArchiveIsRunOrNamedAndSoIsEveryOtherFile() throws IOException {
        file("in/game.zip", zip("game", executable("4E71 60FE")));
        file("in/notes.zip", zip("notes", new byte[9]));
        text("in/cut.dms", "DMS!");
        text("in/old.lzx", "LZX");
        text("in/game.s", "\trts\n");

        assertThat(suite("record")).isZero();

        assertThat(list("refs")).containsExactlyInAnyOrder("a.png", "game.png");
        assertThat(err)
                .contains(
                        "skipped in/notes.zip: ",
                        "skipped in/cut.dms: ",
                        "skipped in/old.lzx: ",
                        "not programs: in/game.s");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--report", "--junit-xml"})
    void aReportReplacesOnlyAReport(String option) throws IOException {
        file("b.chip.gz", gzip(chip(2)));
        suite("record");

        for (String file : List.of("./b.chip.gz", "./in/a.chip", "./refs/a.png")) {
            assertThat(suite("verify", option, file)).isEqualTo(2);
            assertThat(err).contains(option + " would replace");
        }

        assertThat(folder.resolve("b.chip.gz")).hasBinaryContent(gzip(chip(2)));
        assertThat(List.of(1, 2)).allMatch(time -> suite("verify", option, "./report") == 0);
    }

    @Test
    void aDiffReplacesOnlyADiff() throws IOException {
        file("b.chip", chip(2));
        file("c.chip", chip(3));
        ocs4j("run", "./in/a.chip", "./b.chip", "./c.chip", "--out", "./o", "--frames", "2");

        for (String file : List.of("./o/a.png", "./o/c.png", "./b.chip")) {
            assertThat(ocs4j("compare", "--diff", file, "./o/a.png", "./o/b.png"))
                    .isEqualTo(2);
        }

        assertThat(background("o/c.png")).isEqualTo(3);
        assertThat(List.of(1, 2))
                .allMatch(time -> ocs4j("compare", "--diff", "./d.png", "./o/a.png", "./o/b.png") == 1);
    }

    @Test
    void aNewNamesakeTakesNoReferenceAway() throws IOException {
        file("in/x/intro.chip", chip(2));
        suite("record");
        file("in/y/intro.chip", chip(3));

        assertThat(suite("verify")).isEqualTo(1);
        assertThat(out).startsWith("FAILED y-intro.chip").endsWith("2 passed, 1 failed\n");

        suite("record");
        assertThat(list("refs")).containsExactlyInAnyOrder("a.png", "intro.png", "y-intro.chip.png");
        assertThat(suite("verify")).isZero();
        assertThat(err).isEmpty();
        file("in/x/intro.chip", chip(4));
        assertThat(suite("verify")).isEqualTo(1);
        assertThat(out).contains("is $004 but should be $002");
    }

    @Test
    void aReferenceMayHaveEachRowTwice() throws IOException {
        suite("record");
        Picture picture = Picture.read(folder.resolve("refs/a.png"));
        picture.write(folder.resolve("single.png"));
        Picture.weave(picture, picture).write(folder.resolve("refs/a.png"));

        assertThat(suite("verify")).isZero();
        assertThat(ocs4j("compare", "./single.png", "./refs/a.png")).isZero();
        file("in/a.chip", chip(2));
        assertThat(suite("verify")).isEqualTo(1);
        assertThat(out).contains("the first, at 0,74");
    }

    @Test
    void whatIsNotAReferenceIsNamedForWhatItIs() throws IOException {
        text("refs/a.png", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n");
        assertThat(suite("verify")).isEqualTo(2);
        assertThat(err).contains("refs/a.png: is a Git LFS pointer");

        ImageIO.write(
                new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB),
                "jpeg",
                folder.resolve("refs/a.png").toFile());
        assertThat(suite("verify")).isEqualTo(2);
        assertThat(err).contains("refs/a.png: is a JPEG picture");

        Files.move(folder.resolve("refs/a.png"), folder.resolve("refs/a.jpg"));
        assertThat(suite("verify")).isEqualTo(1);
        assertThat(out).contains("refs/a.jpg cannot be one");
    }

    @Test
    void aTerminalGetsNoControlCharactersFromTheSerialPort() {
        for (boolean terminal : new boolean[] {true, false}) {
            ByteArrayOutputStream shown = new ByteArrayOutputStream();
            SerialEcho echo = new SerialEcho(new PrintStream(shown, true, ISO_8859_1), true, terminal);

            "\u001B[2J\u009B\tok\n".chars().forEach(letter -> echo.onWord(0x100 | letter));

            assertThat(shown.toString(ISO_8859_1))
                    .isEqualTo(terminal ? "\\x1B[2J\\x9B\tok\n" : "\u001B[2J\u009B\tok\n");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    @Timeout(120)
    void aLongRunShowsProgressAndWhenInterruptedLeavesAReportAndNoDraft() throws Exception {
        file("in/b.chip", chip(2));
        text("in/b.ocs4j.json", "{\"frames\": 2000000000}");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Docs4j.terminal=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "verify",
                        "in",
                        "--refs=refs",
                        "--jobs=1",
                        "--dump=wav",
                        "--out=o",
                        "--report=r.html")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        // A read from a process ignores a test's timeout.
        CompletableFuture.delayedExecutor(100, TimeUnit.SECONDS).execute(process::destroyForcibly);
        try {
            StringBuilder shown = new StringBuilder();
            while (shown.indexOf("b, frame ") < 0) {
                int letter = process.getInputStream().read();
                assertThat(letter).as(shown.toString()).isNotNegative();
                shown.append((char) letter);
            }
            assertThat(list("o")).anyMatch(name -> name.endsWith(".tmp"));

            process.toHandle().destroy();

            assertThat(process.waitFor()).isNotZero();
        } finally {
            process.destroyForcibly();
        }
        assertThat(list("o")).noneMatch(name -> name.endsWith(".tmp"));
        assertThat(folder.resolve("r.html"))
                .content()
                .contains("there is no reference", "interrupted after 1 of 2 inputs");
    }
}
