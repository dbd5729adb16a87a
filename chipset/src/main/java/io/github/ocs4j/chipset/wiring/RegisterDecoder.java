package io.github.ocs4j.chipset.wiring;

import io.github.ocs4j.chipset.agnus.BeamCounters;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/** The register address decoder: it sends each access to the chips that listen to it, after their delays. */
public final class RegisterDecoder implements Stateful {
    // Colour clocks from a write's slot to the first slot that it changes. docs/timing.md gives the evidence for each.
    private static final int LATCH_DELAY = 2;
    private static final int STROBE_DELAY = 3;
    private static final int FETCH_MODE_DELAY = 4;
    private static final int FETCH_COMPARATOR_DELAY = 5;
    private static final int FETCH_ENABLE_DELAY = 5;
    private static final int VERTICAL_WINDOW_DELAY = 6;

    // Second effects of a write travel under odd offsets.
    private static final int FETCH_ENABLE = Offsets.DMACON + 1;
    private static final int DDFSTRT_LATCHING = Offsets.DDFSTRT + 1;
    private static final int BEAM_MODE = Offsets.BPLCON0 + 1;
    private static final int BLIT_DIRECTION = Offsets.BLTCON1 + 1;

    private static final int DMACON_BITS = 0x7FF;

    private final Chips chips;
    private final BeamCounters beam;
    private final WritePipeline pipeline = new WritePipeline();

    /** The last value written to each offset, for inspection. */
    private final int[] written = new int[256];

    private int dmacon;

    /** DMACON as the channels see it: nothing while DMAEN is clear. */
    private int enabled;

    RegisterDecoder(Chips chips) {
        this.chips = chips;
        beam = chips.beam;
    }

    /** Reads a register from DMACONR to INTREQR in the current slot. */
    public int read(int offset) {
        return switch (offset) {
            case Offsets.DMACONR ->
                dmacon | (chips.blitter.isBusy() ? 0x4000 : 0) | (chips.blitter.isZero() ? 0x2000 : 0);
            case Offsets.VPOSR -> beam.vposr();
            case Offsets.VHPOSR -> beam.vhposr();
            case Offsets.JOY0DAT -> chips.counters.read(0);
            case Offsets.JOY1DAT -> chips.counters.read(1);
            case Offsets.CLXDAT -> chips.denise.readCollisions(beam.clock(), true);
            case Offsets.BLTDDAT, Offsets.DSKDATR -> chips.openBus();
            default -> chips.paula.read(offset, beam.clock());
        };
    }

    /** Returns what a register holds, and changes nothing. */
    public int peek(int offset) {
        if (offset == Offsets.CLXDAT) {
            return chips.denise.readCollisions(beam.clock(), false);
        }
        if (offset <= Offsets.INTREQR) {
            return offset < Offsets.CLXDAT ? read(offset) : chips.paula.peek(offset, beam.clock());
        }
        int last = written[offset >> 1];
        return switch (Port.at(offset)) {
            case COLOUR -> last & 0xFFF;
            case BLITTER -> chips.blitter.peek(offset, last);
            case PAULA -> chips.paula.peek(offset, beam.clock());
            case POINTER -> movesByItself(offset) ? chips.dma.peek(offset) : last;
            case PLANE_DATA, SPRITE -> chips.denise.peekData(offset);
            case DMA_CONTROL -> dmacon;
            default -> last;
        };
    }

    private static boolean movesByItself(int offset) {
        return offset <= Offsets.DSKPTL
                || (offset >= Offsets.BPL1PTH && offset != Offsets.BPL1MOD && offset != Offsets.BPL2MOD);
    }

    /** Writes a colour register in a slot, which need not be the current one. */
    public void writeColour(int offset, int value, long clock) {
        written[offset >> 1] = value;
        chips.denise.writeColour(offset >> 1 & 31, value, clock);
    }

    /**
     * Writes a register in the current slot.
     *
     * @param onBus whether the write took the slot; a host's takes none, and Agnus acts on it at once
     */
    public void write(int offset, int value, boolean onBus) {
        int changes = written[offset >> 1] ^ value;
        written[offset >> 1] = value;
        long clock = beam.clock();
        switch (Port.at(offset)) {
            case COLOUR -> writeColour(offset, value, clock);
            case DENISE -> chips.denise.writeControl(offset, value, clock);
            case DISPLAY -> {
                chips.denise.writeControl(offset, value, clock);
                writeDisplay(offset, value, changes, onBus);
            }
            case FETCH_WINDOW -> writeFetchWindow(offset, value, onBus);
            case POINTER, BEAM -> send(offset, value, LATCH_DELAY, onBus);
            case PLANE_DATA -> chips.denise.writePlane((offset - Offsets.BPL1DAT) >> 1, value, clock);
            case SPRITE -> {
                chips.denise.writeSprite(offset >> 1 & 31, value, clock);
                if ((offset & 4) == 0) {
                    send(offset, value, LATCH_DELAY, onBus);
                }
            }
            case BLITTER -> writeBlitter(offset, value, onBus);
            case BLITTER_START -> {
                chips.blitter.clearShifters();
                send(offset, value, LATCH_DELAY, onBus);
                if (chips.bus.tracer != null) {
                    chips.bus.tracer.blitStart();
                }
            }
            case COPPER -> chips.copper.write(offset, value);
            case COPPER_JUMP -> send(offset, value, STROBE_DELAY, onBus);
            case DMA_CONTROL -> {
                send(offset, value, LATCH_DELAY, onBus);
                send(FETCH_ENABLE, 0, FETCH_ENABLE_DELAY, onBus);
            }
            case COUNTERS -> chips.counters.joytest(value);
            case PAULA -> chips.paula.write(offset, value, clock);
            case NOBODY -> {}
        }
    }

