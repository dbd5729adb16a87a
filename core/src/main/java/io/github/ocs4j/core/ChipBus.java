package io.github.ocs4j.core;

import org.jspecify.annotations.Nullable;

/** What a program needs of the chips. Access takes no time and no slot; only {@link #advance} lets time pass. */
public interface ChipBus {
    /** Returns the standard that the chips run in. */
    VideoStandard video();

    /** Returns the size of chip RAM in bytes. */
    int chipRamSize();

    /**
     * Reads a readable register. Nothing holds such a caller off the bus while a blit's last word waits for its slot,
     * so BBUSY here stays set until that word is written.
     */
    int read(Register register);

    /** Writes the low 16 bits of a value to a writable register. */
    void write(Register register, int value);

    /** Reads an unsigned word of chip RAM at an even address. */
    int readWord(int address);

    /** Writes a word of chip RAM at an even address. */
    void writeWord(int address, int value);

    /** Lets colour clocks pass. */
    void advance(int colourClocks);

    /** Writes both words of a pointer, given its high register. */
    default void writePointer(Register high, int address) {
        Register low = high.low();
        write(high, address >>> 16);
        write(low, address & 0xFFFF);
    }

    /** Names the cause of the writes that follow, such as a GEL, for observers; null clears it. */
    default void tag(@Nullable Object tag) {}
}
