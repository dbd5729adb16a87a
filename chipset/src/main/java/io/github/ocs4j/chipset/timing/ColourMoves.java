package io.github.ocs4j.chipset.timing;

import io.github.ocs4j.chipset.agnus.BeamCounters;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.copper.Copper;
import io.github.ocs4j.chipset.wiring.Chips;
import io.github.ocs4j.chipset.wiring.RegisterDecoder;
import io.github.ocs4j.core.ChipRam;

/**
 * A shortcut: a run of Copper MOVEs to colour registers takes its slots ahead of the beam, and is made behind it.
 *
 * <p>It is exact because such a MOVE takes the next two free even slots and changes nothing that Agnus acts on. The run
 * catches up before any other write to a colour, and stops before its list can be written or anyone can look.
 */
final class ColourMoves {
    /** The bits of an instruction's first word that mark a MOVE to COLOR00 to COLOR31. */
    private static final int COLOUR_MOVE_MASK = 0x1C1;

    private final ChipRam ram;
    private final BeamCounters beam;
    private final Copper copper;
    private final RegisterDecoder registers;
    private final SlotPlan plan;
    private final BlitBacklog backlog;
    private final Runnable slotsReturned;

    /** A bit for each slot from {@link #start} whose word has yet to be fetched. */
    private long turns;

    private int start;

    /** The part of the list that the run was found in. */
    private int first;

    private int bytes;

    ColourMoves(Chips chips, SlotPlan plan, BlitBacklog backlog, Runnable slotsReturned) {
        ram = chips.bus.ram;
        beam = chips.beam;
        copper = chips.copper;
        registers = chips.registers;
        this.plan = plan;
        this.backlog = backlog;
        this.slotsReturned = slotsReturned;
    }

    boolean isUnderWay() {
        return turns != 0;
    }

    /**
     * Call this in the Copper's turn. Takes on the MOVEs that end within 64 slots and before another, and returns
     * whether there are any.
     */
    boolean foresee(int end) {
        catchUp();
        int limit = Math.min(end, Copper.WASTED_SLOT - 2);
        return limit - beam.slot >= 3 && copper.isBetweenInstructions() && foreseeTo(limit);
    }

    private boolean foreseeTo(int limit) {
        int pc = copper.pc();
        long free = plan.freeBetween(beam.slot, limit) & SlotPlan.EVERY_SECOND;
        long rest = free;
        int length = 0;
        for (int left = Long.bitCount(free) >> 1; left > 0 && isColourMove(pc + length); left--) {
            rest &= rest - 1;
            rest &= rest - 1;
            length += 4;
        }
        if (length == 0 || backlog.mayWrite(pc, length)) {
            return false;
        }
        start = beam.slot;
        turns = free ^ rest;
        first = pc;
        bytes = length;
        plan.takeAll(start, turns);
        copper.sleepThrough(lastOf(turns));
        return true;
    }

    private boolean isColourMove(int address) {
        return (ram.readWord(address) & COLOUR_MOVE_MASK) == Offsets.COLOR00;
    }

    private int lastOf(long slots) {
        return start + Long.SIZE - 1 - Long.numberOfLeadingZeros(slots);
    }

    /** Makes the MOVEs that the beam has passed. */
    void catchUp() {
        if (turns != 0) {
            makeMoves();
        }
    }

    private void makeMoves() {
        int pc = copper.pc();
        int moves = 0;
        int last = 0;
        long left = turns;
        for (long second; (second = left & (left - 1)) != 0; pc += 4, moves++) {
            int slot = start + Long.numberOfTrailingZeros(second);
            if (slot >= beam.slot) {
                break;
            }
            last = slot;
            left = second & (second - 1);
            registers.writeColour(ram.readWord(pc) & 0x1FE, ram.readWord(pc + 2), beam.lineStart + slot);
        }
        turns = left;
        if (moves > 0) {
            copper.passMoves(moves, last);
        }
    }

    /** Leaves the Copper and the plan as the plain model would have. */
    void stop() {
        catchUp();
        if (turns == 0) {
            return;
        }
        int slot = start + Long.numberOfTrailingZeros(turns);
        if (slot < beam.slot) {
            copper.turn(slot, true, false);
            turns &= turns - 1;
        }
        plan.returnAll(start, turns);
        turns = 0;
        copper.planWake(beam.slot);
        slotsReturned.run();
    }

    void beforeWrite(int address) {
        if (turns != 0 && ((address - first) & (ram.size() - 1)) < bytes) {
            stop();
        }
    }

    /** Call this when a blit has begun to lag. */
    void beforeBlit() {
        if (turns != 0 && backlog.mayWrite(first, bytes)) {
            stop();
        }
    }
}
