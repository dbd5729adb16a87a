package io.github.ocs4j.chipset;

import io.github.ocs4j.chipset.agnus.BeamCounters;
import io.github.ocs4j.chipset.bus.Bus;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.bus.Tracer;
import io.github.ocs4j.chipset.timing.LaggingTransfers;
import io.github.ocs4j.chipset.timing.QuietSlots;
import io.github.ocs4j.chipset.timing.Scheduler;
import io.github.ocs4j.chipset.wiring.Chips;
import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.SlotOwner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The CPU's side of the chip bus. An access asks for the slot at {@link Chipset#clock()}, waits until DMA leaves one
 * free, and returns with the clock just past that slot. A 68000 bus cycle is one idle colour clock and one access.
 *
 * <p>The methods that take a clock do both in one call, and are the fast ones, because they let DMA transfers lag
 * until something depends on them. After them, call {@link Chipset#catchUp} before using the RAM array
 * directly.
 *
 * <p>An address from $C00000 to $DFFFFF selects a custom register by its bits 8 to 1, and any other selects chip RAM.
 * Registers have no byte lanes, so a byte write puts the byte in both halves. Reading a write-only register writes the
 * open bus to it, and returns that word if DMA had the slot before, or else $FFFF.
 */
public final class CpuBus {
    /** What a bounded read returns when no slot came in time. */
    public static final int NOT_GRANTED = -1;

    private final Chips chips;
    private final Scheduler scheduler;
    private final QuietSlots quiet;
    private final LaggingTransfers lagging;
    private final BeamCounters beam;
    private final Bus bus;
    private final Tracer tracer;

    CpuBus(Chips chips, Scheduler scheduler, Tracer tracer) {
        this.chips = chips;
        this.scheduler = scheduler;
        quiet = scheduler.quiet;
        lagging = scheduler.lagging;
        this.tracer = tracer;
        beam = chips.beam;
        bus = chips.bus;
    }

    /** Reads an unsigned word; address bit 0 is ignored. */
    public int readWord(int address) {
        int word = readWordAt(beam.clock(), address);
        lagging.catchUpForHost();
        return word;
    }

    /** Lets time pass until a clock, and then reads a word. */
    public int readWordAt(long clock, int address) {
        grant(clock);
        return read(address);
    }

    /** Reads an unsigned byte. */
    public int readByte(int address) {
        return lane(readWord(address), address);
    }

    /** Lets time pass until a clock, and then reads a byte. */
    public int readByteAt(long clock, int address) {
        return lane(readWordAt(clock, address), address);
    }

    /** Writes a word; address bit 0 is ignored. */
    public void writeWord(int address, int value) {
        writeWordAt(beam.clock(), address, value);
        lagging.catchUpForHost();
    }

    /** Lets time pass until a clock, and then writes a word. */
    public void writeWordAt(long clock, int address, int value) {
        grant(clock);
        write(address, value & 0xFFFF, false);
    }

    /** Writes a byte. */
    public void writeByte(int address, int value) {
        writeByteAt(beam.clock(), address, value);
        lagging.catchUpForHost();
    }

    /** Lets time pass until a clock, and then writes a byte. */
    public void writeByteAt(long clock, int address, int value) {
        grant(clock);
        write(address, (value & 0xFF) * 0x101, true);
    }

    /** Lets time pass until a clock, without using the bus. */
    public void idleUntil(long clock) {
        lagging.hostRunsAhead = true;
        scheduler.advanceTo(clock);
    }

    /**
     * Returns a bit for each slot from now on that is sure to be free, the first one lowest. Until it next writes a
     * register, a CPU may use those slots to read the RAM array, or for slow RAM, without telling the chips. The bits
     * end wherever more could happen, and there are none during a blit or for an observer.
     */
    public long freeSlots() {
        return quiet.freeSlots();
    }

    /** Tells the chips of the last word that the CPU moved by itself, which the {@link #openBus open bus} keeps. */
    public void leaveOnBus(int word) {
        bus.cpuWord = word & 0xFFFF;
    }

    /**
     * Runs a {@link WaitLoop#startAt started} loop on to a clock or the end of the line, exactly as if the CPU had made
     * each access, and returns true; the loop can then be run on. It returns false, perhaps at once, if the loop has
     * read something else or may be about to, or if the interrupt level is not the one given.
     *
     * <p>The CPU takes over where the loop stands, as a rule within a round. It runs the round's first {@link
     * WaitLoop#stepsDone} steps without the bus, and goes on from {@link WaitLoop#clock}. That may be behind the chips'
     * clock, before which the level was the one given.
     */
    public boolean repeat(WaitLoop loop, int interruptLevel, long until) {
        scheduler.advanceTo(Math.min(loop.clock(), until));
        return scheduler.waitingCpu.run(loop.pattern, interruptLevel, until);
    }

    /** Takes a slot and moves nothing, as an access to slow RAM does. */
    public void waitForSlot() {
        waitForSlotAt(beam.clock());
        lagging.catchUpForHost();
    }

    /** Lets time pass until a clock, and then takes a slot. */
    public void waitForSlotAt(long clock) {
        grant(clock);
        release();
    }

    /**
     * Reads a word if a slot comes within some colour clocks. Otherwise that time has passed and the result is {@link
     * #NOT_GRANTED}; asking again at once is the same as having gone on waiting.
     */
    public int tryReadWord(int address, int maxClocks) {
        return grantWithin(maxClocks) ? read(address) : NOT_GRANTED;
    }

    /** Reads a byte as {@link #tryReadWord} reads a word. */
    public int tryReadByte(int address, int maxClocks) {
        return grantWithin(maxClocks) ? lane(read(address), address) : NOT_GRANTED;
    }

    /** Writes a word if a slot comes within some colour clocks, and returns whether one did. */
    public boolean tryWriteWord(int address, int value, int maxClocks) {
        boolean granted = grantWithin(maxClocks);
        if (granted) {
            write(address, value & 0xFFFF, false);
        }
        return granted;
    }

    /** Writes a byte if a slot comes within some colour clocks, and returns whether one did. */
    public boolean tryWriteByte(int address, int value, int maxClocks) {
        boolean granted = grantWithin(maxClocks);
        if (granted) {
            write(address, (value & 0xFF) * 0x101, true);
        }
        return granted;
    }

    /** Takes a slot if one comes within some colour clocks, and returns whether one did. */
    public boolean tryWaitForSlot(int maxClocks) {
        boolean granted = grantWithin(maxClocks);
        if (granted) {
            release();
        }
        return granted;
    }

    /**
     * Returns the word that an unmapped address reads as: one that DMA has just moved, or else the CPU's last. Takes no
     * time.
     */
    public int openBus() {
        lagging.catchUp();
        return chips.openBus();
    }

    /** Sets where the tag of CPU transfers comes from, such as the PC. It is asked only by an observer. */
    public void tagSource(@Nullable Supplier<?> source) {
        tracer.cpuTag = source;
    }

    private void grant(long clock) {
        if (!quiet.grantCpu(clock)) {
            scheduler.grantCpu(clock);
        }
    }

    private boolean grantWithin(int maxClocks) {
        if (maxClocks < 0) {
            throw new IllegalArgumentException("maxClocks must not be negative, but is " + maxClocks);
        }
        boolean granted = scheduler.grantCpuBefore(beam.clock() + maxClocks);
        lagging.catchUpForHost();
        return granted;
    }

    static boolean isRegister(int address) {
        return (address & 0xE00000) == 0xC00000;
    }

    private static int lane(int word, int address) {
        return (address & 1) == 0 ? word >> 8 : word & 0xFF;
    }

    private int read(int address) {
        int word;
        if (isRegister(address)) {
            word = readRegister(address & 0x1FE);
        } else {
            lagging.beforeRead(address);
            word = bus.ram.readWord(address);
            trace(address, BusEvent.NONE, word, Tracer.READ_ONLY);
        }
        bus.cpuWord = word;
        beam.slot++;
        return word;
    }

    private int readRegister(int offset) {
        if (offset > Offsets.INTREQR) {
            return readWriteOnly(offset);
        }
        int word = lagging.read(offset);
        trace(BusEvent.NONE, offset, word, Tracer.READ_ONLY);
        return word;
    }

    private int readWriteOnly(int offset) {
        int word = openBus();
        boolean undisturbed = chips.isBusDriven() || chips.followsRefresh();
        tracer.undrivenRead = true;
        trace(BusEvent.NONE, offset, word, Tracer.TO_REGISTER);
        tracer.undrivenRead = false;
        quiet.write(offset, word);
        return undisturbed ? word : 0xFFFF;
    }

    private void write(int address, int word, boolean oneByte) {
        bus.cpuWord = word;
        if (isRegister(address)) {
            writeRegister(address & 0x1FE, word);
        } else if (oneByte) {
            lagging.beforeWrite(address);
            bus.ram.writeByte(address, word);
            trace(address, BusEvent.NONE, bus.ram.readWord(address), Tracer.TO_RAM);
        } else {
            lagging.beforeWrite(address);
            bus.ram.writeWord(address, word);
            trace(address, BusEvent.NONE, word, Tracer.TO_RAM);
        }
        beam.slot++;
    }

    private void writeRegister(int offset, int word) {
        trace(BusEvent.NONE, offset, word, Tracer.TO_REGISTER);
        quiet.write(offset, word);
    }

    private void release() {
        trace(BusEvent.NONE, BusEvent.NONE, bus.cpuWord, Tracer.READ_ONLY);
        beam.slot++;
    }

    private void trace(int address, int register, int word, int direction) {
        if (bus.tracer != null) {
            int wrapped = address == BusEvent.NONE ? address : bus.wrap(address);
            tracer.transfer(SlotOwner.CPU, wrapped, register, word, direction, BusEvent.NONE);
        }
    }
}
