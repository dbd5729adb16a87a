package io.github.ocs4j.chipset.agnus;

import io.github.ocs4j.chipset.bus.Bus;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.denise.Denise;
import io.github.ocs4j.chipset.paula.Paula;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.StateCodec;

/** The DMA channels that never wait for a slot: their pointers, and the transfer that each of their slots makes. */
public final class FixedDma {
    /** A step's result: no fixed channel wanted the slot. */
    public static final int FREE = -1;

    /** A step's result: the slot is gone. Any other result is a stray write, its register above its word. */
    public static final int TAKEN = -2;

    private static final SlotOwner[] PLANE_OWNERS = {
        SlotOwner.PLANE1, SlotOwner.PLANE2, SlotOwner.PLANE3, SlotOwner.PLANE4, SlotOwner.PLANE5, SlotOwner.PLANE6
    };

    public final int[] planePointers = new int[6];
    public final int[] modulos = new int[2];
    public final int[] spritePointers = new int[8];
    public final int[] audioPointers = new int[4];

    private final Bus bus;
    private final BeamCounters beam;
    private final FetchSequencer sequencer;
    private final FixedSlots slots;
    private final SpriteLines spriteLines;
    private final Denise denise;
    private final Paula paula;
    private final int[] audioLocations = new int[4];
    private int diskPointer;

    /** The refresh pointer as it was at the start of the line. Each of the four refresh slots adds two. */
    private int refreshPointer;

    private boolean strobeLost;

    public FixedDma(
            Bus bus,
            BeamCounters beam,
            FetchSequencer sequencer,
            FixedSlots slots,
            SpriteLines spriteLines,
            Denise denise,
            Paula paula) {
        this.bus = bus;
        this.beam = beam;
        this.sequencer = sequencer;
        this.slots = slots;
        this.spriteLines = spriteLines;
        this.denise = denise;
        this.paula = paula;
    }

    /** Runs a slot. */
    public int step(int slot) {
        int fetch = sequencer.step(slot, beam.isLongLine());
        int register = slots.registerAt(slot);
        if (register == Offsets.NONE || (isSprite(register) && sequencer.blocksSprite(slot))) {
            if (fetch == 0) {
                return FREE;
            }
            fetchPlane(fetch, slot);
        } else if (fetch != 0) {
            return collide(fetch, register, slot);
        } else if (isSprite(register)) {
            fetchSprite(register, slot);
        } else if (!isRefresh(register)) {
            servePaula(register, slot);
        } else if (bus.tracer != null) {
            bus.tracer.refresh();
        }
        return TAKEN;
    }

    private static boolean isSprite(int register) {
        return register >= Offsets.SPR0POS && register < Offsets.COLOR00;
    }

    private static boolean isRefresh(int register) {
        return register == Offsets.NOOP || register == Offsets.STRHOR;
    }

    /** Each plane adds its modulo at its own last fetch, so a late write to one reaches only some planes. */
    public void fetchPlane(int fetch, int slot) {
        int plane = (fetch & 7) - 1;
        int register = Offsets.BPL1DAT + 2 * plane;
        long clock = beam.lineStart + slot;
        int pointer = planePointers[plane];
        // Only the slot that repeats at the end of a line can fetch a plane twice running. It gets the old pointer.
        if (slot >= BeamCounters.SHORT_LINE - 2 && bus.usedAt(clock - 1, register)) {
            pointer -= stride(fetch);
        }
        planePointers[plane] = pointer + stride(fetch);
        int word = bus.fetch(pointer, PLANE_OWNERS[plane], register);
        bus.stamp(clock);
        denise.writePlane(plane, word, clock);
    }

    private int stride(int fetch) {
        return fetch < FetchSequencer.WITH_MODULO ? 2 : 2 + modulos[~fetch & 1];
    }

    public void fetchSprite(int register, int slot) {
        int index = (register - Offsets.SPR0POS) >> 1;
        int word = bus.fetch(spritePointers[index >> 2], SlotOwner.SPRITE, register);
        bus.stamp(beam.lineStart + slot);
        spritePointers[index >> 2] += 2;
        if ((index & 2) == 0) {
            spriteLines.write(index, word);
        }
        denise.writeSprite(index, word, beam.lineStart + slot);
    }

    public void servePaula(int register, int slot) {
        long clock = beam.lineStart + slot;
        int pointer = pointer(register, slot);
        advance(register, slot, pointer + 2);
        if (register == Offsets.DSKDATR) {
            bus.store(pointer, paula.wordFromDisk(clock), SlotOwner.DISK, register);
        } else if (register == Offsets.DSKDAT) {
            paula.wordToDisk(bus.fetch(pointer, SlotOwner.DISK, register), clock);
        } else {
            // A channel takes a word from DMA a colour clock later than one from a write (WinUAE).
            paula.audioWord(audioChannel(register), bus.fetch(pointer, SlotOwner.AUDIO, register), clock + 1);
        }
        bus.stamp(clock);
    }

