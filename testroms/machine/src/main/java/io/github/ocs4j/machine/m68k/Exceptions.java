package io.github.ocs4j.machine.m68k;

import static io.github.ocs4j.machine.m68k.Core.SP;

/** Exception processing: the stack frames, in the order in which their words are written, and the vector fetch. */
final class Exceptions {
    static final int ADDRESS_ERROR = 3;
    static final int ILLEGAL = 4;
    static final int DIVIDE_BY_ZERO = 5;
    static final int CHK = 6;
    static final int TRAPV = 7;
    static final int PRIVILEGE_VIOLATION = 8;
    static final int TRACE = 9;
    static final int LINE_A = 10;
    static final int LINE_F = 11;
    static final int TRAP_0 = 32;

    private Exceptions() {}

    static void reset(Core c) {
        c.pending = 0;
        c.setSystem(Core.SUPERVISOR | 0x700);
        c.idle(14);
        c.r[SP] = c.read(0, Size.LONG, Bus.SUPERVISOR_PROGRAM);
        int entry = c.read(4, Size.LONG, Bus.SUPERVISOR_PROGRAM);
        c.start = entry;
        if ((entry & 1) != 0) {
            c.pending |= Core.HALTED;
        } else {
            begin(c, entry);
        }
    }

    /** For an instruction that is not run at all, and so is not traced either. */
    static void refuse(Core c, int vector) {
        c.pending &= ~Core.TRACE_DUE;
        c.idle(4);
        take(c, vector, c.start);
    }

    static void trace(Core c, int next) {
        c.idle(4);
        take(c, TRACE, next);
    }

    static void take(Core c, int vector, int next) {
        finish(c, vector, enter(c), next);
    }

    /** Switches to supervisor mode with tracing off, and returns the old status register. */
    static int enter(Core c) {
        int status = c.sr();
        c.pending &= ~Core.STOPPED;
        c.setSystem((c.system | Core.SUPERVISOR) & ~Core.TRACE);
        return status;
    }

    static void finish(Core c, int vector, int status, int next) {
        openFrame(c, next);
        closeFrame(c, status, next);
        vector(c, vector);
    }

    static void interrupt(Core c, int next) {
        int level = c.sampledLevel;
        int status = enter(c);
        c.pending &= ~Core.LEVEL_7_EDGE;
        c.setSystem(Core.SUPERVISOR | level << 8);
        c.idle(6);
        openFrame(c, next);
        int vector = c.bus.acknowledgeInterrupt(level) & 0xFF;
        c.idle(4);
        closeFrame(c, status, next);
        vector(c, vector);
    }

    /** A second fault while this one is being reported halts the CPU. */
    static void addressError(Core c) {
        int address = c.fault.address;
        int access = c.fault.status;
        int pc = c.fault.pc;
        c.pending &= ~(Core.TRACE_DUE | Core.REFILL);
        int status = enter(c);
        // The refused bus cycle takes its four clocks too.
        c.idle(12);
        try {
            openFrame(c, pc);
            closeFrame(c, status, pc);
            c.writeWord(c.r[SP] - 2, c.opcode);
            c.r[SP] -= 2;
            openFrame(c, address);
            closeFrame(c, (c.opcode & 0xFFE0) | access, address);
            vector(c, ADDRESS_ERROR);
        } catch (AddressError second) {
            c.pending |= Core.HALTED;
        }
    }

    private static void openFrame(Core c, int address) {
        c.checkWrite(c.r[SP] - 2);
        c.writeWord(c.r[SP] - 2, address);
    }

    private static void closeFrame(Core c, int status, int address) {
        c.r[SP] -= 6;
        c.writeWord(c.r[SP], status);
        c.writeWord(c.r[SP] + 2, address >> 16);
    }

    private static void vector(Core c, int vector) {
        int handler = c.readLong(vector * 4);
        if ((handler & 1) != 0) {
            // Traps are part of their instruction; the other exceptions come between two.
            boolean trap = (vector >= DIVIDE_BY_ZERO && vector <= TRAPV) || (vector >= TRAP_0 && vector < TRAP_0 + 16);
            int access = AddressError.READ | c.programSpace() | (trap ? 0 : AddressError.NOT_INSTRUCTION);
            throw c.fault.at(handler, access, vector * 4);
        }
        begin(c, handler);
    }

    private static void begin(Core c, int address) {
        c.fetch(address);
        c.idle(2);
        c.prefetch();
    }
}
