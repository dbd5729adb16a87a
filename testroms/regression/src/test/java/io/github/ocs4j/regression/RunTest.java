package io.github.ocs4j.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import java.nio.file.Path;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class RunTest {
    private static int background(Run run) {
        return run.picture().pixel(300, 150);
    }

    /** Shows a colour that depends on the frame, counted from 1, with a white line above it. */
    private static Scenario colours(IntUnaryOperator colourOfFrame) {
        return Scenario.of("colours", chips -> () -> {
            chips.write(Register.COLOR00, 0xFFF);
            chips.advance(40 * 227);
            chips.write(Register.COLOR00, colourOfFrame.applyAsInt((int) chips.frameCount() + 1));
        });
    }

    @Test
    void framesCountCompleteFieldsFromPowerOn() {
        Run run = colours(frame -> frame).start().runFrames(7);

        assertThat(run.chipset().frameCount()).isEqualTo(7);
        assertThat(background(run)).isEqualTo(7);
    }

    @Test
    void aProgramThatPassesSeveralFieldsInAStepStillGivesTheFrameAskedFor() {
        Run run = Scenario.of("slow", chips -> () -> {
                    for (int i = 0; i < 3; i++) {
                        chips.write(Register.COLOR00, (int) chips.frameCount() + 1);
                        chips.runFrame();
                    }
                })
                .start();

        assertThat(background(run.runTo(4))).isEqualTo(4);
        assertThat(run.explain(300, 150).colourWrite().orElseThrow().frame()).isEqualTo(4);
        assertThat(background(run.runFrames(1))).isEqualTo(5);
    }

    @Test
    void aProgramsSetUpIsNotCounted() {
        Run run = Scenario.of("loader", chips -> {
                    chips.runFrame();
                    chips.runFrame();
                    return () -> chips.write(Register.COLOR00, 0x0F0);
                })
                .start();

        assertThat(run.runFrames(1).picture()).isEqualTo(Scenes.plain(0x0F0));
        assertThat(run.chipset().frameCount()).isEqualTo(3);
    }

    @Test
    void anInterlacedDumpHasTheLongFieldOnItsEvenRows() {
        Scenario scenario = Scenario.of("lace", chips -> {
            chips.write(Register.BPLCON0, 0x0204);
            return () -> chips.write(Register.COLOR00, chips.read(Register.VPOSR) >= 0x8000 ? 0xF00 : 0x00F);
        });

        for (int frames = 4; frames <= 5; frames++) {
            Picture picture = scenario.start().runFrames(frames).picture();
            assertThat(picture).hasToString("716 x 570");
            assertThat(picture.pixel(300, 200)).isEqualTo(0xF00);
            assertThat(picture.pixel(300, 201)).isEqualTo(0x00F);
        }
        assertThat(scenario.video(VideoStandard.NTSC).start().runFrames(3).picture())
                .hasToString("716 x 482");
    }

    @Test
    void aPictureSettlesWhenItStopsChanging() {
        Run run = colours(frame -> Math.min(frame, 9)).start().runUntil(Checkpoint.settled(3, 50));

        assertThat(run.frames()).isEqualTo(11);
    }

    @Test
    void aBlankScreenWhileLoadingIsNotTakenForSettled() {
        Run run = colours(frame -> frame < 10 ? 0xFFF : 0x00F).start().runUntil(Checkpoint.settled(3, 50));

        assertThat(background(run)).isEqualTo(0x00F);
        assertThat(colours(frame -> 0xFFF)
                        .start()
                        .runUntil(Checkpoint.settled(3, 8))
                        .frames())
                .isEqualTo(8);
    }

    @Test
    void aWaitEndsAtItsLimit() {
        Scenario restless = colours(frame -> frame);

        assertThatThrownBy(
                        () -> restless.start().runUntil(Checkpoint.settled(2, 6).from(3)))
                .hasMessage("frame 9: the picture did not settle within 6 frames");
        assertThatThrownBy(() -> restless.start().runUntil(Checkpoint.serial("OK", 2)))
                .hasMessage("frame 2: the serial port did not send \"OK\" within 2 frames");
    }

    @Test
    void aRunCanWaitForAPicture() {
        Scenario scenario = colours(frame -> frame);
        Picture sixth = scenario.start().runFrames(6).picture();

        assertThat(scenario.start()
                        .runUntil(Checkpoint.matching(sixth, Comparison.exact(), 20))
                        .frames())
                .isEqualTo(6);
    }

    @Test
    void aSerialMarkerGivesTheFirstWholeFrameAfterIt() {
        Code code = new Code().delay(2).write(Register.COLOR00, 0x0F0).print("GO");
        Run run = code.delay(3)
                .write(Register.COLOR00, 0xF00)
                .print("GO")
                .hang()
                .romScenario()
                .start();

        assertThat(run.runUntil(Checkpoint.serial("GO", 20)).picture()).isEqualTo(Scenes.plain(0x0F0));
        assertThat(run.runUntil(Checkpoint.serial("GO", 20)).picture()).isEqualTo(Scenes.plain(0xF00));
        assertThat(run.serial()).isEqualTo("GOGO");
    }

    @Test
    void scriptedInputReachesTheProgramAtItsFrame() {
        Run mouse = showing(0xDFF00A).at(2, Input.mouseMove(0x34, 2)).start();
        Run joystick = showing(0xDFF00C).at(1, Input.joystick(-1, 0, false)).start();
        Run fire = showing(0xBFE001).at(1, Input.joystick(0, 0, true)).start();
        Run key = showing(0xBFEC01).at(1, Input.keyDown("Esc")).start();

        assertThat(background(mouse.runTo(2))).isZero();
        assertThat(background(mouse.runTo(3))).isEqualTo(0x234);
        assertThat(background(joystick.runTo(2))).isEqualTo(0x300);
        assertThat(background(fire.runTo(2)) & 0xC0).isEqualTo(0x40);
        assertThat(background(key.runTo(3))).isEqualTo(~(0x45 << 1) & 0xFF);
    }

    @Test
    void inputGivenDuringARunIsRepeatedToExplainIt() {
        Run run = showing(0xDFF00A)
                .start()
                .runFrames(2)
                .input(Input.mouseMove(5, 0))
                .runFrames(2);

        assertThat(run.explain(300, 150).colour()).isEqualTo(5);
    }

    private static Scenario showing(int address) {
        return new Code().showForever(address).romScenario();
    }

    @Test
    void keysWithoutAMachineAreRefused() {
        assertThatThrownBy(() ->
                        Scenes.scenario(Scenes.screen()).tap(0, "a").start().runFrames(1))
                .hasMessageContaining("keys need a machine");
    }

    @Test
    void aCrashNamesTheFrameAndTheSymbol() {
        Run run = executable(new Code().delay(2).words(Code.ILLEGAL)).start();

        assertThatThrownBy(() -> run.runFrames(20))
                .isInstanceOfSatisfying(
                        RunException.class, e -> assertThat(e.reason()).isEqualTo(RunException.Reason.CRASH))
                .hasMessageMatching("frame [34]: .*main\\+.*");
    }

    @Test
    void aProgramThatEndsAfterItsMarkerHasReachedIt() {
        Scenario scenario = executable(new Code().delay(2).print("DONE\n").words(Code.RTS));

        assertThat(scenario.start().runUntil(Checkpoint.serial("DONE", 20)).serial())
                .startsWith("DONE");
        assertThatThrownBy(() -> scenario.start().runUntil(Checkpoint.frame(20)))
                .isInstanceOfSatisfying(
                        RunException.class, e -> assertThat(e.reason()).isEqualTo(RunException.Reason.EXIT));
    }

    @Test
    void aBootBlockRunsWithNoRom() {
        byte[] disk = new Code()
                .write(Register.DMACON, 0x7FFF)
                .write(Register.COLOR00, 0x4A4)
                .hang()
                .disk();

        assertThat(background(Scenario.of(Path.of("GAME.ADF"), disk).start().runFrames(3)))
                .isEqualTo(0x4A4);
    }

    private static Scenario executable(Code code) {
        return Scenario.of(Path.of("program"), code.executable());
    }
}
