package io.github.ocs4j.chipset;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The CPU's side of the chip bus. An access asks for the slot at {@link Chipset#clock()}, waits until DMA leaves one
 * free, and returns with the clock just past that slot. A 68000 bus cycle is one idle colour clock and one access.
 *
 * <p>An address from $C00000 to $DFFFFF selects a custom register by its bits 8 to 1, and any other selects chip RAM.
 */
public final class CpuBus {
    /** What a bounded read returns when no slot came in time. */
    public static final int NOT_GRANTED = -1;

    CpuBus() {}

    public int readWord(int address) { return 0; }
    public int readByte(int address) { return 0; }
    public void writeWord(int address, int value) {}
    public void writeByte(int address, int value) {}
    /** Takes a slot and moves nothing, as an access to slow RAM does. */
    public void waitForSlot() {}
    public int tryReadWord(int address, int maxClocks) { return 0; }
    public int tryReadByte(int address, int maxClocks) { return 0; }
    public boolean tryWriteWord(int address, int value, int maxClocks) { return true; }
    public boolean tryWriteByte(int address, int value, int maxClocks) { return true; }
    public boolean tryWaitForSlot(int maxClocks) { return true; }
    /** Returns the word that an unmapped address reads as: the last one on the bus. Takes no time. */
    public int openBus() { return 0; }
    /** Sets where the tag of CPU transfers comes from, such as the PC. It is asked only by an observer. */
    public void tagSource(@Nullable Supplier<?> source) {}
}
