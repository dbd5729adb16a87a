package io.github.ocs4j.chipset.agnus;

import io.github.ocs4j.chipset.blitter.Blitter;

/**
 * A shortcut through slots in which the Copper sleeps, no write or event is due, Paula asks for nothing, and nobody
 * observes.
 *
 * <p>It is exact because, with those gone, Agnus's full step is only the planned fetch or else one blitter cycle, and
 * neither can wake anything or change the plan. Each method stops early if the blitter leaves its rounds.
 */
final class QuietSlots {
    /** A burst's set-up is worth it from about this many slots. */
    private static final int SHORTEST_BURST = 12;

    private final Agnus agnus;
    private final BeamCounters beam;
    private final SlotPlan plan;
    private final byte[] uses;
    private final FixedDma dma;
    private final Blitter blitter;

    QuietSlots(Agnus agnus) {
        this.agnus = agnus;
        beam = agnus.beam;
        plan = agnus.plan;
        uses = plan.uses;
        dma = agnus.dma;
        blitter = agnus.blitter;
    }

    /** Runs to a slot with the blitter at rest. */
    void fetchTo(int end) {
        for (int slot = plan.nextTransfer(beam.slot); slot < end; slot = plan.nextTransfer(slot + 1)) {
            dma.run(uses[slot], slot);
        }
        beam.slot = end;
    }

    /** Runs to a slot with the blitter in its rounds. */
    void blitTo(int end) {
        int slot = beam.slot;
        while (slot < end && blitter.isInRounds()) {
            int use = uses[slot];
            if (use != SlotPlan.FREE) {
                dma.run(use, slot++);
                continue;
            }
            // Refresh has the line's last slot, and some before the disk's.
            int free = Math.min(Math.min(end, beam.lineLength - 1), plan.nextTransfer(slot)) - slot;
            int used = free >= SHORTEST_BURST && slot >= SlotPlan.FIRST_DISK_SLOT - 1 ? blitter.burst(free) : 0;
            if (used == 0) {
                blitter.cycle();
                used = 1;
            }
            slot += used;
        }
        beam.slot = slot;
    }

    /** With the blitter at rest, runs to the first free slot from {@code start}, or else to {@code end}. */
    boolean findFreeSlot(int start, int end) {
        int slot = beam.slot;
        if (start - slot > 4) {
            fetchTo(start);
            slot = start;
        }
        for (; slot < end; slot++) {
            int use = uses[slot];
            if (use != SlotPlan.FREE) {
                dma.run(use, slot);
            } else if (slot >= start) {
                beam.slot = slot;
                return true;
            }
        }
        beam.slot = end;
        agnus.cpuRefusals = Math.min(end - start, Agnus.CPU_PATIENCE);
        return false;
    }

    /** The same with the blitter in its rounds: the CPU gets its idle cycles, or a slot for which it gives way. */
    boolean contend(int start, int end) {
        if (start - beam.slot > SHORTEST_BURST) {
            blitTo(start);
        }
        int yieldsFrom = agnus.blitterNasty ? end : start + Agnus.CPU_PATIENCE;
        int slot = beam.slot;
        for (; slot < end && blitter.isInRounds(); slot++) {
            int use = uses[slot];
            if (use != SlotPlan.FREE) {
                dma.run(use, slot);
            } else if (slot >= yieldsFrom || (!blitter.cycle() && slot >= start)) {
                beam.slot = slot;
                return true;
            }
        }
        beam.slot = slot;
        agnus.cpuRefusals = Math.max(0, Math.min(slot - start, Agnus.CPU_PATIENCE));
        return false;
    }
}
