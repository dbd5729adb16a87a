package io.github.ocs4j.chipset.agnus;

import io.github.ocs4j.chipset.blitter.Lookahead;
import io.github.ocs4j.chipset.bus.Bus;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.copper.Copper;

/**
 * A shortcut through a run of Copper MOVEs to colour registers.
 *
 * <p>It is exact because such a MOVE takes the next two free even slots and changes nothing that Agnus acts on. A blit
 * gets the other free slots, and its cycles can wait until the run is over as long as they do not write the list.
 */
final class ColourMoves {
    /** The bits of an instruction's first word that mark a MOVE to COLOR00 to COLOR31. */
    private static final int COLOUR_MOVE_MASK = 0x1C1;

    private final Agnus agnus;
    private final Bus bus;
    private final BeamCounters beam;
    private final SlotPlan plan;
    private final Copper copper;
    private final Lookahead lookahead;

    ColourMoves(Agnus agnus) {
        this.agnus = agnus;
        bus = agnus.bus;
        beam = agnus.beam;
        plan = agnus.plan;
        copper = agnus.copper;
        lookahead = new Lookahead(agnus.blitter);
    }

    /** Runs the MOVEs that end before a slot, from the Copper's turn at the beam. Returns whether there were any. */
    boolean run(int end, boolean blitting) {
        int start = beam.slot;
        int pc = copper.pc();
        int limit = Math.min(end, Copper.DENIED_SLOT);
        if (limit - start < 3 || !isColourMove(pc)) {
            return false;
        }
        if (blitting) {
            int cycles = plan.countFree(start, limit);
            if (lookahead.cyclesThatCanWait(cycles) < cycles || lookahead.mayWrite(pc, limit - start + 4)) {
                return false;
            }
        }
        int moves = 0;
        int last = start - 2;
        for (; isColourMove(pc); pc += 4, moves++) {
            int slot = nextTurn(nextTurn(last, limit), limit);
            if (slot >= limit) {
                break;
            }
            agnus.registers.writeColour(bus.ram.readWord(pc) & 0x1FE, bus.ram.readWord(pc + 2), slot);
            last = slot;
        }
        if (moves == 0) {
            return false;
        }
        copper.passMoves(moves, last);
        if (blitting) {
            lookahead.run(plan.countFree(start, last + 1) - 2 * moves);
        }
        beam.slot = last + 1;
        return true;
    }

    private boolean isColourMove(int address) {
        return (bus.ram.readWord(address) & COLOUR_MOVE_MASK) == Offsets.COLOR00;
    }

    private int nextTurn(int slot, int limit) {
        do {
            slot += 2;
        } while (slot < limit && plan.uses[slot] != SlotPlan.FREE);
        return slot;
    }
}