    /** Agnus hears only two groups of BPLCON0's bits, and many writes change neither. */
    private void writeDisplay(int offset, int value, int changes, boolean onBus) {
        if (offset != Offsets.BPLCON0) {
            send(offset, value, VERTICAL_WINDOW_DELAY, onBus);
            return;
        }
        if ((changes & BeamCounters.MODE_BITS) != 0) {
            send(BEAM_MODE, value, LATCH_DELAY, onBus);
        }
        if (changes >> 12 != 0) {
            send(offset, value, FETCH_MODE_DELAY, onBus);
        }
    }

    private void writeFetchWindow(int offset, int value, boolean onBus) {
        int latching = FETCH_COMPARATOR_DELAY - 1;
        if (onBus && offset == Offsets.DDFSTRT && chips.sequencer.matchesStart(beam.slot + latching)) {
            send(DDFSTRT_LATCHING, 0, latching, true);
        }
        send(offset, value, FETCH_COMPARATOR_DELAY, onBus);
    }

    /** Only what goes to the adder is latched, and an idle blitter cannot tell even that. */
    private void writeBlitter(int offset, int value, boolean onBus) {
        if (!onBus || !chips.blitter.isRunning()) {
            writeBlitterAtOnce(offset, value);
            return;
        }
        send(offset, value, LATCH_DELAY, offset >= Offsets.BLTCPTH && offset < Offsets.BLTCDAT);
        if (offset == Offsets.BLTCON1) {
            send(BLIT_DIRECTION, 0, LATCH_DELAY, true);
        }
    }

    /** Writes one of the blitter's registers, other than BLTSIZE, with no delay. */
    public void writeBlitterAtOnce(int offset, int value) {
        written[offset >> 1] = value;
        chips.blitter.write(offset, value);
        if (offset == Offsets.BLTCON1) {
            chips.blitter.settleDirection();
        }
    }

    private void send(int target, int value, int delay, boolean onBus) {
        if (onBus) {
            pipeline.add(beam.clock() + delay, target, value);
        } else {
            arrive(target, value);
        }
    }

    public long nextArrival() {
        return pipeline.nextClock();
    }

    /** Returns the ports of the writes that take effect before the current slot, a bit each. */
    public int duePorts() {
        return pipeline.duePorts(beam.clock());
    }

    /** Applies the writes that take effect before the current slot, bar any whose register DMA has just used. */
    public void deliver() {
        while (pipeline.nextClock() <= beam.clock()) {
            int write = pipeline.take();
            if (!chips.bus.usedAt(beam.clock() - 1, write >> 16)) {
                arrive(write >> 16, write & 0xFFFF);
            }
        }
    }

    private void arrive(int target, int value) {
        switch (Port.at(target)) {
            case BLITTER -> {
                if (target == BLIT_DIRECTION) {
                    chips.blitter.settleDirection();
                } else {
                    chips.blitter.write(target, value);
                }
            }
            case BLITTER_START -> chips.blitter.start(value);
            case POINTER -> chips.dma.write(target, value);
            case SPRITE -> {
                chips.spriteLines.write(target >> 1 & 31, value);
                chips.fixedSlots.askWaitingSprites();
            }
            case DISPLAY, FETCH_WINDOW -> arriveAtSequencer(target, value);
            case COPPER_JUMP -> chips.copper.strobe(target);
            case DMA_CONTROL -> arriveAtDmacon(target, value);
            case BEAM -> moveBeam(target, value);
            default -> {}
        }
    }

    private void arriveAtSequencer(int target, int value) {
        if (target == DDFSTRT_LATCHING) {
            chips.sequencer.blindStart();
            return;
        }
        if (target == BEAM_MODE) {
            beam.setBplcon0(value);
        } else {
            chips.sequencer.write(target, value, beam.line);
        }
    }

    private void arriveAtDmacon(int target, int value) {
        if (target == FETCH_ENABLE) {
            chips.sequencer.setEnabled(isOn(Dma.BPLEN));
            chips.fixedSlots.enableSprites(isOn(Dma.SPREN));
        } else {
            dmacon = ((value & 0x8000) != 0 ? dmacon | value : dmacon & ~value) & DMACON_BITS;
            chips.paula.setDmacon(dmacon, beam.clock());
            followDmacon();
        }
    }

    void followDmacon() {
        enabled = Dma.DMAEN.isSetIn(dmacon) ? dmacon : 0;
        chips.copper.setEnabled(isOn(Dma.COPEN));
        chips.fixedSlots.enableSprites(chips.fixedSlots.areSpritesEnabled() && isOn(Dma.SPREN));
    }

    private void moveBeam(int target, int value) {
        if (target == Offsets.VPOSW) {
            beam.vposw(value);
        } else {
            beam.vhposw(value);
            // The line may outlast Denise's queues.
            chips.denise.drawTo(beam.clock());
        }
        chips.fixedSlots.askSprites();
        chips.copper.planWake(beam.slot);
    }

    public boolean isOn(Dma channel) {
        return channel.isSetIn(enabled);
    }

    void reset() {
        pipeline.clear();
        write(Offsets.DMACON, DMACON_BITS, false);
        written[Offsets.BPLCON0 >> 1] = 0xFFFF;
        write(Offsets.BPLCON0, 0, false);
        write(Offsets.COPCON, 0, false);
    }

    @Override
    public void state(StateCodec codec) {
        dmacon = codec.range(dmacon, 0, DMACON_BITS);
        codec.words(written);
        pipeline.state(codec, beam.clock());
    }
}
