package io.github.ocs4j.machine.m68k;

import static io.github.ocs4j.machine.m68k.Size.BYTE;
import static io.github.ocs4j.machine.m68k.Size.LONG;
import static io.github.ocs4j.machine.m68k.Size.WORD;

/** Runs the instruction in IR. An opcode is decoded when first met, so start-up builds no table. */
final class Dispatcher {
    private final byte[] kinds = new byte[0x10000];

    void execute(Core c) {
        int op = c.ir;
        c.opcode = op;
        c.previousStart = c.start;
        c.start = c.pc - 2;
        byte kind = kinds[op];
        if (kind == Op.UNDECODED) {
            kind = Decoder.decode(op);
            kinds[op] = kind;
        }
        switch (kind) {
            case Op.MOVEQ -> Moves.quick(c, op);
            case Op.MOVE_B_TO_DATA -> Moves.toData(c, op, BYTE);
            case Op.MOVE_W_TO_DATA -> Moves.toData(c, op, WORD);
            case Op.MOVE_L_TO_DATA -> Moves.toData(c, op, LONG);
            case Op.MOVEA_W -> Moves.toAddress(c, op, WORD);
            case Op.MOVEA_L -> Moves.toAddress(c, op, LONG);
            case Op.MOVE_B_TO_MEMORY -> Moves.toMemory(c, op, BYTE);
            case Op.MOVE_W_TO_MEMORY -> Moves.toMemory(c, op, WORD);
            case Op.MOVE_L_TO_MEMORY -> Moves.toMemory(c, op, LONG);
            case Op.MOVE_B_TO_PREDECREMENT -> Moves.toPredecrement(c, op, BYTE);
            case Op.MOVE_W_TO_PREDECREMENT -> Moves.toPredecrement(c, op, WORD);
            case Op.MOVE_L_TO_PREDECREMENT -> Moves.toPredecrement(c, op, LONG);
            case Op.MOVEP -> Moves.peripheral(c, op);
            case Op.MOVEM_TO_MEMORY -> MoveMultiple.toMemory(c, op);
            case Op.MOVEM_TO_REGISTERS -> MoveMultiple.toRegisters(c, op);
            case Op.LEA -> Moves.loadAddress(c, op);
            case Op.PEA -> Moves.pushAddress(c, op);
            case Op.LINK -> Moves.link(c, op);
            case Op.UNLK -> Moves.unlink(c, op);
            case Op.EXG -> Moves.exchange(c, op);
            case Op.SWAP -> Moves.swap(c, op);
            case Op.EXT -> Moves.extend(c, op);
            case Op.OR_TO_DATA -> Arithmetic.toRegister(c, op, Alu.OR);
            case Op.AND_TO_DATA -> Arithmetic.toRegister(c, op, Alu.AND);
            case Op.SUB_TO_DATA -> Arithmetic.toRegister(c, op, Alu.SUB);
            case Op.ADD_TO_DATA -> Arithmetic.toRegister(c, op, Alu.ADD);
            case Op.OR_FROM_DATA -> Arithmetic.fromRegister(c, op, Alu.OR);
            case Op.AND_FROM_DATA -> Arithmetic.fromRegister(c, op, Alu.AND);
            case Op.SUB_FROM_DATA -> Arithmetic.fromRegister(c, op, Alu.SUB);
            case Op.ADD_FROM_DATA -> Arithmetic.fromRegister(c, op, Alu.ADD);
            case Op.EOR -> Arithmetic.fromRegister(c, op, Alu.EOR);
            case Op.IMMEDIATE -> Arithmetic.immediate(c, op);
            case Op.QUICK -> Arithmetic.quick(c, op);
            case Op.QUICK_TO_ADDRESS -> Arithmetic.quickToAddress(c, op);
            case Op.ADDA_SUBA -> Arithmetic.toAddress(c, op);
            case Op.CMP -> Arithmetic.compare(c, op);
            case Op.CMPA -> Arithmetic.compareAddress(c, op);
            case Op.CMPI -> Arithmetic.compareImmediate(c, op);
            case Op.CMPM -> Arithmetic.compareMemory(c, op);
            case Op.TST -> Arithmetic.test(c, op);
            case Op.UNARY -> Arithmetic.unary(c, op);
            case Op.NBCD -> Arithmetic.negateDecimal(c, op);
            case Op.EXTENDED -> Arithmetic.extended(c, op);
            case Op.EXTENDED_IN_MEMORY -> Arithmetic.extendedInMemory(c, op);
            case Op.MULTIPLY -> MultiplyDivide.multiply(c, op);
            case Op.DIVU -> MultiplyDivide.divideUnsigned(c, op);
            case Op.DIVS -> MultiplyDivide.divideSigned(c, op);
            case Op.SHIFT_REGISTER -> Bits.shiftRegister(c, op);
            case Op.SHIFT_MEMORY -> Bits.shiftMemory(c, op);
            case Op.BIT -> Bits.single(c, op);
            case Op.SCC -> Bits.setOnCondition(c, op);
            case Op.TAS -> Bits.testAndSet(c, op);
            case Op.BCC -> Branches.branch(c, op);
            case Op.BSR -> Branches.branchToSubroutine(c, op);
            case Op.DBCC -> Branches.decrementAndBranch(c, op);
            case Op.JMP -> Branches.jump(c, op);
            case Op.JSR -> Branches.jumpToSubroutine(c, op);
            case Op.RTS -> Branches.returnFromSubroutine(c);
            case Op.RTR -> Branches.returnWithStatus(c, false);
            case Op.RTE -> SystemControl.returnFromException(c);
            case Op.MOVE_FROM_SR -> SystemControl.moveFromStatus(c, op);
            case Op.MOVE_TO_STATUS -> SystemControl.moveToStatus(c, op);
            case Op.LOGIC_TO_STATUS -> SystemControl.logicToStatus(c, op);
            case Op.MOVE_USP -> SystemControl.moveUserStack(c, op);
            case Op.RESET -> SystemControl.reset(c);
            case Op.STOP -> SystemControl.stop(c);
            case Op.NOP -> c.prefetch();
            case Op.TRAP -> SystemControl.trap(c, op);
            case Op.TRAPV -> SystemControl.trapOnOverflow(c);
            case Op.CHK -> SystemControl.check(c, op);
            case Op.LINE_A -> SystemControl.lineA(c, op);
            case Op.LINE_F -> Exceptions.refuse(c, Exceptions.LINE_F);
            default -> Exceptions.refuse(c, Exceptions.ILLEGAL);
        }
    }
}
