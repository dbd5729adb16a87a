package io.github.ocs4j.chipset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SnapshotException;
import io.github.ocs4j.core.VideoStandard;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The shortcuts prove themselves: however time is cut up or looked at, frames, RAM and state come out the same. */
class DeterminismTest {
    private static final int ACTIONS = 3000;

    /** Set to 10000000 for the long run. */
    private static final int RANDOM_WRITES = Integer.getInteger("ocs4j.randomWrites", 200_000);

    private static RandomHost inLargeSteps(long seed) {
        return new RandomHost(seed, (host, clocks) -> host.chips.advance(clocks), false);
    }

    private static void assertSame(RandomHost actual, RandomHost expected) {
        assertThat(actual.seen).as("what the host read").isEqualTo(expected.seen);
        assertThat(Arrays.equals(actual.chips.save(), expected.chips.save()))
                .as("frames, RAM and state")
                .isTrue();
    }

    @Property(tries = 25, shrinking = ShrinkingMode.OFF)
    void largeStepsEqualSingleSteps(@ForAll long seed) {
        RandomHost single = new RandomHost(
                seed,
                (host, clocks) -> {
                    for (int i = 0; i < clocks; i++) {
                        host.chips.advance(1);
                    }
                },
                true);
        assertSame(inLargeSteps(seed).run(ACTIONS), single.run(ACTIONS));
    }

    /** With no planes, the last slot of a run of fetch units is free for a sprite. */
    @Test
    void spriteFetchInsideAnEmptyUnitIsMade() {
        largeStepsEqualSingleSteps(133);
    }

    /**
     * After a line with no strobe, a row can begin in blanking; a word that arrives then lifts the border only until
     * $10.
     */
    @Test
    void planesThatArriveAtTheStartOfABlankRowAreForgotten() {
        largeStepsEqualSingleSteps(1402);
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void beamMovedForwardInTheFirstLineRunsOn() {
        Chipset chips = Chipset.builder().build();
        chips.write(Register.VHPOSW, 0xA0);
        chips.advance(1000);
        assertThat(chips.clock()).isEqualTo(1000);
        largeStepsEqualSingleSteps(41);
    }

    @Property(tries = 25, shrinking = ShrinkingMode.OFF)
    void observingAndInspectingChangeNothing(@ForAll long seed) {
        RandomHost observed = inLargeSteps(seed);
        Chipset chips = observed.chips;
        chips.inspect().probePixel(400, 100, trace -> {});
        chips.inspect().addObserver(event -> {
            if (event.clock() % 7 == 0) {
                chips.inspect().peek(Register.CLXDAT);
            }
        });
        assertSame(inLargeSteps(seed).run(ACTIONS), observed.run(ACTIONS));
    }

    @Property(tries = 8, shrinking = ShrinkingMode.OFF)
    void savingAndRestoringAtRandomClocksEqualsAnUnbrokenRun(@ForAll long seed) {
        Random random = new Random(seed);
        RandomHost broken = new RandomHost(
                seed,
                (host, clocks) -> {
                    int before = random.nextInt(clocks + 1);
                    host.chips.advance(before);
                    if (random.nextInt(200) == 0) {
                        host.chips = Chipset.load(host.chips.save());
                    }
                    host.chips.advance(clocks - before);
                },
                true);
        assertSame(broken.run(ACTIONS), inLargeSteps(seed).run(ACTIONS));
    }

    @Test
    void snapshotAfterALineWithNoStrobeOpens() {
        savingAndRestoringAtRandomClocksEqualsAnUnbrokenRun(232);
    }

    @Property(tries = 10, shrinking = ShrinkingMode.OFF)
    void interruptLevelHoldsUntilTheClockForeseen(@ForAll long seed) {
        RandomHost waiting = new RandomHost(
                seed,
                (host, clocks) -> {
                    Chipset chips = host.chips;
                    for (long end = chips.clock() + clocks; chips.clock() < end; ) {
                        int level = chips.interruptLevel();
                        long foreseen = chips.nextInterruptClock();
                        chips.advanceUntilInterrupt(end);
                        if (chips.interruptLevel() != level) {
                            assertThat(chips.clock()).isGreaterThanOrEqualTo(foreseen);
                        }
                    }
                },
                false);
        assertSame(waiting.run(ACTIONS), inLargeSteps(seed).run(ACTIONS));
    }

    @Test
    void restoringIntoARunningChipsetForgetsItsOwnRun() {
        RandomHost host = inLargeSteps(1).run(ACTIONS);
        byte[] snapshot = host.chips.save();
        host.run(ACTIONS).chips.restore(snapshot);
        Chipset fresh = Chipset.load(snapshot);
        host.chips.advance(100_000);
        fresh.advance(100_000);
        assertThat(Arrays.equals(host.chips.save(), fresh.save())).isTrue();
    }

    @Test
    void refusedSnapshotLeavesTheChipsetAsItWas() {
        Chipset chips = inLargeSteps(2).run(500).chips;
        byte[] before = chips.save();
        VideoStandard other = VideoStandard.values()[1 - chips.video().ordinal()];
        byte[] foreign = Chipset.builder().video(other).build().save();
        assertThatThrownBy(() -> chips.restore(foreign))
                .isInstanceOf(SnapshotException.class)
                .hasMessageContaining(other.name());
        assertThat(Arrays.equals(chips.save(), before)).isTrue();
    }

    @Test
    void randomWritesOverRandomRamGiveTheSameResultTwice() {
        assertThat(Arrays.equals(afterRandomWrites(), afterRandomWrites())).isTrue();
    }

    private static byte[] afterRandomWrites() {
        Random random = new Random(8);
        Chipset chips = Chipset.builder().build();
        random.nextBytes(chips.chipRam().bytes());
        for (int i = 0; i < RANDOM_WRITES; i++) {
            int offset = 0x20 + 2 * random.nextInt(0xF0);
            if (random.nextBoolean()) {
                chips.write(offset, random.nextInt());
            } else {
                chips.cpuBus().tryWriteWord(Register.BASE + offset, random.nextInt(), 20);
            }
            chips.advance(random.nextInt(8));
        }
        chips.runFrame();
        return chips.save();
    }

    @Test
    void endlessHostWritesInOneClockAreTaken() {
        Chipset chips = Chipset.builder().build();
        Scene.runTo(chips, 100, 100);
        for (int i = 0; i <= 5000; i++) {
            chips.write(Register.COLOR00, i & 0xFFF);
            chips.write(Register.BPLCON0, i & 0xC00);
            chips.write(Register.SPR1CTL, i << 7);
        }
        assertThat(chips.runFrame().pixel(400, 100)).isEqualTo(5000 & 0xFFF);
    }
}
