package io.github.ocs4j.machine.standin;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MathTest {
    private static final int HALF = 0x8000_0040;
    private static final int ONE = 0x8000_0041;
    private static final int TWO = 0x8000_0042;
    private static final int THREE = 0xC000_0042;
    private static final int PI = 0xC90F_DB42;
    private static final int MINUS = 0x80;

    private static int call(String library, int offset, int d0, int d1) {
        return new Program().open(library).d(0, d0).d(1, d1).call(offset).keep().run(1)[0];
    }

    private static int ffp(int offset, int d0, int d1) {
        return call("mathffp.library", offset, d0, d1);
    }

    @Test
    void ffpConvertsAndCalculatesWithD0First() {
        assertThat(ffp(-36, -3, 0)).isEqualTo(THREE | MINUS);
        assertThat(ffp(-30, PI | MINUS, 0)).isEqualTo(-3);
        assertThat(ffp(-66, ONE, TWO)).isEqualTo(THREE);
        assertThat(ffp(-72, ONE, THREE)).isEqualTo(TWO | MINUS);
        assertThat(ffp(-72, PI, PI)).isZero();
        assertThat(ffp(-84, ONE, TWO)).isEqualTo(HALF);
        assertThat(ffp(-84, ONE, THREE)).isEqualTo(0xAAAA_AB3F);
        assertThat(ffp(-78, 0xFFFF_FF7F, TWO)).as("overflow").isEqualTo(0xFFFF_FF7F);
        assertThat(ffp(-90, HALF | MINUS, 0)).isEqualTo(ONE | MINUS);
    }

    @Test
    void comparisonSetsTheFlagsOneWayAndItsResultTheOther() {
        Program program = new Program().open("mathffp.library").d(0, ONE).d(1, TWO);
        program.call(-42).words(0x5DC2).keep().words(0x7000, 0x1002).keep(); // slt d2
        assertThat(program.run(1)).containsExactly(1, 0xFF);
    }

    @Test
    void transcendentalsAreRoundedToNearest() {
        assertThat(call("mathtrans.library", -120, ONE | MINUS, 0)).isEqualTo(PI);
        assertThat(call("mathtrans.library", -42, PI, 0)).isEqualTo(ONE | MINUS);
        assertThat(call("mathtrans.library", -90, TWO, THREE)).isEqualTo(0x8000_0044);
        assertThat(call("mathtrans.library", -102, THREE, 0)).isEqualTo(Float.floatToIntBits(3));
        assertThat(call("mathieeedoubtrans.library", -96, 0x4022_0000, 0)).isEqualTo(0x4008_0000);
    }

    @Test
    void divisionByZeroEndsTheRun() {
        Program program = new Program().open("mathffp.library").d(0, ONE).d(1, 0);
        assertThat(Program.end(program.call(-84).start())).hasMessageContainingAll("SPDiv", "main+");
    }
}
