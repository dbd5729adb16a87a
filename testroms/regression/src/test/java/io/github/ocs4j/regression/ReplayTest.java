package io.github.ocs4j.regression;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.regression.explain.Recorder;
import io.github.ocs4j.regression.profile.Budget;
import io.github.ocs4j.regression.profile.Profiler;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Jumping to snapshots, and stepping under a monitor, must give what one plain run does. */
class ReplayTest {
    private static Scenario game() {
        return Scenario.of(Scenes.CASES.resolve("workloads").resolve("game.rom.gz"));
    }

    @Test
    void aCheckedRunEndsInThePlainRunsState() {
        Scenario scenario = game().at(3, Input.mouseMove(3, 4));

        assertThat(scenario.checked().start().runFrames(8).save())
                .isEqualTo(scenario.start().runFrames(8).save());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void writersFromTheMiddleOfALongRunAreNamedAsByARecorderThatSawItAll(boolean keepsSnapshots) {
        Code code = new Code().showRam();
        int[] list = Scenes.screen().build().words();
        for (int i = 0; i < list.length; i++) {
            code.store(list[i], Scenes.LIST + 2 * i);
        }
        code.write(Register.COP1LCL, Scenes.LIST).write(Register.DMACON, Dma.set(Dma.DMAEN, Dma.COPEN));
        code.delay(90)
                .store(0x8000, Scenes.PLANE)
                .delay(90)
                .write(Register.BPLCON2, 0x24)
                .delay(100)
                .store(0xC000, Scenes.PLANE)
                .hang();
        Scenario scenario = code.romScenario();
        List<Recorder> whole = new ArrayList<>();
        scenario.start(chips -> whole.add(Recorder.attach(chips))).runFrames(400);
        Run run = keepsSnapshots ? scenario.start().keepSnapshots() : scenario.start();

        String explanation = run.runFrames(400).explain(Scenes.LEFT, Scenes.TOP).toString();

        assertThat(explanation.lines().filter(line -> !line.startsWith("Only some")))
                .containsExactlyElementsOf(whole.get(0)
                        .explain(Scenes.LEFT, Scenes.TOP)
                        .toString()
                        .replace("Never set", "Never changed")
                        .lines()
                        .toList());
        assertThat(explanation)
                .containsPattern("BPL1DAT = \\$C000 .* in frame 2\\d\\d ")
                .contains("BPLCON2 $0024 (PC", "Only some frames");
    }

    @Test
    void aProfileFromASnapshotHasTheScriptedInputAndTheSameSlots() {
        Scenario scenario = new Code()
                .showForever(0xDFF00A)
                .romScenario()
                .at(5, Input.mouseMove(1, 0))
                .at(295, Input.mouseMove(2, 0));
        List<Profiler> live = new ArrayList<>();
        Run run = scenario.start(chips -> live.add(Profiler.attach(chips, 299)))
                .keepSnapshots()
                .runFrames(300);

        assertThat(run.profile().transfers())
                .isEqualTo(live.get(0).profile().transfers())
                .contains("COLOR00\t$0003");
    }

    @Test
    void aJavaProgramDropsAFrameWhenItsTurnTakesTwo() {
        Run run = Scenario.of("slow", chips -> () -> {
                    chips.runFrame();
                    if (chips.frameCount() == 7) {
                        chips.runFrame();
                    }
                })
                .start()
                .runFrames(10);

        assertThat(run.overBudget(8, List.of(Budget.droppedFrames(1)))).isEmpty();
        assertThat(run.overBudget(8, List.of(Budget.droppedFrames(0))))
                .singleElement()
                .asString()
                .startsWith("1 of 8 frames");
    }
}
