package io.github.ocs4j.core;

import org.jspecify.annotations.Nullable;

/** One transfer, as a {@link BusObserver} sees it. It is valid only during the call. */
public interface BusEvent {
    /** Stands for no address, register or instruction. */
    int NONE = -1;

    /** Returns the colour clock of the transfer. */
    long clock();

    /** Returns the beam's line. */
    int line();

    /** Returns the slot within the line. */
    int slot();

    /** Returns who made the transfer. */
    SlotOwner owner();

    /** Returns the chip RAM address that was read or written, or {@link #NONE}. */
    int address();

    /** Returns the offset of the register at the other end, such as BPL1DAT or BLTDDAT, or {@link #NONE}. */
    int register();

    /** Returns the word on the bus; after a CPU's byte write to RAM, the whole word that holds the byte. */
    int value();

    /** Returns whether chip RAM was written. */
    boolean writesRam();

    /** Returns whether a register was written, by the host, the CPU, a Copper MOVE or a DMA fetch. */
    boolean writesRegister();

    /** Returns whether this write to a register is what the CPU's read of a write-only one does. */
    default boolean isUndrivenRead() {
        return false;
    }

    /** Returns the address of the Copper instruction that this belongs to, or {@link #NONE}. */
    int copperInstruction();

    /** Returns the host's tag, such as a PC or a GEL, for a transfer by the CPU or the host. */
    @Nullable
    Object tag();
}
