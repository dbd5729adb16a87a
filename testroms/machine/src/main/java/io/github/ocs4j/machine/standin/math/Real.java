package io.github.ocs4j.machine.standin.math;

import io.github.ocs4j.machine.standin.exec.Guest;

/** A floating-point format, and the registers that hold an operand of it. */
enum Real {
    /** Motorola's fast floating point: 24 bits of fraction, the sign, and an exponent in excess of 64. */
    FFP,
    SINGLE,
    DOUBLE;

    private static final int FRACTION_BITS = 24;
    private static final int SIGN = 0x80;
    private static final int EXCESS = 64;
    private static final int LARGEST = 0xFFFF_FF7F;

    /** Returns the first or the second operand. */
    double operand(Guest g, int index) {
        return decode(this == DOUBLE ? (long) g.d(2 * index) << 32 | (g.d(2 * index + 1) & 0xFFFF_FFFFL) : g.d(index));
    }

    double decode(long bits) {
        return switch (this) {
            case FFP -> {
                double size = Math.scalb((double) ((int) bits >>> 8), (int) (bits & 0x7F) - EXCESS - FRACTION_BITS);
                yield (bits & SIGN) != 0 ? -size : size;
            }
            case SINGLE -> Float.intBitsToFloat((int) bits);
            case DOUBLE -> Double.longBitsToDouble(bits);
        };
    }

    long encode(double value) {
        return switch (this) {
            case FFP -> toFfp(value);
            case SINGLE -> Float.floatToIntBits((float) value);
            case DOUBLE -> Double.doubleToLongBits(value);
        };
    }

    boolean overflows(double value) {
        return !(Math.abs(value)
                <= (this == FFP ? decode(LARGEST) : this == SINGLE ? Float.MAX_VALUE : Double.MAX_VALUE));
    }

    /** FFP has no infinity and no NaN: what is too large is the largest number, and the rest is zero. */
    private static int toFfp(double value) {
        int sign = value < 0 ? SIGN : 0;
        if (value == 0 || Double.isNaN(value)) {
            return 0;
        } else if (FFP.overflows(value)) {
            return LARGEST | sign;
        }
        int exponent = Math.getExponent(value) + 1;
        long fraction = Math.round(Math.scalb(Math.abs(value), FRACTION_BITS - exponent));
        int carry = (int) (fraction >> FRACTION_BITS);
        int biased = exponent + carry + EXCESS;
        return biased < 0 ? 0 : (int) (fraction >> carry) << 8 | sign | biased;
    }
}
