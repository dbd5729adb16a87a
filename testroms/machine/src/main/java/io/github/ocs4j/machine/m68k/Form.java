package io.github.ocs4j.machine.m68k;

import static io.github.ocs4j.machine.m68k.Size.LONG;
import static io.github.ocs4j.machine.m68k.Size.WORD;

/**
 * An opcode, decoded into an int. For the instructions that {@link ToRegister} runs it says what to do, with which
 * operands, and how long that takes. For any other it is just the {@link Op}.
 */
final class Form {
    /** The operations that {@link Alu} does not number. */
    static final int MOVE = 4;

    static final int COMPARE = 6;
    static final int TEST = 7;
    static final int MOVE_ADDRESS = 8;
    static final int ADD_ADDRESS = 9;
    static final int SUBTRACT_ADDRESS = 10;
    static final int COMPARE_ADDRESS = 11;

    /** The source of an operand that is part of the opcode. No addressing mode has this number. */
    static final int CONSTANT = 63;

    private static final int TO_REGISTER = 1 << 6;

    private Form() {}

    static int of(int op) {
        int kind = Decoder.decode(op);
        int size = Size.of(op);
        int ea = op & 63;
        int upper = op >> 9 & 7;
        int addressSize = (op & 0x100) != 0 ? LONG : WORD;
        int afterRead = Mode.isMemory(ea) ? 2 : 4;
        return switch (kind) {
            case Op.MOVE_TO_DATA -> toRegister(MOVE, Size.ofMove(op), ea, upper, 0);
            case Op.MOVEA -> toRegister(MOVE_ADDRESS, Size.ofMove(op), ea, 8 | upper, 0);
            case Op.MOVEQ -> toRegister(MOVE, LONG, CONSTANT, upper, 0) | op << 24;
            case Op.ALU_TO_DATA -> toData(Alu.ofLine(op), size, ea, upper, afterRead);
            case Op.CMP -> toData(COMPARE, size, ea, upper, 2);
            case Op.TST -> toRegister(TEST, size, ea, 0, 0);
            case Op.CMPA -> toRegister(COMPARE_ADDRESS, addressSize, ea, 8 | upper, 2);
            case Op.ADDA_SUBA ->
                toRegister(
                        (op & 0x4000) != 0 ? ADD_ADDRESS : SUBTRACT_ADDRESS,
                        addressSize,
                        ea,
                        8 | upper,
                        addressSize == LONG ? afterRead : 4);
            case Op.QUICK_TO_ADDRESS ->
                toRegister((op & 0x100) == 0 ? ADD_ADDRESS : SUBTRACT_ADDRESS, LONG, CONSTANT, ea, 4)
                        | Arithmetic.quickValue(op) << 24;
            default -> ea < 8 ? onDataRegister(kind, op) : kind;
        };
    }

    /** These are read-modify-write instructions, or two reads, if their operand is in memory. */
    private static int onDataRegister(int kind, int op) {
        int size = Size.of(op);
        int register = op & 7;
        return switch (kind) {
            case Op.ALU_FROM_DATA -> toData(Alu.EOR, size, op >> 9 & 7, register, 4);
            case Op.IMMEDIATE -> toData(op >> 9 & 7, size, Mode.IMMEDIATE, register, 4);
            case Op.CMPI -> toData(COMPARE, size, Mode.IMMEDIATE, register, 2);
            case Op.QUICK ->
                toData(Arithmetic.quickOperation(op), size, CONSTANT, register, 4) | Arithmetic.quickValue(op) << 24;
            default -> kind;
        };
    }

    /** Only a long operation outlasts the prefetch. */
    private static int toData(int operation, int size, int source, int register, int clocksForLong) {
        return toRegister(operation, size, source, register, size == LONG ? clocksForLong : 0);
    }

    private static int toRegister(int operation, int size, int source, int register, int clocks) {
        return source | TO_REGISTER | operation << 8 | register << 12 | size << 16 | clocks << 21;
    }

    static boolean isToRegister(int form) {
        return (form & TO_REGISTER) != 0;
    }

    static int source(int form) {
        return form & 63;
    }

    static int operation(int form) {
        return form >> 8 & 15;
    }

    static int register(int form) {
        return form >> 12 & 15;
    }

    static int size(int form) {
        return form >> 16 & 31;
    }

    /** Returns the CPU clocks that follow the prefetch. */
    static int idleClocks(int form) {
        return form >> 21 & 7;
    }

    static int constant(int form) {
        return form >> 24;
    }
}
