package io.github.ocs4j.machine.standin.exec;

import static io.github.ocs4j.machine.standin.exec.Layout.ID_NEST_CNT;
import static io.github.ocs4j.machine.standin.exec.Layout.LN_PRI;
import static io.github.ocs4j.machine.standin.exec.Layout.TASK_READY;
import static io.github.ocs4j.machine.standin.exec.Layout.TASK_WAIT;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_ID_NEST_CNT;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_SIG_WAIT;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_SP_REG;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_STATE;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_TD_NEST_CNT;
import static io.github.ocs4j.machine.standin.exec.Layout.TD_NEST_CNT;
import static io.github.ocs4j.machine.standin.exec.Layout.THIS_TASK;

import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Runs several tasks by priority, in time slices. A task's registers are kept here, so a switch takes nothing from its
 * stack. While there is one task, none of this touches memory or takes time.
 *
 * <p>A call that must wait is made again when its task next runs, so waking a task in vain does no harm. If every task
 * waits, the last to do so idles in its call.
 */
public final class Scheduler implements Stateful {
    /** The frame at which a task wakes that only a signal or {@link #wakeAll} is to wake. */
    public static final int NEVER = Integer.MAX_VALUE;

    static final int TS_RUN = 2;

    private static final int TS_READY = 3;
    private static final int TS_WAIT = 4;
    private static final int SUPERVISOR = 0x2000;

    /** The frames of a time slice. */
    private static final int QUANTUM = 4;

    /** A context is d0 to d7, a0 to a7, and then these. */
    private static final int SR = 16;

    private static final int PC = 17;

    /** Where a level's code has the SR of what it interrupted: above the handler's return address and six registers. */
    private static final int SAVED_SR = 28;

    private final Guest g;
    private final Lists lists;

    /** Every task but the present one. */
    private final Table<int[]> contexts = new Table<>(new int[PC + 1], (codec, old) -> {
        int[] context = old.clone();
        codec.ints(context);
        return context;
    });

    /** The frame at which each waiting task wakes. */
    private final Table<Integer> alarms = new Table<>(NEVER, StateCodec::i32);

    private int framesLeft;

    /** The last frame in which a task waited. */
    private int lastWait;

    /** Whether a ready task has a claim to the CPU. */
    private boolean due;

    Scheduler(Guest guest, Lists lists) {
        g = guest;
        this.lists = lists;
    }

    public void reset() {
        contexts.clear();
        alarms.clear();
        framesLeft = QUANTUM;
        lastWait = -2;
        due = false;
    }

    /** Returns every task but the present one. */
    public List<Integer> others() {
        return contexts.keys();
    }

    /** Makes a task ready, to start with its registers clear. */
    public void add(int task, int stackPointer, int pc) {
        int[] context = new int[PC + 1];
        context[SR - 1] = stackPointer;
        context[PC] = pc;
        contexts.put(task, context);
        g.set8(task + TC_ID_NEST_CNT, -1);
        g.set8(task + TC_TD_NEST_CNT, -1);
        makeReady(task);
    }

    /** Drops a task. If it is the present one there must be another, which then runs. */
    public void remove(int task) {
        if (task != g.task()) {
            contexts.remove(task);
            alarms.remove(task);
            lists.remove(task);
            return;
        }
        if (firstReady() == 0) {
            wakeAll();
        }
        resume(firstReady());
    }

    /** Lets other tasks run until one of some signals arrives or a frame begins, and makes the present call again. */
    public void block(int signals, int frame) {
        lastWait = (int) g.chips.frameCount();
        if (contexts.isEmpty() || isSupervisor()) {
            g.waitAndRepeat();
            return;
        }
        g.set32(g.task() + TC_SIG_WAIT, signals);
        g.set8(g.task() + TC_STATE, TS_WAIT);
        lists.addTail(g.exec + TASK_WAIT, g.task());
        alarms.put(g.task(), frame);
        idle();
    }

    /** Tells whether Kickstart's own tasks would get the CPU: only Forbid stops them, and a wait breaks that. */
    public boolean letsSystemRun() {
        return (byte) g.get8(g.exec + TD_NEST_CNT) < 0 || (int) g.chips.frameCount() - lastWait <= 1;
    }

    /** Idles in place of a call, if that is the repeat of one that blocked. Tells whether it did. */
    public boolean idles() {
        boolean blocked = !contexts.isEmpty() && !isSupervisor() && g.get8(g.task() + TC_STATE) != TS_RUN;
        if (blocked) {
            idle();
        }
        return blocked;
    }

    /** Switches tasks at the end of a call, if one is due and allowed. */
    public void afterCall() {
        if (due && !isSupervisor() && maySwitch()) {
            preempt();
        }
    }

    /** Switches tasks at the end of the software interrupt, which is the last to run before a task goes on. */
    void afterInterrupts() {
        int returnAddress = g.get32(g.a(7));
        boolean ourFrame = returnAddress > SystemRom.level(1) && returnAddress < SystemRom.level(2);
        int sr = g.get16(g.a(7) + SAVED_SR);
        if (due && ourFrame && (sr & SUPERVISOR) == 0 && maySwitch()) {
            g.pop();
            g.popScratchRegisters();
            g.cpu.setPc(g.get32(g.a(7) + 2));
            g.cpu.setA(7, g.a(7) + 6);
            g.cpu.setSr(sr);
            preempt();
        }
    }

