package io.github.ocs4j.chipset.timing;

import io.github.ocs4j.chipset.agnus.BeamCounters;
import io.github.ocs4j.chipset.paula.Paula;
import io.github.ocs4j.chipset.wiring.Arbiter;
import io.github.ocs4j.chipset.wiring.Chips;

/**
 * Lets time pass. Each slot goes through the {@link Arbiter}, which is the plain model, unless {@link QuietSlots} can
 * stand in for it. An observed chipset takes no shortcut.
 */
public final class Scheduler {
    private static final long FOR_EVER = Long.MAX_VALUE / 2;

    /** More slots than any line has. */
    static final int BEYOND = 1000;

    public final QuietSlots quiet;
    public final LaggingTransfers lagging;
    public final WaitingCpu waitingCpu;

    private final Chips chips;
    private final BeamCounters beam;
    private final Paula paula;
    private final Arbiter arbiter;
    private final BeamListeners listeners;
    private final boolean takesShortcuts;
    private boolean callingListener;

    public Scheduler(Chips chips, BeamListeners listeners, boolean takesShortcuts) {
        this.chips = chips;
        this.listeners = listeners;
        this.takesShortcuts = takesShortcuts;
        beam = chips.beam;
        paula = chips.paula;
        arbiter = new Arbiter(chips);
        quiet = new QuietSlots(chips, arbiter);
        lagging = quiet.lagging;
        waitingCpu = new WaitingCpu(chips, this, arbiter);
        resume(0);
    }

    /** Runs every slot before a clock. */
    public void advanceTo(long clock) {
        long end = clock - beam.lineStart;
        if (end < quiet.idleEnd) {
            beam.slot = (int) Math.max(beam.slot, end);
        } else {
            run(FOR_EVER, clock, false);
        }
    }

    /** Runs to a clock, but no further than the first clock at which the interrupt level differs. */
    public void advanceUntilInterrupt(long clock) {
        int level = paula.interruptLevel(beam.clock());
        while (beam.clock() < clock && paula.interruptLevel(beam.clock()) == level) {
            run(FOR_EVER, Math.min(clock, paula.levelHoldsUntil(beam.clock())), true);
        }
    }

    /** Runs until a field ends. */
    public void finishField() {
        for (long count = chips.denise.frameCount(); chips.denise.frameCount() == count; ) {
            run(FOR_EVER, FOR_EVER, true);
        }
    }

    /**
     * Runs to a deadline, unless a CPU that waits from a clock on gets a slot first. Returns whether it has.
     *
     * @param once whether to stop after one stretch of slots, which ends with any write that could request an interrupt
     */
    private boolean run(long waitingSince, long deadline, boolean once) {
        boolean granted = false;
        for (boolean goesOn = true; goesOn && beam.clock() < deadline; goesOn = !granted && !once) {
            int since = (int) Math.max(Math.min(waitingSince - beam.lineStart, BEYOND), -BEYOND);
            int limit = (int) Math.min(deadline - beam.lineStart, BEYOND);
            if (beam.slot < quiet.end) {
                granted = quiet.run(since, Math.min(quiet.end, limit));
            } else {
                granted = !quiet.goOn() && runBusySlots(since, limit);
            }
            if (beam.slot == beam.lineLength) {
                endLine();
            }
        }
        return granted;
    }

    /**
     * Runs to a clock, and on to the first slot that DMA leaves to the CPU. The caller makes its transfer, and then
     * moves the beam past that slot, which is never a line's last.
     */
    public void grantCpu(long clock) {
        run(clock > beam.clock() ? clock : arbiter.cpuAsks(), FOR_EVER, false);
    }

    /** Does as {@link #grantCpu} from now, but returns false if no slot came before a clock. */
    public boolean grantCpuBefore(long deadline) {
        long waitingSince = arbiter.cpuAsks();
        boolean granted = run(waitingSince, deadline, false);
        if (!granted) {
            arbiter.cpuGaveUp(waitingSince);
        }
        return granted;
    }

    /**
     * Gives the chips to the plain model. Returns false if a field that was overdue has ended, and no slot may run yet.
     */
    private boolean takeBack() {
        if (callingListener) {
            throw new IllegalStateException("a BeamListener must not let time pass");
        }
        quiet.handOver();
        if (beam.clock() < beam.fieldDeadline()) {
            return true;
        }
        chips.abandonField();
        callListener(true, false);
        return false;
    }

    /**
     * Runs the next slot, which is not quiet, and perhaps more up to a limit. Returns true, and stays in a slot, if a
     * CPU that waits from another gets it.
     */
    boolean runBusySlots(int waitingSince, int limit) {
        if (beam.slot < quiet.stepsEnd) {
            return quiet.stepBlitter(waitingSince, Math.min(quiet.stepsEnd, limit));
        }
        int refusals = beam.slot - waitingSince;
        if (!takeBack()) {
            return false;
        }
        boolean granted = arbiter.runSlot(refusals) && refusals >= 0;
        if (beam.slot + 1 < beam.lineLength) {
            resume(beam.slot + 1);
        }
        beam.slot += granted ? 0 : 1;
        return granted;
    }

    void endLine() {
        quiet.endLine();
        boolean fieldEnded = chips.nextLine();
        if (fieldEnded) {
            lagging.stopCounting();
        }
        // A host that runs ahead leaves it to its parts to catch up.
        if (listeners.hasLineWatchers() || (listeners.hasParts() && lagging.catchesUpEachTime())) {
            lagging.catchUpForHost();
        }
        callListener(fieldEnded, true);
        resume(beam.slot);
    }

    private void callListener(boolean fieldEnded, boolean lineStarted) {
        callingListener = true;
        try {
            if (fieldEnded) {
                listeners.onFrame(chips.denise.frame());
            }
            if (lineStarted) {
                listeners.onLine(beam.lineStart, beam.line);
            }
        } finally {
            callingListener = false;
        }
    }

    private void resume(int slot) {
        if (takesShortcuts()) {
            quiet.resume(slot);
        }
    }

    boolean takesShortcuts() {
        return takesShortcuts && chips.bus.tracer == null;
    }

    /** Brings the chips into the plain model's state, for the host to change or save. Returns false if it had them. */
    public boolean pause() {
        return quiet.handOver();
    }

    /** Writes a register for the host, between two slots. */
    public void writeForHost(int offset, int value) {
        if (!quiet.writeForHost(offset, value)) {
            boolean wasQuiet = pause();
            chips.registers.write(offset, value, false);
            // An observer may write within a slot, where no shortcut may start.
            if (wasQuiet) {
                resume(beam.slot);
            }
        }
    }

    /** Makes the next slot go through the plain model, which looks at Paula again. Returns the clock. */
    public long touchPaula() {
        quiet.handOver();
        return beam.clock();
    }

    /**
     * Any slot of the plain model or of Paula, any turn of the Copper and the end of the line are taken as a possible
     * request.
     */
    public long nextInterruptClock() {
        long now = beam.clock();
        long request = Math.max(now, beam.lineStart + quiet.certainEnd());
        // Some requests reach the encoder a clock early.
        return Math.min(request + Paula.IPL_DELAY - 1, paula.levelHoldsUntil(now));
    }
}
