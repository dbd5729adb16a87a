package io.github.ocs4j.chipset;

import static io.github.ocs4j.core.Register.DMACONR;
import static io.github.ocs4j.core.Register.INTREQR;
import static io.github.ocs4j.core.Register.VHPOSR;
import static io.github.ocs4j.core.Register.VPOSR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.ocs4j.core.Register;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** What the chips promise a CPU, and the rounds that they run for it, are what single accesses would give. */
class RunAheadTest {
    private static final int CODE = Scene.LIST + 0x2800;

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
            long promised = quick.chips.cpuBus().freeSlots();
            for (; promised != 0; promised &= promised - 1) {
                chips.cpuBus().waitForSlot();
                assertThat(chips.clock()).isEqualTo(start + Long.numberOfTrailingZeros(promised) + 1);
            }
            quick.chips.cpuBus().idleUntil(chips.clock());
        }
    }

    @Property(tries = 15, shrinking = ShrinkingMode.OFF)
    void repeatedStepsEqualStepsMadeOneByOne(@ForAll long seed) {
        RandomHost quick = host(seed, false);
        RandomHost plain = host(seed, true);
        Random random = new Random(seed);
        for (int i = 0; i < 300; i++) {
            quick.run(5);
            plain.run(5);
            if (random.nextInt(3) == 0) {
                quick.startBlit();
                plain.startBlit();
            }
            assertSameWait(quick.chips, plain.chips, random);
        }
        assertThat(Arrays.equals(quick.chips.save(), plain.chips.save())).isTrue();
    }

    /** The loop reads a register and then RAM. Both chipsets end with the access that the shortcut left to the CPU. */
    private static void assertSameWait(Chipset quick, Chipset plain, Random random) {
        Register register = new Register[] {DMACONR, VPOSR, VHPOSR, INTREQR}[random.nextInt(4)];
        int[] addresses = {Register.BASE + register.offset(), CODE};
        int[] words = {plain.inspect().peek(register), plain.readWord(CODE)};
        int[] masks = {register == VHPOSR ? 0xFF00 : random.nextBoolean() ? 0xFFFF : 0x4000, 0xFFFF};
        int[] gaps = {1 + random.nextInt(3), 1};
        int level = plain.interruptLevel();
        WaitLoop loop = new WaitLoop();
        for (int step = 0; step < 2; step++) {
            loop.idle(gaps[step]);
            loop.read(addresses[step], words[step], masks[step]);
        }
        loop.startAt(quick.clock());
        long until = quick.clock() + random.nextInt(1000);
        boolean waits = true;
        while (waits && quick.clock() < until) {
            waits = quick.cpuBus().repeat(loop, level, until);
        }

        int step = 0;
        for (; plain.clock() < loop.clock(); step ^= 1) {
            assertThat(plain.interruptLevel()).isEqualTo(level);
            int word = plain.cpuBus().readWordAt(plain.clock() + gaps[step], addresses[step]);
            boolean isLast = plain.clock() == loop.clock() && loop.stepsDone() > 0;
            int mask = isLast && register == VHPOSR ? 0xFFFF : masks[step];
            assertThat(word & mask).isEqualTo((isLast ? loop.word(step) : words[step]) & mask);
        }
        assertThat(plain.clock()).isEqualTo(loop.clock());
        assertThat(loop.stepsDone() & 1).isEqualTo(step);
        long asks = loop.clock() + gaps[step];
        assertThat(quick.cpuBus().readWordAt(asks, CODE))
                .isEqualTo(plain.cpuBus().readWordAt(asks, CODE));
        assertThat(quick.clock()).isEqualTo(plain.clock());
    }

    @Test
    void oneDotLineThatChangesItsOctantInsideAPixelIsForeseen() {
        repeatedStepsEqualStepsMadeOneByOne(827);
    }

    @Test
    void quietLineIsPromisedAndRepeated() {
        Chipset chips = Chipset.builder().build();
        chips.advance(20);
        assertThat(chips.cpuBus().freeSlots()).isEqualTo(-1);
        WaitLoop loop = new WaitLoop();
        loop.idle(4);
        loop.waitForSlot(0x1234);
        loop.startAt(20);
        assertThat(chips.cpuBus().repeat(loop, 0, 123)).isTrue();
        assertThat(chips.clock()).isEqualTo(123);
        assertThat(loop.clock()).isEqualTo(120);
        assertThat(loop.stepsDone()).isZero();
        assertThat(chips.cpuBus().openBus()).isEqualTo(0x1234);
        assertThat(chips.cpuBus().repeat(loop, 3, 200)).as("at another level").isFalse();
    }

    @Test
    void loopRefusesStepsThatCannotBe() {
        WaitLoop loop = new WaitLoop();
        assertThatIllegalArgumentException().isThrownBy(() -> loop.idle(-1)).withMessageContaining("clocks");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> loop.waitForEClock(5, 0))
                .withMessageContaining("remainder");
        for (int i = 0; i < WaitLoop.MAX_STEPS; i++) {
            loop.waitForSlot(0);
        }
        assertThatIllegalStateException().isThrownBy(() -> loop.waitForSlot(0)).withMessageContaining("at most");
    }
}
