package io.github.ocs4j.core;

/** Watches the chip bus. Observing never changes what the chips do; an observer must not write or let time pass. */
public interface BusObserver {
    /** Called in time order for each slot that moves a word, and for each write by {@link SlotOwner#HOST}. */
    void onTransfer(BusEvent event);

    /** Called after the write to BLTSIZE that starts a blit. */
    default void onBlitStart(long clock) {}

    /** Called for each slot that a running blit needed and did not get. */
    default void onBlitStall(long clock) {}

    /** Called in a blit's last slot, after its transfer. */
    default void onBlitEnd(long clock) {}
}
