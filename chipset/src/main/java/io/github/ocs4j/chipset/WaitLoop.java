package io.github.ocs4j.chipset;

import io.github.ocs4j.chipset.timing.ReadPattern;

/**
 * One round of a loop in which a CPU only reads, and which leaves the CPU as it found it. {@link CpuBus#repeat} runs such
 * a loop forward without the CPU. Describe the round's bus cycles in order; an instance can be used again and again.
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

    /** Waits until the clock leaves a remainder of 0 to 4 when divided by 5, as an access to a CIA waits for the E clock. */
    public void waitForEClock(int remainder) {
        if (remainder < 0 || remainder >= ReadPattern.E_CLOCK) {
            throw new IllegalArgumentException("remainder must be from 0 to 4, not " + remainder);
        }
        room().waitForEClock(remainder);
    }

    /** Takes a slot and moves nothing, as {@link CpuBus#waitForSlot} does. */
    public void waitForSlot() {
        room().slot();
    }

    /** Reads chip RAM or a register. The round is the same only as long as the bits of a mask are those of a word. */
    public void read(int address, int word, int mask) {
        if (CpuBus.isRegister(address)) {
            room().readRegister(address & 0x1FE, word, mask & 0xFFFF);
        } else {
            room().readRam(address & 0xFFFFFE, word, mask & 0xFFFF);
        }
    }

    private ReadPattern room() {
        if (pattern.isFull()) {
            throw new IllegalStateException("a round can have at most " + MAX_STEPS + " steps");
        }
        return pattern;
    }
}
