package io.github.ocs4j.chipset.agnus;

import io.github.ocs4j.chipset.blitter.Blitter;
import io.github.ocs4j.chipset.bus.Bus;
import io.github.ocs4j.chipset.bus.Tracer;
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
 *
 * <p>Methods marked "out of line", here and in the other chips, are over 325 bytes of bytecode on purpose. HotSpot never
 * inlines those, and would otherwise compile the whole chipset into every caller, for seconds at a time.
 */
public final class Agnus implements Stateful {
    public static final int READS_DMACONR = -1;
    public static final int OTHER_ACCESS = -2;

    /** Without BLTPRI, the blitter gives way once the CPU has been refused this many slots in a row. */
    static final int CPU_PATIENCE = 3;

    private static final int BLIT_INTERRUPT_DELAY = 1;
    private static final long NO_CPU = -1;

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

    private final QuietSlots quiet;
    private final BlitBacklog backlog;
    private BeamListener[] listeners = {};
    private boolean callingListeners;
    private int paulaRequests;
    private boolean spritesEnabled;
    private boolean blitterEnabled;

    /** The clock at which a bounded wait gave up; a wait that starts there goes on with its count. */
    private long cpuGaveUpAt = -1;

    private int cpuRefusals;

    /** The next slot before which a delayed write or one of Paula's events is due, or the end of the line. */
    private int eventSlot;

    /** Until this slot, only bitplane and sprite fetches and the blitter's rounds happen. */
    private int quietEnd;

