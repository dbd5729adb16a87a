package io.github.ocs4j.machine.standin.exec;

import static io.github.ocs4j.machine.standin.exec.Layout.LN_TYPE;
import static io.github.ocs4j.machine.standin.exec.Layout.SEMAPHORE_LIST;
import static io.github.ocs4j.machine.standin.exec.Library.EXEC;

/** Exec's signal semaphores. One that is held shared has a count and no owner. */
final class Semaphores {
    private static final int NT_SIGNALSEM = 15;
    private static final int NEST_COUNT = 14;
    private static final int WAIT_QUEUE = 16;
    private static final int OWNER = 40;
    private static final int QUEUE_COUNT = 44;

    private final Guest g;
    private final Lists lists;
    private final Scheduler scheduler;

    Semaphores(Guest guest, Calls calls, Lists lists, Scheduler scheduler) {
        g = guest;
        this.lists = lists;
        this.scheduler = scheduler;
        calls.procedure(EXEC, -558, () -> init(g.a(0))); // InitSemaphore
        calls.procedure(EXEC, -564, () -> obtain(g.a(0), g.task()));
        calls.procedure(EXEC, -570, () -> release(g.a(0)));
        calls.function(EXEC, -576, () -> attempt(g.a(0), g.task()) ? 1 : 0);
        calls.function(EXEC, -594, () -> lists.findName(g.exec + SEMAPHORE_LIST, g.string(g.a(1)))); // FindSemaphore
        calls.procedure(EXEC, -600, () -> lists.enqueue(g.exec + SEMAPHORE_LIST, init(g.a(1)))); // AddSemaphore
        calls.procedure(EXEC, -606, () -> lists.removeFrom(g.exec + SEMAPHORE_LIST, g.a(1))); // RemSemaphore
        calls.procedure(EXEC, -678, () -> obtain(g.a(0), 0)); // ObtainSemaphoreShared
        calls.function(EXEC, -720, () -> attempt(g.a(0), 0) ? 1 : 0); // AttemptSemaphoreShared
    }

    private int init(int semaphore) {
        g.set8(semaphore + LN_TYPE, NT_SIGNALSEM);
        lists.init(semaphore + WAIT_QUEUE);
        g.set32(semaphore + OWNER, 0);
        count(semaphore, 0);
        return semaphore;
    }

    private void obtain(int semaphore, int owner) {
        if (!attempt(semaphore, owner)) {
            scheduler.block(0, Scheduler.NEVER);
        }
    }

    private boolean attempt(int semaphore, int owner) {
        int count = g.get16(semaphore + NEST_COUNT);
        int holder = g.get32(semaphore + OWNER);
        if (count == 0 || scheduler.others().isEmpty()) {
            g.set32(semaphore + OWNER, holder == g.task() ? holder : owner);
        } else if (holder != g.task() && holder != owner) {
            return false;
        }
        count(semaphore, count + 1);
        return true;
    }

    private void release(int semaphore) {
        int count = Math.max(0, g.get16(semaphore + NEST_COUNT) - 1);
        count(semaphore, count);
        if (count == 0) {
            g.set32(semaphore + OWNER, 0);
            scheduler.wakeAll();
        }
    }

    private void count(int semaphore, int count) {
        g.set16(semaphore + NEST_COUNT, count);
        g.set16(semaphore + QUEUE_COUNT, count - 1);
    }
}
