package io.github.ocs4j.chipset.timing;

import io.github.ocs4j.chipset.agnus.BeamCounters;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.wiring.Arbiter;
import io.github.ocs4j.chipset.wiring.Chips;

/**
 * A shortcut: the chips run without a CPU that waits in a loop, for as long as it would go on reading the same.
 *
 * <p>It is exact because, within a stretch of quiet slots, only a blit or the beam can change what is read, and both
 * are foreseen; the rest is looked at between stretches. There the loop's slots lag as {@link RepeatedReads}, and in
 * any other slot it asks as a CPU does.
 */
public final class WaitingCpu {
    private static final int BZERO = 0x2000;

    private final Chips chips;
    private final BeamCounters beam;
    private final Scheduler scheduler;
    private final Arbiter arbiter;
    private final QuietSlots quiet;
    private final RepeatedReads reads;
    private final BlitBacklog backlog;

    WaitingCpu(Chips chips, Scheduler scheduler, Arbiter arbiter) {
        this.chips = chips;
        this.scheduler = scheduler;
        this.arbiter = arbiter;
        beam = chips.beam;
        quiet = scheduler.quiet;
        reads = quiet.lagging.reads;
        backlog = quiet.lagging.backlog;
    }

    /** Runs a loop to a clock or the line's end, and returns true; or less far, if it might read something else. */
    public boolean run(ReadPattern loop, int level, long until) {
        if (!scheduler.takesShortcuts() || !loop.takesTime() || Integer.bitCount(loop.columnSteps) > 1) {
            return false;
        }
        // The field that a monitor gives up on ends within a line.
        if (beam.fieldDeadline() - beam.lineStart <= 2L * beam.lineLength) {
            return false;
        }
        reads.start(loop);
        boolean waits;
        try {
            waits = runWithinLine(loop, level, until);
            reads.catchUp();
        } finally {
            reads.isRunning = false;
        }
        leave(loop);
        if (beam.slot == beam.lineLength) {
            scheduler.endLine();
        }
        return waits;
    }

    private boolean runWithinLine(ReadPattern loop, int level, long until) {
        boolean mayHaveChanged = true;
        while (beam.slot < beam.lineLength && beam.clock() < until) {
            if (chips.paula.interruptLevel(beam.clock()) != level
                    || beam.holdSlot() < beam.lineLength
                    || (mayHaveChanged && !ramHolds(loop))) {
                return false;
            }
            int limit = registersHoldUntil(loop);
            if (limit <= beam.slot) {
                return false;
            }
            if (beam.slot < quiet.end) {
                if (blitMayWriteRam(loop)) {
                    return false;
                }
                long steady = Math.min(until, chips.paula.levelHoldsUntil(beam.clock())) - beam.lineStart;
                quiet.run(Scheduler.BEYOND, (int) Math.min(Math.min(limit, quiet.end), steady));
                mayHaveChanged = false;
            } else if (quiet.goOn()) {
                mayHaveChanged = quiet.hasServedDisk;
            } else if (runSingleSlot(loop)) {
                mayHaveChanged = true;
            } else {
                return false;
            }
        }
        return true;
    }

    /** Returns false if the loop has had the slot, and read something else. */
    private boolean runSingleSlot(ReadPattern loop) {
        reads.catchUp();
        long now = beam.clock();
        while (loop.kinds[loop.step] < ReadPattern.SLOT && loop.due() <= now) {
            loop.endStep(loop.due());
        }
        reads.passSlot();
        long since = loop.kinds[loop.step] >= ReadPattern.SLOT ? loop.due() - beam.lineStart : Scheduler.BEYOND;
        if (!scheduler.runBusySlots((int) Math.max(since, -Scheduler.BEYOND), beam.slot + 1)) {
            return true;
        }
        int step = loop.step;
        int word = loop.words[step];
        if (loop.kinds[step] == ReadPattern.RAM) {
            word = chips.bus.ram.readWord(loop.addresses[step]);
        } else if (loop.kinds[step] > ReadPattern.RAM) {
            word = quiet.lagging.read(loop.addresses[step]);
        }
        beam.slot++;
        loop.endStep(now + 1);
        loop.hasHadSlot = true;
        return loop.accepts(step, word);
    }

    /** Leaves the bus as the loop's accesses would have. */
    private void leave(ReadPattern loop) {
        if (loop.hasHadSlot) {
            chips.bus.cpuWord = loop.latest[loop.lastSlotStep()];
        }
        if (loop.kinds[loop.step] >= ReadPattern.SLOT && loop.due() < beam.clock()) {
            arbiter.cpuGaveUp(loop.due());
        }
    }

    private boolean ramHolds(ReadPattern loop) {
        for (int rest = loop.ramSteps; rest != 0; rest &= rest - 1) {
            int step = Integer.numberOfTrailingZeros(rest);
            if (chips.bus.ram.readWord(loop.addresses[step]) != loop.words[step]) {
                return false;
            }
        }
        return true;
    }

    private boolean blitMayWriteRam(ReadPattern loop) {
        for (int rest = backlog.isOpen ? loop.ramSteps : 0; rest != 0; rest &= rest - 1) {
            if (backlog.mayWrite(loop.addresses[Integer.numberOfTrailingZeros(rest)])) {
                return true;
            }
        }
        return false;
    }

    /** Returns a slot before which the registers give what the loop needs, if nothing is written and no event comes. */
    private int registersHoldUntil(ReadPattern loop) {
        int until = beam.lineLength;
        for (int rest = loop.registerSteps; rest != 0; rest &= rest - 1) {
            int step = Integer.numberOfTrailingZeros(rest);
            int register = loop.addresses[step];
            int mask = loop.masks[step];
            if (register == Offsets.VPOSR || (register == Offsets.VHPOSR && (mask & 0xFF) == 0)) {
                until = Math.min(until, beam.lineNumberHoldsUntil());
            } else if (!holdsStill(register, mask)) {
                return 0;
            }
            if (((chips.registers.read(register) ^ loop.words[step]) & mask) != 0) {
                return 0;
            }
        }
        return until;
    }

    private boolean holdsStill(int register, int mask) {
        if (register == Offsets.DMACONR) {
            return (mask & BZERO) == 0 || !backlog.mayChangeBzero();
        }
        return register == Offsets.INTENAR || register == Offsets.INTREQR || register == Offsets.POTGOR;
    }
}
