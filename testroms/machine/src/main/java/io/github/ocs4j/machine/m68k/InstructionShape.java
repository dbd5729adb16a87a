package io.github.ocs4j.machine.m68k;

/** What an opcode says about the order of its bus cycles, as far as an {@link InstructionAdapter} needs to know. */
enum InstructionShape {
    /** Operands, the prefetch, and then any write. */
    MODIFY,
    /** The writes come before the prefetch: most MOVEs, MOVEM and MOVEP. */
    STORE,
    /** Bcc, BSR and DBcc: a pause, any push, and the fetches. */
    BRANCH,
    /** JMP and JSR: a pause, and any push between the two fetches. */
    JUMP,
    /** A write to the status register, after which the queue is fetched again. */
    STATUS,
    /** TRAP, a return, an illegal opcode or an interrupt: no operand is addressed, and the queue is not topped up. */
    EXCEPTION;

    private static final int PREDECREMENT = 4;
    private static final int INDEXED = 6;
    private static final int PC_INDEXED = 0x3B;

    static InstructionShape of(int opcode) {
        if (opcode >> 12 == 6 || isDbcc(opcode)) {
            return BRANCH;
        }
        if ((opcode & 0xFF80) == 0x4E80) {
            return JUMP;
        }
        if ((opcode & 0xFFF0) == 0x4E40 || opcode >> 12 == 0xA || opcode >> 12 == 0xF) {
            return EXCEPTION;
        }
        if ((opcode & 0xFDC0) == 0x44C0 || ((opcode & 0xF5BF) == 0x003C && (opcode & 0x0A00) != 0x0800)) {
            return STATUS;
        }
        boolean stores = (isMove(opcode) && destination(opcode) != PREDECREMENT)
                || (opcode & 0xFB80) == 0x4880
                || (opcode & 0xF138) == 0x0108
                || (opcode & 0xFFF8) == 0x4E50;
        return stores ? STORE : MODIFY;
    }

    static boolean isMove(int opcode) {
        return opcode >> 14 == 0 && opcode >> 12 != 0;
    }

    private static boolean isDbcc(int opcode) {
        return (opcode & 0xF0F8) == 0x50C8;
    }

    private static int destination(int opcode) {
        return opcode >> 6 & 7;
    }

    /** Tells whether the low six bits address an operand. */
    private static boolean hasAddress(int opcode) {
        return opcode >> 12 != 7 && (opcode & 0xFFC0) != 0x4E40 && (opcode >> 12 != 0xE || (opcode & 0xC0) == 0xC0);
    }

    private static boolean isIndexed(int opcode) {
        return hasAddress(opcode) && ((opcode >> 3 & 7) == INDEXED || (opcode & 0x3F) == PC_INDEXED);
    }

    /** An index takes two clocks to add, and a register two to lower: in ABCD, SBCD, ADDX and SUBX too. */
    static boolean pausesBeforeReading(int opcode) {
        boolean extended = (opcode & 0xB1F8) == 0x8108 || ((opcode & 0xB138) == 0x9108 && (opcode & 0xC0) != 0xC0);
        return isIndexed(opcode) || extended || (hasAddress(opcode) && (opcode >> 3 & 7) == PREDECREMENT);
    }

    /** Tells whether the instruction's last word is an index that no read has used. */
    static boolean endsWithIndex(int opcode, boolean hasRead) {
        return isMove(opcode)
                ? destination(opcode) == INDEXED
                : !hasRead && isIndexed(opcode) && !readsBeforeWriting(opcode);
    }

    /** CLR, Scc and MOVE from SR. */
    static boolean readsBeforeWriting(int opcode) {
        return (opcode & 0xFF00) == 0x4200 || (opcode & 0xF0C0) == 0x50C0 || (opcode & 0xFFC0) == 0x40C0;
    }

    /** MOVE to an absolute long address, if its source is in memory. */
    static boolean writesBeforeItsAddressIsReplaced(int opcode) {
        return isMove(opcode) && (opcode & 0x0FC0) == 0x03C0;
    }

    /** MOVEM to registers. */
    static boolean readsOneWordTooMany(int opcode) {
        return (opcode & 0xFF80) == 0x4C80;
    }

    /** A branch that is not taken lasts 8 or 12 clocks. */
    static boolean fellThrough(int opcode, int clocks) {
        return clocks == 12 || (clocks == 8 && !isDbcc(opcode));
    }

    /** A DBcc whose counter runs out has already fetched from its target. */
    static boolean ranOut(int opcode, int clocks) {
        return isDbcc(opcode) && clocks == 14;
    }
}
