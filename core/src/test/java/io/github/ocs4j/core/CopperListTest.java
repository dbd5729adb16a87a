package io.github.ocs4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.core.CopperList.Condition;
import org.junit.jupiter.api.Test;

class CopperListTest {
    private final CopperList.Builder list = CopperList.builder();

    @Test
    void encodesAsTheHardwareManualDoes() {
        list.pointer(Register.BPL1PTH, 0x21000).waitFor(150, 0).move(Register.BPL1MOD, -2);
        assertThat(list.build().words())
                .containsExactly(0x00E0, 2, 0x00E2, 0x1000, 0x9601, 0xFFFE, 0x0108, 0xFFFE, 0xFFFF, 0xFFFE);
    }

    @Test
    void crossesLine255Once() {
        assertThat(list.waitFor(256, 0).waitFor(300, 8).build().words())
                .startsWith(0xFFDF, 0xFFFE, 0x0001, 0xFFFE, 0x2C09, 0xFFFE);
    }

    @Test
    void disassemblesMasksAndBfd() {
        list.skipIf(Condition.at(0x80, 0x10).masked(0x0F, 0xFE).andBlitter()).move(Register.color(17), 0xF00);
        assertThat(list.build().toString().lines())
                .containsExactly("SKIP $80, $10 mask $0F, $FE and blitter", "MOVE $0F00, COLOR17", "WAIT $FF, $FE");
    }

    @Test
    void refusesWhatTheCopperCannotDo() {
        assertThatThrownBy(() -> list.move(Register.COPCON, 2)).hasMessageContaining("COPCON");
        assertThatThrownBy(() -> list.move(Register.COLOR00, 0x10000)).hasMessageContaining("value");
        assertThatThrownBy(() -> list.waitFor(313, 0)).hasMessageContaining("line");
        assertThatThrownBy(() -> list.pointer(Register.BPL1PTL, 0)).hasMessageContaining("BPL1PTL");
        assertThatThrownBy(() -> Register.sprPt(8)).hasMessageContaining("sprite");
    }

    @Test
    void bitsHaveTheManualsValues() {
        assertThat(Dma.set(Dma.DMAEN, Dma.COPEN)).isEqualTo(0x8280);
        assertThat(Dma.BBUSY.mask() | Dma.BZERO.mask()).isEqualTo(0x6000);
        assertThat(Interrupt.set(Interrupt.INTEN, Interrupt.VERTB)).isEqualTo(0xC020);
    }
}
