package io.github.ocs4j.chipset.agnus;

import io.github.ocs4j.chipset.bus.Bus;
import io.github.ocs4j.chipset.bus.FetchGuard;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.bus.Tracer;
import io.github.ocs4j.chipset.denise.Denise;
import io.github.ocs4j.chipset.paula.Paula;
import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/**
 * The DMA channels that have fixed slots: their pointers, and the transfer that each slot makes.
 *
 * <p>Plane and sprite fetches run behind the beam, since their slots are known without making them. That is exact because
 * they catch up before anything that could tell: a write to a register or a page that they use, a look at Denise or the
 * open bus, an observer's slot, the end of the line, and the host's turn.
 */
final class FixedDma implements Stateful {
    private static final SlotOwner[] PLANE_OWNERS = {
        SlotOwner.PLANE1, SlotOwner.PLANE2, SlotOwner.PLANE3, SlotOwner.PLANE4, SlotOwner.PLANE5, SlotOwner.PLANE6
    };

    /** Units are handed over together only if there is room for a few. */
    private static final int SHORTEST_RUN = 24;

    private final Bus bus;
    private final BeamCounters beam;
    private final FetchSequencer sequencer;
    private final SlotPlan plan;
    private final SpriteLines spriteLines;
    private final Denise denise;
    private final Paula paula;
    private final int[] planePointers = new int[6];
    private final int[] modulos = new int[2];
    private final int[] spritePointers = new int[8];
    private final int[] audioLocations = new int[4];
    private final int[] audioPointers = new int[4];
    private int diskPointer;

    /** The first slot whose transfer has not been made. */
    private int position;

    private int lastWord;
    private long lastClock = -1;

    FixedDma(Agnus agnus) {
        bus = agnus.bus;
        beam = agnus.beam;
        sequencer = agnus.sequencer;
        plan = agnus.plan;
        spriteLines = agnus.spriteLines;
        denise = agnus.denise;
        paula = agnus.paula;
        bus.guard.connect(this::catchUp);
    }

    /** Takes up a line at a slot, which is 0 but after a restore. */
    void enterLine(int slot) {
        position = slot;
        bus.guard.clear();
    }

    /** Guards the RAM that the rest of the line may fetch. Call this when the plan or a pointer has changed. */
    void guardFetches() {
        if (sequencer.firstRunningSlot != FetchSequencer.NO_MATCH) {
            for (int plane = sequencer.depth() - 1; plane >= 0; plane--) {
                int pointer = planePointers[plane];
                bus.guard.watch(pointer, pointer + FetchGuard.PAGE - 2);
                if (sequencer.firstRunningSlot == 0) {
                    // A run left over from the last line adds its modulo before this line's own begins.
                    bus.guard.watch(pointer + modulos[plane & 1], pointer + modulos[plane & 1] + FetchGuard.PAGE - 2);
                }
            }
        }
        for (int rest = (plan.spriteRequests | plan.spriteRequests >> 8) & 0xFF; rest != 0; rest &= rest - 1) {
            int pointer = spritePointers[Integer.numberOfTrailingZeros(rest)];
            bus.guard.watch(pointer, pointer + 2);
        }
    }

    void catchUp() {
        runTo(beam.slot);
    }

    /** Makes the transfers of the slots before one. */
    void runTo(int end) {
        if (plan.nextTransfer(position) < end) {
            transfer(end);
        }
        position = Math.max(position, end);
    }

    /** Out of line. */
    private void transfer(int end) {
        int slot = plan.nextTransfer(position);
        position = end;
        for (; slot < end; slot = plan.nextTransfer(slot + 1)) {
            int use = plan.uses[slot];
            if (use >= SlotPlan.SPRITE) {
                int index = use - SlotPlan.SPRITE;
                int word = fetch(spritePointers[index >> 2], SlotOwner.SPRITE, Offsets.SPR0POS + 2 * index, slot);
                spritePointers[index >> 2] += 2;
                if ((index & 2) == 0) {
                    spriteLines.write(index, word);
                }
                denise.writeSprite(index, word, slot);
            } else if (use < SlotPlan.REFRESH) {
                // Each plane adds its modulo at its own last fetch, so a late write to one reaches only some planes.
                int plane = (use & 7) - 1;
                int pointer = planePointers[plane];
                planePointers[plane] = pointer + (use < FetchSequencer.LAST_FETCH ? 2 : 2 + modulos[plane & 1]);
                denise.writePlane(plane, fetch(pointer, PLANE_OWNERS[plane], Offsets.BPL1DAT + 2 * plane, slot), slot);
                if (use == 1 && end - slot > SHORTEST_RUN && slot >= SlotPlan.FIRST_SPRITE_SLOT) {
                    // Denise takes the whole units that follow in one go, bar the last.
                    int period = sequencer.isHires() ? 4 : 8;
                    int words = plan.countUnits(slot, period, end) - 1;
                    int depth = sequencer.depth();
                    if (words > 0 && denise.writePlanes(bus.ram.bytes(), planePointers, depth, period, words, slot)) {
                        slot += words * period;
                        for (int fetched = 0; fetched < depth; fetched++) {
                            planePointers[fetched] += 2 * words;
                        }
                    }
                }
            } else {
                serve(use, slot);
            }
        }
    }

    private int fetch(int address, SlotOwner owner, int register, int slot) {
        int word = bus.ram.readWord(address);
        lastWord = word;
        lastClock = beam.lineStart + slot;
        if (bus.tracer != null) {
            bus.tracer.transfer(owner, bus.wrap(address), register, word, Tracer.TO_REGISTER, BusEvent.NONE);
        }
        return word;
    }

    /** Returns what an undriven bus reads as. A plane's or a sprite's word stays on it for one slot. */
    int openBus(int otherwise) {
        catchUp();
        return lastClock == beam.clock() - 1 ? lastWord : otherwise;
    }

    private void serve(int use, int slot) {
        long clock = beam.lineStart + slot;
        if (use == SlotPlan.DISK_TO_RAM) {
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
        guardFetches();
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
        lastWord = codec.u16(lastWord);
        lastClock = codec.i64(lastClock);
    }
}
