package io.github.ocs4j.chipset.timing;

import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.wiring.Chips;
import io.github.ocs4j.core.ChipRam;

/**
 * All that runs behind the beam in {@link QuietSlots}, and the one place that makes it catch up before anyone could
 * tell.
 */
public final class LaggingTransfers implements ChipRam.Guard {
    /** Whether the host lets time pass with {@code idleUntil}, and so catches up by itself. */
    public boolean hostRunsAhead;

    final LaggingFetches fetches;
    final BlitBacklog backlog;
    final RepeatedReads reads;
    final ColourMoves colourMoves;

    private final Chips chips;

    /** Whether the host has the RAM array. */
    private boolean hostHasRam;

    LaggingTransfers(Chips chips, SlotPlan plan, Runnable slotsReturned) {
        this.chips = chips;
        fetches = new LaggingFetches(chips, plan);
        backlog = new BlitBacklog(chips, plan, fetches);
        reads = new RepeatedReads(chips, plan, backlog);
        colourMoves = new ColourMoves(chips, plan, backlog, slotsReturned);
    }

    public void catchUp() {
        colourMoves.stop();
        fetches.catchUp();
        catchUpBlit();
    }

    /** Catches up if the host can see RAM without asking. */
    public void catchUpForHost() {
        if (hostHasRam) {
            catchUp();
        }
    }

    /** Returns whether every call of the host's ends by catching up. */
    boolean catchesUpEachTime() {
        return hostHasRam && !hostRunsAhead;
    }

    /** The blit has the slots that a waiting CPU leaves, so that goes first. */
    private void catchUpBlit() {
        if (backlog.isOpen) {
            reads.catchUp();
            backlog.catchUp();
        }
    }

    /** Leaves the blitter as the plain model would have. */
    void stopCounting() {
        catchUpBlit();
        backlog.close();
    }

    @Override
    public void beforeSharing() {
        hostHasRam = true;
        catchUp();
    }

    @Override
    public void beforeRead(int address) {
        if (backlog.mayWrite(address & ~1)) {
            catchUpBlit();
        }
    }

    @Override
    public void beforeWrite(int address) {
        fetches.beforeWrite(address);
        colourMoves.beforeWrite(address);
        if (backlog.mayUse(address & ~1)) {
            catchUpBlit();
        }
    }

    /** Reads a register in the current slot. */
    public int read(int offset) {
        if (offset == Offsets.DMACONR) {
            if (backlog.mayChangeBzero()) {
                catchUpBlit();
            }
        } else if (offset != Offsets.VPOSR && offset != Offsets.VHPOSR && offset <= Offsets.CLXDAT) {
            catchUp();
        }
        return chips.registers.read(offset);
    }
}
