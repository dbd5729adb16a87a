package io.github.ocs4j.chipset.paula;

import static io.github.ocs4j.core.Register.INTENA;
import static io.github.ocs4j.core.Register.INTENAR;
import static io.github.ocs4j.core.Register.INTREQ;
import static io.github.ocs4j.core.Register.INTREQR;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import org.junit.jupiter.api.Test;

class InterruptsTest {
    private final Chipset chips = Chipset.builder().build();

    private int levelAfter(Register register, int value) {
        chips.write(register, value);
        chips.advance(8);
        return chips.interruptLevel();
    }

    @Test
    void eachSourceHasTheManualsLevel() {
        int[] levels = {1, 1, 1, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 6};
        chips.advance(100);
        chips.write(INTREQ, 0x7FFF);
        chips.write(INTENA, 0xFFFF);
        for (int bit = 0; bit < levels.length; bit++) {
            assertThat(levelAfter(INTREQ, 0x8000 | (1 << bit))).isEqualTo(levels[bit]);
        }
        for (int bit = levels.length - 1; bit > 0; bit--) {
            assertThat(levelAfter(INTREQ, 1 << bit)).isEqualTo(levels[bit - 1]);
        }
    }

    @Test
    void requestNeedsItsEnableBitAndTheMasterSwitch() {
        assertThat(levelAfter(INTREQ, Interrupt.set(Interrupt.SOFT))).isZero();
        assertThat(levelAfter(INTENA, Interrupt.set(Interrupt.SOFT))).isZero();
        assertThat(levelAfter(INTENA, Interrupt.set(Interrupt.INTEN))).isEqualTo(1);
        assertThat(chips.read(INTENAR)).isEqualTo(0x4004);
        assertThat(levelAfter(INTENA, Interrupt.clear(Interrupt.SOFT))).isZero();
        assertThat(Interrupt.SOFT.isSetIn(chips.read(INTREQR))).isTrue();
    }

    @Test
    void externalRequestCannotBeClearedWhileItsPinIsAsserted() {
        chips.write(INTENA, Interrupt.set(Interrupt.INTEN, Interrupt.PORTS, Interrupt.EXTER));
        chips.setInt2(true);
        chips.setInt6(true);
        assertThat(levelAfter(INTREQ, 0x7FFF)).isEqualTo(6);
        chips.setInt6(false);
        chips.advance(8);
        assertThat(chips.interruptLevel()).isEqualTo(6);
        assertThat(levelAfter(INTREQ, 0x7FFF)).isEqualTo(2);
    }

    @Test
    void pulseOfOneClockCrossesThePipelineWhole() {
        Paula paula = new Paula(VideoStandard.PAL);
        paula.write(INTENA.offset(), 0xFFFF, 0);
        paula.write(INTREQ.offset(), Interrupt.set(Interrupt.RBF), 10);
        paula.write(INTREQ.offset(), Interrupt.clear(Interrupt.RBF), 11);
        for (int clock = 11; clock < 20; clock++) {
            assertThat(paula.interruptLevel(clock)).isEqualTo(clock == 10 + Paula.IPL_DELAY ? 5 : 0);
        }
    }
}
