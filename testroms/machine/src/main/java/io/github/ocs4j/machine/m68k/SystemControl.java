package io.github.ocs4j.machine.m68k;

import static io.github.ocs4j.machine.m68k.Size.WORD;

/** The instructions that use the status register, are privileged, or trap. */
final class SystemControl {
    private static final int RESET_CLOCKS = 128;

    private SystemControl() {}

    /** Takes the privilege violation in user mode, and tells whether the instruction may go on. */
    private static boolean allowed(Core c) {
        if (!c.isSupervisor()) {
            Exceptions.refuse(c, Exceptions.PRIVILEGE_VIOLATION);
            return false;
        }
        return true;
    }

    static void moveFromStatus(Core c, int op) {
        int ea = op & 63;
        if (ea < 8) {
            c.merge(ea, c.sr(), WORD);
            c.prefetch();
            c.idle(2);
        } else {
            Operands.load(c, ea, WORD);
            Operands.store(c, c.sr(), WORD);
        }
    }

    static void moveToStatus(Core c, int op) {
        boolean whole = (op & 0x200) != 0;
        if (!whole || allowed(c)) {
            setStatus(c, Operands.read(c, op & 63, WORD), whole, 4);
        }
    }

    /** ORI, ANDI and EORI to CCR or SR. */
    static void logicToStatus(Core c, int op) {
        boolean whole = (op & 0x40) != 0;
        if (!whole || allowed(c)) {
            setStatus(c, Alu.logic(op >> 9 & 7, c.sr(), c.nextWord()), whole, 8);
        }
    }

    /** The queue is read again, since the address space may have changed. */
    private static void setStatus(Core c, int value, boolean whole, int clocks) {
        c.idle(clocks);
        if (whole) {
            c.setSr(value);
        } else {
            c.setCcr(value);
        }
        c.fetch(c.pc);
        c.prefetch();
    }

    static void moveUserStack(Core c, int op) {
        if (allowed(c)) {
            if ((op & 8) == 0) {
                c.otherStack = c.r[8 | (op & 7)];
            } else {
                c.r[8 | (op & 7)] = c.otherStack;
            }
            c.prefetch();
        }
    }

    static void returnFromException(Core c) {
        if (allowed(c)) {
            Branches.returnWithStatus(c, true);
        }
    }

    static void reset(Core c) {
        if (allowed(c)) {
            c.bus.resetDevices();
            c.idle(RESET_CLOCKS);
            c.prefetch();
        }
    }

    /** STOP samples against the old mask, so an interrupt that it unmasks is seen a round later. */
    static void stop(Core c) {
        if (allowed(c)) {
            c.sampleInterrupts();
            int seen = c.pending | ~Core.INTERRUPT;
            c.setSr(c.irc);
            c.pending = (c.pending & seen) | Core.STOPPED;
            c.idle(4);
        }
    }

    static void trap(Core c, int op) {
        c.idle(4);
        Exceptions.take(c, Exceptions.TRAP_0 + (op & 15), c.pc);
    }

    static void trapOnOverflow(Core c) {
        if (c.v >= 0) {
            c.prefetch();
            return;
        }
        // The prefetch still happens, but S is already set.
        int next = c.pc;
        int status = Exceptions.enter(c);
        c.nextWord();
        Exceptions.finish(c, Exceptions.TRAPV, status, next);
    }

    static void check(Core c, int op) {
        int bound = (short) Operands.read(c, op & 63, WORD);
        int value = (short) c.r[op >> 9 & 7];
        c.test(value, WORD);
        if (value >= 0 && value <= bound) {
            c.idle(6);
            c.prefetch();
            return;
        }
        // The upper bound is tested first, by the sign and overflow of a 16-bit subtraction.
        int room = bound - value;
        c.idle(room < 0 || room != (short) room ? 8 : 10);
        Exceptions.take(c, Exceptions.CHK, c.pc);
    }

    static void lineA(Core c, int op) {
        int address = c.start;
        c.pc += 2;
        c.pending |= Core.REFILL;
        if (!c.bus.emulateLineA(op)) {
            c.pc = address + 2;
            c.pending &= ~Core.REFILL;
            Exceptions.refuse(c, Exceptions.LINE_A);
        }
    }
}
