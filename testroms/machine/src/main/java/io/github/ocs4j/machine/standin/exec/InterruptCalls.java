package io.github.ocs4j.machine.standin.exec;

import static io.github.ocs4j.machine.standin.exec.Layout.IS_CODE;
import static io.github.ocs4j.machine.standin.exec.Layout.IS_DATA;
import static io.github.ocs4j.machine.standin.exec.Layout.IV_CODE;
import static io.github.ocs4j.machine.standin.exec.Layout.IV_DATA;
import static io.github.ocs4j.machine.standin.exec.Layout.IV_NODE;
import static io.github.ocs4j.machine.standin.exec.Library.EXEC;

import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;

/** Exec's interrupt handlers, server chains and software interrupts. */
public final class InterruptCalls {
    /** Where a chain has its INTREQ mask, behind its list. */
    static final int CHAIN_MASK = 14;

    private static final int CHAIN_SIZE = 16;
    private static final int AUTOVECTORS = 0x60;

    private final Guest g;
    private final Lists lists;
    private final Heap heap;
    private final Scheduler scheduler;

    InterruptCalls(Guest guest, Calls calls, Lists lists, Heap heap, Scheduler scheduler) {
        g = guest;
        this.lists = lists;
        this.heap = heap;
        this.scheduler = scheduler;
        calls.procedure(EXEC, -36, this::exitIntr);
        calls.function(EXEC, -162, () -> setIntVector(g.d(0) & 15, g.a(1)));
        calls.procedure(EXEC, -168, () -> addIntServer(g.d(0) & 15, g.a(1)));
        calls.procedure(EXEC, -174, () -> remIntServer(g.d(0) & 15, g.a(1)));
        calls.procedure(EXEC, -180, () -> cause(g.a(1)));
        calls.routine(Routine.SOFT_INTERRUPT, this::runSoftInterrupts);
    }

    /** Fills the CPU's autovectors and ExecBase's. */
    public void boot() {
        for (int level = 0; level <= 7; level++) {
            boolean served = level >= 1 && level <= 6;
            g.set32(AUTOVECTORS + 4 * level, served ? SystemRom.level(level) : Routine.RETURN_FROM_EXCEPTION.address());
        }
        for (int bit = 0; bit < 16; bit++) {
            setIntVector(bit, 0);
        }
        g.set32(vector(Interrupt.SOFT.ordinal()) + IV_CODE, Routine.SOFT_INTERRUPT.address());
        g.write(Register.INTENA, Interrupt.set(Interrupt.INTEN, Interrupt.SOFT));
    }

    /** Makes an Interrupt structure for a routine of the ROM. */
    public int create(Routine routine, int priority) {
        int interrupt = heap.require(Layout.IS_SIZE, Heap.PUBLIC);
        g.set8(interrupt + Layout.LN_TYPE, Layout.NT_INTERRUPT);
        g.set8(interrupt + Layout.LN_PRI, priority);
        g.set32(interrupt + IS_CODE, routine.address());
        return interrupt;
    }

    /** Adds a server, and enables its interrupt. Any interrupt can have a chain, though Kickstart allows only five. */
    public void addIntServer(int bit, int server) {
        if (!hasChain(bit)) {
            int chain = heap.require(CHAIN_SIZE, Heap.PUBLIC);
            lists.init(chain);
            g.set16(chain + CHAIN_MASK, (1 << bit) & 0x7FFF);
            g.set32(vector(bit) + IV_DATA, chain);
            g.set32(vector(bit) + IV_CODE, Routine.SERVER_CHAIN.address());
        }
        lists.enqueue(g.get32(vector(bit) + IV_DATA), server);
        g.write(Register.INTENA, 0x8000 | (1 << bit));
    }

    void cause(int interrupt) {
        if (g.get8(interrupt + Layout.LN_TYPE) != Layout.NT_SOFTINT) {
            g.set8(interrupt + Layout.LN_TYPE, Layout.NT_SOFTINT);
            lists.enqueue(g.exec + Layout.SOFT_INTS, interrupt);
            g.write(Register.INTREQ, Interrupt.set(Interrupt.SOFT));
        }
    }

    /** Fills an IntVector from an Interrupt structure, and returns the one that it had. */
    public int install(int vector, int interrupt, int defaultCode) {
        int old = g.get32(vector + IV_NODE);
        g.set32(vector + IV_NODE, interrupt);
        g.set32(vector + IV_DATA, interrupt == 0 ? 0 : g.get32(interrupt + IS_DATA));
        g.set32(vector + IV_CODE, interrupt == 0 ? defaultCode : g.get32(interrupt + IS_CODE));
        return old;
    }

    /** Ends an interrupt for a handler that has saved d0-d1/a0-a1/a5-a6, as exec's own do. */
    private void exitIntr() {
        g.popScratchRegisters();
        g.jump(Routine.RETURN_FROM_EXCEPTION);
    }

    private int setIntVector(int bit, int interrupt) {
        return install(vector(bit), interrupt, SystemRom.acknowledge(bit));
    }

    private void remIntServer(int bit, int server) {
        if (hasChain(bit)) {
            int chain = g.get32(vector(bit) + IV_DATA);
            lists.removeFrom(chain, server);
            if (lists.head(chain) == 0) {
                g.write(Register.INTENA, (1 << bit) & 0x7FFF);
            }
        }
    }

    private void runSoftInterrupts() {
        g.write(Register.INTREQ, Interrupt.clear(Interrupt.SOFT));
        int interrupt = lists.remHead(g.exec + Layout.SOFT_INTS);
        if (interrupt != 0) {
            g.set8(interrupt + Layout.LN_TYPE, Layout.NT_INTERRUPT);
            g.callAndRepeat(g.get32(interrupt + IS_CODE), g.get32(interrupt + IS_DATA));
        } else {
            scheduler.afterInterrupts();
        }
    }

    private boolean hasChain(int bit) {
        return g.get32(vector(bit) + IV_CODE) == Routine.SERVER_CHAIN.address();
    }

    private int vector(int bit) {
        return g.exec + Layout.intVector(bit);
    }
}
