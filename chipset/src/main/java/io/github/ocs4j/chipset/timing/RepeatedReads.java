package io.github.ocs4j.chipset.timing;

import io.github.ocs4j.chipset.agnus.BeamCounters;
import io.github.ocs4j.chipset.wiring.Chips;

/**
 * A shortcut: the reads of a CPU that waits in a loop get their slots behind the beam, and nothing is read.
 *
 * <p>It is exact because such a CPU changes nothing but which slots a blit has, and the reads catch up before the
 * blit's cycles are counted. The {@link WaitingCpu} lets time pass only while they would read the same.
 */
final class RepeatedReads {
    /** A step that has been due for this many clocks goes on as one that has been due for longer. */
    private static final int LONGEST_WAIT = ReadPattern.E_CLOCK;

    private static final int NO_SLOT = 0xFF;
    private static final int HAD_SLOT = 1 << 24;
    private static final int ROUNDS_SHIFT = 25;

    boolean isRunning;

    private final BeamCounters beam;
    private final SlotPlan plan;
    private final BlitBacklog backlog;
    private final KnownRounds known = new KnownRounds();
    private ReadPattern pattern = new ReadPattern();

    /** The clock of the first slot that the reads have not been offered. */
    private long position;

    RepeatedReads(Chips chips, SlotPlan plan, BlitBacklog backlog) {
        this.plan = plan;
        this.backlog = backlog;
        beam = chips.beam;
    }

    void start(ReadPattern loop) {
        known.number(loop);
        pattern = loop;
        position = beam.clock();
        isRunning = true;
    }

    /** Leaves the current slot to the plain model. */
    void passSlot() {
        position = beam.clock() + 1;
    }

    void catchUp() {
        if (isRunning) {
            runTo(beam.slot);
        }
    }

    private void runTo(int end) {
        for (int from = (int) (position - beam.lineStart); from < end; ) {
            int to = Math.min(end, (from | 63) + 1);
            runThrough(from, to);
            from = to;
            position = beam.lineStart + to;
        }
    }

    /** The slots must lie within one of the plan's words. */
    private void runThrough(int from, int to) {
        ReadPattern loop = pattern;
        long origin = beam.lineStart + from;
        long due = loop.clock + loop.gaps[loop.step] - origin;
        if (due >= to - from) {
            return;
        }
        long free = plan.freeBetween(from, to);
        long conditions = backlog.conditionsAt(from);
        long rounds = loop.rounds;
        int outcome;
        if (conditions == BlitBacklog.UNFORESEEN) {
            outcome = step(from, to);
        } else {
            conditions = conditions << KnownRounds.SHAPE_BITS | loop.shape;
            conditions = conditions << 3 | (loop.slotSteps == (1L << loop.size) - 1 ? 0 : origin % ReadPattern.E_CLOCK);
            conditions = conditions << 7 | (Math.max(due, -LONGEST_WAIT) + LONGEST_WAIT);
            conditions = (conditions << 6 | loop.step) << 7 | (to - from);
            if (known.find(free, conditions)) {
                outcome = known.outcome();
                plan.takeAll(from, known.taken());
            } else {
                outcome = step(from, to);
                known.keep(free ^ plan.freeBetween(from, to), outcome);
            }
        }
        loop.hasHadSlot |= (outcome & HAD_SLOT) != 0;
        loop.rounds = rounds + (outcome >>> ROUNDS_SHIFT);
        loop.step = outcome >> 16 & 0xFF;
        if ((outcome >> 8 & 0xFF) != NO_SLOT) {
            loop.clock = origin + (outcome >> 8 & 0xFF) - LONGEST_WAIT;
        }
        if ((outcome & 0xFF) != NO_SLOT) {
            loop.latest[Integer.numberOfTrailingZeros(loop.columnSteps)] = beam.vhposrAt(from + (outcome & 0xFF));
        }
    }

    /**
     * Takes the steps one by one. Returns a byte each for the rounds and whether one had a slot, the next step, where
     * the last one ended, and where VHPOSR was read last.
     */
    private int step(int from, int to) {
        ReadPattern loop = pattern;
        int ended = NO_SLOT;
        int column = NO_SLOT;
        int hadSlot = 0;
        long rounds = loop.rounds;
        for (long due; (due = loop.due() - beam.lineStart) < to; ) {
            int slot = (int) Math.max(due, from - LONGEST_WAIT);
            int kind = loop.kinds[loop.step];
            if (kind >= ReadPattern.SLOT) {
                int first = Math.max(slot, from);
                slot = backlog.isOpen ? backlog.firstLeft(first, slot, to) : plan.nextFree(first);
                if (slot >= to) {
                    break;
                }
                column = kind == ReadPattern.COLUMN ? slot - from : column;
                hadSlot = HAD_SLOT;
                slot++;
            }
            loop.endStep(beam.lineStart + slot);
            ended = slot - from + LONGEST_WAIT;
        }
        return (int) (loop.rounds - rounds) << ROUNDS_SHIFT | hadSlot | loop.step << 16 | ended << 8 | column;
    }
}
