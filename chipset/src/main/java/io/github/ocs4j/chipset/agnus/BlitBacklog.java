package io.github.ocs4j.chipset.agnus;

import io.github.ocs4j.chipset.blitter.Blitter;
import io.github.ocs4j.chipset.blitter.Lookahead;

/**
 * A shortcut for a CPU that only reads while a blit has every slot: the blitter's cycles are counted, and run later as
 * a burst.
 *
 * <p>It is exact because a blit without idle cycles gives way at a slot that depends on the plan alone, and the cycles
 * are run before anything that could tell: a write, a read of what they write, or any other passing of time. DMACONR
 * cannot tell, since the backlog stops short of the last round and starts only once BZERO is clear.
 */
final class BlitBacklog {
    /** After finding that cycles cannot wait, this many accesses go by before looking again. */
    private static final int RETRY_ACCESSES = 8;

    private final BeamCounters beam;
    private final SlotPlan plan;
    private final Blitter blitter;
    private final Lookahead lookahead;
    private int allowance;
    private int owed;
    private int accessesToRetry;

    BlitBacklog(Agnus agnus) {
        beam = agnus.beam;
        plan = agnus.plan;
        blitter = agnus.blitter;
        lookahead = new Lookahead(blitter);
    }

    int owed() {
        return owed;
    }

    /** Moves the beam to the CPU's slot and returns true, or does nothing. The Copper must sleep until {@code end}. */
    boolean grant(int start, int end, int ramAddress) {
        int slot = plan.nextFree(Math.min(start + Agnus.CPU_PATIENCE, end));
        if (slot >= end || (allowance == 0 && !open(end))) {
            return false;
        }
        int cycles = owed + plan.countFree(beam.slot, slot);
        if (cycles > allowance || (ramAddress != Agnus.READS_DMACONR && lookahead.mayWrite(ramAddress, 1))) {
            return false;
        }
        owed = cycles;
        beam.slot = slot;
        return true;
    }

    private boolean open(int end) {
        if (--accessesToRetry < 0) {
            boolean steady = blitter.leavesNoSlot() && !blitter.isZero();
            allowance = steady ? lookahead.cyclesThatCanWait(plan.countFree(beam.slot, end)) : 0;
            accessesToRetry = allowance == 0 ? RETRY_ACCESSES : 0;
        }
        return allowance > 0;
    }

    void settle() {
        if (allowance > 0) {
            int cycles = owed;
            allowance = 0;
            owed = 0;
            lookahead.run(cycles);
        }
    }
}