    public void verticalBlank() {
        if (!contexts.isEmpty()) {
            ringAlarms();
            framesLeft = Math.max(0, framesLeft - 1);
            review();
        }
    }

    /** Wakes a task if it waits for one of these signals. */
    void signalled(int task, int signals) {
        if (alarms.containsKey(task) && (g.get32(task + TC_SIG_WAIT) & signals) != 0) {
            wake(task);
        }
    }

    /** Lets every waiting task look again at what it waits for. */
    public void wakeAll() {
        wakeIf(task -> true);
    }

    void priorityChanged(int task) {
        if (contexts.containsKey(task) && !alarms.containsKey(task)) {
            lists.remove(task);
            makeReady(task);
        } else if (!contexts.isEmpty()) {
            review();
        }
    }

    private void ringAlarms() {
        int frame = (int) g.chips.frameCount();
        wakeIf(task -> alarms.getOrBlank(task) <= frame);
    }

    /** Wakes tasks in the order in which they began to wait. */
    private void wakeIf(IntPredicate wakes) {
        for (int task : alarms.isEmpty() ? List.<Integer>of() : lists.nodes(g.exec + TASK_WAIT)) {
            if (wakes.test(task)) {
                wake(task);
            }
        }
    }

    private void wake(int task) {
        alarms.remove(task);
        lists.remove(task);
        makeReady(task);
    }

    private void makeReady(int task) {
        g.set8(task + TC_STATE, TS_READY);
        lists.enqueue(g.exec + TASK_READY, task);
        review();
    }

    private void review() {
        int next = firstReady();
        due = next != 0 && priority(next) + (framesLeft == 0 ? 1 : 0) > priority(g.task());
        if (due && isSupervisor() && maySwitch()) {
            g.write(Register.INTREQ, Interrupt.set(Interrupt.SOFT));
        }
    }

    private boolean maySwitch() {
        return firstReady() != 0
                && g.get8(g.task() + TC_STATE) == TS_RUN
                && (byte) g.get8(g.exec + TD_NEST_CNT) < 0
                && (byte) g.get8(g.exec + ID_NEST_CNT) < 0;
    }

    private void preempt() {
        int next = firstReady();
        makeReady(g.task());
        suspend();
        resume(next);
    }

    private void idle() {
        lastWait = (int) g.chips.frameCount();
        ringAlarms();
        if (firstReady() != 0) {
            g.cpu.setPc(g.cpu.instructionAddress());
            suspend();
            resume(firstReady());
            return;
        }
        if ((byte) g.get8(g.exec + ID_NEST_CNT) >= 0) {
            g.write(Register.INTENA, Interrupt.set(Interrupt.INTEN));
        }
        g.waitAndRepeat();
    }

    private void suspend() {
        int[] context = new int[PC + 1];
        for (int register = 0; register < 8; register++) {
            context[register] = g.d(register);
            context[8 + register] = g.a(register);
        }
        context[SR] = g.cpu.sr();
        context[PC] = g.cpu.pc();
        contexts.put(g.task(), context);
        g.set32(g.task() + TC_SP_REG, g.a(7));
        g.set16(g.task() + TC_ID_NEST_CNT, g.get16(g.exec + ID_NEST_CNT));
    }

    /** Forbid and Disable belong to a task, so both counts change with it. */
    private void resume(int task) {
        int[] context = contexts.remove(task);
        if (context == null) {
            throw g.crash("exec's lists of tasks have been overwritten");
        }
        lists.remove(task);
        g.set8(task + TC_STATE, TS_RUN);
        g.set32(g.exec + THIS_TASK, task);
        g.set16(g.exec + ID_NEST_CNT, g.get16(task + TC_ID_NEST_CNT));
        boolean enabled = (byte) g.get8(g.exec + ID_NEST_CNT) < 0;
        g.write(Register.INTENA, enabled ? Interrupt.set(Interrupt.INTEN) : Interrupt.clear(Interrupt.INTEN));
        g.cpu.setSr(context[SR]);
        for (int register = 0; register < 8; register++) {
            g.cpu.setD(register, context[register]);
            g.cpu.setA(register, context[8 + register]);
        }
        g.cpu.setPc(context[PC]);
        framesLeft = QUANTUM;
        due = false;
    }

    private int firstReady() {
        return lists.head(g.exec + TASK_READY);
    }

    private int priority(int task) {
        return (byte) g.get8(task + LN_PRI);
    }

    private boolean isSupervisor() {
        return (g.cpu.sr() & SUPERVISOR) != 0;
    }

    @Override
    public void state(StateCodec codec) {
        contexts.state(codec);
        alarms.state(codec);
        framesLeft = codec.range(framesLeft, 0, QUANTUM);
        lastWait = codec.i32(lastWait);
        due = codec.bool(due);
    }
}
