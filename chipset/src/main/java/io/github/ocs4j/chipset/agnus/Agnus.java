package io.github.ocs4j.chipset.agnus;

import io.github.ocs4j.chipset.blitter.Blitter;
import io.github.ocs4j.chipset.bus.Bus;
import io.github.ocs4j.chipset.copper.Copper;
import io.github.ocs4j.chipset.denise.Denise;
import io.github.ocs4j.chipset.paula.Paula;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.core.VideoStandard;
import java.util.Arrays;

/**
 * Agnus gives each colour clock to one owner: fixed DMA, then the Copper, the blitter and the CPU. {@link #step} is that
 * rule in full. Stretches in which less can happen go to {@link QuietSlots}.
 */
public final class Agnus implements Stateful {
    /** Without BLTPRI, the blitter gives way once the CPU has been refused this many slots in a row. */
    static final int CPU_PATIENCE = 3;

    private static final int BLIT_INTERRUPT_DELAY = 1;

    public final Bus bus;
    public final BeamCounters beam;
    public final Copper copper;
    public final Blitter blitter;
    public final Denise denise;
    public final Paula paula;
    public final Registers registers;

    final FetchSequencer sequencer = new FetchSequencer();
    final SlotPlan plan = new SlotPlan(sequencer);
    final SpriteLines spriteLines;
    final FixedDma dma;
    boolean blitterNasty;

    /** The slots in a row that the CPU has been refused. */
    int cpuRefusals;

    private final QuietSlots quiet;
    private BeamListener[] listeners = {};
    private boolean callingListeners;
    private int paulaRequests;
    private boolean spritesEnabled;
    private boolean blitterEnabled;

    /** The clock at which a bounded wait gave up; a wait that starts there goes on with its count. */
    private long cpuGaveUpAt = -1;

    /** The next slot before which a delayed write or one of Paula's events is due, or the end of the line. */
    private int eventSlot;

    /** Until this slot, only bitplane and sprite fetches and the blitter's rounds happen. */
    private int quietEnd;

    private boolean blitting;
    private long stopAt;
    private boolean stopsForInterrupt;

    public Agnus(VideoStandard video, Bus bus) {
        this.bus = bus;
        beam = new BeamCounters(video);
        copper = new Copper(bus);
        blitter = new Blitter(bus);
        denise = new Denise(video);
        paula = new Paula(video);
        spriteLines = new SpriteLines(beam);
        dma = new FixedDma(bus, beam, spriteLines, denise, paula);
        registers = new Registers(this);
        quiet = new QuietSlots(this);
        startLine();
    }

    /** Runs every slot before a clock. */
    public void advanceTo(long clock) {
        long end = clock - beam.lineStart;
        if (end < quietEnd && !blitting) {
            if (end > beam.slot) {
                quiet.fetchTo((int) end);
            }
        } else {
            run(clock, false);
        }
    }

    /** Runs to a clock, but no further than the first clock at which the interrupt level differs. */
    public void advanceUntilInterrupt(long clock) {
        int level = paula.interruptLevel(beam.clock());
        while (beam.clock() < clock && paula.interruptLevel(beam.clock()) == level) {
            run(clock, true);
        }
    }

    public void finishLine() {
        advanceTo(beam.lineStart + beam.lineLength);
    }

    private void run(long clock, boolean untilInterrupt) {
        refuseListener();
        stopAt = clock;
        stopsForInterrupt = untilInterrupt;
        if (untilInterrupt) {
            planEvents();
        }
        while (beam.clock() < stopAt) {
            if (beam.slot < quietEnd) {
                int end = (int) Math.min(quietEnd, stopAt - beam.lineStart);
                if (blitting) {
                    quiet.blitTo(end);
                    planQuiet();
                } else {
                    quiet.fetchTo(end);
                }
            } else {
                step(false);
                beam.slot++;
            }
            if (beam.slot == beam.lineLength) {
                endLine();
            }
        }
        stopsForInterrupt = false;
    }

    /**
     * Runs to a clock, and on to the first slot that DMA leaves to the CPU. The caller makes its transfer, and then
     * moves the beam past that slot, which is never a line's last.
     *
     * @return false if no slot came before {@code deadline}
     */
    public boolean grantCpu(long clock, long deadline) {
        long start = Math.max(clock - beam.lineStart, beam.slot);
        if (start < quietEnd && deadline == Long.MAX_VALUE && cpuGaveUpAt < 0) {
            cpuRefusals = 0;
            if (blitting ? grantBesideBlitter((int) start) : quiet.findFreeSlot((int) start, quietEnd)) {
                return true;
            }
            advanceTo(clock);
        } else {
            refuseListener();
            advanceTo(clock);
            if (cpuGaveUpAt != beam.clock()) {
                cpuRefusals = 0;
            }
            cpuGaveUpAt = -1;
        }
        return waitForSlot(deadline);
    }

