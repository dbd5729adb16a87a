package io.github.ocs4j.machine.m68k;

import static io.github.ocs4j.machine.m68k.Size.BYTE;
import static io.github.ocs4j.machine.m68k.Size.LONG;
import static io.github.ocs4j.machine.m68k.Size.WORD;

/**
 * The kinds of instruction: opcodes that share a sequence of bus cycles. Each has a method of its own, since the JIT
 * would compile one switch over all of them again for every kind that a program goes on to use.
 */
enum Op {
    MOVEQ {
        @Override
        void execute(Core c, int op) {
            Moves.quick(c, op);
        }
    },
    MOVE_B_TO_DATA {
        @Override
        void execute(Core c, int op) {
            Moves.toData(c, op, BYTE);
        }
    },
    MOVE_W_TO_DATA {
        @Override
        void execute(Core c, int op) {
            Moves.toData(c, op, WORD);
        }
    },
    MOVE_L_TO_DATA {
        @Override
        void execute(Core c, int op) {
            Moves.toData(c, op, LONG);
        }
    },
    MOVEA_W {
        @Override
        void execute(Core c, int op) {
            Moves.toAddress(c, op, WORD);
        }
    },
    MOVEA_L {
        @Override
        void execute(Core c, int op) {
            Moves.toAddress(c, op, LONG);
        }
    },
    MOVE_B_TO_MEMORY {
        @Override
        void execute(Core c, int op) {
            Moves.toMemory(c, op, BYTE);
        }
    },
    MOVE_W_TO_MEMORY {
        @Override
        void execute(Core c, int op) {
            Moves.toMemory(c, op, WORD);
        }
    },
    MOVE_L_TO_MEMORY {
        @Override
        void execute(Core c, int op) {
            Moves.toMemory(c, op, LONG);
        }
    },
    MOVE_B_TO_PREDECREMENT {
        @Override
        void execute(Core c, int op) {
            Moves.toPredecrement(c, op, BYTE);
        }
    },
    MOVE_W_TO_PREDECREMENT {
        @Override
        void execute(Core c, int op) {
            Moves.toPredecrement(c, op, WORD);
        }
    },
    MOVE_L_TO_PREDECREMENT {
        @Override
        void execute(Core c, int op) {
            Moves.toPredecrement(c, op, LONG);
        }
    },
    MOVEP {
        @Override
        void execute(Core c, int op) {
            Moves.peripheral(c, op);
        }
    },
    MOVEM_TO_MEMORY {
        @Override
        void execute(Core c, int op) {
            MoveMultiple.toMemory(c, op);
        }
    },
    MOVEM_TO_REGISTERS {
        @Override
        void execute(Core c, int op) {
            MoveMultiple.toRegisters(c, op);
        }
    },
    LEA {
        @Override
        void execute(Core c, int op) {
            Moves.loadAddress(c, op);
        }
    },
    PEA {
        @Override
        void execute(Core c, int op) {
            Moves.pushAddress(c, op);
        }
    },
    LINK {
        @Override
        void execute(Core c, int op) {
            Moves.link(c, op);
        }
    },
    UNLK {
        @Override
        void execute(Core c, int op) {
            Moves.unlink(c, op);
        }
    },
    EXG {
        @Override
        void execute(Core c, int op) {
            Moves.exchange(c, op);
        }
    },
    SWAP {
        @Override
        void execute(Core c, int op) {
            Moves.swap(c, op);
        }
    },
    EXT {
        @Override
        void execute(Core c, int op) {
            Moves.extend(c, op);
        }
    },
    OR_TO_DATA {
        @Override
        void execute(Core c, int op) {
            Arithmetic.toRegister(c, op, Alu.OR);
        }
    },
    AND_TO_DATA {
        @Override
        void execute(Core c, int op) {
            Arithmetic.toRegister(c, op, Alu.AND);
        }
    },
    SUB_TO_DATA {
        @Override
        void execute(Core c, int op) {
            Arithmetic.toRegister(c, op, Alu.SUB);
        }
    },
    ADD_TO_DATA {
        @Override
        void execute(Core c, int op) {
            Arithmetic.toRegister(c, op, Alu.ADD);
        }
    },
    OR_FROM_DATA {
        @Override
        void execute(Core c, int op) {
            Arithmetic.fromRegister(c, op, Alu.OR);
        }
    },
    AND_FROM_DATA {
        @Override
        void execute(Core c, int op) {
            Arithmetic.fromRegister(c, op, Alu.AND);
        }
    },
    SUB_FROM_DATA {
        @Override
        void execute(Core c, int op) {
            Arithmetic.fromRegister(c, op, Alu.SUB);
        }
    },
    ADD_FROM_DATA {
        @Override
        void execute(Core c, int op) {
            Arithmetic.fromRegister(c, op, Alu.ADD);
        }
    },
    EOR {
        @Override
        void execute(Core c, int op) {
            Arithmetic.fromRegister(c, op, Alu.EOR);
        }
    },
    IMMEDIATE {
        @Override
        void execute(Core c, int op) {
            Arithmetic.immediate(c, op);
        }
    },
    QUICK {
        @Override
        void execute(Core c, int op) {
            Arithmetic.quick(c, op);
        }
    },
    QUICK_TO_ADDRESS {
        @Override
        void execute(Core c, int op) {
            Arithmetic.quickToAddress(c, op);
        }
    },
    ADDA_SUBA {
        @Override
        void execute(Core c, int op) {
            Arithmetic.toAddress(c, op);
        }
    },
    CMP {
        @Override
        void execute(Core c, int op) {
            Arithmetic.compare(c, op);
        }
    },
    CMPA {
        @Override
        void execute(Core c, int op) {
            Arithmetic.compareAddress(c, op);
        }
    },
    CMPI {
        @Override
        void execute(Core c, int op) {
            Arithmetic.compareImmediate(c, op);
        }
    },
    CMPM {
        @Override
        void execute(Core c, int op) {
            Arithmetic.compareMemory(c, op);
        }
    },
    TST {
        @Override
        void execute(Core c, int op) {
            Arithmetic.test(c, op);
        }
    },
    UNARY {
        @Override
        void execute(Core c, int op) {
            Arithmetic.unary(c, op);
        }
    },
    NBCD {
        @Override
        void execute(Core c, int op) {
            Arithmetic.negateDecimal(c, op);
        }
    },
    EXTENDED {
        @Override
        void execute(Core c, int op) {
            Arithmetic.extended(c, op);
        }
    },
    EXTENDED_IN_MEMORY {
        @Override
        void execute(Core c, int op) {
            Arithmetic.extendedInMemory(c, op);
        }
    },
    MULTIPLY {
        @Override
        void execute(Core c, int op) {
            MultiplyDivide.multiply(c, op);
        }
    },
    DIVU {
        @Override
        void execute(Core c, int op) {
            MultiplyDivide.divideUnsigned(c, op);
        }
    },
    DIVS {
        @Override
        void execute(Core c, int op) {
            MultiplyDivide.divideSigned(c, op);
        }
    },
    SHIFT_REGISTER {
        @Override
        void execute(Core c, int op) {
            Bits.shiftRegister(c, op);
        }
    },
    SHIFT_MEMORY {
        @Override
        void execute(Core c, int op) {
            Bits.shiftMemory(c, op);
        }
    },
    BIT {
        @Override
        void execute(Core c, int op) {
            Bits.single(c, op);
        }
    },
    SCC {
        @Override
        void execute(Core c, int op) {
            Bits.setOnCondition(c, op);
        }
    },
    TAS {
        @Override
        void execute(Core c, int op) {
            Bits.testAndSet(c, op);
        }
    },
    BCC {
        @Override
        void execute(Core c, int op) {
            Branches.branch(c, op);
        }
    },
    BSR {
        @Override
        void execute(Core c, int op) {
            Branches.branchToSubroutine(c, op);
        }
    },
    DBCC {
        @Override
        void execute(Core c, int op) {
            Branches.decrementAndBranch(c, op);
        }
    },
    JMP {
        @Override
        void execute(Core c, int op) {
            Branches.jump(c, op);
        }
    },
    JSR {
        @Override
        void execute(Core c, int op) {
            Branches.jumpToSubroutine(c, op);
        }
    },
    RTS {
        @Override
        void execute(Core c, int op) {
            Branches.returnFromSubroutine(c);
        }
    },
    RTR {
        @Override
        void execute(Core c, int op) {
            Branches.returnWithStatus(c, false);
        }
    },
    RTE {
        @Override
        void execute(Core c, int op) {
            SystemControl.returnFromException(c);
        }
    },
    MOVE_FROM_SR {
        @Override
        void execute(Core c, int op) {
            SystemControl.moveFromStatus(c, op);
        }
    },
    MOVE_TO_STATUS {
        @Override
        void execute(Core c, int op) {
            SystemControl.moveToStatus(c, op);
        }
    },
    LOGIC_TO_STATUS {
        @Override
        void execute(Core c, int op) {
            SystemControl.logicToStatus(c, op);
        }
    },
    MOVE_USP {
        @Override
        void execute(Core c, int op) {
            SystemControl.moveUserStack(c, op);
        }
    },
    RESET {
        @Override
        void execute(Core c, int op) {
            SystemControl.reset(c);
        }
    },
    STOP {
        @Override
        void execute(Core c, int op) {
            SystemControl.stop(c);
        }
    },
    NOP {
        @Override
        void execute(Core c, int op) {
            c.prefetch();
        }
    },
    TRAP {
        @Override
        void execute(Core c, int op) {
            SystemControl.trap(c, op);
        }
    },
    TRAPV {
        @Override
        void execute(Core c, int op) {
            SystemControl.trapOnOverflow(c);
        }
    },
    CHK {
        @Override
        void execute(Core c, int op) {
            SystemControl.check(c, op);
        }
    },
    LINE_A {
        @Override
        void execute(Core c, int op) {
            SystemControl.lineA(c, op);
        }
    },
    LINE_F {
        @Override
        void execute(Core c, int op) {
            Exceptions.refuse(c, Exceptions.LINE_F);
        }
    },
    ILLEGAL {
        @Override
        void execute(Core c, int op) {
            Exceptions.refuse(c, Exceptions.ILLEGAL);
        }
    };

    abstract void execute(Core c, int op);
}
