package io.github.ocs4j.chipset.timing;

import io.github.ocs4j.chipset.agnus.BeamCounters;
import io.github.ocs4j.chipset.blitter.Blitter;
import io.github.ocs4j.chipset.blitter.SteadyBlit;
import io.github.ocs4j.chipset.wiring.Arbiter;
import io.github.ocs4j.chipset.wiring.Chips;
import io.github.ocs4j.core.Dma;

/**
 * A shortcut: a steady blit's cycles are only counted, and run later in one go, perhaps several lines on.
 *
 * <p>It is exact because the blit has every slot that nobody else takes, and which of them it leaves to the CPU follows
 * from their number. The cycles run before anything that could tell: a write to what they use, a read of what they
 * write, a blitter register, and any slot of the plain model. The cycle that ends the blit is left to that model, and
 * so are those that write what the line has yet to fetch.
 */
final class BlitBacklog {
    /** The most cycles that are put off. More would only widen the RAM that has to be guarded. */
    private static final int MOST_CYCLES = 1536;

    /** A blit that comes near what is fetched goes line by line, and looks further only once in this many. */
    private static final int LINES_BETWEEN_TRIES = 8;

    /** If the rest of the line's cycles would write what is to be fetched, this many may still be safe. */
    private static final int FEW_CYCLES = 16;

    /** One look at the plan covers this many slots that have passed, and enough that are to come. */
    private static final int NEAR = 32;

    /** What {@link #conditionsAt} gives for cycles that do not repeat. */
    static final long UNFORESEEN = -1;

    /**
     * For the three slots of a CPU's patience: the first that it gets as an idle cycle, or 3. The index has a bit for
     * each that is free, and above those one for each of the next cycles that is idle.
     */
    private static final byte[] WAITS = new byte[64];

    static {
        for (int index = 0; index < WAITS.length; index++) {
            int wait = 0;
            for (int idle = index >> 3; wait < Arbiter.CPU_PATIENCE && (index >> wait & idle & 1) == 0; wait++) {
                idle >>= index >> wait & 1;
            }
            WAITS[index] = (byte) wait;
        }
    }

    /** Whether cycles are being counted. */
    boolean isOpen;

    private final Chips chips;
    private final BeamCounters beam;
    private final Blitter blitter;
    private final SteadyBlit steady;
    private final SlotPlan plan;
    private final LaggingFetches fetches;
    private final int addressMask;
    private int bytesWritten;

    /** The first slot that has not been counted. */
    private int countedTo;

    /** The cycles that have been counted since the backlog opened, and how many of them have been run. */
    private int counted;

    private int ran;

    /** The cycles that were counted in earlier lines, and the clock of the last. */
    private int countedBefore;

    private long lastBefore;
    private int linesToNextTry;
    private int cpuPatience;

    /** How many cycles may be counted in all. */
    private int allowed;

    private boolean repeats;

    BlitBacklog(Chips chips, SlotPlan plan, LaggingFetches fetches) {
        this.chips = chips;
        this.plan = plan;
        this.fetches = fetches;
        beam = chips.beam;
        blitter = chips.blitter;
        steady = new SteadyBlit(blitter);
        addressMask = chips.bus.ram.size() - 1;
    }

    /** Returns whether the blitter does nothing until a register is written. */
    private boolean isDormant() {
        return !blitter.isRunning()
                || (blitter.onlyWaitsForSlots() && (!chips.registers.isOn(Dma.BLTEN) || blitter.isFrozen()));
    }

    /** Takes over from the plain blitter at a slot, and returns the slot at which that is needed again. */
    int resume(int slot, int patience) {
        if (isDormant()) {
            return beam.lineLength;
        }
        int left = blitter.isEnding() ? 0 : steady.cyclesLeft();
        if (left <= 0) {
            return nextStep(slot);
        }
        int cycles = safeCycles(slot, Math.min(left, MOST_CYCLES));
        if (cycles == 0) {
            return nextStep(slot);
        }
        steady.foreseeCycles();
        isOpen = true;
        cpuPatience = patience;
        bytesWritten = steady.bytesWritten;
        countedTo = slot;
        counted = 0;
        countedBefore = 0;
        ran = 0;
        allowed = cycles;
        repeats = steady.repeats();
        return lastsUntil(slot);
    }

    private int safeCycles(int slot, int wanted) {
        if (linesToNextTry <= 0) {
            if (areSafe(wanted)) {
                return wanted;
            }
            linesToNextTry = LINES_BETWEEN_TRIES;
        }
        int cycles = Math.min(wanted, plan.countFree(slot, beam.lineLength));
        if (areSafe(cycles)) {
            return cycles;
        }
        return cycles > FEW_CYCLES && areSafe(FEW_CYCLES) ? FEW_CYCLES : 0;
    }

    /** Counts the rest of a line that has ended, while its plan holds. */
    void endLine() {
        linesToNextTry = Math.max(0, linesToNextTry - 1);
        if (isOpen) {
            countTo(beam.lineLength);
            lastBefore = counted == countedBefore ? lastBefore : beam.lineStart + plan.lastFree(beam.lineLength);
            countedBefore = counted;
            countedTo = 0;
        }
    }

    /** Returns whether the count can go on in a new line, whose fetches are known. */
    boolean goesOn() {
        return isOpen
                && counted < allowed
                && (bytesWritten == 0 || !fetches.mayRead(steady.firstWritten, bytesWritten));
    }