    /** Does the same in the slot of a channel that {@link Paula#takesAudioLate takes its word late}. */
    public void fetchLateAudio(int slot) {
        int channel = (slot - FixedSlots.FIRST_AUDIO_SLOT) >> 1;
        int word = bus.fetch(audioPointers[channel], SlotOwner.AUDIO, Offsets.AUD0DAT + 16 * channel);
        advanceAudio(channel, audioPointers[channel] + 2);
        paula.lateAudioWord(channel, word, beam.lineStart + slot + 1);
        bus.stamp(beam.lineStart + slot);
    }

    /**
     * Two channels in one slot drive the same wires: the RAM address is the OR of their pointers, which both keep, and
     * the register is the AND of theirs (WinUAE's changelog, from a logic analyser).
     */
    private int collide(int fetch, int other, int slot) {
        int plane = (fetch & 7) - 1;
        int address = planePointers[plane] | pointer(other, slot);
        int register = (Offsets.BPL1DAT + 2 * plane) & other;
        planePointers[plane] = address + stride(fetch);
        advance(other, slot, planePointers[plane]);
        strobeLost |= other == Offsets.STRHOR;
        int word = bus.fetch(address, PLANE_OWNERS[plane], register);
        bus.stamp(beam.lineStart + slot);
        return register << 16 | word;
    }

    private static int audioChannel(int register) {
        return (register - Offsets.AUD0DAT) >> 4;
    }

    private int refreshesBefore(int slot) {
        return Math.min(slot, 7) >> 1;
    }

    /** Returns the pointer of a channel other than a plane. */
    public int pointer(int register, int slot) {
        if (isRefresh(register)) {
            return refreshPointer + 2 * refreshesBefore(slot);
        }
        if (isSprite(register)) {
            return spritePointers[register >> 3 & 7];
        }
        return register < Offsets.AUD0DAT ? diskPointer : audioPointers[audioChannel(register)];
    }

    /** Leaves the pointer of a channel other than a plane as it is after its slot. */
    private void advance(int register, int slot, int next) {
        if (isRefresh(register)) {
            refreshPointer = next - 2 * (refreshesBefore(slot) + 1);
        } else if (isSprite(register)) {
            spritePointers[register >> 3 & 7] = next;
        } else if (register < Offsets.AUD0DAT) {
            diskPointer = next;
            slots.servedDisk(slot);
        } else {
            advanceAudio(audioChannel(register), next);
        }
    }

    private void advanceAudio(int channel, int next) {
        audioPointers[channel] = slots.restartsAudio(channel) ? audioLocations[channel] : next;
        slots.servedAudio(channel);
    }

    /** Ends a line, and returns whether its strobe reached Denise and Paula. */
    public boolean endLine() {
        boolean strobed = !strobeLost;
        strobeLost = false;
        refreshPointer += 8;
        return strobed;
    }

    /** Takes a modulo, or half of DSKPT, AUDxLC, BPLxPT or SPRxPT. */
    public void write(int offset, int value) {
        if (offset == Offsets.BPL1MOD || offset == Offsets.BPL2MOD) {
            modulos[offset >> 1 & 1] = (short) value & ~1;
        } else if (offset >= Offsets.SPR0PTH) {
            setHalf(spritePointers, offset >> 2 & 7, offset, value);
        } else if (offset >= Offsets.BPL1PTH) {
            setHalf(planePointers, offset >> 2 & 7, offset, value);
        } else if (offset >= Offsets.AUD0LCH) {
            setHalf(audioLocations, (offset - Offsets.AUD0LCH) >> 4, offset, value);
        } else {
            diskPointer = Bus.withHalf(diskPointer, offset, value);
        }
    }

    private static void setHalf(int[] pointers, int index, int offset, int value) {
        pointers[index] = Bus.withHalf(pointers[index], offset, value);
    }

    /** Returns half of DSKPT, BPLxPT or SPRxPT. */
    public int peek(int offset) {
        int index = offset >> 2 & 7;
        return bus.half(
                offset >= Offsets.SPR0PTH
                        ? spritePointers[index]
                        : offset >= Offsets.BPL1PTH ? planePointers[index] : diskPointer,
                offset);
    }

    public void state(StateCodec codec) {
        codec.ints(planePointers);
        codec.ints(modulos);
        codec.ints(spritePointers);
        codec.ints(audioLocations);
        codec.ints(audioPointers);
        diskPointer = codec.i32(diskPointer);
        refreshPointer = codec.version() == 1 ? 0 : codec.i32(refreshPointer);
        strobeLost = codec.version() > 1 && codec.bool(strobeLost);
    }
}
