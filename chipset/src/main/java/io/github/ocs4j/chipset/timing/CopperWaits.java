package io.github.ocs4j.chipset.timing;

import io.github.ocs4j.chipset.copper.Copper;

/**
 * A shortcut: the two turns in which the Copper decodes and compares a WAIT are taken ahead of the beam.
 *
 * <p>It is exact because they move no word, and depend only on fixed DMA and the beam. Only the plain model can change
 * those, or look at the Copper, and a turn that the beam has not reached by then is taken back.
 */
final class CopperWaits {
    private final Copper copper;
    private final SlotPlan plan;
    private int decodeSlot;
    private int compareSlot = -1;

    CopperWaits(Copper copper, SlotPlan plan) {
        this.copper = copper;
        this.plan = plan;
    }

    /** Call this when the Copper has fetched a WAIT that ignores the blitter. */
    void decode() {
        int from = copper.wake();
        long turns = plan.freeFrom(from) & SlotPlan.EVERY_SECOND;
        long later = turns & (turns - 1);
        int second = from + Long.numberOfTrailingZeros(later);
        if (later != 0 && second < Copper.WASTED_SLOT - 2) {
            decodeSlot = from + Long.numberOfTrailingZeros(turns);
            compareSlot = second;
            copper.passCompare(second);
        }
    }

    /** Takes back the turns from a slot on. */
    void takeBackFrom(int slot) {
        if (slot <= compareSlot) {
            copper.takeBackCompare(slot > decodeSlot, slot);
        }
        compareSlot = -1;
    }
}