    /**
     * Returns the first slot from one that has not been counted at which the cycles could have run out. Each slot that
     * the Copper or the CPU then takes puts that off.
     */
    int lastsUntil(int slot) {
        countTo(slot);
        int left = allowed - counted;
        boolean outlastsLine = left >= beam.lineLength - slot || left >= plan.countFree(slot, beam.lineLength);
        return outlastsLine ? beam.lineLength : plan.afterFree(slot, left);
    }

    /** Returns the first slot from this one in which the blitter can do anything. */
    private int nextStep(int slot) {
        return blitter.onlyWaitsForSlots() ? plan.nextFree(slot) : slot;
    }

    private boolean areSafe(int cycles) {
        return steady.foreseeWrites(cycles)
                && (steady.bytesWritten == 0 || !fetches.mayRead(steady.firstWritten, steady.bytesWritten));
    }

    /** The cycles must have caught up. */
    void close() {
        isOpen = false;
        bytesWritten = 0;
    }

    boolean mayWrite(int address) {
        return ((address - steady.firstWritten) & addressMask) < bytesWritten;
    }

    boolean mayUse(int address) {
        return isOpen && (mayWrite(address) || steady.mayRead(address));
    }

    boolean mayWrite(int first, int bytes) {
        return bytesWritten > 0 && ((first + bytes - 1 - steady.firstWritten) & addressMask) < bytesWritten + bytes - 1;
    }

    boolean mayChangeBzero() {
        return isOpen && steady.mayChangeZero();
    }

    /**
     * Returns all that {@link #firstLeft} depends on from a slot that has not been counted, but the free slots, in 26
     * bits.
     */
    long conditionsAt(int slot) {
        if (!isOpen) {
            return 0;
        }
        countTo(slot);
        long idle = steady.idleCycles >>> place(counted) & ~(-1L << (2 * SteadyBlit.PERIOD));
        return repeats ? idle << 2 | (cpuPatience > beam.lineLength ? 1 : 2) : UNFORESEEN;
    }

    /** Returns the bit that stands for a cycle. */
    private int place(int cycle) {
        return cycle < SteadyBlit.PERIOD || !repeats ? cycle : SteadyBlit.PERIOD + cycle % SteadyBlit.PERIOD;
    }

    void catchUp() {
        countTo(beam.slot);
        if (counted != ran) {
            run();
        }
    }

    private void countTo(int slot) {
        if (slot > countedTo) {
            counted += plan.countFree(countedTo, slot);
            countedTo = slot;
        }
    }

    /** The bus remembers its last two slots, so the last two cycles are dated. */
    private void run() {
        int inThisLine = counted - countedBefore;
        int last = inThisLine > 0 ? plan.lastFree(countedTo) : 0;
        if (counted - ran > 1 && steady.run(counted - ran - 1) && inThisLine > 0) {
            chips.bus.stamp(inThisLine > 1 ? beam.lineStart + plan.lastFree(last) : lastBefore);
        }
        if (steady.run(1)) {
            chips.bus.stamp(inThisLine > 0 ? beam.lineStart + last : lastBefore);
        }
        ran = counted;
    }

    /** Does as {@link #firstLeft(int, int, int)} for a CPU that has only now asked, as a rule with no search. */
    int firstLeft(int from, int limit) {
        int passed = from - countedTo;
        if (passed < 0 || passed > NEAR) {
            countTo(from);
            passed = 0;
        }
        long free = plan.freeFrom(from - passed);
        int cycles = counted + Long.bitCount(free & ~(-1L << passed));
        long idle = steady.idleCycles >>> place(cycles);
        free >>>= passed;
        int wait;
        int givesWay = 0;
        if (cpuPatience == Arbiter.CPU_PATIENCE) {
            wait = WAITS[((int) free & 7) | ((int) idle & 7) << 3];
            givesWay = (wait + 1) >> 2;
        } else {
            long rest = (idle & 15) == 0 ? 0 : free;
            for (; (idle & 1) == 0 && rest != 0; idle >>>= 1) {
                rest &= rest - 1;
            }
            wait = Math.min(Long.numberOfTrailingZeros(rest), Long.SIZE - 1);
            free = rest == 0 ? 0 : free;
        }
        if (free >>> wait == 0) {
            return firstLeft(from, from, limit);
        }
        int slot = from + wait + Long.numberOfTrailingZeros(free >>> wait);
        if (slot < limit) {
            plan.takeIf(slot, givesWay);
            counted = cycles + Long.bitCount(free & ~(-1L << wait)) + 1 - givesWay;
            countedTo = slot + 1;
        }
        return slot;
    }

    /**
     * Returns the first slot from {@code from} that the blit leaves to a CPU that has waited since another, in an idle
     * cycle or by giving way. If there is none before {@code limit}, it returns one that is not before it.
     */
    int firstLeft(int from, int waitingSince, int limit) {
        int yieldsFrom = waitingSince + cpuPatience;
        int slot = Math.max(countedTo, from);
        countTo(slot);
        for (long idle; (idle = steady.idleCycles >>> place(counted)) != 0; slot++) {
            slot = plan.nextFree(slot);
            if (slot >= Math.min(yieldsFrom, limit)) {
                break;
            }
            counted++;
            countedTo = slot + 1;
            if ((idle & 1) != 0) {
                return slot;
            }
        }
        if (yieldsFrom >= limit) {
            return limit;
        }
        slot = plan.nextFree(Math.max(slot, yieldsFrom));
        if (slot < limit) {
            plan.take(slot);
            countTo(slot + 1);
        }
        return slot;
    }
}
