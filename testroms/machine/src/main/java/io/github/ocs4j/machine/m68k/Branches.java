package io.github.ocs4j.machine.m68k;

import static io.github.ocs4j.machine.m68k.Core.SP;

/** Branches, jumps and returns. */
final class Branches {
    private Branches() {}

    static void branch(Core c, int op) {
        if (c.condition(op >> 8)) {
            int target = target(c, op);
            c.idle(2);
            c.noteLoop(target);
            c.jump(target, c.pc);
            return;
        }
        c.idle(4);
        if ((byte) op == 0) {
            c.nextWord();
        }
        c.prefetch();
    }

    static void branchToSubroutine(Core c, int op) {
        int target = target(c, op);
        c.idle(2);
        c.push((byte) op == 0 ? c.pc + 2 : c.pc);
        c.jump(target, target);
    }

    private static int target(Core c, int op) {
        return c.pc + ((byte) op == 0 ? (short) c.irc : (byte) op);
    }

    static void decrementAndBranch(Core c, int op) {
        int next = c.pc + 2;
        int resume = next;
        if (c.condition(op >> 8)) {
            c.idle(4);
        } else {
            int target = c.pc + (short) c.irc;
            c.idle(2);
            c.checkTarget(target, next);
            int count = c.r[op & 7] - 1;
            c.merge(op & 7, count, Size.WORD);
            if ((short) count != -1) {
                resume = target;
                c.noteLoop(target);
            } else {
                // The target is read before the count is known to have run out.
                c.fetch(target);
            }
        }
        c.fetch(resume);
        c.prefetch();
    }

    static void jump(Core c, int op) {
        int target = jumpTarget(c, op & 63);
        c.noteLoop(target);
        c.jump(target, c.start + 2);
    }

    static void jumpToSubroutine(Core c, int op) {
        int target = jumpTarget(c, op & 63);
        int next = (op & 63) >> 3 == Mode.INDIRECT ? c.pc : c.pc + 2;
        c.checkTarget(target, next);
        c.fetch(target);
        c.sampleInterrupts();
        c.push(next);
        c.prefetchAfterSample();
    }

    /** A jump discards the queue, so it does not replace its last extension word. */
    private static int jumpTarget(Core c, int ea) {
        if (ea >> 3 == Mode.INDIRECT) {
            return c.r[8 | (ea & 7)];
        }
        if (ea != Mode.ABSOLUTE_LONG) {
            c.idle(Mode.isIndexed(ea) ? 6 : 2);
        }
        return Operands.addressFromQueue(c, ea);
    }

    static void returnFromSubroutine(Core c) {
        int stack = c.r[SP];
        c.checkRead(stack);
        c.r[SP] = stack + 4;
        c.jump(c.readLong(stack), c.pc);
    }

    /** RTE, or RTR, which restores only the condition codes. */
    static void returnWithStatus(Core c, boolean wholeStatus) {
        int stack = c.r[SP];
        c.checkRead(stack);
        int status = c.readWord(stack);
        int target = c.readLong(stack + 2);
        c.r[SP] = stack + 6;
        if (wholeStatus) {
            c.setSr(status);
        } else {
            c.setCcr(status);
        }
        c.jump(target, c.pc);
    }
}
