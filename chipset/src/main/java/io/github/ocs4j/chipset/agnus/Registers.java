package io.github.ocs4j.chipset.agnus;

import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.denise.Denise;
import io.github.ocs4j.chipset.denise.MouseCounters;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/** The register address decoder: it sends each access to the chips that listen to it, after their delays. */
public final class Registers implements Stateful {
    // Colour clocks from a write's slot to the first slot that it changes.
    private static final int LATCH_DELAY = 2;
    private static final int FETCH_MODE_DELAY = 4;
    private static final int FETCH_COMPARATOR_DELAY = 5;
    private static final int FETCH_ENABLE_DELAY = 5;
    private static final int VERTICAL_WINDOW_DELAY = 6;

    // Second effects of a write travel under odd offsets.
    private static final int FETCH_ENABLE = Offsets.DMACON + 1;
    private static final int DDFSTRT_LATCHING = Offsets.DDFSTRT + 1;

    private static final int DMACON_BITS = 0x7FF;

    // Who listens to an offset.
    private static final byte NOBODY = 0;
    private static final byte COLOUR = 1;
    private static final byte BLITTER = 2;
    private static final byte BLITTER_START = 3;
    private static final byte COPPER = 4;
    private static final byte PAULA = 5;
    private static final byte POINTER = 6;
    private static final byte AUDIO_LOCATION = 7;
    private static final byte PLANE_DATA = 8;
    private static final byte SPRITE = 9;
    private static final byte DENISE = 10;
    private static final byte DISPLAY = 11;
    private static final byte FETCH = 12;
    private static final byte DMA_CONTROL = 13;
    private static final byte BEAM = 14;
    private static final byte COUNTERS = 15;
    private static final byte[] LISTENERS = new byte[256];

    static {
        listen(PAULA, Offsets.DSKPTL + 2, Offsets.JOYTEST - 2);
        listen(PAULA, Offsets.DSKSYNC, Offsets.BPL1PTH - 2);
        listen(POINTER, Offsets.DSKPTH, Offsets.DSKPTL);
        listen(BEAM, Offsets.VPOSW, Offsets.VHPOSW);
        listen(COPPER, Offsets.COPCON, Offsets.COPCON);
        listen(COUNTERS, Offsets.JOYTEST, Offsets.JOYTEST);
        listen(BLITTER, Offsets.BLTCON0, Offsets.BLTADAT);
        listen(BLITTER_START, Offsets.BLTSIZE, Offsets.BLTSIZE);
        listen(COPPER, Offsets.COP1LCH, Offsets.COPJMP2);
        listen(NOBODY, Offsets.COPINS, Offsets.COPINS);
        listen(DISPLAY, Offsets.DIWSTRT, Offsets.DIWSTOP);
        listen(FETCH, Offsets.DDFSTRT, Offsets.DDFSTOP);
        listen(DMA_CONTROL, Offsets.DMACON, Offsets.DMACON);
        listen(DENISE, Offsets.CLXCON, Offsets.CLXCON);
        for (int location = Offsets.AUD0LCH; location < Offsets.BPL1PTH; location += 16) {
            listen(AUDIO_LOCATION, location, location + 2);
        }
        listen(POINTER, Offsets.BPL1PTH, Offsets.BPL6PTL);
        listen(DISPLAY, Offsets.BPLCON0, Offsets.BPLCON0);
        listen(DENISE, Offsets.BPLCON1, Offsets.BPLCON2);
        listen(POINTER, Offsets.BPL1MOD, Offsets.BPL2MOD);
        listen(PLANE_DATA, Offsets.BPL1DAT, Offsets.BPL6DAT);
        listen(POINTER, Offsets.SPR0PTH, Offsets.SPR0POS - 2);
        listen(SPRITE, Offsets.SPR0POS, Offsets.COLOR00 - 2);
        listen(COLOUR, Offsets.COLOR00, Offsets.COLOR31);
    }

    public final MouseCounters counters = new MouseCounters();

