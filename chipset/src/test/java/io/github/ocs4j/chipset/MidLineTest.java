package io.github.ocs4j.chipset;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Writes inside a line, with the results that WinUAE 6 gives. */
class MidLineTest {
    private static final int LINE = 0x40;

    private final Chipset chips = Chipset.builder().build();

    private void writeAt(int slot, Register register, int value) {
        chips.advanceTo(227L * LINE + slot);
        chips.write(register, value);
    }

    private void openWindow() {
        chips.write(Register.DIWSTRT, 0x2C81);
        chips.write(Register.DIWSTOP, 0x2CC1);
    }

    @ParameterizedTest
    @CsvSource({"0x10, 0x000", "0x2A, 0xF00"})
    void planeDataWrittenEarlyInBlankingDoesNotShowSprites(int slot, int colour) {
        openWindow();
        chips.write(Register.COLOR17, 0xF00);
        writeAt(0, Register.SPR0POS, 0x80);
        chips.write(Register.SPR0DATA, 0xFFFF);
        writeAt(slot, Register.BPL1DAT, 0);
        assertThat(chips.runFrame().pixel(4 * 0x84, LINE)).isEqualTo(colour);
    }

    @Test
    void dualPlayfieldStartsTwoPixelsAfterTheSlotThatSelectsIt() {
        openWindow();
        chips.write(Register.COLOR02, 0x00F);
        chips.write(Register.COLOR09, 0x0F0);
        chips.write(Register.BPLCON0, 0x2200);
        chips.write(Register.BPL2DAT, 0xFFFF);
        writeAt(0x7F, Register.BPL1DAT, 0);
        writeAt(0x84, Register.BPLCON0, 0x2600);
        Frame frame = chips.runFrame();
        assertThat(frame.pixel(4 * 0x85 - 1, LINE)).isEqualTo(0x00F);
        assertThat(frame.pixel(4 * 0x85, LINE)).isEqualTo(0x0F0);
    }
}
