package io.github.ocs4j.chipset;

import static io.github.ocs4j.core.Register.*;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.core.CopperList;
import io.github.ocs4j.core.CopperList.Condition;
import io.github.ocs4j.core.Interrupt;
import org.junit.jupiter.api.Test;

class CopperTest {
    private final Scene scene = new Scene();
    private final CopperList.Builder copper = scene.copper;

    @Test
    void movesTakeFourClocksEach() {
        copper.waitFor(0x40, 0x50).move(COLOR00, 1).move(COLOR00, 2);
        assertThat(scene.writesTo(COLOR00)).containsExactly(0x4052, 0x4056);
    }

    @Test
    void waitForImpossibleColumnReleasesOnNextLine() {
        copper.waitFor(0x40, 0xE4).move(COLOR00, 1);
        assertThat(scene.writesTo(COLOR00)).containsExactly(0x4104);
    }

    @Test
    void refusedSlotE0ItTakesE1() {
        copper.waitFor(0x40, 0xDE).move(COLOR00, 1).move(COLOR00, 2);
        assertThat(scene.writesTo(COLOR00)).containsExactly(0x40E1, 0x4102);
    }

    @Test
    void waitsBeyondLine255() {
        copper.waitFor(300, 0x20).move(COLOR00, 1);
        assertThat(scene.writesTo(COLOR00)).containsExactly(300 << 8 | 0x22);
    }

    @Test
    void maskedWaitIgnoresTheLine() {
        copper.waitFor(0x40, 0).waitFor(Condition.at(0, 0x80).masked(0, 0xFE)).move(COLOR00, 1);
        assertThat(scene.writesTo(COLOR00)).containsExactly(0x4082);
    }

    @Test
    void skipPassesOverAMoveOnlyOnceTheBeamHasArrived() {
        copper.skipIf(Condition.at(0x40, 0)).move(COLOR00, 1).waitFor(0x41, 0);
        copper.skipIf(Condition.at(0x40, 0)).move(COLOR00, 2);
        assertThat(scene.writesTo(COLOR00)).containsExactly(0x000C);
    }

    @Test
    void bfdMakesSkipAndWaitTestTheBlitter() {
        copper.move(BLTCON0, 0).move(BLTSIZE, 20 << 6 | 20);
        copper.skipIf(Condition.blitter()).move(COLOR00, 1).waitFor(Condition.blitter());
        copper.skipIf(Condition.blitter()).move(COLOR00, 2).move(COLOR00, 3);
        assertThat(scene.writesTo(COLOR00)).map(position -> position >> 8).containsExactly(0, 3);
    }

    @Test
    void jumpsToTheSecondListAndRestartsEachFrame() {
        CopperList.builder().move(COLOR00, 1).build().writeTo(scene.chips, 0x2000);
        copper.pointer(COP2LCH, 0x2000).move(COPJMP2, 0).move(COLOR00, 2);
        var writes = scene.writesTo(COLOR00);
        scene.chips.runFrame();
        assertThat(writes).containsExactly(0x14, 0x14);
        assertThat(scene.chips.inspect().peek(COLOR00)).isEqualTo(1);
    }

    @Test
    void withoutCdangABlitterRegisterStopsIt() {
        scene.chips.write(COPCON, 0);
        copper.move(COLOR00, 1).move(BLTCON0, 0).move(COLOR00, 2);
        assertThat(scene.writesTo(COLOR00)).hasSize(1);
    }

    @Test
    void requestsItsInterrupt() {
        copper.waitFor(0x80, 0x40).move(INTREQ, Interrupt.set(Interrupt.COPER));
        Chipset chips = scene.start();
        chips.write(INTENA, Interrupt.set(Interrupt.INTEN, Interrupt.COPER));
        chips.advanceUntilInterrupt(Long.MAX_VALUE);
        assertThat(chips.interruptLevel()).isEqualTo(3);
        assertThat(chips.line()).isEqualTo(0x80);
    }
}
