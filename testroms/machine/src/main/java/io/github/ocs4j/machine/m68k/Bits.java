package io.github.ocs4j.machine.m68k;

import static io.github.ocs4j.machine.m68k.Size.BYTE;
import static io.github.ocs4j.machine.m68k.Size.WORD;

/** Shifts, rotates and the single-bit instructions. */
final class Bits {
    private static final int TEST = 0;
    private static final int CHANGE = 1;
    private static final int CLEAR = 2;

    private Bits() {}

    static void shiftRegister(Core c, int op) {
        int size = Size.of(op);
        int count = (op & 0x20) != 0 ? c.r[op >> 9 & 7] & 63 : Arithmetic.quickValue(op);
        c.merge(op & 7, shift(c, op >> 3 & 3, (op & 0x100) != 0, c.r[op & 7], count, size), size);
        c.prefetch();
        c.idle((size == Size.LONG ? 4 : 2) + 2 * count);
    }

    static void shiftMemory(Core c, int op) {
        int value = Operands.load(c, op & 63, WORD);
        Operands.store(c, shift(c, op >> 9 & 3, (op & 0x100) != 0, value, 1, WORD), WORD);
    }

    /** {@code type} is 0 for arithmetic, 1 for logical, 2 to rotate through X and 3 to rotate. */
    private static int shift(Core c, int type, boolean left, int value, int count, int size) {
        if (type == 2) {
            return rotateExtended(c, left, value, count, size);
        }
        if (count == 0) {
            c.test(value, size);
            return value;
        }
        if (type == 3) {
            return rotate(c, left, value, count, size);
        }
        return left ? shiftLeft(c, type == 0, value, count, size) : shiftRight(c, type == 0, value, count, size);
    }

    private static int shiftLeft(Core c, boolean arithmetic, int value, int count, int size) {
        long top = (long) value << (32 + size);
        long shifted = top << count;
        int result = (int) (shifted >> (32 + size));
        c.test(result, size);
        c.c = (int) (top << (count - 1) >> 32);
        c.x = c.c;
        if (arithmetic && shifted >> count != top) {
            c.v = -1;
        }
        return result;
    }

    private static int shiftRight(Core c, boolean arithmetic, int value, int count, int size) {
        long wide = arithmetic ? Size.extend(value, size) : Integer.toUnsignedLong(value << size >>> size);
        int result = (int) (wide >> count);
        c.test(result, size);
        c.c = (int) (wide >> (count - 1)) << 31;
        c.x = c.c;
        return result;
    }

    private static int rotate(Core c, boolean left, int value, int count, int size) {
        int width = 32 - size;
        int steps = (left ? count : -count) & (width - 1);
        int bits = value << size >>> size;
        int result = bits << steps | bits >>> (width - steps);
        c.test(result, size);
        c.c = result << (left ? 31 : size);
        return result;
    }

    private static int rotateExtended(Core c, boolean left, int value, int count, int size) {
        int width = 32 - size;
        int steps = Math.floorMod(left ? count : -count, width + 1);
        long bits = (long) (c.x >>> 31) << width | Integer.toUnsignedLong(value << size >>> size);
        long result = bits << steps | bits >>> (width + 1 - steps);
        c.test((int) result, size);
        c.c = (int) (result >> width) << 31;
        c.x = c.c;
        return (int) result;
    }

    /** BTST, BCHG, BCLR and BSET: on 32 bits of a data register, or on a byte anywhere else. */
    static void single(Core c, int op) {
        int number = (op & 0x100) != 0 ? c.r[op >> 9 & 7] : c.nextWord();
        int type = op >> 6 & 3;
        int ea = op & 63;
        int bit = 1 << (number & (ea < 8 ? 31 : 7));
        int value = Operands.read(c, ea, BYTE);
        c.notZ = value & bit;
        if (type == TEST) {
            c.prefetch();
            if (!Mode.isMemory(ea)) {
                c.idle(2);
            }
            return;
        }
        int result = type == CHANGE ? value ^ bit : type == CLEAR ? value & ~bit : value | bit;
        if (ea >= 8) {
            Operands.store(c, result, BYTE);
            return;
        }
        c.r[ea] = result;
        c.prefetch();
        c.idle((type == CLEAR ? 4 : 2) + (bit >>> 16 != 0 ? 2 : 0));
    }

    static void setOnCondition(Core c, int op) {
        int ea = op & 63;
        int result = c.condition(op >> 8) ? 0xFF : 0;
        if (ea >= 8) {
            Operands.load(c, ea, BYTE);
            Operands.store(c, result, BYTE);
            return;
        }
        c.merge(ea, result, BYTE);
        c.prefetch();
        if (result != 0) {
            c.idle(2);
        }
    }

    static void testAndSet(Core c, int op) {
        int ea = op & 63;
        int value = Operands.read(c, ea, BYTE);
        c.test(value, BYTE);
        if (ea < 8) {
            c.r[ea] |= 0x80;
        } else {
            c.idle(2);
            c.writeByte(c.operandAddress, value | 0x80);
        }
        c.prefetch();
    }
}
