package io.github.ocs4j.machine.m68k;

import static io.github.ocs4j.machine.m68k.Size.BYTE;
import static io.github.ocs4j.machine.m68k.Size.LONG;
import static io.github.ocs4j.machine.m68k.Size.WORD;

/** Addition, subtraction, comparison and logic, as sequences of bus cycles. {@link ToRegister} has the simplest. */
final class Arithmetic {
    private Arithmetic() {}

    /** OR, AND, SUB, ADD and EOR from a data register to memory. */
    static void fromRegister(Core c, int op) {
        modify(c, op, Alu.ofLine(op), c.r[op >> 9 & 7]);
    }

    static void immediate(Core c, int op) {
        modify(c, op, op >> 9 & 7, Operands.immediate(c, Size.of(op)));
    }

    static void quick(Core c, int op) {
        modify(c, op, quickOperation(op), quickValue(op));
    }

    static int quickOperation(int op) {
        return (op & 0x100) == 0 ? Alu.ADD : Alu.SUB;
    }

    static int quickValue(int op) {
        return (((op >> 9) - 1) & 7) + 1;
    }

    private static void modify(Core c, int op, int operation, int source) {
        int size = Size.of(op);
        Operands.store(c, Alu.apply(c, operation, Operands.load(c, op & 63, size), source, size), size);
    }

    private static void writeBack(Core c, int ea, int result, int size, int clocksForLongRegister) {
        if (ea >= 8) {
            Operands.store(c, result, size);
            return;
        }
        c.merge(ea, result, size);
        c.prefetch();
        if (size == LONG) {
            c.idle(clocksForLongRegister);
        }
    }

    static void compareImmediate(Core c, int op) {
        int size = Size.of(op);
        int source = Operands.immediate(c, size);
        Alu.compare(c, Operands.load(c, op & 63, size), source, size);
        c.prefetch();
    }

    static void compareMemory(Core c, int op) {
        int size = Size.of(op);
        int from = 8 | (op & 7);
        int address = c.r[from];
        if (size != BYTE && (address & 1) != 0) {
            c.r[from] += 2;
            c.checkRead(address);
        }
        c.r[from] += Size.step(size, from);
        int source = c.read(address, size, c.dataSpace);
        int to = 8 | (op >> 9 & 7);
        if (size != BYTE) {
            c.checkRead(c.r[to]);
        }
        int high = size == LONG ? c.readWord(c.r[to]) << 16 : 0;
        c.sampleInterrupts();
        int low = size == BYTE ? c.readByte(c.r[to]) : c.readWord(c.r[to] + (size == LONG ? 2 : 0));
        c.r[to] += Size.step(size, to);
        Alu.compare(c, high | low, source, size);
        c.prefetchAfterSample();
    }

    /** NEGX, CLR, NEG and NOT. Even CLR reads its operand first. */
    static void unary(Core c, int op) {
        int size = Size.of(op);
        int value = Operands.read(c, op & 63, size);
        int result = switch (op >> 9 & 3) {
            case 0 -> Alu.subtractExtended(c, 0, value, size);
            case 1 -> Alu.apply(c, Alu.AND, value, 0, size);
            case 2 -> Alu.subtract(c, 0, value, size);
            default -> Alu.apply(c, Alu.EOR, value, -1, size);
        };
        writeBack(c, op & 63, result, size, 2);
    }

    static void negateDecimal(Core c, int op) {
        int ea = op & 63;
        writeBack(c, ea, Alu.subtractDecimal(c, 0, Operands.read(c, ea, BYTE)), BYTE, 0);
        if (ea < 8) {
            c.idle(2);
        }
    }

    /** ADDX, SUBX, ABCD and SBCD between data registers. */
    static void extended(Core c, int op) {
        int size = Size.of(op);
        int register = op >> 9 & 7;
        writeBack(c, register, applyExtended(c, op, c.r[register], c.r[op & 7]), size, 4);
        if ((op & 0x1000) == 0) {
            c.idle(2);
        }
    }

    /** The same from -(Ay) to -(Ax). */
    static void extendedInMemory(Core c, int op) {
        int size = Size.of(op);
        int to = 8 | (op >> 9 & 7);
        c.idle(2);
        int source = readDownwards(c, 8 | (op & 7), size);
        if (size != LONG) {
            c.sampleInterrupts();
        }
        int result = applyExtended(c, op, readDownwards(c, to, size), source);
        if (size == LONG) {
            c.sampleInterrupts();
            c.writeWord(c.r[to] + 2, result);
            c.prefetchAfterSample();
            c.writeWord(c.r[to], result >> 16);
        } else {
            c.prefetchAfterSample();
            c.writeDownwards(c.r[to], result, size);
        }
    }

    private static int readDownwards(Core c, int register, int size) {
        if (size == LONG) {
            c.checkRead(c.r[register] - 2);
            c.r[register] -= 4;
            return c.readWord(c.r[register] + 2) | c.readWord(c.r[register]) << 16;
        }
        c.r[register] -= Size.step(size, register);
        if (size == WORD) {
            c.checkRead(c.r[register]);
        }
        return c.read(c.r[register], size, c.dataSpace);
    }

    private static int applyExtended(Core c, int op, int destination, int source) {
        return switch (op >> 12) {
            case 0x8 -> Alu.subtractDecimal(c, destination, source);
            case 0x9 -> Alu.subtractExtended(c, destination, source, Size.of(op));
            case 0xC -> Alu.addDecimal(c, destination, source);
            default -> Alu.addExtended(c, destination, source, Size.of(op));
        };
    }
}
