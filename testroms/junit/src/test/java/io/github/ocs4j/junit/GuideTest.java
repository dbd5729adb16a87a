package io.github.ocs4j.junit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.regression.Input;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.Scenario;
import io.github.ocs4j.regression.check.Checker;
import io.github.ocs4j.regression.explain.Explanation;
import io.github.ocs4j.regression.explain.Recorder;
import io.github.ocs4j.regression.profile.Breakpoint;
import io.github.ocs4j.regression.profile.Budget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/regression-testing.md. */
class GuideTest {
    private static final String EXECUTABLE = "000003F3 00000000 00000001 00000000 00000000 00000005 000003E9 00000005"
            + "33FC 7FFF 00DFF096" // move.w #$7FFF,DMACON
            + "33F9 00DFF00C 00DFF180" // loop: move.w JOY1DAT,COLOR00
            + "60F4" // bra.s loop
            + "000003F2";

    private Path game;
    private final Path blits = Path.of(System.getProperty("ocs4j.root"), "testroms/cases/blit-fill-14.chip.gz");

    @BeforeEach
    void writeExecutable(@TempDir Path folder) throws IOException {
        game = Files.write(folder.resolve("game"), HexFormat.of().parseHex(EXECUTABLE.replace(" ", "")));
    }

    @FrameTest
    void theJoystickPicksAColour(Frames frames) {
        Run run = Scenario.of(game)
                .tap(5, "space")
                .at(10, Input.joystick(-1, 0, true))
                .start()
                .runFrames(20);
        frames.assertMatches(run);
    }

    @FrameTest
    void anyHostCanBeExplained(Frames frames) {
        Chipset chips = Chipset.builder().build();
        try (Recorder recorder = Recorder.attach(chips)) {
            chips.tag("sky");
            chips.write(Register.COLOR00, 0x48F);
            chips.runFrame();
            frames.assertMatches(recorder);
        }
    }

    @FrameTest
    void theBlitterKeepsToItsBudget(Frames frames) {
        Run run = Scenario.of(blits).start().runFrames(3);
        frames.assertWithin(run, Budget.blitterDoneBy(240), Budget.atMost(2000, SlotOwner.BLITTER));
    }

    @Test
    void aPixelNamesItsWriter() {
        Run run = Scenario.of(blits).start().runFrames(3);
        Explanation why = run.explain(300, 100);
        assertThat(why.colourWrite().orElseThrow().copperInstruction()).isEqualTo(0x143C);
    }

    @Test
    void aBreakpointGivesTheClock() {
        Run run = Scenario.of(blits).start().runFrames(3);
        Breakpoint.Hit hit = run.runUntil(Breakpoint.write(Register.BLTSIZE), 1);
        assertThat(hit.beam().line()).isEqualTo(0x30);
    }

    @FrameTest
    void anyHostCanBeChecked(Frames frames) {
        Chipset chips = Chipset.builder().build();
        try (Checker checker = Checker.attach(chips)) {
            chips.write(Register.COLOR00, 0x48F);
            chips.runFrame();
            frames.assertNoFindings(checker);
        }
    }

    @FrameTest
    void theGameKeepsUpAndBreaksNoRule(Frames frames) {
        Run run = Scenario.of(game).checked().start().runFrames(20);
        frames.assertNoFindings(run);
        frames.assertWithin(run, 10, Budget.atMost(2000, SlotOwner.BLITTER), Budget.repeatedFrames(10));
    }
}
