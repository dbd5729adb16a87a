package io.github.ocs4j.chipset.bus;

import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.ChipRam;
import io.github.ocs4j.core.SlotOwner;
import org.jspecify.annotations.Nullable;

/** The chip data bus, over which DMA moves words between RAM and registers. */
public final class Bus {
    public final ChipRam ram;

    public final FetchGuard guard = new FetchGuard();

    /** The last word that crossed the bus, other than for a plane or a sprite. */
    public int data;

    /** Null while nobody observes. */
    public @Nullable Tracer tracer;

    public Bus(ChipRam ram) {
        this.ram = ram;
    }

    /** Moves a word from RAM to a register. */
    public int fetch(int address, SlotOwner owner, int register) {
        int word = ram.readWord(address);
        data = word;
        if (tracer != null) {
            tracer.transfer(owner, wrap(address), register, word, Tracer.TO_REGISTER, BusEvent.NONE);
        }
        return word;
    }

    /** Moves a word from a register to RAM. */
    public void store(int address, int word, SlotOwner owner, int register) {
        guard.beforeWrite(address);
        ram.writeWord(address, word);
        data = word;
        if (tracer != null) {
            tracer.transfer(owner, wrap(address), register, word, Tracer.TO_RAM, BusEvent.NONE);
        }
    }

    /** Drops the address bits that Agnus does not have. */
    public int wrap(int address) {
        return address & (ram.size() - 2);
    }

    /** Replaces the half of a pointer that an offset selects; the high word has the lower offset. */
    public static int withHalf(int pointer, int offset, int value) {
        return (offset & 2) == 0 ? value << 16 | (pointer & 0xFFFF) : (pointer & 0xFFFF0000) | (value & 0xFFFE);
    }

    /** Returns the half of a pointer that an offset selects. */
    public int half(int pointer, int offset) {
        return (offset & 2) == 0 ? wrap(pointer) >>> 16 : pointer & 0xFFFE;
    }
}
