package io.github.ocs4j.machine.m68k;

import static io.github.ocs4j.machine.m68k.Size.LONG;
import static io.github.ocs4j.machine.m68k.Size.WORD;

/** The microcode takes one bit at a time, so these instructions' times depend on their operands. */
final class MultiplyDivide {
    private MultiplyDivide() {}

    /** MULU adds once for each one bit of the source. MULS, by Booth's method, does for each change of bit. */
    static void multiply(Core c, int op) {
        int source = Operands.read(c, op & 63, WORD) & 0xFFFF;
        int register = op >> 9 & 7;
        boolean signed = (op & 0x100) != 0;
        int product = signed ? (short) source * (short) c.r[register] : source * (c.r[register] & 0xFFFF);
        c.r[register] = product;
        c.test(product, LONG);
        c.prefetch();
        c.idle(34 + 2 * Integer.bitCount(signed ? (source ^ source << 1) & 0xFFFF : source));
    }

    static void divideUnsigned(Core c, int op) {
        long divisor = Operands.read(c, op & 63, WORD) & 0xFFFF;
        int register = op >> 9 & 7;
        long dividend = Integer.toUnsignedLong(c.r[register]);
        if (divisor == 0) {
            divideByZero(c, c.r[register] >> 16);
        } else if (dividend >> 16 >= divisor) {
            overflow(c, 6);
        } else {
            finish(
                    c,
                    register,
                    (int) (dividend / divisor),
                    (int) (dividend % divisor),
                    unsignedClocks(dividend, divisor));
        }
    }

    /** A step is quickest when the shift carries out, and slowest when the trial subtraction has to be undone. */
    private static int unsignedClocks(long dividend, long divisor) {
        int clocks = 72;
        long rest = dividend;
        for (int bit = 0; bit < 15; bit++) {
            rest <<= 1;
            boolean fits = rest >= divisor << 16;
            clocks += rest >> 32 != 0 ? 0 : fits ? 2 : 4;
            rest -= fits ? divisor << 16 : 0;
        }
        return clocks;
    }

    /** DIVS divides the magnitudes, and spends a little more on each sign and on each zero bit of the quotient. */
    static void divideSigned(Core c, int op) {
        int divisor = (short) Operands.read(c, op & 63, WORD);
        int register = op >> 9 & 7;
        long dividend = c.r[register];
        if (divisor == 0) {
            divideByZero(c, 0);
            return;
        }
        int quotient = (int) (dividend / divisor);
        if (Math.abs(dividend) >> 16 >= Math.abs(divisor)) {
            overflow(c, dividend < 0 ? 14 : 12);
            return;
        }
        int signs = dividend < 0 ? (divisor < 0 ? 4 : 6) : (divisor < 0 ? 2 : 0);
        int clocks = 116 + signs + 2 * Integer.bitCount(~Math.abs(quotient) & 0xFFFE);
        if (quotient != (short) quotient) {
            overflow(c, clocks);
        } else {
            finish(c, register, quotient, (int) (dividend % divisor), clocks);
        }
    }

    private static void finish(Core c, int register, int quotient, int remainder, int clocks) {
        c.r[register] = remainder << 16 | (quotient & 0xFFFF);
        c.test(quotient, WORD);
        c.idle(clocks);
        c.prefetch();
    }

    private static void overflow(Core c, int clocks) {
        c.test(-1, WORD);
        c.v = -1;
        c.idle(clocks);
        c.prefetch();
    }

    /** The flags are left from the microcode's last test. */
    private static void divideByZero(Core c, int tested) {
        c.test(tested, WORD);
        c.idle(8);
        Exceptions.take(c, Exceptions.DIVIDE_BY_ZERO, c.pc);
    }
}
