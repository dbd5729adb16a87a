package io.github.ocs4j.machine.standin.exec;

import static io.github.ocs4j.machine.standin.exec.Layout.ID_NEST_CNT;
import static io.github.ocs4j.machine.standin.exec.Layout.LN_NAME;
import static io.github.ocs4j.machine.standin.exec.Layout.LN_PRI;
import static io.github.ocs4j.machine.standin.exec.Layout.LN_TYPE;
import static io.github.ocs4j.machine.standin.exec.Layout.NT_PROCESS;
import static io.github.ocs4j.machine.standin.exec.Layout.NT_TASK;
import static io.github.ocs4j.machine.standin.exec.Layout.PR_LOCAL_VARS;
import static io.github.ocs4j.machine.standin.exec.Layout.PR_MSG_PORT;
import static io.github.ocs4j.machine.standin.exec.Layout.PR_SIZE;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_MEM_ENTRY;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_SIG_ALLOC;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_SIG_RECVD;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_SIG_WAIT;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_SP_REG;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_STATE;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_TRAP_CODE;
import static io.github.ocs4j.machine.standin.exec.Layout.TD_NEST_CNT;
import static io.github.ocs4j.machine.standin.exec.Layout.THIS_TASK;
import static io.github.ocs4j.machine.standin.exec.Library.EXEC;

import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;
import java.util.List;
import java.util.stream.Stream;

/** Tasks: their beginning and end, their priorities, privilege and stacks. */
public final class TaskCalls {
    private static final int SUPERVISOR = 0x2000;
    private static final int SIGB_DOS = 8;

    private final Guest g;
    private final Lists lists;
    private final Heap heap;
    private final Signals signals;
    private final Scheduler scheduler;

    TaskCalls(Guest guest, Calls calls, Lists lists, Heap heap, Signals signals, Scheduler scheduler) {
        g = guest;
        this.lists = lists;
        this.heap = heap;
        this.signals = signals;
        this.scheduler = scheduler;
        calls.procedure(EXEC, -30, this::supervisor);
        calls.procedure(EXEC, -120, this::disable);
        calls.procedure(EXEC, -126, this::enable);
        calls.procedure(EXEC, -132, () -> count(TD_NEST_CNT, 1)); // Forbid
        calls.procedure(EXEC, -138, () -> count(TD_NEST_CNT, -1)); // Permit
        calls.procedure(EXEC, -144, this::setSr);
        calls.function(EXEC, -150, this::superState);
        calls.procedure(EXEC, -156, this::userState);
        calls.function(EXEC, -282, () -> addTask(g.a(1), g.a(2), g.a(3)));
        calls.function(EXEC, -294, () -> g.a(1) == 0 ? g.task() : findTask(g.string(g.a(1))));
        calls.function(EXEC, -300, () -> setTaskPri(g.a(1), g.d(0)));
        calls.procedure(EXEC, -528, () -> g.cpu.setD(0, g.cpu.sr() & 0xFF)); // GetCC
        calls.procedure(EXEC, -732, () -> stackSwap(g.a(0)));
        // A 68000 has no cache.
        calls.constant(EXEC, 0, -648);
        calls.ignored(EXEC, -636, -642);
    }

    /** Makes the first task. It has room for a process, which it becomes when AmigaDOS starts. */
    public void boot() {
        int task = newProcess();
        g.set32(g.exec + THIS_TASK, task);
        g.set8(g.exec + ID_NEST_CNT, -1);
        g.set8(g.exec + TD_NEST_CNT, -1);
        g.set8(task + LN_TYPE, NT_TASK);
        g.set8(task + TC_STATE, Scheduler.TS_RUN);
    }

    /** Returns a Process structure with no stack. */
    public int newProcess() {
        int task = heap.require(PR_SIZE, Heap.PUBLIC);
        g.set8(task + LN_TYPE, NT_PROCESS);
        g.set32(task + LN_NAME, SystemRom.name(EXEC));
        setDefaults(task);
        lists.init(task + TC_MEM_ENTRY);
        lists.init(task + PR_LOCAL_VARS);
        signals.initPort(task + PR_MSG_PORT, SIGB_DOS, task);
        return task;
    }

