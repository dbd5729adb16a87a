package io.github.ocs4j.chipset.bus;

import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.ChipRam;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.StateCodec;
import org.jspecify.annotations.Nullable;

/** The chip data bus, over which DMA moves words between RAM and registers. */
public final class Bus {
    private static final long LONG_AGO = -8;

    public final ChipRam ram;

    /** The last word that the CPU moved. */
    public int cpuWord;

    /** Null while nobody observes. */
    public @Nullable Tracer tracer;

    /** The register, above the word, of the DMA transfer that is being made. */
    private int transfer;

    private int latestTransfer;
    private long latestClock = LONG_AGO;

    public Bus(ChipRam ram) {
        this.ram = ram;
    }

    /** Moves a word from RAM to a register. */
    public int fetch(int address, SlotOwner owner, int register) {
        int word = ram.readWord(address);
        carry(register, word);
        if (tracer != null) {
            tracer.transfer(owner, wrap(address), register, word, Tracer.TO_REGISTER, BusEvent.NONE);
        }
        return word;
    }

    /** Moves a word from a register to RAM. */
    public void store(int address, int word, SlotOwner owner, int register) {
        ram.writeWord(address, word);
        carry(register, word);
        if (tracer != null) {
            tracer.transfer(owner, wrap(address), register, word, Tracer.TO_RAM, BusEvent.NONE);
        }
    }

    /** Puts a word on the bus that was moved by other means. */
    public void carry(int register, int word) {
        transfer = register << 16 | word;
    }

    /** Dates the transfer just made. Transfers that were put off come out of order, so only the latest is kept. */
    public void stamp(long clock) {
        if (clock >= latestClock) {
            latestClock = clock;
            latestTransfer = transfer;
        }
    }

    public boolean carriedDmaAt(long clock) {
        return latestClock == clock;
    }

    public int latestDmaWord() {
        return latestTransfer & 0xFFFF;
    }

    /**
     * Returns whether DMA used a register, or the pointer that it is half of, in a slot. DMA then stores its own result
     * there a clock later, over any write that arrives at that moment.
     */
    public boolean usedAt(long clock, int offset) {
        int register = latestTransfer >> 16;
        return latestClock == clock && (register == offset || Offsets.pointerOf(register) == (offset & ~2));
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

    /** Carries the latest transfer only if it is young enough to matter. */
    public void state(StateCodec codec, long now) {
        cpuWord = codec.u16(cpuWord);
        int age = codec.range(latestClock >= now - 2 ? (int) (now - latestClock) : 0, 0, 2);
        int carried = codec.range(age == 0 ? 0 : latestTransfer, 0, 0x1FEFFFF);
        if (codec.isRestoring()) {
            restoreLatest(age == 0 ? LONG_AGO : now - age, carried);
        }
    }

    public void restoreLatest(long clock, int registerAndWord) {
        latestClock = clock;
        latestTransfer = registerAndWord;
    }
}
