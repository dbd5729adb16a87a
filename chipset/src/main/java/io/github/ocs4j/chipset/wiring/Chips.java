package io.github.ocs4j.chipset.wiring;

import io.github.ocs4j.chipset.agnus.BeamCounters;
import io.github.ocs4j.chipset.agnus.FetchSequencer;
import io.github.ocs4j.chipset.agnus.FixedDma;
import io.github.ocs4j.chipset.agnus.FixedSlots;
import io.github.ocs4j.chipset.agnus.SpriteLines;
import io.github.ocs4j.chipset.blitter.Blitter;
import io.github.ocs4j.chipset.bus.Bus;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.copper.Copper;
import io.github.ocs4j.chipset.denise.Denise;
import io.github.ocs4j.chipset.denise.DeniseVersion1;
import io.github.ocs4j.chipset.denise.MouseCounters;
import io.github.ocs4j.chipset.paula.Paula;
import io.github.ocs4j.core.ChipRam;
import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.core.VideoStandard;

/** The chips, and the wires between them that carry no register write: the syncs and the reset. It keeps no time. */
public final class Chips implements Stateful {
    /** In this many lines of a field Agnus sends STREQU, which does not restart an OCS Denise's counter. */
    private static final int EQUALISING_LINES = 8;

    public final Bus bus;
    public final BeamCounters beam;
    public final FetchSequencer sequencer = new FetchSequencer();
    public final SpriteLines spriteLines;
    public final FixedSlots fixedSlots;
    public final FixedDma dma;
    public final Copper copper;
    public final Blitter blitter;
    public final Denise denise;
    public final MouseCounters counters = new MouseCounters();
    public final Paula paula;
    public final RegisterDecoder registers;

    /** The slots in a row that the CPU had been refused when a bounded wait gave up, and the clock of that. */
    public int cpuRefusals;

    public long cpuGaveUpAt = -1;

    public Chips(VideoStandard video, ChipRam ram, boolean takesShortcuts) {
        bus = new Bus(ram);
        beam = new BeamCounters(video);
        copper = new Copper(bus, beam);
        blitter = new Blitter(bus);
        denise = new Denise(video, takesShortcuts);
        paula = new Paula(video);
        spriteLines = new SpriteLines(beam);
        fixedSlots = new FixedSlots(beam, spriteLines);
        dma = new FixedDma(bus, beam, sequencer, fixedSlots, spriteLines, denise, paula);
        registers = new RegisterDecoder(this);
        sequencer.startLine(0, false);
    }

    /** Moves on from a line whose last slot has run, and returns whether a field ended. */
    public boolean nextLine() {
        boolean wasLong = beam.longFrame;
        boolean strobed = dma.endLine();
        // Denise's row ends a slot after the line, so drawing stops a row behind and takes each in one piece.
        denise.drawIfDue(beam.lineStart + 1);
        beam.nextLine();
        long clock = beam.lineStart;
        boolean fieldEnded = beam.line == 0 || clock >= beam.fieldDeadline();
        if (fieldEnded) {
            endField(wasLong);
        }
        if (beam.line == 0) {
            copper.restart();
            paula.raise(Interrupt.VERTB.mask(), clock);
        }
        denise.startLine(beam.line, clock, strobed && beam.line >= EQUALISING_LINES);
        fixedSlots.setPaulaRequests(paula.startLine(clock, strobed));
        sequencer.startLine(beam.line, beam.line == beam.lastLine());
        spriteLines.startLine();
        fixedSlots.askSprites();
        copper.planWake(0);
        return fieldEnded;
    }

    /** Ends a field that the counters have failed to end. */
    public void abandonField() {
        endField(beam.longFrame);
        denise.loseSync();
        paula.startLine(beam.clock(), false);
    }

    private void endField(boolean wasLong) {
        denise.endField(beam.clock(), wasLong, beam.isInterlaced());
        paula.endFrame(beam.clock());
        beam.startField();
    }

    /**
     * Returns whether DMA has left a word on the bus. It stays for the next slot, and for one more if refresh has that
     * (WinUAE).
     */
    public boolean isBusDriven() {
        long last = beam.clock() - 1;
        return bus.carriedDmaAt(last) || (followsRefresh() && bus.carriedDmaAt(last - 1));
    }

    public boolean followsRefresh() {
        return beam.slot == 0 || fixedSlotBefore() == Offsets.NOOP;
    }

    private int fixedSlotBefore() {
        return fixedSlots.registerAt(beam.slot - 1);
    }

    /** Returns what an undriven bus holds: a word that DMA has just left there, or else the CPU's last. */
    public int openBus() {
        return isBusDriven() ? bus.latestDmaWord() : bus.cpuWord;
    }

    public void reset() {
        registers.reset();
        copper.reset();
        blitter.reset();
        paula.reset(beam.clock());
        fixedSlots.setPaulaRequests(0);
    }

    /** No transfer may be lagging. */
    @Override
    public void state(StateCodec codec) {
        if (!codec.isRestoring()) {
            denise.drawTo(beam.clock());
        }
        codec.section("BEAM", 2, beam);
        codec.begin("AGNS", 2);
        agnusState(codec);
        codec.end();
        codec.section("COPR", 2, copper);
        codec.section("BLIT", 2, blitter);
        codec.begin("DENI", 2);
        if (codec.version() == 1) {
            DeniseVersion1.read(codec, denise, beam.line, beam.slot, beam.clock());
        } else {
            denise.state(codec, beam.clock());
        }
        codec.end();
        codec.section("JOYS", 1, counters);
        codec.section("PAUL", 1, paula);
        long lineAge = beam.clock() - paula.lineStart();
        codec.require(lineAge >= 0 && lineAge <= 2 * BeamCounters.LONGEST_FIELD, "Paula's clock is not Agnus's");
        if (codec.isRestoring()) {
            registers.followDmacon();
        }
    }

    private void agnusState(StateCodec codec) {
        long now = beam.clock();
        registers.state(codec);
        sequencer.state(codec);
        spriteLines.state(codec);
        dma.state(codec);
        if (codec.version() == 1) {
            sequencer.finishVersion1Unit(beam.slot);
            int fetched = Offsets.NOOP << 16 | codec.u16(0);
            bus.restoreLatest(Math.min(codec.i64(0), now - 1), fetched);
            fixedSlots.state(codec);
            bus.cpuWord = codec.u16(0);
        } else {
            fixedSlots.state(codec);
            bus.state(codec, now);
        }
        int refusals = codec.range(cpuGaveUpAt == now ? cpuRefusals : 0, 0, Arbiter.CPU_PATIENCE);
        if (codec.isRestoring()) {
            cpuRefusals = refusals;
            cpuGaveUpAt = now;
        }
    }
}