    /** Starts a task at its tc_SPReg. With no final address it is removed when it returns. */
    public int addTask(int task, int start, int end) {
        int stack = g.get32(task + TC_SP_REG) - 4;
        if (!g.board.memory().isRam(task) || stack < 0 || !g.board.memory().isRam(stack) || ((task | stack) & 1) != 0) {
            throw g.crash(String.format("AddTask: the Task at $%06X has no stack in tc_SPReg", task));
        } else if (task == g.task() || scheduler.others().contains(task)) {
            throw g.crash(String.format("AddTask: the Task at $%06X is running already", task));
        }
        setDefaults(task);
        g.set32(task + TC_SIG_WAIT, 0);
        g.set32(task + TC_SIG_RECVD, 0);
        g.set32(stack, end == 0 ? Routine.TASK_RETURNED.address() : end);
        scheduler.add(task, stack, start);
        return task;
    }

    /** Removes one of several tasks, and frees the memory that it lists. */
    public void remTask(int task) {
        if (task != g.task() && !scheduler.others().contains(task)) {
            throw g.crash(String.format("RemTask: there is no task at $%06X", task));
        }
        boolean listed = g.get32(task + TC_MEM_ENTRY) != 0;
        List<Integer> entries = listed ? lists.nodes(task + TC_MEM_ENTRY) : List.of();
        scheduler.remove(task);
        entries.forEach(heap::freeEntry);
    }

    /** Puts the task in user mode, with interrupts unmasked, on a new stack. */
    public void newStack(int size) {
        int lower = heap.require(size, Heap.PUBLIC);
        g.set32(g.task() + Layout.TC_SP_LOWER, lower);
        g.set32(g.task() + Layout.TC_SP_UPPER, lower + size);
        g.cpu.setSr(0);
        g.cpu.setA(7, lower + size);
    }

    /** The code at a5 runs on an exception frame, and comes back with RTE. */
    private void supervisor() {
        int sr = g.cpu.sr();
        g.cpu.setSr(sr | SUPERVISOR);
        g.push(Routine.RETURN.address());
        g.cpu.setA(7, g.a(7) - 2);
        g.set16(g.a(7), sr);
        g.cpu.setPc(g.a(5));
    }

    private int superState() {
        if ((g.cpu.sr() & SUPERVISOR) != 0) {
            return 0;
        }
        int systemStack = g.cpu.ssp();
        g.cpu.setSsp(g.cpu.usp());
        g.cpu.setSr(g.cpu.sr() | SUPERVISOR);
        return systemStack;
    }

    private void userState() {
        if (g.d(0) != 0) {
            g.cpu.setUsp(g.a(7));
            g.cpu.setSsp(g.d(0));
            g.cpu.setSr(g.cpu.sr() & ~SUPERVISOR);
        }
    }

    private void setSr() {
        int old = g.cpu.sr();
        int returnAddress = g.pop();
        g.cpu.setSr((old & ~g.d(1)) | (g.d(0) & g.d(1) & 0xFFFF));
        g.cpu.setD(0, old);
        g.cpu.setPc(returnAddress);
    }

    private void stackSwap(int swap) {
        int returnAddress = g.get32(g.a(7));
        int pointer = g.get32(swap + 8);
        g.set32(swap + 8, g.a(7) + 4);
        for (int bound = 0; bound <= 4; bound += 4) {
            int old = g.get32(g.task() + Layout.TC_SP_LOWER + bound);
            g.set32(g.task() + Layout.TC_SP_LOWER + bound, g.get32(swap + bound));
            g.set32(swap + bound, old);
        }
        g.cpu.setA(7, pointer);
        g.push(returnAddress);
    }

    private void disable() {
        g.write(Register.INTENA, Interrupt.clear(Interrupt.INTEN));
        count(ID_NEST_CNT, 1);
    }

    private void enable() {
        if (count(ID_NEST_CNT, -1) < 0) {
            g.write(Register.INTENA, Interrupt.set(Interrupt.INTEN));
        }
    }

    private byte count(int field, int step) {
        g.set8(g.exec + field, g.get8(g.exec + field) + step);
        return (byte) g.get8(g.exec + field);
    }

    private void setDefaults(int task) {
        g.set32(task + TC_SIG_ALLOC, g.get32(task + TC_SIG_ALLOC) | 0xFFFF);
        if (g.get32(task + TC_TRAP_CODE) == 0) {
            g.set32(task + TC_TRAP_CODE, Routine.CRASH.address());
        }
    }

    private int findTask(String name) {
        return Stream.concat(Stream.of(g.task()), scheduler.others().stream())
                .filter(task -> g.string(g.get32(task + LN_NAME)).equals(name))
                .findFirst()
                .orElse(0);
    }

    private int setTaskPri(int task, int priority) {
        byte old = (byte) g.get8(task + LN_PRI);
        g.set8(task + LN_PRI, priority);
        scheduler.priorityChanged(task);
        return old;
    }
}
