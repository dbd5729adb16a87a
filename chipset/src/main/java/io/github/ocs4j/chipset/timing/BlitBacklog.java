package io.github.ocs4j.chipset.timing;

import io.github.ocs4j.chipset.agnus.BeamCounters;
import io.github.ocs4j.chipset.blitter.Blitter;
import io.github.ocs4j.chipset.blitter.SteadyBlit;
import io.github.ocs4j.chipset.wiring.Chips;
import io.github.ocs4j.core.Dma;

/**
 * A shortcut: a steady blit's cycles are only counted, and run later in one go.
 *
 * <p>It is exact because the blit has every slot that nobody else takes, and which of them it leaves to the CPU follows
 * from their number. The cycles run before anything that could tell: a write by the CPU, a read of what they write, a
 * blitter register, and any slot of the plain model. The cycle that ends the blit is left to that model, and so are those
 * that write what the line has yet to fetch.
 */
final class BlitBacklog {
    /** If the rest of the line's cycles would write what is to be fetched, this many may still be safe. */
    private static final int FEW_CYCLES = 16;

    /** Whether cycles are being counted. */
    boolean isOpen;

    private final Chips chips;
    private final BeamCounters beam;
    private final Blitter blitter;
    private final SteadyBlit steady;
    private final SlotPlan plan;
    private final LaggingFetches fetches;
    private final int addressMask;
    private int bytesWritten;

    /** The first slot that has not been counted. */
    private int countedTo;

    /** The cycles that have been counted since the backlog opened, and how many of them have been run. */
    private int counted;

    private int ran;
    private int markedCount;
    private int markedSlot;
    private int cpuPatience;

    BlitBacklog(Chips chips, SlotPlan plan, LaggingFetches fetches) {
        this.chips = chips;
        this.plan = plan;
        this.fetches = fetches;
        beam = chips.beam;
        blitter = chips.blitter;
        steady = new SteadyBlit(blitter);
        addressMask = chips.bus.ram.size() - 1;
    }

    /** Returns whether the blitter does nothing until a register is written. */
    private boolean isDormant() {
        return !blitter.isRunning()
                || (blitter.onlyWaitsForSlots() && (!chips.registers.isOn(Dma.BLTEN) || blitter.isFrozen()));
    }

    /** Takes over from the plain blitter at a slot, and returns the slot at which that is needed again. */
    int resume(int slot, int patience) {
        if (isDormant()) {
            return beam.lineLength;
        }
        int left = steady.cyclesLeft();
        if (left <= 0) {
            return nextStep(slot);
        }
        int available = plan.countFree(slot, beam.lineLength);
        int cycles = Math.min(left, available);
        if (!areSafe(cycles)) {
            if (cycles <= FEW_CYCLES || !areSafe(FEW_CYCLES)) {
                return nextStep(slot);
            }
            cycles = FEW_CYCLES;
        }
        steady.foreseeCycles();
        isOpen = true;
        cpuPatience = patience;
        bytesWritten = steady.bytesWritten;
        countedTo = slot;
        counted = 0;
        ran = 0;
        return cycles == available ? beam.lineLength : plan.afterFree(slot, cycles);
    }

    /** Returns the first slot from this one in which the blitter can do anything. */
    private int nextStep(int slot) {
        return blitter.onlyWaitsForSlots() ? plan.nextFree(slot) : slot;
    }

    private boolean areSafe(int cycles) {
        return steady.foreseeWrites(cycles)
                && (steady.bytesWritten == 0 || !fetches.mayRead(steady.firstWritten, steady.bytesWritten));
    }

    void handOver() {
        catchUp();
        isOpen = false;
        bytesWritten = 0;
    }

    void beforeRead(int address) {
        if (((address - steady.firstWritten) & addressMask) < bytesWritten) {
            catchUp();
        }
    }

    boolean mayWrite(int first, int bytes) {
        return bytesWritten > 0 && ((first + bytes - 1 - steady.firstWritten) & addressMask) < bytesWritten + bytes - 1;
    }

    boolean mayClearBzero() {
        return isOpen && steady.mayClearZero();
    }

    /** Returns whether {@link #firstLeft} only counts, so that {@link #backToMark} can undo it. */
    boolean isForeseeable() {
        return !isOpen || steady.doubtfulCycles == 0;
    }

    void mark() {
        if (isOpen) {
            markedCount = counted;
            markedSlot = countedTo;
            plan.mark();
        }
    }

    void backToMark() {
        if (isOpen) {
            counted = markedCount;
            countedTo = markedSlot;
            plan.backToMark();
        }
    }

    void catchUp() {
        if (isOpen) {
            countTo(beam.slot);
            if (counted != ran) {
                run();
            }
        }
    }

    private void countTo(int slot) {
        if (slot > countedTo) {
            counted += plan.countFree(countedTo, slot);
            countedTo = slot;
        }
    }

    /** The bus remembers its last two slots, so the last two cycles are dated. */
    private void run() {
        int last = plan.lastFree(countedTo);
        if (counted - ran > 1 && steady.run(counted - ran - 1)) {
            chips.bus.stamp(beam.lineStart + plan.lastFree(last));
        }
        if (steady.run(1)) {
            chips.bus.stamp(beam.lineStart + last);
        }
        ran = counted;
    }

    /**
     * Returns the first slot from {@code from} that the blit leaves to a CPU that has waited since another, in an idle
     * cycle or by giving way. If there is none before {@code limit}, it returns one that is not before it.
     */
    int firstLeft(int from, int waitingSince, int limit) {
        int yieldsFrom = waitingSince + cpuPatience;
        long mayBeIdle = steady.idleCycles | steady.doubtfulCycles;
        int slot =
                plan.nextFree(Math.max(countedTo, mayBeIdle == 0 ? Math.max(from, Math.min(yieldsFrom, limit)) : from));
        for (; slot < limit; slot = plan.nextFree(slot + 1)) {
            if (slot >= yieldsFrom) {
                plan.take(slot);
                return slot;
            }
            countTo(slot);
            int cycle = counted % SteadyBlit.PERIOD;
            boolean idle = (mayBeIdle >>> cycle & 1) != 0 && ((steady.idleCycles >>> cycle & 1) != 0 || !plots());
            counted++;
            countedTo = slot + 1;
            if (idle) {
                return slot;
            }
        }
        return slot;
    }

    private boolean plots() {
        if (counted != ran) {
            run();
        }
        return steady.plots();
    }
}