    private final Agnus agnus;
    private final BeamCounters beam;
    private final Denise denise;
    private final WritePipeline pipeline = new WritePipeline();

    /** The last value written to each offset, for inspection. */
    private final int[] written = new int[256];

    private int dmacon;

    Registers(Agnus agnus) {
        this.agnus = agnus;
        beam = agnus.beam;
        denise = agnus.denise;
    }

    private static void listen(byte listener, int first, int last) {
        for (int offset = first; offset <= last; offset += 2) {
            LISTENERS[offset >> 1] = listener;
        }
    }

    /** Reads a register from DMACONR to INTREQR in the current slot. */
    public int read(int offset) {
        return switch (offset) {
            case Offsets.DMACONR ->
                dmacon | (agnus.blitter.isBusy() ? 0x4000 : 0) | (agnus.blitter.isZero() ? 0x2000 : 0);
            case Offsets.VPOSR -> beam.vposr();
            case Offsets.VHPOSR -> beam.vhposr();
            case Offsets.JOY0DAT -> counters.read(0);
            case Offsets.JOY1DAT -> counters.read(1);
            case Offsets.CLXDAT -> {
                agnus.catchUp();
                yield denise.readCollisions(beam.slot, true);
            }
            case Offsets.BLTDDAT, Offsets.DSKDATR -> agnus.openBus();
            default -> agnus.paula.read(offset, beam.clock());
        };
    }

    /** Returns what a register holds, and changes nothing. */
    public int peek(int offset) {
        agnus.catchUp();
        if (offset == Offsets.CLXDAT) {
            return denise.readCollisions(beam.slot, false);
        }
        if (offset <= Offsets.INTREQR) {
            return offset < Offsets.CLXDAT ? read(offset) : agnus.paula.peek(offset, beam.clock());
        }
        int last = written[offset >> 1];
        return switch (LISTENERS[offset >> 1]) {
            case COLOUR -> last & 0xFFF;
            case BLITTER -> agnus.blitter.peek(offset, last);
            case PAULA -> agnus.paula.peek(offset, beam.clock());
            case POINTER -> offset == Offsets.BPL1MOD || offset == Offsets.BPL2MOD ? last : agnus.dma.peek(offset);
            case PLANE_DATA, SPRITE -> denise.peekData(offset);
            case DMA_CONTROL -> dmacon;
            default -> last;
        };
    }

    /**
     * Writes a register in the current slot.
     *
     * @param onBus whether the Copper or the CPU wrote; a host's write takes no slot, and Agnus acts on it at once
     */
    public void write(int offset, int value, boolean onBus) {
        written[offset >> 1] = value;
        int listener = LISTENERS[offset >> 1];
        if (listener == COLOUR) {
            writeColour(offset, value, beam.slot);
        } else if (listener == BLITTER && (offset > Offsets.BLTCON1 || !agnus.blitter.isRunning())) {
            agnus.blitter.write(offset, value);
        } else {
            agnus.catchUp();
            route(listener, offset, value, onBus);
            agnus.planEvents();
        }
    }

    void writeColour(int offset, int value, int slot) {
        written[offset >> 1] = value;
        denise.writeColour(offset >> 1 & 31, value, slot);
    }

