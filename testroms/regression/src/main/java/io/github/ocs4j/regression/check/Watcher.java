package io.github.ocs4j.regression.check;

import io.github.ocs4j.core.BusEvent;

/** A family of rules. It sees each transfer while the {@link Scene} is still as it was before. */
interface Watcher {
    /** Called for a write to a register by the CPU, the Copper or the host. */
    default void onRegisterWrite(int register, int value, Site actor) {}

    /** Called for a transfer of the CPU or the host to or from chip RAM. */
    default void onRamAccess(BusEvent event, Site actor) {}

    /** Called for a transfer of a DMA channel, the Copper's and the blitter's included. */
    default void onDma(BusEvent event) {}

    /** Called when a field is complete. */
    default void onFrame() {}
}
