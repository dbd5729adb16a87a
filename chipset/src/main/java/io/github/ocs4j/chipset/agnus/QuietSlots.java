package io.github.ocs4j.chipset.agnus;

import io.github.ocs4j.chipset.blitter.Blitter;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.copper.Copper;

/**
 * A shortcut through slots in which no delayed write or event is due, Paula asks for nothing, and nobody observes.
 *
 * <p>It is exact because, with those gone, Agnus's full step is only the Copper's turn and a blitter cycle, and fixed DMA
 * matters only for the slots that it takes. Each method stops early at anything that could change that: the blitter
 * leaving its rounds, or the Copper writing anything but a colour.
 */
final class QuietSlots {
    /** A burst's set-up is worth it from about this many slots. */
    static final int SHORTEST_BURST = 12;

    private final Agnus agnus;
    private final BeamCounters beam;
    private final SlotPlan plan;
    private final Copper copper;
    private final Blitter blitter;
    private final ColourMoves colourMoves;

    QuietSlots(Agnus agnus) {
        this.agnus = agnus;
        beam = agnus.beam;
        plan = agnus.plan;
        copper = agnus.copper;
        blitter = agnus.blitter;
        colourMoves = new ColourMoves(agnus);
    }

    /** Runs to a slot. The blitter is in its rounds, with DMA on if {@code blitting}, or else idle. */
    void run(int end, boolean blitting) {
        boolean blitterRuns = blitter.isRunning();
        boolean triesMoves = true;
        for (int wake = copper.wake(); wake < end; wake = copper.wake()) {
            if (blitting && !blitTo(wake)) {
                return;
            }
            beam.slot = wake;
            if (triesMoves && copper.isBetweenInstructions()) {
                if (colourMoves.run(end, blitting)) {
                    continue;
                }
                triesMoves = !blitting;
            }
            int result = copper.turn(wake, plan.uses[wake] == SlotPlan.FREE, blitterRuns);
            if (result == Copper.MOVED) {
                int register = copper.register();
                agnus.registers.write(register, copper.value(), true);
                if (register < Offsets.COLOR00) {
                    end = wake + 1;
                }
            }
            if (result != Copper.LEFT_BUS) {
                beam.slot = wake + 1;
            }
        }
        if (!blitting || blitTo(end)) {
            beam.slot = end;
        }
    }

    /** Gives the blitter the free slots before one, and returns whether it is still in its rounds. */
    private boolean blitTo(int end) {
        for (int slot = plan.nextFree(beam.slot); slot < end; slot = plan.nextFree(slot + 1)) {
            if (end - slot >= SHORTEST_BURST && blitter.canBurst()) {
                slot = burst(slot, end);
                if (slot >= end) {
                    break;
                }
            }
            beam.slot = slot;
            blitter.cycle();
            if (!blitter.isInRounds()) {
                beam.slot = slot + 1;
                return false;
            }
        }
        return true;
    }

    /** Returns the first free slot that the burst has not used. */
    private int burst(int slot, int end) {
        int used = blitter.burst(plan.countFree(slot, end));
        // Each pass takes fewer slots than are left to skip, and only free ones count.
        int from = slot;
        for (int left = used; left > 0; left = used - plan.countFree(from, slot)) {
            slot += left;
        }
        return plan.nextFree(slot);
    }

    /**
     * With the Copper asleep, runs to the first slot from {@code start} that the blitter leaves to the CPU: an idle cycle,
     * or one in which it gives way. Returns false if it stopped short of one.
     */
    boolean contend(int start, int end) {
        int yieldsFrom = agnus.blitterNasty ? end : start + Agnus.CPU_PATIENCE;
        for (int slot = plan.nextFree(beam.slot); slot < end; slot = plan.nextFree(slot + 1)) {
            beam.slot = slot;
            if (slot >= yieldsFrom || (!blitter.cycle() && slot >= start)) {
                return true;
            }
            if (!blitter.isInRounds()) {
                beam.slot = slot + 1;
                return false;
            }
        }
        beam.slot = end;
        return false;
    }
}
