package io.github.ocs4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Crashes, hangs, breakpoints and symbols. */
class DebuggingTest extends PlantedFixture {
    @Test
    void aCrashShowsTheCpuAsTheInstructionFoundItAndStillWritesTheDumps() throws IOException {
        plant(21);

        assertThat(game("run", "--dump", "png,ram,profile")).isEqualTo(2);

        assertThat(err).hasLineCount(1).contains("address error", line("21 crash"));
        assertThat(out)
                .contains("D6 $00000005", "A0=score", "SR $0004")
                .containsPattern("cmpi.w #5,d6 .*\n.*bne.*\n +> \\$\\w+  move.w 1\\(a0\\),d0 +think\\+")
                .containsPattern("Call stack:\n +at .*\n +called from \\$\\w+ \\(turn\\+\\$\\w+, " + line("bsr\tthink")
                        + "\\)\nwrote");
        assertThat(list("o")).containsExactlyInAnyOrder("game.png", "game.ram", "game.profile");
    }

    @ParameterizedTest
    @ValueSource(ints = {36, 37})
    void aCrashOutsideTheCodeShowsTheJumpThatLeftItEvenFramesBefore(int mistake) throws IOException {
        plant(mistake);

        assertThat(game("run")).isEqualTo(2);

        assertThat(out)
                .containsPattern("The CPU left its code for \\$\\w+ here:\n.*" + line(mistake + " crash") + "\n");
    }

    @Test
    void aProfileGivesALibraryCallsSourceLineAndCountsItsJumpTableAsTheSystem() throws IOException {
        plant(CALLS_THE_SYSTEM);

        game("run", "--dump", "profile");

        assertThat(folder.resolve("o/game.profile"))
                .content()
                .containsPattern("BltClear at \\$\\w+ \\(setup\\+\\$\\w+, " + line("BltClear") + "\\)")
                .containsPattern("calls\\)\n.*\\(the system\\)\n.*setup\n\n");
    }

    @Test
    void theBusDumpNamesAddresses() throws IOException {
        plant(0);

        game("run", "--dump", "bus");

        assertThat(Files.readAllLines(folder.resolve("o/game.bus.tsv")))
                .startsWith("line\tslot\towner\taddress\tregister\tdata\tsymbol")
                .allMatch(row -> row.split("\t", -1).length == 7)
                .anyMatch(row -> row.matches(".*\tBLITTER\t.*\tBLTADAT\t\\$03C0\tship\\+\\$2"))
                .anyMatch(row -> row.matches(".*\tCPU\t.*\tthink, planted.s:\\d+"));
    }

