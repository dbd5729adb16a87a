package io.github.ocs4j.machine.standin;

import static io.github.ocs4j.machine.standin.Layout.ID_NEST_CNT;
import static io.github.ocs4j.machine.standin.Layout.LN_PRI;
import static io.github.ocs4j.machine.standin.Layout.LN_TYPE;
import static io.github.ocs4j.machine.standin.Layout.MP_FLAGS;
import static io.github.ocs4j.machine.standin.Layout.MP_MSG_LIST;
import static io.github.ocs4j.machine.standin.Layout.MP_SIG_BIT;
import static io.github.ocs4j.machine.standin.Layout.MP_SIG_TASK;
import static io.github.ocs4j.machine.standin.Layout.TC_SIG_ALLOC;
import static io.github.ocs4j.machine.standin.Layout.TC_SIG_RECVD;
import static io.github.ocs4j.machine.standin.Layout.TD_NEST_CNT;
import static io.github.ocs4j.machine.standin.Library.EXEC;

import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;
import java.util.function.IntSupplier;

/** The one task: its privilege, its stack, its signals and its message ports. */
final class TaskCalls {
    private static final int SUPERVISOR = 0x2000;
    private static final int TS_RUN = 2;
    private static final int SIGB_DOS = 8;
    private static final int PA_SIGNAL = 0;
    private static final int PA_SOFTINT = 1;

    private final Guest g;
    private final Lists lists;
    private final Heap heap;
    private final InterruptCalls interrupts;

    TaskCalls(Guest guest, Calls calls, Lists lists, Heap heap, InterruptCalls interrupts) {
        g = guest;
        this.lists = lists;
        this.heap = heap;
        this.interrupts = interrupts;
        calls.procedure(EXEC, -30, this::supervisor);
        calls.procedure(EXEC, -120, this::disable);
        calls.procedure(EXEC, -126, this::enable);
        calls.procedure(EXEC, -132, () -> count(TD_NEST_CNT, 1)); // Forbid
        calls.procedure(EXEC, -138, () -> count(TD_NEST_CNT, -1)); // Permit
        calls.procedure(EXEC, -144, this::setSr);
        calls.function(EXEC, -150, this::superState);
        calls.procedure(EXEC, -156, this::userState);
        calls.function(EXEC, -294, () -> g.a(1) == 0 ? g.task() : 0); // FindTask
        calls.function(EXEC, -300, () -> setTaskPri(g.a(1), g.d(0)));
        calls.function(EXEC, -306, () -> setSignal(g.task(), g.d(0), g.d(1)));
        calls.procedure(EXEC, -318, () -> await(() -> setSignal(g.task(), 0, g.d(0)) & g.d(0))); // Wait
        calls.procedure(EXEC, -324, () -> setSignal(g.a(1), -1, g.d(0))); // Signal
        calls.function(EXEC, -330, () -> allocSignal((byte) g.d(0)));
        calls.procedure(EXEC, -336, () -> freeSignal((byte) g.d(0)));
        calls.procedure(EXEC, -354, () -> addPort(g.a(1)));
        calls.procedure(EXEC, -360, () -> lists.removeFrom(g.exec + Layout.PORT_LIST, g.a(1))); // RemPort
        calls.function(EXEC, -372, () -> lists.remHead(g.a(0) + MP_MSG_LIST)); // GetMsg
        calls.procedure(EXEC, -378, () -> replyMsg(g.a(1)));
        calls.procedure(EXEC, -384, () -> await(() -> lists.head(g.a(0) + MP_MSG_LIST))); // WaitPort
        calls.function(EXEC, -390, () -> lists.findName(g.exec + Layout.PORT_LIST, g.string(g.a(1)))); // FindPort
        calls.procedure(EXEC, -528, () -> g.cpu.setD(0, g.cpu.sr() & 0xFF)); // GetCC
        calls.function(EXEC, -666, this::createMsgPort);
        calls.procedure(EXEC, -672, () -> deleteMsgPort(g.a(0)));
        calls.procedure(EXEC, -732, () -> stackSwap(g.a(0)));
        // With one task a semaphore is always free, and a 68000 has no cache.
        calls.ignored(EXEC, -558, -564, -570, -600, -606, -678);
        calls.constant(EXEC, 1, -576, -720);
        calls.constant(EXEC, 0, -594, -648);
        calls.ignored(EXEC, -636, -642);
        calls.constant(EXEC, 0, -312); // SetExcept
    }

