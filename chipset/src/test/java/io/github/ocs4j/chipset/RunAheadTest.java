package io.github.ocs4j.chipset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.ocs4j.core.Register;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** What the chips promise a CPU, and the rounds that they run for it, are what single accesses would give. */
class RunAheadTest {
    private static final int DMACONR = Register.BASE + Register.DMACONR.offset();
    private static final int CODE = 0x70000;

    private static RandomHost host(long seed, boolean plain) {
        return new RandomHost(seed, (host, clocks) -> host.chips.advance(clocks), plain);
    }

    @Property(tries = 15, shrinking = ShrinkingMode.OFF)
    void promisedSlotsAreTheFreeOnes(@ForAll long seed) {
        RandomHost quick = host(seed, false);
        RandomHost plain = host(seed, true);
        for (int i = 0; i < 300; i++) {
            Chipset chips = plain.run(5).chips;
            long start = quick.run(5).chips.clock();
            long promised = quick.chips.cpuBus().freeSlotsAt(start);
            for (; promised != 0; promised &= promised - 1) {
                chips.cpuBus().waitForSlot();
                assertThat(chips.clock()).isEqualTo(start + Long.numberOfTrailingZeros(promised) + 1);
            }
            quick.chips.cpuBus().idleUntil(chips.clock());
        }
    }

    @Property(tries = 15, shrinking = ShrinkingMode.OFF)
    void repeatedRoundsEqualRoundsMadeOneByOne(@ForAll long seed) {
        RandomHost quick = host(seed, false);
        RandomHost plain = host(seed, true);
        WaitLoop loop = new WaitLoop();
        for (int i = 0; i < 300; i++) {
            Chipset chips = plain.run(5).chips;
            int code = chips.readWord(CODE);
            int busy = chips.inspect().peek(Register.DMACONR) & 0x4000;
            loop.clear();
            loop.idle(1);
            loop.read(DMACONR, busy, 0x4000);
            loop.idle(i % 4 + 1);
            loop.read(CODE, code, 0xFFFF);
            long start = quick.run(5).chips.clock();
            long end = quick.chips.cpuBus().repeat(loop, start, start + 200);
            while (chips.clock() < end) {
                assertThat(chips.cpuBus().readWordAt(chips.clock() + 1, DMACONR) & 0x4000)
                        .isEqualTo(busy);
                assertThat(chips.cpuBus().readWordAt(chips.clock() + i % 4 + 1, CODE))
                        .isEqualTo(code);
            }
            assertThat(chips.clock()).isEqualTo(end);
        }
        assertThat(Arrays.equals(quick.chips.save(), plain.chips.save())).isTrue();
    }

    @Test
    void quietLineIsPromisedAndRepeated() {
        Chipset chips = Chipset.builder().build();
        long start = chips.clock() + 20;
        assertThat(chips.cpuBus().freeSlotsAt(start)).isEqualTo(-1);
        WaitLoop loop = new WaitLoop();
        loop.idle(4);
        loop.waitForSlot();
        assertThat(chips.cpuBus().repeat(loop, start, start + 103)).isEqualTo(start + 100);
    }

    @Test
    void loopRefusesStepsThatCannotBe() {
        WaitLoop loop = new WaitLoop();
        assertThatIllegalArgumentException().isThrownBy(() -> loop.idle(-1)).withMessageContaining("clocks");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> loop.waitForEClock(5))
                .withMessageContaining("remainder");
        for (int i = 0; i < WaitLoop.MAX_STEPS; i++) {
            loop.waitForSlot();
        }
        assertThatIllegalStateException().isThrownBy(loop::waitForSlot).withMessageContaining("at most");
    }
}
