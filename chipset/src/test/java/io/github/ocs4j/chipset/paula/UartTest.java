package io.github.ocs4j.chipset.paula;

import static io.github.ocs4j.core.Register.ADKCON;
import static io.github.ocs4j.core.Register.INTREQ;
import static io.github.ocs4j.core.Register.INTREQR;
import static io.github.ocs4j.core.Register.SERDAT;
import static io.github.ocs4j.core.Register.SERDATR;
import static io.github.ocs4j.core.Register.SERPER;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Interrupt;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class UartTest {
    /** The manual's SERPER for 9,600 baud gives this many colour clocks a bit. */
    private static final int BIT = 373;

    private static final int OVRUN = 0x8000;
    private static final int RBF = 0x4000;
    private static final int TBE = 0x2000;
    private static final int TSRE = 0x1000;
    private static final int RXD = 0x0800;

    private final Chipset chips = Chipset.builder().build();
    private final List<Integer> sent = new ArrayList<>();

    UartTest() {
        chips.write(SERPER, BIT - 1);
        chips.ports().addSerialListener(sent::add);
    }

    private int after(int clocks) {
        chips.advance(clocks);
        return chips.read(SERDATR);
    }

    @Test
    void secondWordWaitsTenBitsForTheShifter() {
        assertThat(after(0)).isEqualTo(TBE | TSRE | RXD);
        chips.write(SERDAT, 0x141);
        chips.write(SERDAT, 0x142);
        assertThat(after(2) & (TBE | TSRE)).isZero();
        assertThat(Interrupt.TBE.isSetIn(chips.read(INTREQR))).isTrue();
        assertThat(after(10 * BIT - 3) & TBE).isZero();
        assertThat(sent).containsExactly(0x141);
        assertThat(after(1) & (TBE | TSRE)).isEqualTo(TBE);
        assertThat(after(10 * BIT) & (TBE | TSRE)).isEqualTo(TBE | TSRE);
        assertThat(sent).containsExactly(0x141, 0x142);
    }

    @Test
    void secondStopBitTakesItsTime() {
        chips.write(SERDAT, 0x341);
        assertThat(after(11 * BIT - 1) & TSRE).isZero();
        assertThat(after(1) & TSRE).isNotZero();
    }

    @Test
    void breakHoldsTheLineSoThatNothingIsSent() {
        chips.write(ADKCON, 0x8800);
        chips.write(SERDAT, 0x141);
        assertThat(sent).isEmpty();
    }

    @Test
    void wordArrivesBitByBitWithItsStopBit() {
        assertThat(chips.ports().offerSerial(0x01)).isTrue();
        assertThat(chips.ports().offerSerial(0x02)).isFalse();
        assertThat(after(BIT / 2) & RXD).isZero();
        assertThat(after(BIT) & RXD).isNotZero();
        assertThat(after(BIT) & (RXD | RBF)).isZero();
        assertThat(after(8 * BIT) & (OVRUN | RBF | 0x1FF)).isEqualTo(RBF | 0x101);
    }

    @Test
    void unreadWordOverrunsUntilTheRequestIsCleared() {
        chips.write(SERPER, 0x8000 | (BIT - 1));
        chips.ports().offerSerial(0x155);
        assertThat(after(12 * BIT) & (OVRUN | 0x3FF)).isEqualTo(0x355);
        chips.ports().offerSerial(0x0AA);
        assertThat(after(12 * BIT) & (OVRUN | 0x3FF)).isEqualTo(OVRUN | 0x2AA);
        chips.write(INTREQ, Interrupt.clear(Interrupt.RBF));
        assertThat(after(4) & (OVRUN | RBF)).isZero();
    }
}
