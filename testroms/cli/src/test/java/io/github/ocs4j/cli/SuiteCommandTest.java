package io.github.ocs4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

class SuiteCommandTest extends CommandFixture {
    private int suite(String command, String... more) {
        List<String> args = new ArrayList<>(List.of(command, "./in", "--refs", "./refs", "--frames", "3"));
        args.addAll(List.of(more));
        return ocs4j(args.toArray(String[]::new));
    }

    @Test
    void whatWasRecordedVerifiesUntilACopperWordChanges() throws IOException {
        file("in/a.chip", chip(0x111));
        file("in/deep/b.rom.gz", gzip(rom(0x222)));
        text("in/README", "Not an input.\n");

        assertThat(suite("record")).isZero();
        assertThat(list("refs")).containsExactlyInAnyOrder("a.png", "b.png");
        assertThat(suite("verify")).isZero();
        assertThat(ocs4j("verify", "./in/deep/b.rom.gz", "--refs", "./refs")).isZero();

        file("in/a.chip", chip(0x112));

        assertThat(suite("verify", "--out", "./o")).isEqualTo(1);
        assertThat(out)
                .startsWith("FAILED a: 151076 pixels differ in x 0..715, y 74..284; the first, at 0,74 (beam line $64")
                .contains("COLOR00 = $0112, written by the Copper at $001008")
                .endsWith("1 passed, 1 failed\n");
        assertThat(list("o")).containsExactlyInAnyOrder("a.actual.png", "a.diff.png");
        assertThat(suite("verify", "--ignore", "0,74,716,211")).isZero();
    }

    @Test
    void aRawDumpServesAsAReferenceAlsoInTheInputsSubfolder() throws IOException {
        file("in/deep/a.chip", chip(0x111));
        ocs4j("run", "./in/deep/a.chip", "--out", "./refs/deep", "--dump", "raw");

        assertThat(suite("verify")).isZero();
    }

    @Test
    void aMissingReferenceFailsAndADamagedOneIsBadInput() throws IOException {
        file("in/a.chip", chip(0));

        assertThat(suite("verify")).isEqualTo(1);
        assertThat(out).contains("there is no reference refs/a.png");

        text("refs/a.png", "oops");
        assertThat(suite("verify")).isEqualTo(2);
        assertThat(err).hasLineCount(1).contains("refs/a.png: is neither a PNG nor a raw dump");
    }

    @Test
    void namesakesKeepTheirOwnReferencesAlsoWhenVerifiedAlone() throws IOException {
        file("in/x/a.chip", chip(1));
        file("in/y/a.chip", chip(2));
        file("in/y/a.rom", rom(3));

        assertThat(suite("record")).isZero();

        assertThat(list("refs")).containsExactlyInAnyOrder("x-a.chip.png", "y-a.chip.png", "a.rom.png");
        for (String input : List.of("./in/x/a.chip", "./in/y/a.chip", "./in/y/a.rom")) {
            assertThat(ocs4j("verify", input, "--refs", "./refs")).isZero();
        }
    }

    @Test
    void shardsSplitASuiteWithNothingLeftOrRepeated() throws IOException {
        for (int i = 0; i < 5; i++) {
            file("in/" + i + ".chip", chip(i));
        }

        for (int shard = 1; shard <= 3; shard++) {
            assertThat(suite("record", "--shard", shard + "/3", "--jobs", "2")).isZero();
            assertThat(out).contains((shard < 3 ? 2 : 1) + " recorded, 0 unchanged");
        }

        assertThat(list("refs")).hasSize(5);
    }

    @Test
    void eachCheckpointHasItsOwnReferenceAndBudget() throws IOException {
        file("in/a.rom", rom(0x123));
        text("in/a.ocs4j.json", """
                {"checkpoints": [
                  {"name": "sent", "serial": "A"},
                  {"name": "later", "frame": 5, "budget": {"freeSlots": 71000}}]}
                """);

        assertThat(suite("record")).isZero();
        assertThat(list("refs")).containsExactlyInAnyOrder("a@sent.png", "a@later.png");
        assertThat(suite("verify")).isEqualTo(1);
        assertThat(out)
                .isEqualTo(
                        "FAILED a@later: only 69799 slots are free, under the budget of 71000\n1 passed, 1 failed\n");
    }

