package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.StateCodec;

/** Control writes on their way to the picture, in order of the position at which each takes effect. */
final class ControlQueue {
    private static final int CAPACITY = 256;

    /** No write takes longer than this many lores pixels. */
    private static final int LONGEST_DELAY = 8;

    /** Position, register number and value, from the top bits down. */
    private final long[] writes = new long[CAPACITY];

    private int head;
    private int tail;

    boolean isFull() {
        return tail == CAPACITY;
    }

    /** A host can write without end while no time passes, so a write replaces its twin at the same position. */
    void add(int position, int offset, int value) {
        long write = (long) position << 32 | (long) offset << 16 | value;
        int at = tail;
        while (at > head && writes[at - 1] >> 16 > write >> 16) {
            at--;
        }
        if (at > head && writes[at - 1] >> 16 == write >> 16) {
            writes[at - 1] = write;
        } else {
            System.arraycopy(writes, at, writes, at + 1, tail++ - at);
            writes[at] = write;
        }
    }

    int nextPosition() {
        return head == tail ? Scanline.NEVER : (int) (writes[head] >> 32);
    }

    /** Removes the next write, and returns its offset above its value. */
    int take() {
        return (int) writes[head++];
    }

    /** Frees the room of the writes that were taken, and moves the rest left by some positions. */
    void compact(int positions) {
        tail -= head;
        for (int i = 0; i < tail; i++) {
            writes[i] = writes[head + i] - ((long) positions << 32);
        }
        head = 0;
    }

    /** Once the picture has caught up with the beam, what is left is in Denise's pipeline latches. */
    void state(StateCodec codec, int beam) {
        tail = codec.range(tail, 0, CAPACITY / 2);
        for (int i = 0; i < tail; i++) {
            long position = codec.range((int) (writes[i] >> 32), beam, beam + LONGEST_DELAY);
            writes[i] = position << 32 | (codec.i32((int) writes[i]) & 0x1FEFFFF);
        }
    }
}
