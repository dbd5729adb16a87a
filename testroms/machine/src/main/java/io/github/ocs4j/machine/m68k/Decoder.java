package io.github.ocs4j.machine.m68k;

/** Sorts an opcode into its {@link Op}, and refuses the addressing modes that it does not have. */
final class Decoder {
    /** Sets of modes: a bit each for modes 0 to 6, then the five forms of mode 7. */
    private static final int ANY = 0xFFF;

    private static final int DATA = ANY & ~2;
    private static final int ALTERABLE = 0x1FF;
    private static final int DATA_ALTERABLE = DATA & ALTERABLE;
    private static final int MEMORY_ALTERABLE = ALTERABLE & ~3;
    private static final int CONTROL = 0x7E4;
    private static final int IMMEDIATE = 0x800;

    private Decoder() {}

    static int decode(int op) {
        return switch (op >> 12) {
            case 0x0 -> immediateOrBit(op);
            case 0x1, 0x2, 0x3 -> move(op);
            case 0x4 -> miscellaneous(op);
            case 0x5 -> quickOrConditional(op);
            case 0x6 -> (op & 0xF00) == 0x100 ? Op.BSR : Op.BCC;
            case 0x7 -> (op & 0x100) == 0 ? Op.MOVEQ : Op.ILLEGAL;
            case 0x8 -> orOrDivide(op);
            case 0x9, 0xD -> addOrSubtract(op);
            case 0xA -> Op.LINE_A;
            case 0xB -> compareOrEor(op);
            case 0xC -> andOrMultiply(op);
            case 0xE ->
                sized(op) ? Op.SHIFT_REGISTER : with(op, (op & 0x800) == 0 ? MEMORY_ALTERABLE : 0, Op.SHIFT_MEMORY);
            default -> Op.LINE_F;
        };
    }

    private static int with(int ea, int modes, int kind) {
        int bit = mode(ea) < 7 ? mode(ea) : 7 + (ea & 7);
        return (modes >> bit & 1) != 0 ? kind : Op.ILLEGAL;
    }

    private static int mode(int op) {
        return op >> 3 & 7;
    }

    private static boolean sized(int op) {
        return (op & 0xC0) != 0xC0;
    }

    /** An address register has no byte. */
    private static int sizedModes(int op) {
        return (op & 0xC0) == 0 ? DATA : ANY;
    }

    private static int immediateOrBit(int op) {
        int operation = op >> 9 & 7;
        boolean test = (op & 0xC0) == 0;
        if ((op & 0x100) != 0) {
            return mode(op) == 1 ? Op.MOVEP : with(op, test ? DATA : DATA_ALTERABLE, Op.BIT);
        }
        if (operation == 4) {
            return with(op, test ? DATA & ~IMMEDIATE : DATA_ALTERABLE, Op.BIT);
        }
        if (!sized(op) || operation == 7) {
            return Op.ILLEGAL;
        }
        if ((op & 0xBF) == Mode.IMMEDIATE && (operation <= Alu.AND || operation == Alu.EOR)) {
            return Op.LOGIC_TO_STATUS;
        }
        return with(op, DATA_ALTERABLE, operation == 6 ? Op.CMPI : Op.IMMEDIATE);
    }

    private static int move(int op) {
        int destination = Mode.destination(op);
        int kind = switch (mode(destination)) {
            case 0 -> Op.MOVE_TO_DATA;
            case 1 -> op >> 12 == 1 ? Op.ILLEGAL : Op.MOVEA;
            case Mode.PREDECREMENT -> Op.MOVE_TO_PREDECREMENT;
            default -> with(destination, ALTERABLE, Op.MOVE_TO_MEMORY);
        };
        return with(op, op >> 12 == 1 ? DATA : ANY, kind);
    }

