package io.github.ocs4j.machine.m68k;

/** Results and flags, with no timing. */
final class Alu {
    /** Two-operand operations, numbered as in bits 11-9 of their immediate forms. */
    static final int OR = 0;

    static final int AND = 1;
    static final int SUB = 2;
    static final int ADD = 3;
    static final int EOR = 5;

    /** The operations of the opcodes from $8000 to $DFFF, a hex digit for each line. */
    private static final int LINES = ADD << 20 | AND << 16 | EOR << 12 | SUB << 4 | OR;

    private Alu() {}

    /** Returns the operation that an opcode's first digit names. */
    static int ofLine(int opcode) {
        return LINES >> (opcode >> 10 & 28) & 7;
    }

    static int apply(Core c, int operation, int destination, int source, int size) {
        if (operation == ADD) {
            return add(c, destination, source, size);
        }
        if (operation == SUB) {
            return subtract(c, destination, source, size);
        }
        return c.test(logic(operation, destination, source), size);
    }

    static int logic(int operation, int destination, int source) {
        return operation == OR ? destination | source : operation == AND ? destination & source : destination ^ source;
    }

    static int add(Core c, int destination, int source, int size) {
        int sum = destination + source;
        additionFlags(c, destination << size, source << size, sum << size);
        c.notZ = sum << size;
        return sum;
    }

    static int subtract(Core c, int destination, int source, int size) {
        compare(c, destination, source, size);
        c.x = c.c;
        return destination - source;
    }

    static void compare(Core c, int destination, int source, int size) {
        int difference = (destination - source) << size;
        subtractionFlags(c, destination << size, source << size, difference);
        c.notZ = difference;
    }

    /** The extended operations only ever clear Z, so that it holds for a number of several words. */
    static int addExtended(Core c, int destination, int source, int size) {
        int sum = destination + source + (c.x >>> 31);
        additionFlags(c, destination << size, source << size, sum << size);
        c.notZ |= sum << size;
        return sum;
    }

    static int subtractExtended(Core c, int destination, int source, int size) {
        int difference = destination - source - (c.x >>> 31);
        subtractionFlags(c, destination << size, source << size, difference << size);
        c.x = c.c;
        c.notZ |= difference << size;
        return difference;
    }

    private static void additionFlags(Core c, int destination, int source, int sum) {
        c.n = sum;
        c.v = (destination ^ sum) & (source ^ sum);
        c.c = carries(destination, source, sum);
        c.x = c.c;
    }

    private static void subtractionFlags(Core c, int destination, int source, int difference) {
        c.n = difference;
        c.v = (destination ^ source) & (destination ^ difference);
        c.c = carries(difference, source, destination);
    }

    /** The carry out of each bit of an addition. A subtraction borrows where adding back would carry. */
    private static int carries(int a, int b, int sum) {
        return (a & b) | ((a | b) & ~sum);
    }

    /** A binary addition, then 6 more for each digit that carried or passed 9. Invalid digits follow from that. */
    static int addDecimal(Core c, int destination, int source) {
        int binary = (destination & 0xFF) + (source & 0xFF) + (c.x >>> 31);
        int lowDigit = (destination & 15) + (source & 15) + (c.x >>> 31);
        boolean carry = binary > 0x99;
        int result = binary + (lowDigit > 9 ? 6 : 0) + (carry ? 0x60 : 0);
        return decimalFlags(c, result, ~binary & result, carry);
    }

    static int subtractDecimal(Core c, int destination, int source) {
        int binary = (destination & 0xFF) - (source & 0xFF) - (c.x >>> 31);
        int lowDigit = (destination & 15) - (source & 15) - (c.x >>> 31);
        int result = binary - (lowDigit < 0 ? 6 : 0) - (binary < 0 ? 0x60 : 0);
        return decimalFlags(c, result, binary & ~result, result < 0);
    }

    private static int decimalFlags(Core c, int result, int overflow, boolean carry) {
        c.n = result << Size.BYTE;
        c.notZ |= result & 0xFF;
        c.v = overflow << Size.BYTE;
        c.c = carry ? -1 : 0;
        c.x = c.c;
        return result;
    }
}