    /** Makes the task. It has room for a process, which it becomes when AmigaDOS starts. */
    void boot() {
        int task = heap.require(Layout.PR_SIZE, Heap.PUBLIC);
        g.set32(g.exec + Layout.THIS_TASK, task);
        g.set8(g.exec + ID_NEST_CNT, -1);
        g.set8(g.exec + TD_NEST_CNT, -1);
        g.set8(task + LN_TYPE, Layout.NT_TASK);
        g.set32(task + Layout.LN_NAME, SystemRom.name(EXEC));
        g.set8(task + Layout.TC_STATE, TS_RUN);
        g.set32(task + TC_SIG_ALLOC, 0xFFFF);
        g.set32(task + Layout.TC_TRAP_CODE, Routine.CRASH.address());
        lists.init(task + Layout.TC_MEM_ENTRY);
        lists.init(task + Layout.PR_LOCAL_VARS);
        initPort(task + Layout.PR_MSG_PORT, SIGB_DOS);
    }

    /** Puts the task in user mode, with interrupts unmasked, on a new stack. */
    void newStack(int size) {
        int lower = heap.require(size, Heap.PUBLIC);
        g.set32(g.task() + Layout.TC_SP_LOWER, lower);
        g.set32(g.task() + Layout.TC_SP_UPPER, lower + size);
        g.cpu.setSr(0);
        g.cpu.setA(7, lower + size);
    }

    /** Repeats the present call until it has a result other than 0. Waiting breaks a Disable, as it does in exec. */
    boolean await(IntSupplier attempt) {
        int result = attempt.getAsInt();
        if ((byte) g.get8(g.exec + ID_NEST_CNT) >= 0) {
            g.write(Register.INTENA, result == 0 ? Interrupt.set(Interrupt.INTEN) : Interrupt.clear(Interrupt.INTEN));
        }
        if (result == 0) {
            g.waitAndRepeat();
        } else {
            g.result(result);
        }
        return result != 0;
    }

    void replyMsg(int message) {
        putMsg(g.get32(message + Layout.MN_REPLY_PORT), message, Layout.NT_REPLYMSG);
    }

    void putMsg(int port, int message, int type) {
        g.set8(message + LN_TYPE, type);
        if (port == 0) {
            return;
        }
        // A bootblock often makes its port by hand, and leaves the list uninitialised.
        if (g.get32(port + MP_MSG_LIST) == 0) {
            lists.init(port + MP_MSG_LIST);
        }
        lists.addTail(port + MP_MSG_LIST, message);
        int action = g.get8(port + MP_FLAGS) & 3;
        int target = g.get32(port + MP_SIG_TASK);
        if (target != 0 && action == PA_SIGNAL) {
            setSignal(target, -1, 1 << g.get8(port + MP_SIG_BIT));
        } else if (target != 0 && action == PA_SOFTINT) {
            interrupts.cause(target);
        }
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

    private int setTaskPri(int task, int priority) {
        byte old = (byte) g.get8(task + LN_PRI);
        g.set8(task + LN_PRI, priority);
        return old;
    }

    private int setSignal(int task, int signals, int mask) {
        int old = g.get32(task + TC_SIG_RECVD);
        g.set32(task + TC_SIG_RECVD, (old & ~mask) | (signals & mask));
        return old;
    }

    private int allocSignal(int wanted) {
        int taken = g.get32(g.task() + TC_SIG_ALLOC);
        int bit = wanted >= 0 ? wanted : 31 - Integer.numberOfLeadingZeros(~taken);
        if (bit < 0 || (taken & (1 << bit)) != 0) {
            return -1;
        }
        g.set32(g.task() + TC_SIG_ALLOC, taken | (1 << bit));
        setSignal(g.task(), 0, 1 << bit);
        return bit;
    }

    private void freeSignal(int bit) {
        if (bit >= 0) {
            g.set32(g.task() + TC_SIG_ALLOC, g.get32(g.task() + TC_SIG_ALLOC) & ~(1 << bit));
        }
    }

    private void addPort(int port) {
        lists.init(port + MP_MSG_LIST);
        lists.enqueue(g.exec + Layout.PORT_LIST, port);
    }

    private int createMsgPort() {
        int bit = allocSignal(-1);
        return bit < 0 ? 0 : initPort(heap.require(Layout.MP_SIZE, Heap.PUBLIC), bit);
    }

    private int initPort(int port, int bit) {
        g.set8(port + LN_TYPE, Layout.NT_MSGPORT);
        g.set8(port + MP_SIG_BIT, bit);
        g.set32(port + MP_SIG_TASK, g.task());
        lists.init(port + MP_MSG_LIST);
        return port;
    }

    private void deleteMsgPort(int port) {
        if (port != 0) {
            freeSignal((byte) g.get8(port + MP_SIG_BIT));
            heap.freeMem(port, Layout.MP_SIZE);
        }
    }
}
