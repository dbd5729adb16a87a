package io.github.ocs4j.machine.debug;

import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.m68k.Cpu;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The calls that have not returned. Those made while it listened are known. Older ones are found on the stack, as
 * addresses that follow a BSR or JSR, so a stale one among a function's variables can show up there.
 */
final class CallStack {
    private static final int MOST_LISTED = 16;
    private static final int MOST_KEPT = 4096;
    private static final int BYTES_SEARCHED = 2048;

    private record Call(int stackPointer, int from, boolean isInterrupt) {}

    /** One of the two stacks. */
    private static final class Side {
        final Deque<Call> calls = new ArrayDeque<>();
        /** The highest that its pointer has been: all that lies below was pushed in sight. */
        int top;
    }

    private final CpuMonitor monitor;
    private final Machine machine;
    private final Side user = new Side();
    private final Side supervisor = new Side();

    CallStack(CpuMonitor monitor) {
        this.monitor = monitor;
        machine = monitor.machine();
        user.top = monitor.cpu().usp();
        supervisor.top = monitor.cpu().ssp();
    }

    void follow() {
        Cpu cpu = monitor.cpu();
        Side side = (cpu.sr() & CpuMonitor.SUPERVISOR) != 0 ? supervisor : user;
        unwind(user, cpu.usp());
        unwind(supervisor, cpu.ssp());
        boolean taken = monitor.vector() != CpuMonitor.NO_VECTOR;
        if (taken || (monitor.ranInstruction() && CpuMonitor.isCall(monitor.opcode()))) {
            side.calls.push(new Call(cpu.a(7), monitor.pc(), taken));
            if (side.calls.size() > MOST_KEPT) {
                side.calls.removeLast();
            }
        }
    }

    private static void unwind(Side side, int stackPointer) {
        while (!side.calls.isEmpty() && side.calls.getFirst().stackPointer() < stackPointer) {
            side.calls.pop();
        }
        // A pointer that leaps is on another stack.
        boolean moved = Math.abs(stackPointer - side.top) > 0x10000;
        side.top = moved ? stackPointer : Math.max(side.top, stackPointer);
    }

    /** Returns a line for each caller, from the innermost. */
    List<String> callers(int stackPointer, boolean isSupervisor, int usp) {
        List<String> lines = new ArrayList<>();
        list(isSupervisor ? supervisor : user, stackPointer, lines);
        if (isSupervisor && usp != 0) {
            list(user, usp, lines);
        }
        if (lines.size() > MOST_LISTED) {
            int more = lines.size() - MOST_LISTED;
            lines.subList(MOST_LISTED, lines.size()).clear();
            lines.add("  and " + more + " more");
        }
        return lines;
    }

    private void list(Side side, int stackPointer, List<String> lines) {
        for (Call call : side.calls) {
            if (call.stackPointer() >= stackPointer) {
                lines.add((call.isInterrupt() ? "  interrupting " : "  called from ")
                        + monitor.symbols().spell(call.from()));
            }
        }
        int start = Math.max(stackPointer, side.top) & ~1;
        for (int at = start; at < start + BYTES_SEARCHED; at += 2) {
            int call = callBefore(machine.peekLong(at));
            if (call >= 0) {
                if (monitor.isSystem(call)) {
                    return;
                }
                lines.add("  called from " + monitor.symbols().spell(call));
                at += 2;
            }
        }
    }

    private int callBefore(int address) {
        for (int length = 2; length <= 6 && address % 2 == 0 && address >>> 24 == 0 && address > 8; length += 2) {
            int call = address - length;
            if (CpuMonitor.isCall(machine.peekWord(call))
                    && machine.disassemble(call).length() == length) {
                return call;
            }
        }
        return -1;
    }
}