    @Test
    void aProgramThatCrashesOrEndsFailsRecordAndKeepsTheOldReference() throws IOException {
        file("in/game", executable("4E71 60FE"));
        suite("record");
        byte[] reference = Files.readAllBytes(folder.resolve("refs/game.png"));

        for (String code : List.of("4E71 4AFC", "7000 4E75")) {
            file("in/game", executable(code));
            for (String command : List.of("record", "verify")) {
                assertThat(suite(command)).isEqualTo(1);
                assertThat(out).containsPattern("FAILED game: not reached: frame \\d: .*boom");
            }
        }

        assertThat(folder.resolve("refs/game.png")).hasBinaryContent(reference);
    }

    @Test
    void aFolderWithNothingToRunIsAnError() throws IOException {
        text("in/notes.txt", "none");

        assertThat(suite("verify")).isEqualTo(2);
        assertThat(err)
                .isEqualTo(
                        "ocs4j: in: the folder holds nothing to run\nocs4j: skipped, as not programs: in/notes.txt\n");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void reportsGroupFailuresAndKeepNamesAsText() throws Exception {
        String name = "<img src=x onerror='a'> & \"b\" ]]>\u0001";
        for (String stem : List.of(name, "other", "same")) {
            file("in/" + stem + ".chip", chip(1));
        }
        suite("record");
        file("in/" + name + ".chip", chip(2));
        file("in/other.chip", chip(3));
        file("in/void.chip", new byte[0]);

        assertThat(suite("verify", "--report", "./r.html", "--junit-xml", "./r.xml"))
                .isEqualTo(2);

        Document xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("r.xml").toFile());
        Element first = (Element) xml.getElementsByTagName("testcase").item(0);
        assertThat(first.getAttribute("name")).isEqualTo(name.replace('\u0001', '?'));
        assertThat(first.getTextContent()).contains("$001008");
        assertThat(List.of("tests", "failures", "errors"))
                .map(xml.getDocumentElement()::getAttribute)
                .containsExactly("4", "2", "1");
        String html = Files.readString(folder.resolve("r.html"));
        assertThat(html)
                .contains("&lt;img src=x onerror=&#39;a&#39;&gt; &amp; &quot;b&quot;")
                .contains("Wrong border pixels, colour from the Copper (2)</h2>", "Bad input (1)</h2>")
                .doesNotContain("<img src=x", "<script");
        assertThat(html.split("src=\"data:image/png;base64,", -1)).hasSize(1 + 2 * 3);
    }

    /** These references are ocs4j's own frames, so they show only that a change has altered a benchmark's picture. */
    @Test
    void theBenchmarkWorkloadsStillGiveTheirRecordedFrames() {
        String workloads = System.getProperty("ocs4j.root") + "/testroms/cases/workloads";

        ocs4j("verify", workloads, "--refs", workloads);

        assertThat(out + err).isEqualTo("7 passed, 0 failed\n");
    }

    @Test
    void compareTakesPngAndRawDumps() throws IOException {
        file("a.chip", chip(1));
        file("b.chip", chip(2));
        ocs4j("run", "./a.chip", "./b.chip", "--frames", "2", "--out", "./", "--dump", "png,raw");

        assertThat(ocs4j("compare", "./a.png", "./a.raw")).isZero();
        assertThat(ocs4j("compare", "./a.png", "./b.raw", "--diff", "./d.png")).isEqualTo(1);
        assertThat(out).contains("151076 pixels differ", "is $002 but should be $001");
        assertThat(background("d.png")).isEqualTo(0xF0F);
        assertThat(ocs4j("compare", "./a.png", "./a.chip")).isEqualTo(2);
    }
}
