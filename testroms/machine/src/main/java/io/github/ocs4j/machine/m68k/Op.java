package io.github.ocs4j.machine.m68k;

/**
 * The kinds of instruction: opcodes that share a sequence of bus cycles.
 *
 * <p>The common kinds come in families of up to eight, too few for a jump table, so the JIT makes each choice a few
 * comparisons. Processors predict those far better than one indirect jump. And when a program goes on to a new kind,
 * only its family is compiled again.
 */
final class Op {
    // Carrying one value.
    static final int MOVE_TO_MEMORY = 1;
    static final int MOVE_TO_PREDECREMENT = 2;
    static final int LEA = 3;
    static final int SWAP = 4;
    static final int EXT = 5;

    // Changes of flow.
    static final int BCC = 6;
    static final int DBCC = 7;
    static final int BSR = 8;
    static final int RTS = 9;
    static final int JSR = 10;
    static final int JMP = 11;
    static final int RTE = 12;
    static final int RTR = 13;

    // Arithmetic and logic.
    static final int QUICK = 14;
    static final int IMMEDIATE = 15;
    static final int ALU_FROM_DATA = 16;
    static final int UNARY = 17;
    static final int EXTENDED = 18;

    // Tests and shifts.
    static final int SHIFT_REGISTER = 19;
    static final int BIT = 20;
    static final int CMPI = 21;
    static final int CMPM = 22;
    static final int SCC = 23;

    // Those that always have a {@link Form} of their own.
    static final int MOVE_TO_DATA = 24;
    static final int MOVEA = 25;
    static final int MOVEQ = 26;
    static final int ALU_TO_DATA = 27;
    static final int QUICK_TO_ADDRESS = 28;
    static final int ADDA_SUBA = 29;
    static final int CMP = 30;
    static final int CMPA = 31;
    static final int TST = 32;

    // Long instructions.
    static final int MULTIPLY = 33;
    static final int MOVEM_TO_MEMORY = 34;
    static final int MOVEM_TO_REGISTERS = 35;
    static final int DIVU = 36;
    static final int DIVS = 37;
    static final int PEA = 38;
    static final int LINK = 39;
    static final int UNLK = 40;

    // The rest.
    static final int EXG = 41;
    static final int NOP = 42;
    static final int MOVEP = 43;
    static final int SHIFT_MEMORY = 44;
    static final int EXTENDED_IN_MEMORY = 45;
    static final int NBCD = 46;
    static final int TAS = 47;
    static final int MOVE_FROM_SR = 48;
    static final int MOVE_TO_STATUS = 49;
    static final int LOGIC_TO_STATUS = 50;
    static final int MOVE_USP = 51;
    static final int RESET = 52;
    static final int STOP = 53;
    static final int TRAP = 54;
    static final int TRAPV = 55;
    static final int CHK = 56;
    static final int LINE_A = 57;
    static final int LINE_F = 58;
    static final int ILLEGAL = 59;

    private Op() {}

    /** Runs any kind but MOVE_TO_MEMORY, BCC and those of {@link ToRegister}, which {@link M68000} calls itself. */
    static void execute(int kind, Core c, int op) {
        if (kind <= RTR) {
            if (kind <= EXT) {
                moves(kind, c, op);
            } else {
                flow(kind, c, op);
            }
        } else if (kind <= EXTENDED) {
            arithmetic(kind, c, op);
        } else if (kind <= SCC) {
            tests(kind, c, op);
        } else if (kind <= UNLK) {
            longOnes(kind, c, op);
        } else {
            rareOnes(kind, c, op);
        }
    }

    private static void moves(int kind, Core c, int op) {
        switch (kind) {
            case MOVE_TO_PREDECREMENT -> Moves.toPredecrement(c, op);
            case LEA -> Moves.loadAddress(c, op);
            case SWAP -> Moves.swap(c, op);
            case EXT -> Moves.extend(c, op);
            default -> throw new AssertionError(kind);
        }
    }

    private static void flow(int kind, Core c, int op) {
        switch (kind) {
            case DBCC -> Branches.decrementAndBranch(c, op);
            case BSR -> Branches.branchToSubroutine(c, op);
            case RTS -> Branches.returnFromSubroutine(c);
            case JSR -> Branches.jumpToSubroutine(c, op);
            case JMP -> Branches.jump(c, op);
            case RTE -> SystemControl.returnFromException(c);
            case RTR -> Branches.returnWithStatus(c, false);
            default -> throw new AssertionError(kind);
        }
    }

    private static void arithmetic(int kind, Core c, int op) {
        switch (kind) {
            case QUICK -> Arithmetic.quick(c, op);
            case IMMEDIATE -> Arithmetic.immediate(c, op);
            case ALU_FROM_DATA -> Arithmetic.fromRegister(c, op);
            case UNARY -> Arithmetic.unary(c, op);
            case EXTENDED -> Arithmetic.extended(c, op);
            default -> throw new AssertionError(kind);
        }
    }

    private static void tests(int kind, Core c, int op) {
        switch (kind) {
            case SHIFT_REGISTER -> Bits.shiftRegister(c, op);
            case BIT -> Bits.single(c, op);
            case CMPI -> Arithmetic.compareImmediate(c, op);
            case CMPM -> Arithmetic.compareMemory(c, op);
            case SCC -> Bits.setOnCondition(c, op);
            default -> throw new AssertionError(kind);
        }
    }

    private static void longOnes(int kind, Core c, int op) {
        switch (kind) {
            case MULTIPLY -> MultiplyDivide.multiply(c, op);
            case MOVEM_TO_MEMORY -> MoveMultiple.toMemory(c, op);
            case MOVEM_TO_REGISTERS -> MoveMultiple.toRegisters(c, op);
            case DIVU -> MultiplyDivide.divideUnsigned(c, op);
            case DIVS -> MultiplyDivide.divideSigned(c, op);
            case PEA -> Moves.pushAddress(c, op);
            case LINK -> Moves.link(c, op);
            case UNLK -> Moves.unlink(c, op);
            default -> throw new AssertionError(kind);
        }
    }

    private static void rareOnes(int kind, Core c, int op) {
        switch (kind) {
            case EXG -> Moves.exchange(c, op);
            case NOP -> c.prefetch();
            case MOVEP -> Moves.peripheral(c, op);
            case SHIFT_MEMORY -> Bits.shiftMemory(c, op);
            case EXTENDED_IN_MEMORY -> Arithmetic.extendedInMemory(c, op);
            case NBCD -> Arithmetic.negateDecimal(c, op);
            case TAS -> Bits.testAndSet(c, op);
            case MOVE_FROM_SR -> SystemControl.moveFromStatus(c, op);
            case MOVE_TO_STATUS -> SystemControl.moveToStatus(c, op);
            case LOGIC_TO_STATUS -> SystemControl.logicToStatus(c, op);
            case MOVE_USP -> SystemControl.moveUserStack(c, op);
            case RESET -> SystemControl.reset(c);
            case STOP -> SystemControl.stop(c);
            case TRAP -> SystemControl.trap(c, op);
            case TRAPV -> SystemControl.trapOnOverflow(c);
            case CHK -> SystemControl.check(c, op);
            case LINE_A -> SystemControl.lineA(c, op);
            case LINE_F -> Exceptions.refuse(c, Exceptions.LINE_F);
            case ILLEGAL -> Exceptions.refuse(c, Exceptions.ILLEGAL);
            default -> throw new AssertionError(kind);
        }
    }
}
