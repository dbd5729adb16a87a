package io.github.ocs4j.chipset.paula;

import io.github.ocs4j.core.StateCodec;

/**
 * The channels' last changes of level. They are all that a resampler remembers, whatever its rate, so a snapshot can
 * hold them in its place and be the same whoever listens.
 */
final class RecentSteps {
    /** A frame of four channels at the shortest period that DMA keeps up with, and more. */
    private static final int CAPACITY = 4096;

    private static final int MAX_LEVEL = 128 * 64;

    private final int[] firstLevels = new int[SoundOutput.CHANNELS];
    private final long[] clocks = new long[CAPACITY];

    /** The level, above two bits for the channel. */
    private final int[] changes = new int[CAPACITY];

    private long start;
    private int head;
    private int size;

    /** Returns the clock at which the channels had their {@link #firstLevel}s. */
    long start() {
        return start;
    }

    int firstLevel(int channel) {
        return firstLevels[channel];
    }

    int size() {
        return size;
    }

    long clock(int step) {
        return clocks[index(step)];
    }

    int channel(int step) {
        return changes[index(step)] & 3;
    }

    int level(int step) {
        return changes[index(step)] >> 2;
    }

    private int index(int step) {
        return (head + step) & (CAPACITY - 1);
    }

    void add(int channel, int level, long clock) {
        if (size == CAPACITY) {
            dropFirst();
        }
        int at = index(size++);
        clocks[at] = clock;
        changes[at] = level << 2 | channel;
    }

    void forgetBefore(long clock) {
        while (size > 0 && clock(0) < clock) {
            dropFirst();
        }
        start = Math.max(start, clock);
    }

    private void dropFirst() {
        firstLevels[channel(0)] = level(0);
        head = index(1);
        size--;
    }

    void restart(int[] levels, long clock) {
        System.arraycopy(levels, 0, firstLevels, 0, firstLevels.length);
        start = clock;
        size = 0;
    }

    /** Carries the steps by their age, which is at most the longest field and a little. */
    void state(StateCodec codec, long now) {
        int maxAge = (int) Math.min(now, SoundOutput.MAX_AGE);
        start = now - codec.range((int) Math.min(now - start, maxAge), 0, maxAge);
        for (int channel = 0; channel < firstLevels.length; channel++) {
            firstLevels[channel] = codec.range(firstLevels[channel], -MAX_LEVEL, MAX_LEVEL);
        }
        size = codec.range(size, 0, CAPACITY);
        for (int step = 0; step < size; step++) {
            int at = index(step);
            clocks[at] = now - codec.range((int) Math.max(0, Math.min(now - clocks[at], maxAge)), 0, maxAge);
            changes[at] = codec.range(changes[at], -4 * MAX_LEVEL, 4 * MAX_LEVEL + 3);
        }
    }
}