    private boolean grantBesideBlitter(int start) {
        boolean granted = quiet.contend(start, quietEnd);
        if (!blitter.isInRounds()) {
            planQuiet();
        }
        return granted;
    }

    private boolean waitForSlot(long deadline) {
        while (true) {
            if (beam.slot == beam.lineLength) {
                endLine();
            }
            if (beam.clock() >= deadline) {
                cpuGaveUpAt = beam.clock();
                return false;
            }
            if (step(cpuRefusals >= CPU_PATIENCE && !blitterNasty)) {
                return true;
            }
            cpuRefusals = Math.min(cpuRefusals + 1, CPU_PATIENCE);
            beam.slot++;
        }
    }

    /** Runs DMA in the current slot, and returns whether the slot is left for the CPU. */
    private boolean step(boolean blitterYields) {
        int slot = beam.slot;
        if (bus.tracer != null) {
            bus.tracer.moveTo(beam.lineStart, beam.line, slot);
        }
        if (slot >= eventSlot) {
            registers.deliver();
            paula.runEvents(beam.clock());
            planEvents();
        }
        int use = plan.uses[slot];
        boolean free = use == SlotPlan.FREE;
        if (!free) {
            dma.run(use, slot);
            if (use > SlotPlan.REFRESH && use < SlotPlan.SPRITE) {
                paulaServed(slot);
            }
        }
        if (slot >= copper.wake()) {
            int result = copper.turn(slot, free, blitter.isRunning());
            free &= result == Copper.LEFT_BUS;
            if (result == Copper.MOVED) {
                registers.write(copper.register(), copper.value(), true);
            }
        }
        if (blitter.isRunning()) {
            free = stepBlitter(slot, free, blitterYields);
        }
        planQuiet();
        return free;
    }

    private boolean stepBlitter(int slot, boolean free, boolean yields) {
        int result = blitter.slot(free && blitterEnabled && !yields);
        if ((result & Blitter.INTERRUPTS) != 0) {
            paula.raise(Interrupt.BLIT.mask(), beam.clock() + BLIT_INTERRUPT_DELAY);
            planEvents();
        }
        if ((result & Blitter.ENDED) != 0) {
            copper.blitEnded(slot, free);
        }
        return free && (result & Blitter.TOOK_BUS) == 0;
    }

    private void paulaServed(int slot) {
        int index = (slot - SlotPlan.FIRST_DISK_SLOT) / 2;
        paulaRequests &= ~(index < 3 ? 1 << index : 0x110 << (index - 3));
        planEvents();
    }

    /** Call this after anything that can move a delayed write or one of Paula's events. */
    public void planEvents() {
        long next = Math.min(registers.nextArrival(), paula.nextEvent());
        eventSlot = (int) Math.max(0, Math.min(beam.lineLength, next - beam.lineStart));
        if (stopsForInterrupt) {
            stopAt = Math.min(stopAt, Math.max(paula.nextInterruptClock(), beam.clock() + 1));
        }
        planQuiet();
    }

    /** Makes the next slot take the full step, which looks at Paula again. Returns the clock. */
    public long touchPaula() {
        eventSlot = 0;
        quietEnd = 0;
        return beam.clock();
    }

    private void planQuiet() {
        blitting = blitter.isInRounds() && blitterEnabled;
        boolean needsSteps = bus.tracer != null
                || callingListeners
                || (paulaRequests & 0xF7) != 0
                || (blitter.isRunning() && !blitter.isInRounds());
        quietEnd = needsSteps ? 0 : Math.min(eventSlot, copper.wake());
    }

    void planSlots() {
        plan.update(beam.lineLength, paulaRequests, spritesEnabled ? spriteLines.requests() : 0);
    }

    void followDmacon() {
        copper.setEnabled(registers.isOn(Dma.COPEN), beam.slot);
        blitterEnabled = registers.isOn(Dma.BLTEN);
        blitterNasty = registers.isOn(Dma.BLTPRI);
        spritesEnabled &= registers.isOn(Dma.SPREN);
        planSlots();
    }