    private void route(int listener, int offset, int value, boolean onBus) {
        int slot = beam.slot;
        switch (listener) {
            case BLITTER -> send(offset, value, LATCH_DELAY, onBus);
            case BLITTER_START -> {
                send(offset, value, LATCH_DELAY, onBus);
                if (agnus.bus.tracer != null) {
                    agnus.bus.tracer.blitStart();
                }
            }
            case COPPER -> agnus.copper.write(offset, value, onBus ? slot + 1 : slot);
            case PAULA -> agnus.paula.write(offset, value, beam.clock());
            case POINTER -> {
                if (!onBus || !pointerIsInUse(offset, slot + 1)) {
                    send(offset, value, LATCH_DELAY, onBus);
                }
            }
            case AUDIO_LOCATION -> agnus.dma.write(offset, value);
            case PLANE_DATA -> denise.writePlane((offset - Offsets.BPL1DAT) >> 1, value, slot);
            case SPRITE -> {
                denise.writeSprite(offset >> 1 & 31, value, slot);
                if ((offset & 4) == 0) {
                    send(offset, value, LATCH_DELAY, onBus);
                }
            }
            case DENISE -> denise.writeControl(offset, value, slot);
            case DISPLAY -> {
                denise.writeControl(offset, value, slot);
                send(offset, value, offset == Offsets.BPLCON0 ? FETCH_MODE_DELAY : VERTICAL_WINDOW_DELAY, onBus);
            }
            case FETCH -> {
                if (onBus && offset == Offsets.DDFSTRT && agnus.sequencer.startsAt(slot + FETCH_COMPARATOR_DELAY - 1)) {
                    send(DDFSTRT_LATCHING, 0, FETCH_COMPARATOR_DELAY - 1, true);
                }
                send(offset, value, FETCH_COMPARATOR_DELAY, onBus);
            }
            case DMA_CONTROL -> {
                send(offset, value, LATCH_DELAY, onBus);
                send(FETCH_ENABLE, 0, FETCH_ENABLE_DELAY, onBus);
            }
            case BEAM -> {
                if (offset == Offsets.VPOSW) {
                    beam.vposw(value);
                } else {
                    beam.vhposw(value);
                }
                agnus.beamMoved(onBus ? slot + 1 : slot);
            }
            case COUNTERS -> counters.joytest(value);
            default -> {}
        }
    }

    /** DMA that uses a pointer while a write to it is on its way puts its own result there instead. */
    private boolean pointerIsInUse(int offset, int slot) {
        int index = offset >> 2 & 7;
        return offset >= Offsets.SPR0PTH
                ? agnus.plan.fetchesSprite(slot, index)
                : offset >= Offsets.BPL1PTH && offset <= Offsets.BPL6PTL && agnus.plan.fetchesPlane(slot, index);
    }

    private void send(int target, int value, int delay, boolean onBus) {
        if (onBus) {
            pipeline.add(beam.clock() + delay, target, value);
        } else {
            arrive(target, value);
        }
    }

    long nextArrival() {
        return pipeline.nextClock();
    }

    /** Applies the writes that take effect before the current slot. */
    void deliver() {
        while (pipeline.nextClock() <= beam.clock()) {
            agnus.catchUp();
            int write = pipeline.take();
            arrive(write >> 16, write & 0xFFFF);
        }
    }

    private void arrive(int target, int value) {
        switch (LISTENERS[target >> 1]) {
            case BLITTER -> agnus.blitter.write(target, value);
            case BLITTER_START -> agnus.blitter.start(value);
            case POINTER -> agnus.dma.write(target, value);
            case SPRITE -> {
                agnus.spriteLines.write(target >> 1 & 31, value);
                agnus.planSlots();
            }
            case DISPLAY, FETCH -> {
                if (target == Offsets.BPLCON0) {
                    beam.setBplcon0(value);
                }
                if (target == DDFSTRT_LATCHING) {
                    agnus.sequencer.blindStart(beam.slot);
                } else {
                    agnus.sequencer.write(target, value, beam.line, beam.slot);
                }
                agnus.planSlots();
            }
            case DMA_CONTROL -> {
                if (target == FETCH_ENABLE) {
                    agnus.enableFetches(isOn(Dma.BPLEN), isOn(Dma.SPREN));
                } else {
                    dmacon = ((value & 0x8000) != 0 ? dmacon | value : dmacon & ~value) & DMACON_BITS;
                    agnus.paula.setDmacon(dmacon, beam.clock());
                    agnus.followDmacon();
                }
            }
            default -> {}
        }
    }

    boolean isOn(Dma channel) {
        return channel.isSetIn(dmacon) && Dma.DMAEN.isSetIn(dmacon);
    }

    void reset() {
        pipeline.clear();
        write(Offsets.DMACON, DMACON_BITS, false);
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
