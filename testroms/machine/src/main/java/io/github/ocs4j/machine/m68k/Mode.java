package io.github.ocs4j.machine.m68k;

/** The six-bit effective address field. Values below 16 name a register, and index the register file directly. */
final class Mode {
    static final int INDIRECT = 2;
    static final int POSTINCREMENT = 3;
    static final int PREDECREMENT = 4;
    static final int DISPLACEMENT = 5;
    static final int INDEXED = 6;
    static final int SPECIAL = 7;

    static final int ABSOLUTE_WORD = 56;
    static final int ABSOLUTE_LONG = 57;
    static final int PC_DISPLACEMENT = 58;
    static final int PC_INDEXED = 59;
    static final int IMMEDIATE = 60;

    private Mode() {}

    static boolean isMemory(int ea) {
        return ea >= 16 && ea != IMMEDIATE;
    }

    static boolean isIndexed(int ea) {
        return ea >> 3 == INDEXED || ea == PC_INDEXED;
    }

    static boolean isAbsolute(int ea) {
        return ea == ABSOLUTE_WORD || ea == ABSOLUTE_LONG;
    }

    /** MOVE's destination, whose mode and register are the other way round. */
    static int destination(int opcode) {
        return (opcode >> 3 & 0x38) | (opcode >> 9 & 7);
    }
}
