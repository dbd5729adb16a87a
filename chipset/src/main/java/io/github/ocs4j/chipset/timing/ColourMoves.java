package io.github.ocs4j.chipset.timing;

import io.github.ocs4j.chipset.agnus.BeamCounters;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.copper.Copper;
import io.github.ocs4j.chipset.wiring.Chips;
import io.github.ocs4j.chipset.wiring.RegisterDecoder;
import io.github.ocs4j.core.ChipRam;

/**
 * A shortcut through a run of Copper MOVEs to colour registers.
 *
 * <p>It is exact because such a MOVE takes the next two free even slots and changes nothing that Agnus acts on, as long
 * as no blit writes the list meanwhile.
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

    ColourMoves(Chips chips, SlotPlan plan, BlitBacklog backlog) {
        ram = chips.bus.ram;
        beam = chips.beam;
        copper = chips.copper;
        registers = chips.registers;
        this.plan = plan;
        this.backlog = backlog;
    }

    /**
     * Runs the MOVEs that end before a slot, and within 64 of the Copper's next turn. Returns whether there were any.
     */
    boolean run(int end) {
        int limit = Math.min(end, Copper.WASTED_SLOT - 2);
        return limit - copper.wake() >= 3 && copper.isBetweenInstructions() && runBetween(copper.wake(), limit);
    }

    private boolean runBetween(int start, int limit) {
        int pc = copper.pc();
        if (backlog.mayWrite(pc, limit - start + 4)) {
            return false;
        }
        int moves = 0;
        int last = 0;
        long turns = plan.freeBetween(start, limit) & SlotPlan.EVERY_SECOND;
        for (int register; ((register = ram.readWord(pc)) & COLOUR_MOVE_MASK) == Offsets.COLOR00; pc += 4, moves++) {
            long rest = turns & (turns - 1);
            if (rest == 0) {
                break;
            }
            last = start + Long.numberOfTrailingZeros(rest);
            turns = rest & (rest - 1);
            registers.writeColour(register & 0x1FE, ram.readWord(pc + 2), beam.lineStart + last);
        }
        if (moves == 0) {
            return false;
        }
        plan.takeAll(start, SlotPlan.EVERY_SECOND & -1L >>> ~(last - start));
        copper.passMoves(moves, last);
        beam.slot = last + 1;
        return true;
    }
}
