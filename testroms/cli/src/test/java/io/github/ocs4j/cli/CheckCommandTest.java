package io.github.ocs4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.ocs4j.regression.check.Rule;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest extends PlantedFixture {
    /** A mistake's number, its rule, the Copper's symbol where no line of code is to blame, and what is said. */
    private static final String PLANTED = """
            1  | blitter-busy-write         |           | the CPU wrote BLTCON0 during the blit that
            2  | blit-result-early          |           | (screen+$2710) before the end of the blit
            3  | blitter-dma-off            |           | DMACON is $0381
            4  | blit-over-copper           |           | (sky) to $0000,$0000
            5  | blit-over-code             |           | (spare, planted.s:
            6  | blit-past-allocation       |           | 40 bytes past the end of the 400 bytes that were allocated at
            7  | odd-pointer                |           | (screen+$1), which is odd
            8  | pointer-outside-chip-ram   |           | BPL1PT was given $C0
            9  | null-plane-pointer         | planes+$4 | BPL1PT is 0
            10 | pointer-not-refreshed      |           | BPL1PT is not written again
            11 | write-only-read            |           | the CPU read BPLCON1, which is write-only, with clr.w
            12 | read-only-write            |           | wrote $0020 to INTREQR
            13 | byte-write                 |           | COLOR00, which got $0F0F
            14 | register-never-set         | depth     | relies on BPL1MOD
            15 | copper-runaway             | ground+$4 | found no end to its list
            16 | copper-forbidden-move      | sky       | it needs CDANG
            17 | copper-wait-passed         | ground    | for line $10 after it has waited for $80
            18 | null-write                 |           | the CPU wrote to $000012
            19 | interrupt-not-acknowledged |           | VERTB still set
            20 | interrupt-changes-register |           | with D0 changed
            21 | crash                      |           | an address error
            22 | pointer-not-refreshed      |           | sprite DMA is on
            23 | null-write                 |           | a blit wrote to $000000
            24 | blit-past-allocation       |           | 40 bytes past the end of screen, into ship
            25 | register-never-set         | depth     | relies on COLOR01
            26 | blit-past-allocation       |           | which was freed at
            27 | register-never-set         |           | a sample relies on AUD0PER
            28 | interrupt-not-acknowledged |           | BLIT still set
            29 | null-write                 |           | the CPU wrote to $000FA0
            34 | null-write                 |           | the CPU wrote to $00000C, with clr.l
            35 | null-write                 |           | the CPU wrote to $000028
            36 | crash                      |           | rts went to $020000, which is not code; at $07FFF0
            37 | crash                      |           | jsr (a4) went to $
            38 | copper-forbidden-move      | planes    | it needs CDANG
            41 | null-sprite-pointer        |           | SPR2PT is 0
            42 | sprite-runaway             |           | (arrow) has no end, and SPR0PT ran on to $1040,$1100
            43 | sprite-runaway             |           | ran on to $C080,$C100
            """;

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = PLANTED)
    void aPlantedMistakeIsFoundAtItsPlaceAndNothingElseIs(int mistake, String rule, String symbol, String what)
            throws IOException {
        plant(mistake);

        assertThat(game("check")).isEqualTo(1);

        String place = symbol == null ? line(" " + mistake + " " + rule) : symbol;
        assertThat(out.lines().filter(line -> line.startsWith(place + ": " + rule + ": ")))
                .as(out)
                .singleElement()
                .asString()
                .contains(what);
        assertThat(out)
                .containsPattern("in frame \\d+, line \\$\\w+ slot \\$\\w\\w, at \\$\\w{6} \\(\\w+")
                .contains(Rule.of(rule).why(), "game.exe: 1 finding in");
    }

    @Test
    void everyRuleHasAPlantedMistake() {
        assertThat(Rule.values()).allMatch(rule -> PLANTED.contains("| " + rule.id() + " "));
    }

    @Test
    void theCorrectTwinHasNoFindings() throws IOException {
        plant(0);

        assertThat(game("check", "--frames", "140")).isZero();
        assertThat(out).isEqualTo("in/game.exe: no findings in 140 frames\n");
    }

    @Test
    void spritesThatAreReusedOrUnusedHaveNoFindings() throws IOException {
        plant(SHOWS_SPRITES);

        assertThat(game("check", "--frames", "30")).as(out).isZero();
    }

    @Test
    void aFindingCountsItsRepeats() throws IOException {
        plant(11);

        game("check");
        int fewer = Integer.parseInt(out.replaceAll("(?s).* (\\d+) times, first.*", "$1"));
        game("check", "--frames", "17");

        assertThat(out).contains((fewer + 5) + " times, first");
    }

    @Test
    void aRuleCanBeTurnedOffInTheSettingsOrOnTheCommandLine() throws IOException {
        plant(11);
        assertThat(game("check", "--off", "byte-write,write-only-read")).isZero();

        plant(11, "\"frames\": 5, \"rulesOff\": [\"write-only-read\"]");
        assertThat(game("check")).isZero();

        plant(11, "\"rulesOff\": [\"write-only\"]");
        assertThat(game("check")).isEqualTo(2);
        assertThat(err).contains("/rulesOff/0: there is no rule \"write-only\"");
    }

    @Test
    void verifyFailsOnFindingsOnlyWhenAskedAndReportsThem() throws IOException {
        plant(12);
        game("record");
        assertThat(game("verify")).isZero();

        assertThat(game("verify", "--check", "--report", "./r.html", "--junit-xml", "./r.xml"))
                .isEqualTo(1);

        assertThat(out).startsWith("FAILED game (checks): 1 finding: read-only-write");
        assertThat(List.of("r.html", "r.xml"))
                .allSatisfy(
                        report -> assertThat(folder.resolve(report)).content().contains(line("12 read-only-write")));
        plant(12, "\"frames\": 12, \"check\": true");
        assertThat(game("verify")).isEqualTo(1);
    }

    @Test
    void aWrongPictureComesWithTheFindingsThatMayHaveCausedIt() throws IOException {
        plant(0);
        game("record");
        plant(16);

        assertThat(game("verify")).isEqualTo(1);

        assertThat(out).contains("sky: copper-forbidden-move", "Note: the Copper is dead from line $80");
    }

    @Test
    void aRomThatIsTheProgramIsCheckedButASystemIsNot() throws IOException {
        byte[] rom = rom("4279 00DFF180 60FE");
        file("game.rom", rom);
        System.arraycopy("exec.library".getBytes(UTF_8), 0, rom, 1000, 12);
        file("system.rom", rom);

        assertThat(ocs4j("check", "./game.rom", "--frames", "2")).isEqualTo(1);
        assertThat(out).startsWith("$FC0008: write-only-read");

        assertThat(ocs4j("check", "./system.rom", "--frames", "2")).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).contains("nothing was checked, since only the ROM ran");
    }

    @Test
    void theGelLayerMakesNoMistakes() {
        assertThat(ocs4j("check", "bobs", "vsprites", "doublebuffer", "--frames", "10"))
                .as(out)
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"planted, .", "ship, .", "ship, fixed"})
    void theProgramsAreBuiltFromTheirSources(String name, String subfolder) throws Exception {
        assumeTrue(isInstalled("m68k-linux-gnu-as"), "binutils-m68k-linux-gnu is not installed");

        Process build = new ProcessBuilder("sh", AMIGA.resolve("build").toString(), name, folder.toString())
                .directory(AMIGA.resolve(subfolder).toFile())
                .redirectErrorStream(true)
                .start();

        assertThat(build.getInputStream()).hasContent("");
        assertThat(build.waitFor()).isZero();
        assertThat(folder.resolve(name + ".exe"))
                .hasSameBinaryContentAs(AMIGA.resolve(subfolder).resolve(name + ".exe"));
    }

    /** Returns a disk whose boot block has some code. */
    private static byte[] bootable(String code) {
        ByteBuffer disk = ByteBuffer.allocate(901_120).put(hex("444F5300 00000000 00000000" + code));
        long sum = 0;
        for (int at = 0; at < 1024; at += 4) {
            sum += Integer.toUnsignedLong(disk.getInt(at));
            sum = (sum & 0xFFFF_FFFFL) + (sum >> 32);
        }
        return disk.putInt(4, (int) ~sum).array();
    }

    @ParameterizedTest
    @CsvSource({
        "42B8 0000 42B8 0004, 0", // clr.l 0.w and 4.w
        "91C8 303C 01FF 20C1 51C8 FFFC, 0", // a loop that clears 2 KiB from address 0
        "91C8 3140 0012, 1" // move.w d0,$12(a0) with a0 = 0
    })
    void aProgramThatTakesOverOwnsLowMemoryButNotThroughANullPointer(String code, int status) throws IOException {
        // Interrupts go off, and it moves to a stack of its own.
        file("a.adf", bootable("33FC7FFF00DFF09A 4FF900070000" + code + "60FE"));

        assertThat(ocs4j("check", "./a.adf", "--frames", "3")).as(out + err).isEqualTo(status);
    }
}
