package io.github.ocs4j.machine.m68k;

/**
 * Operand sizes, each given as the shift that brings its sign to bit 31. One body of code then serves all three
 * without a branch. The bits above an operand may hold anything.
 */
final class Size {
    static final int BYTE = 24;
    static final int WORD = 16;
    static final int LONG = 0;

    private Size() {}

    /** The size in bits 7-6 of most opcodes. */
    static int of(int opcode) {
        return 32 - (8 << (opcode >> 6 & 3));
    }

    /** The size in bits 13-12 of a MOVE. */
    static int ofMove(int opcode) {
        return (WORD << 24 | LONG << 16 | BYTE << 8) >> (opcode >> 9 & 24) & 0xFF;
    }

    /** Extends an operand's sign through 32 bits. */
    static int extend(int value, int size) {
        return value << size >> size;
    }

    /** Replaces the low part of a data register's contents. */
    static int merge(int old, int value, int size) {
        return old ^ ((old ^ value) & -1 >>> size);
    }

    /** How far (An)+ and -(An) move. The stack pointer, register 15, stays even. */
    static int step(int size, int register) {
        return size == BYTE && register == 15 ? 2 : 4 - (size >> 3);
    }
}