    @Test
    void aCheckpointThatTimesOutShowsWhereTheCpuSpinsAndWhoCalledThat() throws IOException {
        plant(HANGS, "\"checkpoints\": {\"name\": \"done\", \"serial\": \"DONE\", \"limit\": 30}");

        assertThat(game("verify")).isEqualTo(1);

        assertThat(out)
                .containsPattern("The CPU spins here, for 99% of its recent time:\n +\\$\\w+  beq.s \\$\\w+ +stuck, "
                        + line("stuck:"))
                .containsPattern("called from .*" + line("bsr\tthink"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pc=start                 | frame 1,  | the CPU arrives at     | D6 $00000000
            pc=think                 | frame 2,  | (think, planted.s:     | D6 $00000001
            pc=think,hit=4           | frame 5,  | (think, planted.s:     | D6 $00000004
            pc=think,from=7          | frame 7,  | (think, planted.s:     | D6 $00000006
            pc=think,from=7,hit=2    | frame 8,  | (think, planted.s:     | D6 $00000007
            pc=wipe..clear,hit=2     | frame 2,  | (wipe+$2, planted.s:   | D6 $00000001
            write=score,hit=3        | frame 4,  | writes $0003 to $      | A0=score
            write=score+0x12         | frame 2,  | (score+$12)            | A0=score
            ram=ship                 | frame 2,  | (ship) to BLTADAT | (waitblit
            copper=sky               | frame 2,  | the Copper at          | (await
            write=BLTDMOD            | frame 2,  | (wipe+$A, planted.s:   | called from
            """)
    void aBreakpointStopsWhereItSays(String where, String frame, String event, String state) throws IOException {
        plant(0);

        assertThat(game("run", "--break", where)).as(out + err).isZero();

        assertThat(out.lines().findFirst().orElseThrow()).contains(frame, event);
        assertThat(out).contains(state);
    }

    @Test
    void theFirstOfSeveralBreakpointsStopsAndOneMayBeASourceLine() throws IOException {
        plant(0);

        assertThat(game("run", "--break", "pc=think", "--break", "pc=" + line("mulu"), "--break", "beam=9,9,from=9"))
                .isZero();

        assertThat(out.lines().findFirst().orElseThrow()).endsWith(line("mulu") + ")");
    }

    @Test
    void aNameThatTheProgramLacksIsAnErrorAndAMissIsAMismatch() throws IOException {
        plant(0);

        assertThat(game("run", "--break", "pc=nowhere")).isEqualTo(2);
        assertThat(err).contains("there is no symbol \"nowhere\"");
        assertThat(game("run", "--break", "pc=ponder")).isEqualTo(1);
        assertThat(out).contains("the breakpoint on the PC at ponder was not hit", "The CPU spins here");
    }

    @ParameterizedTest
    @CsvSource({"--slow, 00C00010", "--fast, 00200010"})
    void anyRamCanBeWatched(String option, String address) throws IOException {
        file(
                "a.exe",
                hex("000003F3 00000000 00000001 00000000 00000000 00000003 000003E9 00000003 33FC1234" + address
                        + "60FE4E71 000003F2"));

        assertThat(ocs4j("run", "./a.exe", option, "512k", "--break", "write=0x" + address, "--out", "./o"))
                .isZero();

        assertThat(out).contains("writes $1234 to $" + address.substring(2));
    }

    @Test
    void theBusDumpHasTheAddressAndDataOfSlowRam() throws IOException {
        file("a.rom", rom("33FC1234 00C00010 303900C00012 60F0"));

        ocs4j("run", "./a.rom", "--slow", "512k", "--frames", "2", "--dump", "bus", "--out", "./o");

        assertThat(Files.readAllLines(folder.resolve("o/a.bus.tsv")).stream()
                        .filter(row -> row.contains("CPU"))
                        .map(row -> row.substring(row.indexOf("CPU"))))
                .containsOnly("CPU\t$C00010\t\t$1234", "CPU\t$C00012\t\t$0000");
    }

    @Test
    void aProfileHasTheCpusTimeByFunctionAndSymbolsForBlitsAndTheCopper() throws IOException {
        plant(0);

        game("run", "--dump", "profile");

        assertThat(folder.resolve("o/game.profile"))
                .content()
                .containsPattern(
                        "calls\\)\n +\\d+ +[78]\\d\\.\\d% +\\d{5} +1  await\n +\\d+ +[12]\\d\\.\\d% +0 +3  waitblit\n")
                .contains("(wipe+$14, " + line("3 blitter-dma-off") + ")")
                .containsPattern("MOVE.*COLOR00.* sky\n");
    }

    @Test
    void anExplanationGivesStateSymbolsAndWhatWasNeverSet() throws IOException {
        plant(14);

        ocs4j("explain", "./in/game.exe", "--pixel", "396,29");

        assertThat(out)
                .contains(
                        "DMACON holds $03C1; on: DMAEN BPLEN COPEN BLTEN; off: SPREN",
                        "BPL1PT is at screen",
                        "(Copper depth)")
                .containsPattern("Never set by the program: .*BPL1MOD \\$0000")
                .containsPattern(
                        "from \\$\\w+ \\(screen\\+\\$1CC\\), last written by the blit that the CPU at PC \\$\\w+ \\(draw\\+")
                .doesNotContain("$8001");
    }

    @Test
    void anExplanationTellsOfWritesDuringABlitAndOfOneThatWasCutShort() throws IOException {
        plant(1);

        ocs4j("explain", "./in/game.exe", "--pixel", "300,200");

        assertThat(out)
                .containsPattern(
                        "Note: while it ran, BLTCON0, .* were written, first by .*" + line("1 blitter-busy-write"))
                .containsPattern("Note: it was cut short after \\d+ words");
    }

    @Test
    void anExplanationTellsOfAnOverwrittenCopperList() throws IOException {
        plant(4);

        ocs4j("explain", "./in/game.exe", "--pixel", "300,200");

        assertThat(out).containsPattern("the Copper is dead .*\\(sky\\).*written by the blit that .*wipe");
    }

    @Test
    void aFileWithNoSymbolsIsRefusedByName() throws IOException {
        plant(0);
        text("notes.txt", "none");

        assertThat(game("run", "--symbols", "./notes.txt")).isEqualTo(2);
        assertThat(err).contains("notes.txt: is neither an ELF file nor a hunk executable");
    }
}