    private static int miscellaneous(int op) {
        int size = op >> 6 & 3;
        if ((op & 0x100) != 0) {
            return size == 3 ? with(op, CONTROL, Op.LEA) : with(op, size == 2 ? DATA : 0, Op.CHK);
        }
        return switch (op >> 9 & 7) {
            case 0 -> with(op, DATA_ALTERABLE, sized(op) ? Op.UNARY : Op.MOVE_FROM_SR);
            case 1 -> with(op, sized(op) ? DATA_ALTERABLE : 0, Op.UNARY);
            case 2, 3 -> sized(op) ? with(op, DATA_ALTERABLE, Op.UNARY) : with(op, DATA, Op.MOVE_TO_STATUS);
            case 4 ->
                switch (size) {
                    case 0 -> with(op, DATA_ALTERABLE, Op.NBCD);
                    case 1 -> mode(op) == 0 ? Op.SWAP : with(op, CONTROL, Op.PEA);
                    default ->
                        mode(op) == 0
                                ? Op.EXT
                                : with(op, (CONTROL & ALTERABLE) | 1 << Mode.PREDECREMENT, Op.MOVEM_TO_MEMORY);
                };
            case 5 -> with(op, DATA_ALTERABLE, sized(op) ? Op.TST : Op.TAS);
            case 6 -> with(op, size < 2 ? 0 : CONTROL | 1 << Mode.POSTINCREMENT, Op.MOVEM_TO_REGISTERS);
            default -> size == 1 ? control(op) : with(op, size == 0 ? 0 : CONTROL, size == 2 ? Op.JSR : Op.JMP);
        };
    }

    private static int control(int op) {
        return switch (mode(op)) {
            case 0, 1 -> Op.TRAP;
            case 2 -> Op.LINK;
            case 3 -> Op.UNLK;
            case 4, 5 -> Op.MOVE_USP;
            default ->
                switch (op & 15) {
                    case 0 -> Op.RESET;
                    case 1 -> Op.NOP;
                    case 2 -> Op.STOP;
                    case 3 -> Op.RTE;
                    case 5 -> Op.RTS;
                    case 6 -> Op.TRAPV;
                    case 7 -> Op.RTR;
                    default -> Op.ILLEGAL;
                };
        };
    }

    private static int quickOrConditional(int op) {
        if (sized(op)) {
            return with(op, ALTERABLE & sizedModes(op), mode(op) == 1 ? Op.QUICK_TO_ADDRESS : Op.QUICK);
        }
        return mode(op) == 1 ? Op.DBCC : with(op, DATA_ALTERABLE, Op.SCC);
    }

    private static int orOrDivide(int op) {
        if (!sized(op)) {
            return with(op, DATA, (op & 0x100) == 0 ? Op.DIVU : Op.DIVS);
        }
        return logic(op);
    }

    private static int andOrMultiply(int op) {
        if (!sized(op)) {
            return with(op, DATA, Op.MULTIPLY);
        }
        int form = op & 0x1F8;
        return form == 0x140 || form == 0x148 || form == 0x188 ? Op.EXG : logic(op);
    }

    private static int logic(int op) {
        if ((op & 0x100) == 0) {
            return with(op, DATA, Op.ALU_TO_DATA);
        }
        return (op & 0xF0) == 0 ? extended(op) : with(op, MEMORY_ALTERABLE, Op.ALU_FROM_DATA);
    }

    private static int addOrSubtract(int op) {
        if (!sized(op)) {
            return with(op, ANY, Op.ADDA_SUBA);
        }
        if ((op & 0x100) == 0) {
            return with(op, sizedModes(op), Op.ALU_TO_DATA);
        }
        return mode(op) < 2 ? extended(op) : with(op, MEMORY_ALTERABLE, Op.ALU_FROM_DATA);
    }

    private static int extended(int op) {
        return mode(op) == 0 ? Op.EXTENDED : Op.EXTENDED_IN_MEMORY;
    }

    private static int compareOrEor(int op) {
        if (!sized(op)) {
            return with(op, ANY, Op.CMPA);
        }
        if ((op & 0x100) == 0) {
            return with(op, sizedModes(op), Op.CMP);
        }
        return mode(op) == 1 ? Op.CMPM : with(op, DATA_ALTERABLE, Op.ALU_FROM_DATA);
    }
}