    /** Until this slot, only those and the Copper's turns happen. */
    private int copperQuietEnd;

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
        dma = new FixedDma(this);
        registers = new Registers(this);
        quiet = new QuietSlots(this);
        backlog = new BlitBacklog(this);
        sequencer.startLine(0, false);
        planSlots();
        planEvents();
    }

    /** Runs every slot before a clock. */
    public void advanceTo(long clock) {
        long end = clock - beam.lineStart;
        if (end <= beam.slot) {
            return;
        }
        if (end < quietEnd && !blitting) {
            beam.slot = (int) end;
        } else {
            run(clock, NO_CPU);
        }
    }

    /** Runs to a clock, but no further than the first clock at which the interrupt level differs. */
    public void advanceUntilInterrupt(long clock) {
        refuseListener();
        int level = paula.interruptLevel(beam.clock());
        stopsForInterrupt = true;
        try {
            while (beam.clock() < clock && paula.interruptLevel(beam.clock()) == level) {
                run(Math.min(clock, earliestInterrupt()), NO_CPU);
            }
        } finally {
            stopsForInterrupt = false;
        }
    }

    public void finishLine() {
        run(beam.lineStart + beam.lineLength, NO_CPU);
    }

    /** Makes the transfers that were put off. */
    public void catchUp() {
        backlog.settle();
        dma.catchUp();
    }

    public int openBus() {
        return dma.openBus(bus.data);
    }

    /** Returns what the CPU gets from a write-only register: all ones, unless a fetch has just used the bus. */
    public int undrivenRead() {
        return dma.openBus(0xFFFF);
    }

    /**
     * Runs to a clock, and on to the first slot that DMA leaves to the CPU. The caller makes its transfer, and then
     * moves the beam past that slot, which is never a line's last.
     *
     * @param reads the chip RAM address that the CPU will read, {@link #READS_DMACONR} or {@link #OTHER_ACCESS}
     */
    public void grantCpu(long clock, int reads) {
        long start = Math.max(clock - beam.lineStart, beam.slot);
        if (start < quietEnd) {
            if (!blitting) {
                int slot = plan.nextFree((int) start);
                if (slot < quietEnd) {
                    beam.slot = slot;
                    return;
                }
            } else if (reads != OTHER_ACCESS && !blitterNasty && backlog.grant((int) start, quietEnd, reads)) {
                return;
            }
        }
        run(beam.lineStart + start, Long.MAX_VALUE);
    }

    /** Does as {@link #grantCpu} from now, but returns false if no slot came within some colour clocks. */
    public boolean grantCpuWithin(int clocks) {
        return run(beam.clock(), beam.clock() + clocks);
    }

    /** Runs to a clock, from which the CPU, if there is one, asks for a slot until its deadline. Out of line. */
    private boolean run(long clock, long cpuDeadline) {
        refuseListener();
        backlog.settle();
        long start = clock - beam.lineStart;
        if (cpuDeadline == Long.MAX_VALUE
                && blitting
                && start < Math.min(quietEnd, beam.slot + QuietSlots.SHORTEST_BURST)) {
            boolean granted = quiet.contend((int) start, quietEnd);
            planQuiet();
            if (granted) {
                return true;
            }
        }
        stopAt = clock;
        while (true) {
            if (beam.slot == beam.lineLength) {
                endLine();
            }
            if (beam.clock() >= stopAt) {
                break;
            }
            if (beam.slot < copperQuietEnd) {
                quiet.run((int) Math.min(copperQuietEnd, stopAt - beam.lineStart), blitting);
                planQuiet();
            } else {
                step(false);
                beam.slot++;
            }
        }
        if (cpuDeadline == NO_CPU) {
            return false;
        }
        long waitingSince = cpuGaveUpAt == clock ? clock - cpuRefusals : clock;
        cpuGaveUpAt = -1;
        while (beam.clock() < cpuDeadline) {
            if (step(beam.clock() - waitingSince >= CPU_PATIENCE && !blitterNasty)) {
                return true;
            }
            if (++beam.slot == beam.lineLength) {
                endLine();
            }
            if (blitting && blitterNasty && beam.slot < quietEnd && blitter.leavesNoSlot()) {
                quiet.run((int) Math.min(quietEnd, cpuDeadline - beam.lineStart), true);
                planQuiet();
                if (beam.slot == beam.lineLength) {
                    endLine();
                }
            }
        }
        cpuGaveUpAt = beam.clock();
        cpuRefusals = (int) Math.min(beam.clock() - waitingSince, CPU_PATIENCE);
        planQuiet();
        return false;
    }

    /** Runs DMA in the current slot, and returns whether the slot is left for the CPU. Out of line. */
    private boolean step(boolean blitterYields) {
        int slot = beam.slot;
        Tracer tracer = bus.tracer;
        if (tracer != null) {
            tracer.moveTo(beam.lineStart, beam.line, slot);
        }
        if (slot >= eventSlot) {
            registers.deliver();
            paula.runEvents(beam.clock());
            planEvents();
        }

        int use = plan.uses[slot];
        boolean free = use == SlotPlan.FREE;
        if (use > SlotPlan.REFRESH && use < SlotPlan.SPRITE) {
            dma.runTo(slot + 1);
            paulaServed(slot);
        } else if (tracer != null) {
            dma.runTo(slot + 1);
            if (use == SlotPlan.REFRESH) {
                tracer.refresh();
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
            int result = blitter.slot(free && blitterEnabled && !blitterYields);
            if ((result & Blitter.INTERRUPTS) != 0) {
                paula.raise(Interrupt.BLIT.mask(), beam.clock() + BLIT_INTERRUPT_DELAY);
                planEvents();
            }
            if ((result & Blitter.ENDED) != 0) {
                copper.blitEnded(slot, free);
            }
            free &= (result & Blitter.TOOK_BUS) == 0;
        }
        planQuiet();
        return free;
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
            stopAt = Math.min(stopAt, earliestInterrupt());
        }
        planQuiet();
    }

    private long earliestInterrupt() {
        return Math.max(paula.nextInterruptClock(), beam.clock() + 1);
    }

    /** Makes the next slot take the full step, which looks at Paula again. Returns the clock. */
    public long touchPaula() {
        eventSlot = 0;
        planQuiet();
        return beam.clock();
    }

    private void planQuiet() {
        blitting = blitter.isInRounds() && blitterEnabled;
        boolean needsSteps = bus.tracer != null
                || callingListeners
                || cpuGaveUpAt == beam.clock()
                || (paulaRequests & 0xF7) != 0
                || (blitter.isRunning() && !blitter.isInRounds());
        copperQuietEnd = needsSteps ? 0 : eventSlot;
        quietEnd = Math.min(copperQuietEnd, copper.wake());
    }

    void planSlots() {
        plan.update(beam.lineLength, paulaRequests, spritesEnabled ? spriteLines.requests() : 0);
        dma.guardFetches();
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

    /** Out of line. */
    private void endLine() {
        dma.catchUp();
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

        denise.startLine(beam.line, beam.lineLength, beam.lineStart);
        paulaRequests = paula.startLine(beam.lineStart, beam.line);
        sequencer.startLine(beam.line, beam.line == beam.lastLine());
        spriteLines.startLine();
        copper.enterLine(beam.line, beam.isLongLine(), 0);
        dma.enterLine(0);
        planSlots();

        callingListeners = true;
        planEvents();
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
            request = Math.min(request, now + blitter.clocksToInterrupt() - backlog.owed());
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

    /** The transfers that were put off must have been made. */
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
            dma.enterLine(beam.slot);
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
