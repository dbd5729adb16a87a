package io.github.ocs4j.chipset.wiring;

import io.github.ocs4j.chipset.agnus.BeamCounters;
import io.github.ocs4j.chipset.agnus.FixedDma;
import io.github.ocs4j.chipset.blitter.Blitter;
import io.github.ocs4j.chipset.bus.Tracer;
import io.github.ocs4j.chipset.copper.Copper;
import io.github.ocs4j.core.Dma;

/**
 * The plain model of one colour clock: delayed writes arrive, and then the slot is offered to fixed DMA, the Copper,
 * the blitter and the CPU, in that order.
 */
public final class Arbiter {
    /** Without BLTPRI, the blitter gives way once the CPU has been refused this many slots in a row. */
    public static final int CPU_PATIENCE = 3;

    private static final int BLIT_INTERRUPT_DELAY = 1;

    private final Chips chips;
    private final BeamCounters beam;
    private final Copper copper;
    private final Blitter blitter;
    private final RegisterDecoder registers;

    public Arbiter(Chips chips) {
        this.chips = chips;
        beam = chips.beam;
        copper = chips.copper;
        blitter = chips.blitter;
        registers = chips.registers;
    }

    /** Returns for how many slots the blitter can keep a CPU waiting. */
    public int cpuPatience() {
        return registers.isOn(Dma.BLTPRI) ? Integer.MAX_VALUE / 2 : CPU_PATIENCE;
    }

    /** Notes that a CPU has stopped asking, so that asking again at once goes on with the count. */
    public void cpuGaveUp(long waitingSince) {
        chips.cpuGaveUpAt = beam.clock();
        chips.cpuRefusals = (int) Math.min(beam.clock() - waitingSince, CPU_PATIENCE);
    }

    /** Returns the clock from which a CPU that asks now has been waiting. */
    public long cpuAsks() {
        long now = beam.clock();
        return chips.cpuGaveUpAt == now ? now - chips.cpuRefusals : now;
    }

    /**
     * Runs DMA in the current slot, and returns whether the slot is left for the CPU. The caller moves the beam past
     * it.
     *
     * @param cpuRefusals for how many slots the CPU has been waiting, which is negative if it has not asked yet
     */
    public boolean runSlot(int cpuRefusals) {
        registers.deliver();
        boolean held = beam.hold();
        if (held) {
            // The line may outlast Denise's queues.
            chips.denise.drawTo(beam.clock());
        }
        int slot = beam.slot;
        Tracer tracer = chips.bus.tracer;
        if (tracer != null) {
            tracer.moveTo(beam.lineStart, beam.line, slot);
        }
        chips.paula.runEvents(beam.clock());

        int fixed = held ? FixedDma.FREE : chips.dma.step(slot);
        boolean free = fixed == FixedDma.FREE;
        if (fixed >= 0) {
            registers.write(fixed >> 16, fixed & 0xFFFF, true);
        }
        if (beam.slot >= copper.wake()) {
            int result = copper.turn(beam.slot, free, blitter.isRunning());
            if (result == Copper.MOVED) {
                registers.write(copper.register(), copper.value(), true);
            }
            free &= result == Copper.LEFT_BUS;
        }
        return offerToBlitter(free, cpuRefusals);
    }

    /** The part of {@link #runSlot} that comes after the Copper, which has left the slot free or not. */
    public boolean offerToBlitter(boolean free, int cpuRefusals) {
        if (!blitter.isRunning()) {
            return free;
        }
        int result = blitter.slot(free && registers.isOn(Dma.BLTEN) && cpuRefusals < cpuPatience());
        if ((result & Blitter.TOOK_BUS) != 0) {
            chips.bus.stamp(beam.clock());
        }
        if ((result & Blitter.INTERRUPTS) != 0) {
            chips.paula.blitEnds(beam.clock() + BLIT_INTERRUPT_DELAY);
        }
        if ((result & Blitter.ENDED) != 0) {
            copper.blitEnded(beam.slot, free);
        }
        return free && (result & Blitter.TOOK_BUS) == 0;
    }
}
