package io.github.ocs4j.machine.standin.exec;

import static io.github.ocs4j.machine.standin.exec.Layout.ID_NEST_CNT;
import static io.github.ocs4j.machine.standin.exec.Layout.LN_TYPE;
import static io.github.ocs4j.machine.standin.exec.Layout.MN_REPLY_PORT;
import static io.github.ocs4j.machine.standin.exec.Layout.MP_FLAGS;
import static io.github.ocs4j.machine.standin.exec.Layout.MP_MSG_LIST;
import static io.github.ocs4j.machine.standin.exec.Layout.MP_SIG_BIT;
import static io.github.ocs4j.machine.standin.exec.Layout.MP_SIG_TASK;
import static io.github.ocs4j.machine.standin.exec.Layout.MP_SIZE;
import static io.github.ocs4j.machine.standin.exec.Layout.NT_MSGPORT;
import static io.github.ocs4j.machine.standin.exec.Layout.NT_REPLYMSG;
import static io.github.ocs4j.machine.standin.exec.Layout.PORT_LIST;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_SIG_ALLOC;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_SIG_RECVD;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_SIG_WAIT;
import static io.github.ocs4j.machine.standin.exec.Library.DOS;
import static io.github.ocs4j.machine.standin.exec.Library.EXEC;

import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;
import java.util.function.IntSupplier;

/** Signals, message ports, and the waits for them and for the beam. */
public final class Signals {
    private static final int PA_SIGNAL = 0;
    private static final int PA_SOFTINT = 1;

    /** A wait for a frame ends on this line, once the vertical blank interrupt has been taken. */
    private static final int WAKE_LINE = 1;

    private final Guest g;
    private final Lists lists;
    private final Heap heap;
    private final InterruptCalls interrupts;
    private final Scheduler scheduler;

    Signals(Guest guest, Calls calls, Lists lists, Heap heap, InterruptCalls interrupts, Scheduler scheduler) {
        g = guest;
        this.lists = lists;
        this.heap = heap;
        this.interrupts = interrupts;
        this.scheduler = scheduler;
        calls.function(EXEC, -306, () -> setSignal(g.task(), g.d(0), g.d(1)));
        calls.procedure(EXEC, -318, () -> await(g.d(0), () -> setSignal(g.task(), 0, g.d(0)) & g.d(0))); // Wait
        calls.procedure(EXEC, -324, () -> setSignal(g.a(1), -1, g.d(0))); // Signal
        calls.function(EXEC, -330, () -> allocSignal((byte) g.d(0)));
        calls.procedure(EXEC, -336, () -> freeSignal((byte) g.d(0)));
        calls.procedure(EXEC, -354, () -> addPort(g.a(1)));
        calls.procedure(EXEC, -360, () -> lists.removeFrom(g.exec + PORT_LIST, g.a(1))); // RemPort
        calls.function(EXEC, -372, () -> lists.remHead(g.a(0) + MP_MSG_LIST)); // GetMsg
        calls.procedure(EXEC, -378, () -> replyMsg(g.a(1)));
        calls.procedure(EXEC, -384, () -> awaitAt(g.a(0), () -> lists.head(g.a(0) + MP_MSG_LIST))); // WaitPort
        calls.function(EXEC, -390, () -> lists.findName(g.exec + PORT_LIST, g.string(g.a(1)))); // FindPort
        calls.function(EXEC, -666, this::createMsgPort);
        calls.procedure(EXEC, -672, () -> deleteMsgPort(g.a(0)));
        calls.constant(EXEC, 0, -312); // SetExcept
        calls.function(DOS, -792, () -> setSignal(g.task(), 0, g.d(1)) & g.d(1)); // CheckSignal
        calls.routine(Routine.AWAIT_FRAME, this::awaitFrame);
    }

    /** Ends the present call once that many frames have begun. It watches the beam, so it needs no interrupt. */
    public void waitFrames(int frames) {
        g.push((int) Math.min(g.chips.frameCount() + frames, Scheduler.NEVER));
        g.jump(Routine.AWAIT_FRAME);
    }

    /** Repeats the present call until it has a result other than 0, which a message at a port is to bring. */
    public boolean awaitAt(int port, IntSupplier attempt) {
        int signal = port == 0 ? 0 : 1 << g.get8(port + MP_SIG_BIT);
        boolean hasWaited = g.get32(g.task() + TC_SIG_WAIT) != 0;
        boolean done = await(signal, attempt);
        if (done && hasWaited) {
            setSignal(g.task(), 0, signal);
        }
        return done;
    }

    public void replyMsg(int message) {
        putMsg(g.get32(message + MN_REPLY_PORT), message, NT_REPLYMSG);
    }

    public void putMsg(int port, int message, int type) {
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

    public int createMsgPort() {
        int bit = allocSignal(-1);
        return bit < 0 ? 0 : initPort(heap.require(MP_SIZE, Heap.PUBLIC), bit, g.task());
    }

    public int initPort(int port, int bit, int task) {
        g.set8(port + LN_TYPE, NT_MSGPORT);
        g.set8(port + MP_SIG_BIT, bit);
        g.set32(port + MP_SIG_TASK, task);
        lists.init(port + MP_MSG_LIST);
        return port;
    }

    public void deleteMsgPort(int port) {
        if (port != 0) {
            freeSignal((byte) g.get8(port + MP_SIG_BIT));
            heap.freeMem(port, MP_SIZE);
        }
    }

    /** Waiting breaks a Disable, as it does in exec.  */
    private boolean await(int signals, IntSupplier attempt) {
        int result = attempt.getAsInt();
        if ((byte) g.get8(g.exec + ID_NEST_CNT) >= 0) {
            g.write(Register.INTENA, result == 0 ? Interrupt.set(Interrupt.INTEN) : Interrupt.clear(Interrupt.INTEN));
        }
        g.set32(g.task() + TC_SIG_WAIT, result == 0 ? signals : 0);
        if (result == 0) {
            scheduler.block(signals, Scheduler.NEVER);
        } else {
            g.result(result);
        }
        return result != 0;
    }

    private void awaitFrame() {
        int frame = g.get32(g.a(7));
        int late = (int) g.chips.frameCount() - frame;
        if (late < 0) {
            scheduler.block(0, frame);
        } else if (late == 0 && g.chips.line() < WAKE_LINE) {
            g.waitAndRepeat();
        } else {
            g.pop();
        }
    }

    private int setSignal(int task, int signals, int mask) {
        int old = g.get32(task + TC_SIG_RECVD);
        g.set32(task + TC_SIG_RECVD, (old & ~mask) | (signals & mask));
        scheduler.signalled(task, signals & mask);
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
        lists.enqueue(g.exec + PORT_LIST, port);
    }
}