    void enableFetches(boolean planes, boolean sprites) {
        sequencer.setEnabled(planes, beam.slot);
        spritesEnabled = sprites;
        planSlots();
    }

    void beamMoved(int nextSlot) {
        copper.enterLine(beam.line, beam.isLongLine(), nextSlot);
        denise.drawTo(beam.slot);
        denise.startLine(beam.line, beam.lineLength, beam.lineStart);
        planSlots();
    }

    private void endLine() {
        denise.endLine();
        boolean wasLong = beam.longFrame;
        boolean fieldEnded = beam.nextLine();
        if (fieldEnded) {
            denise.endField(wasLong, beam.isInterlaced());
            paula.endFrame(beam.lineStart);
        }
        if (beam.line == 0) {
            copper.restart();
            paula.raise(Interrupt.VERTB.mask(), beam.lineStart);
        }
        startLine();
        if (listeners.length > 0) {
            callListeners(fieldEnded);
        }
    }

    private void startLine() {
        denise.startLine(beam.line, beam.lineLength, beam.lineStart);
        paulaRequests = paula.startLine(beam.lineStart, beam.line);
        sequencer.startLine(beam.line, beam.line == beam.lastLine());
        spriteLines.startLine();
        copper.enterLine(beam.line, beam.isLongLine(), 0);
        planSlots();
        planEvents();
    }

    private void callListeners(boolean fieldEnded) {
        callingListeners = true;
        quietEnd = 0;
        try {
            if (fieldEnded) {
                for (BeamListener listener : listeners) {
                    listener.onFrame(denise.frame());
                }
            }
            for (BeamListener listener : listeners) {
                listener.onLine(beam.lineStart, beam.line);
            }
        } finally {
            callingListeners = false;
            planQuiet();
        }
    }

    private void refuseListener() {
        if (callingListeners) {
            throw new IllegalStateException("a BeamListener must not let time pass");
        }
    }

    public void addListener(BeamListener listener) {
        listeners = Arrays.copyOf(listeners, listeners.length + 1);
        listeners[listeners.length - 1] = listener;
    }

    public void removeListener(BeamListener listener) {
        listeners = Arrays.stream(listeners).filter(l -> !l.equals(listener)).toArray(BeamListener[]::new);
    }

    /** Any write by the Copper, or the end of a line or a blit, is taken as a possible request. */
    public long nextInterruptClock() {
        long now = beam.clock();
        long request = beam.lineStart + Math.min(beam.lineLength, copper.wake());
        request = Math.min(request, registers.nextArrival());
        if (blitter.isRunning() && (blitterEnabled || !blitter.isBusy())) {
            request = Math.min(request, now + blitter.clocksToInterrupt());
        }
        paula.interruptLevel(now);
        return Math.max(now + 1, Math.min(request + Paula.IPL_DELAY, paula.nextInterruptClock()));
    }

    public void reset() {
        registers.reset();
        copper.reset();
        blitter.reset();
        paula.reset(beam.clock());
        paulaRequests = 0;
        planSlots();
        planEvents();
    }

    @Override
    public void state(StateCodec codec) {
        if (!codec.isRestoring()) {
            denise.drawTo(beam.slot);
        }
        codec.section("BEAM", 1, beam);
        codec.section("AGNS", 1, this::ownState);
        codec.section("COPR", 1, copper);
        codec.section("BLIT", 1, blitter);
        codec.section("DENI", 1, section -> denise.state(section, beam.slot));
        codec.section("JOYS", 1, registers.counters);
        codec.section("PAUL", 1, paula);
        codec.require(paula.lineStart() == beam.lineStart, "Paula's clock is not Agnus's");
        if (codec.isRestoring()) {
            denise.startLine(beam.line, beam.lineLength, beam.lineStart);
            copper.enterLine(beam.line, beam.isLongLine(), beam.slot);
            followDmacon();
            planEvents();
        }
    }

    private void ownState(StateCodec codec) {
        registers.state(codec);
        sequencer.state(codec, beam.slot);
        spriteLines.state(codec);
        dma.state(codec);
        paulaRequests = codec.u16(paulaRequests);
        spritesEnabled = codec.bool(spritesEnabled);
        bus.data = codec.u16(bus.data);
        int refusals = codec.range(cpuGaveUpAt == beam.clock() ? cpuRefusals : 0, 0, CPU_PATIENCE);
        if (codec.isRestoring()) {
            cpuRefusals = refusals;
            cpuGaveUpAt = beam.clock();
        }
    }
}
