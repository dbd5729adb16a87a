package io.github.ocs4j.chipset;

import io.github.ocs4j.chipset.timing.ReadPattern;
import java.util.Objects;

/**
 * One round of a loop in which a CPU only reads, and which leaves the CPU as it found it, but perhaps for a counter.
 * {@link CpuBus#repeat} runs such a loop forward without the CPU. Describe the round's bus cycles in order; an instance
 * can be used again and again.
 */
public final class WaitLoop {
    /** The most steps that a round can have, not counting {@link #idle}. */
    public static final int MAX_STEPS = ReadPattern.CAPACITY;

    final ReadPattern pattern = new ReadPattern();

    /** Makes a loop with no steps. */
    public WaitLoop() {}

    /** Forgets all steps. */
    public void clear() {
        pattern.clear();
    }

    /** Lets colour clocks pass without the chip bus. */
    public void idle(int clocks) {
        if (clocks < 0 || clocks > 1000) {
            throw new IllegalArgumentException("clocks must be from 0 to 1000, not " + clocks);
        }
        pattern.idle(clocks);
    }

    /**
     * Waits until the clock leaves a remainder of 0 to 4 when divided by 5, as a read of a CIA waits for the E clock.
     * The word is only kept for the CPU.
     */
    public void waitForEClock(int remainder, int word) {
        if (remainder < 0 || remainder >= ReadPattern.E_CLOCK) {
            throw new IllegalArgumentException("remainder must be from 0 to 4, not " + remainder);
        }
        room().waitForEClock(remainder, word & 0xFFFF);
    }

    /** Takes a slot and leaves a word on the bus, as a read of slow RAM does. */
    public void waitForSlot(int word) {
        room().slot(word & 0xFFFF);
    }

    /**
     * Reads chip RAM or a register. The round is the same only as long as the bits of a mask are those of a word. A
     * register's other bits are not followed, except for VHPOSR's column.
     */
    public void read(int address, int word, int mask) {
        if (CpuBus.isRegister(address)) {
            room().readRegister(address & 0x1FE, word & 0xFFFF, mask & 0xFFFF);
        } else {
            room().readRam(address & 0xFFFFFE, word & 0xFFFF);
        }
    }

    /** Puts the loop at the top of a round, at a clock that the chips have not passed. */
    public void startAt(long clock) {
        pattern.startAt(clock);
    }

    /** Returns how many whole rounds have been run since {@link #startAt}, for a loop that counts them. */
    public long roundsDone() {
        return pattern.rounds;
    }

    /** Returns how many steps of the current round have been run. */
    public int stepsDone() {
        return pattern.step;
    }

    /** Returns the clock at which the last of those steps ended, or else the round began. */
    public long clock() {
        return pattern.clock;
    }

    /** Returns what one of those steps read. */
    public int word(int step) {
        return pattern.latest[Objects.checkIndex(step, pattern.step)];
    }

    private ReadPattern room() {
        if (pattern.size() == MAX_STEPS) {
            throw new IllegalStateException("a round can have at most " + MAX_STEPS + " steps");
        }
        return pattern;
    }
}
