package io.github.ocs4j.chipset.agnus;

import io.github.ocs4j.chipset.bus.Bus;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.bus.Tracer;
import io.github.ocs4j.chipset.denise.Denise;
import io.github.ocs4j.chipset.paula.Paula;
import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/** The DMA channels that have fixed slots: their pointers, and the transfer that each slot makes. */
final class FixedDma implements Stateful {
    private static final SlotOwner[] PLANE_OWNERS = {
        SlotOwner.PLANE1, SlotOwner.PLANE2, SlotOwner.PLANE3, SlotOwner.PLANE4, SlotOwner.PLANE5, SlotOwner.PLANE6
    };

    private final Bus bus;
    private final BeamCounters beam;
    private final SpriteLines spriteLines;
    private final Denise denise;
    private final Paula paula;
    private final int[] planePointers = new int[6];
    private final int[] modulos = new int[2];
    private final int[] spritePointers = new int[8];
    private final int[] audioLocations = new int[4];
    private final int[] audioPointers = new int[4];
    private int diskPointer;

    FixedDma(Bus bus, BeamCounters beam, SpriteLines spriteLines, Denise denise, Paula paula) {
        this.bus = bus;
        this.beam = beam;
        this.spriteLines = spriteLines;
        this.denise = denise;
        this.paula = paula;
    }

    /** Runs a slot that the {@link SlotPlan} does not leave free. */
    void run(int use, int slot) {
        if (use < SlotPlan.REFRESH) {
            fetchPlane(use, slot);
        } else if (use >= SlotPlan.SPRITE) {
            fetchSprite(use - SlotPlan.SPRITE, slot);
        } else {
            serve(use, slot);
        }
    }

    /** Each plane adds its modulo at its own last fetch, so a late write to a modulo reaches only some planes. */
    private void fetchPlane(int use, int slot) {
        int plane = (use & 7) - 1;
        int pointer = planePointers[plane];
        int word = bus.fetch(pointer, PLANE_OWNERS[plane], Offsets.BPL1DAT + 2 * plane);
        planePointers[plane] = pointer + (use < FetchSequencer.LAST_FETCH ? 2 : 2 + modulos[plane & 1]);
        denise.writePlane(plane, word, slot);
    }

    private void fetchSprite(int index, int slot) {
        int word = bus.fetch(spritePointers[index >> 2], SlotOwner.SPRITE, Offsets.SPR0POS + 2 * index);
        spritePointers[index >> 2] += 2;
        if ((index & 2) == 0) {
            spriteLines.write(index, word);
        }
        denise.writeSprite(index, word, slot);
    }

    private void serve(int use, int slot) {
        long clock = beam.lineStart + slot;
        if (use == SlotPlan.REFRESH) {
            if (bus.tracer != null) {
                bus.tracer.transfer(SlotOwner.REFRESH, BusEvent.NONE, BusEvent.NONE, 0, Tracer.READ_ONLY, BusEvent.NONE);
            }
        } else if (use == SlotPlan.DISK_TO_RAM) {
            bus.store(diskPointer, paula.wordFromDisk(clock), SlotOwner.DISK, Offsets.DSKDATR);
            diskPointer += 2;
        } else if (use == SlotPlan.RAM_TO_DISK) {
            paula.wordToDisk(bus.fetch(diskPointer, SlotOwner.DISK, Offsets.DSKDAT), clock);
            diskPointer += 2;
        } else {
            int channel = use & 3;
            int word = bus.fetch(audioPointers[channel], SlotOwner.AUDIO, Offsets.AUD0DAT + 16 * channel);
            boolean restarts = (use & SlotPlan.AUDIO_RESTART) != 0;
            audioPointers[channel] = restarts ? audioLocations[channel] : audioPointers[channel] + 2;
            paula.audioWord(channel, word, clock);
        }
    }

    /** Takes a modulo, or half of DSKPT, AUDxLC, BPLxPT or SPRxPT. */
    void write(int offset, int value) {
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
    int peek(int offset) {
        int index = offset >> 2 & 7;
        return bus.half(
                offset >= Offsets.SPR0PTH
                        ? spritePointers[index]
                        : offset >= Offsets.BPL1PTH ? planePointers[index] : diskPointer,
                offset);
    }

    @Override
    public void state(StateCodec codec) {
        codec.ints(planePointers);
        codec.ints(modulos);
        codec.ints(spritePointers);
        codec.ints(audioLocations);
        codec.ints(audioPointers);
        diskPointer = codec.i32(diskPointer);
    }
}
