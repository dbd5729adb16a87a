package io.github.ocs4j.chipset;

import static io.github.ocs4j.core.Register.BLTADAT;
import static io.github.ocs4j.core.Register.BLTAFWM;
import static io.github.ocs4j.core.Register.BLTALWM;
import static io.github.ocs4j.core.Register.BLTCON0;
import static io.github.ocs4j.core.Register.BLTDMOD;
import static io.github.ocs4j.core.Register.BLTDPTH;
import static io.github.ocs4j.core.Register.BLTSIZE;
import static io.github.ocs4j.core.Register.BPLCON0;
import static io.github.ocs4j.core.Register.COLOR00;
import static io.github.ocs4j.core.Register.COP1LCH;
import static io.github.ocs4j.core.Register.COPJMP1;
import static io.github.ocs4j.core.Register.DDFSTOP;
import static io.github.ocs4j.core.Register.DDFSTRT;
import static io.github.ocs4j.core.Register.DIWSTOP;
import static io.github.ocs4j.core.Register.DIWSTRT;
import static io.github.ocs4j.core.Register.DMACON;
import static io.github.ocs4j.core.Register.INTENA;
import static io.github.ocs4j.core.Register.INTREQ;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** A run of Copper MOVEs to colours lags the beam, while the CPU and the blitter rewrite the list around it. */
class ColourRunTest {
    private static final int MOVES = 0x4000;

    /** The first word of a WAIT or SKIP, which leaves two of the MOVEs' slots free. */
    private static final int PAST_POSITION = 1;

    private Chipset quick;
    private Chipset plain;

    @Property(tries = 30, shrinking = ShrinkingMode.OFF)
    void runLooksAsThePlainModelsMoves(@ForAll long seed) {
        Random random = new Random(seed);
        start(random.nextInt(7), random.nextBoolean());
        for (int action = 0; action < 4000; action++) {
            act(random);
            assertThat(quick.clock()).isEqualTo(plain.clock());
        }
        assertThat(Arrays.equals(quick.save(), plain.save())).isTrue();
    }

    /** The CPU may yet turn one of the MOVEs into a request, or into a WAIT that frees the Copper's slots. */
    @Test
    void nothingIsPromisedBeyondTheCoppersNextTurn() {
        start(0, false);
        both(chips -> chips.cpuBus().idleUntil(41));
        long slots = quick.cpuBus().freeSlots();
        long levelHoldsUntil = quick.nextInterruptClock();
        int next = (plain.inspect().copperPc() + 7) & ~3;
        both(chips -> {
            chips.writeWord(next, INTREQ.offset());
            chips.writeWord(next + 2, 0x8000 | Interrupt.COPER.mask());
        });
        plain.advanceUntilInterrupt(200);
        assertThat(plain.interruptLevel()).isEqualTo(3);
        assertThat(levelHoldsUntil).isLessThanOrEqualTo(plain.clock());
        assertThat(slots).isLessThanOrEqualTo(1).isNotNegative();
    }

    private void start(int planes, boolean nasty) {
        quick = Chipset.builder().build();
        plain = Chipset.builder().withoutShortcuts().build();
        both(chips -> {
            for (int move = 0; move < MOVES; move++) {
                chips.writeWord(Scene.LIST + 4 * move, COLOR00.offset() + (move % 3 == 0 ? 2 : 0));
                chips.writeWord(Scene.LIST + 4 * move + 2, move & 0xFFF);
            }
            chips.writePointer(COP1LCH, Scene.LIST);
            chips.write(BPLCON0, planes << 12);
            chips.write(DIWSTRT, 0x1C81);
            chips.write(DIWSTOP, 0xF4C1);
            chips.write(DDFSTRT, 0x38);
            chips.write(DDFSTOP, 0xD0);
            chips.write(BLTAFWM, 0xFFFF);
            chips.write(BLTALWM, 0xFFFF);
            chips.write(BLTCON0, 0x01F0);
            chips.write(BLTDMOD, 2);
            chips.write(INTENA, 0xC000 | Interrupt.COPER.mask());
            chips.write(DMACON, nasty ? 0x87C0 : 0x83C0);
            chips.write(COPJMP1, 0);
        });
    }

    /** Only the plain chipset is asked where the Copper is, since asking makes the other catch up. */
    private void act(Random random) {
        int pause = random.nextInt(random.nextInt(4) == 0 ? 100 : 8);
        both(chips -> chips.cpuBus().idleUntil(chips.clock() + pause));
        int near = Math.max(Scene.LIST, plain.inspect().copperPc() & ~3) + 4 * (random.nextInt(10) - 3);
        int value = random.nextInt(0x1000);
        int[] firstWords = {Register.NOOP.offset(), COLOR00.offset() + 2 * random.nextInt(4), PAST_POSITION};
        int other = firstWords[random.nextInt(firstWords.length)];
        switch (random.nextInt(12)) {
            case 0 -> both(chips -> chips.cpuBus().writeWord(near, other));
            case 1 -> both(chips -> chips.cpuBus().writeByte(near + 3, value));
            case 2 -> both(chips -> chips.writeWord(near + 2, value));
            case 3 -> both(chips -> chips.cpuBus().writeWord(Register.BASE + COLOR00.offset(), value));
            case 4 -> blit(near, other, 1 + random.nextInt(8));
            case 5 -> blit(random.nextBoolean() ? near + 2 : 0x60000, value, 1 + random.nextInt(40));
            case 6 -> same(chips -> chips.cpuBus().openBus());
            case 7 -> same(chips -> chips.inspect().copperPc());
            case 8 -> same(chips -> chips.cpuBus().readWord(Register.BASE + Register.CLXDAT.offset()));
            case 9 -> both(chips -> chips.cpuBus().writeWord(Register.BASE + BPLCON0.offset(), value % 7 << 12));
            default -> same(chips -> chips.cpuBus().readWord(near));
        }
    }

    /** Writes a word to every second place, so that the list stays a list. */
    private void blit(int address, int word, int rows) {
        if (!plain.inspect().isBlitting()) {
            both(chips -> {
                chips.write(BLTADAT, word);
                chips.writePointer(BLTDPTH, address);
                chips.cpuBus().writeWord(Register.BASE + BLTSIZE.offset(), rows << 6 | 1);
                chips.cpuBus().idleUntil(chips.clock() + 3);
            });
        }
    }

    private void both(Consumer<Chipset> action) {
        action.accept(quick);
        action.accept(plain);
    }

    private void same(ToIntFunction<Chipset> look) {
        assertThat(look.applyAsInt(quick)).isEqualTo(look.applyAsInt(plain));
    }
}
