package io.github.ocs4j.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.regression.profile.Breakpoint;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest {
    @TempDir
    Path folder;

    private static Scenario workload(String name) {
        return Scenario.of(Scenes.CASES.resolve("workloads").resolve(name + ".gz"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"display.chip", "game.rom"})
    void aRunThatGoesThroughFilesAtRandomClocksEqualsTheUnbrokenOne(String name) {
        Random random = new Random(5);
        Path file = folder.resolve("run.state");
        Run run = workload(name).start().runFrames(20);
        int midBlit = 0;
        for (int i = 0; i < 8; i++) {
            run.runUntil(Breakpoint.beam(random.nextInt(313), random.nextInt(227)), 2);
            midBlit += run.chipset().inspect().isBlitting() ? 1 : 0;
            run.save(file);
            run = Scenario.of(file).start();
        }
        run.runFrames(1);

        Run unbroken = workload(name).start().runFrames(run.chipset().frameCount());
        assertThat(midBlit).isPositive();
        assertThat(run.picture()).isEqualTo(unbroken.picture());
        assertThat(run.chipset().chipRam().bytes())
                .isEqualTo(unbroken.chipset().chipRam().bytes());
    }

    @Test
    void aRunFromASnapshotIsExplainedAsFarAsItWasSeen() {
        byte[] snapshot = workload("display.chip").start().runFrames(3).save();

        Run run = Scenario.of(Path.of("a.state"), snapshot).start().runFrames(1);

        assertThat(run.explain(300, 100).toString())
                .contains("of frame 4", "Plane 5")
                .doesNotContain("Warning");
    }

    @Test
    void aDamagedOrNewerFileIsRefusedByName() {
        byte[] damaged = Scenes.scenario(Scenes.screen()).start().runFrames(1).save();
        byte[] newer = damaged.clone();
        damaged[damaged.length / 2] ^= 1;
        newer[9]++;

        assertThatThrownBy(Scenario.of(Path.of("a.state"), damaged)::start)
                .hasMessage("a.state: the snapshot is damaged: its checksum is wrong");
        assertThatThrownBy(Scenario.of(Path.of("b.state"), newer)::start)
                .hasMessageStartingWith("b.state: the snapshot is from a newer release");
    }
}
