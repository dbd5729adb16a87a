package io.github.ocs4j.chipset.wiring;

import io.github.ocs4j.core.StateCodec;

/** Register writes that have crossed the bus, but not yet reached the logic inside Agnus that uses them. */
final class WritePipeline {
    /** A slot adds two entries at most, and none waits longer than this many colour clocks. */
    private static final int LONGEST_DELAY = 6;

    private static final int CAPACITY = 4 * LONGEST_DELAY;

    private final long[] clocks = new long[CAPACITY];
    private final int[] writes = new int[CAPACITY];
    private int size;

    /** Returns the clock before whose slot the next write takes effect. */
    long nextClock() {
        return size == 0 ? Long.MAX_VALUE : clocks[0];
    }

    /** Returns the ports of the writes that are due at a clock, a bit each. */
    int duePorts(long clock) {
        int ports = 0;
        for (int i = 0; i < size && clocks[i] <= clock; i++) {
            ports |= Port.at(writes[i] >> 16).bit();
        }
        return ports;
    }

    void add(long clock, int target, int value) {
        int at = size++;
        for (; at > 0 && clocks[at - 1] > clock; at--) {
            clocks[at] = clocks[at - 1];
            writes[at] = writes[at - 1];
        }
        clocks[at] = clock;
        writes[at] = target << 16 | value;
    }

    /** Removes the next write, and returns its target above its value. */
    int take() {
        int write = writes[0];
        size--;
        for (int i = 0; i < size; i++) {
            clocks[i] = clocks[i + 1];
            writes[i] = writes[i + 1];
        }
        return write;
    }

    void clear() {
        size = 0;
    }

    void state(StateCodec codec, long now) {
        size = codec.range(size, 0, CAPACITY / 2);
        for (int i = 0; i < size; i++) {
            clocks[i] = now + codec.range((int) (clocks[i] - now), 0, LONGEST_DELAY);
            writes[i] = codec.range(writes[i], 0, 0x1FFFFFF);
        }
    }
}
