package io.github.ocs4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Budgets over ranges, times that count from a checkpoint, and what a reference keeps beside its picture. */
class BudgetsAndExtrasTest extends PlantedFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "droppedFrames": 0                  | 5 of 10 frames break a budget; | (ponder 8
            "droppedFrames": 4, "loop": "turn"  | 5 of 10 frames break a budget, where 4 may | does not pass turn
            "repeatedFrames": 0                 | 5 of 10 frames break a budget; | repeats the last
            """)
    void aGameThatFallsToHalfSpeedBreaksABudget(String budget, String count, String cause) throws IOException {
        String settings = "\"frames\": 24, \"allow\": 9999, \"budget\": {\"frames\": 10, " + budget + "}";
        plant(0, settings);
        game("record");
        assertThat(game("verify")).as(out + err).isZero();

        plant(TOO_SLOW, settings);

        assertThat(game("verify")).isEqualTo(1);
        assertThat(out).contains(count, cause);
    }

    @Test
    void aRangeIsHeldToItsWorstFrame() throws IOException {
        // Only the third turn has one more blit, of two words.
        String budget = "\"frames\": 12, \"budget\": {\"blitterSlots\": 5336";
        plant(5, budget + "}");
        game("record");
        assertThat(game("verify")).as(out).isZero();

        plant(5, budget + ", \"from\": 2}");

        assertThat(game("verify")).isEqualTo(1);
        assertThat(out).contains("1 of 11 frames break a budget; at worst, in frame 4, BLITTER has 5338 slots");
    }

    @Test
    void whatCameBeforeASnapshotIsNeitherFreeNorExplained() throws IOException {
        plant(0);
        game("run", "--break", "beam=200,0,from=5", "--dump", "state");
        text("o/game.ocs4j.json", "{\"frames\": 1, \"budget\": {\"blitterSlots\": 100, \"freeSlots\": 50000}}");
        ocs4j("record", "./o/game.state", "--refs", "./refs");

        assertThat(ocs4j("verify", "./o/game.state", "--refs", "./refs")).isEqualTo(1);
        assertThat(out).contains("BLITTER's slots cannot be checked", "the free slots cannot be checked");

        assertThat(ocs4j("explain", "./o/game.state", "--pixel", "300,100")).isEqualTo(2);
        assertThat(err).contains("was drawn before the snapshot");
        assertThat(ocs4j("explain", "./o/game.state", "--pixel", "300,250")).isZero();
        assertThat(out).contains("Layer: the background");
    }

    @Test
    void eventsAndCheckpointsCountFromAnEarlierCheckpointInEveryCommand() throws IOException {
        // It sends "A", and then shows the mouse's counters.
        file("in/a.rom", rom("33FC014100DFF030 33F900DFF00A00DFF180 60F4"));
        text("in/a.ocs4j.json", """
                {"events": [{"after": "ready", "frame": 3, "mouse": [5, 0]}],
                 "checkpoints": [
                  {"name": "ready", "serial": "A", "from": 6},
                  {"name": "before", "after": "ready", "frame": 3},
                  {"name": "moved", "after": "before", "frame": 1}]}
                """);

        assertThat(ocs4j("record", "./in", "--refs", "./refs")).as(err).isZero();

        assertThat(background("refs/a@before.png")).isZero();
        assertThat(background("refs/a@moved.png")).isEqualTo(5);
        ocs4j("run", "./in/a.rom", "--frames", "10", "--out", "./o");
        assertThat(background("o/a.png")).isZero();
        ocs4j("run", "./in/a.rom", "--frames", "11", "--out", "./o");
        assertThat(background("o/a.png")).isEqualTo(5);
    }

    @Test
    void keptRegistersTellWhatChanged() throws IOException {
        plant(0);
        game("record", "--keep", "registers");
        assertThat(list("refs")).containsExactlyInAnyOrder("game.png", "game.registers.json");
        assertThat(game("record")).isZero();
        assertThat(out).contains("1 unchanged");

        plant(WRONG_MODULO);
        assertThat(game("verify")).isEqualTo(1);
        assertThat(out)
                .containsPattern("recorded:\n +BLTDMOD was \\$0026, is \\$0024 in blit 3, set by .*"
                        + line("d0,BLTDMOD") + "\\)\n +Pixel");

        plant(25);
        game("verify");
        assertThat(out).contains("COLOR01 was $0FFF, is $0000 on line $37");
    }

    @Test
    void soundCanBeAReference() throws IOException {
        plant(0);
        game("record", "--keep", "sound");
        assertThat(game("verify")).as(out + err).isZero();

        plant(TOO_QUIET);

        assertThat(game("verify")).isEqualTo(1);
        assertThat(out).contains("the sound differs on the left (channels 0 and 3) from 0.00");
        assertThat(list("o")).containsExactly("game.actual.wav");
        game("record");
        assertThat(out).contains("replaced refs/game.sound.wav");
        assertThat(game("verify")).isZero();
    }
}
