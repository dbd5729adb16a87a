package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.StateCodec;

/** Writes on their way to one stage of the picture, in order of the pixel at which each takes effect. */
final class WriteQueue {
    /** More than two lines' worth, since a slot brings one write at most. */
    static final int CAPACITY = 512;

    /** No write takes longer than this many lores pixels. */
    private static final int LONGEST_DELAY = 8;

    private static final int MASK = CAPACITY - 1;

    private final Row row;
    private final int[] times = new int[CAPACITY];
    private final int[] writes = new int[CAPACITY];
    private int head;
    private int tail;

    WriteQueue(Row row) {
        this.row = row;
    }

    boolean isEmpty() {
        return head == tail;
    }

    /**
     * Adds a write, which cannot overtake the one before, and returns its place. A host can write without end while no
     * time passes; then the oldest write of the same register makes room.
     */
    int add(int time, int offset, int value) {
        if (head != tail) {
            time = time - times[(tail - 1) & MASK] < 0 ? times[(tail - 1) & MASK] : time;
            if (tail - head == CAPACITY) {
                dropSuperseded();
            }
        }
        int place = tail++ & MASK;
        times[place] = time;
        writes[place] = offset << 16 | value;
        return place;
    }

    /** Removes the oldest write that a later one to the same register, at the same pixel, makes void. */
    private void dropSuperseded() {
        int victim = head;
        while (victim != tail - 1 && !isSuperseded(victim)) {
            victim++;
        }
        for (int at = victim; at != tail - 1; at++) {
            times[at & MASK] = times[(at + 1) & MASK];
            writes[at & MASK] = writes[(at + 1) & MASK];
        }
        tail--;
    }

    private boolean isSuperseded(int entry) {
        for (int at = entry + 1; at != tail && times[at & MASK] == times[entry & MASK]; at++) {
            if (writes[at & MASK] >> 16 == writes[entry & MASK] >> 16) {
                return true;
            }
        }
        return false;
    }

    /** Returns the position in the row at which the next write takes effect. */
    int next() {
        return head == tail ? Row.NEVER : times[head & MASK] - row.origin;
    }

    /** Returns the place of the next write, or of one after it. */
    int place(int ahead) {
        return (head + ahead) & MASK;
    }

    int size() {
        return tail - head;
    }

    /** Returns the place of the last write if it is for a time, or else adds one. */
    int placeFor(int time) {
        return head != tail && times[(tail - 1) & MASK] == time ? (tail - 1) & MASK : add(time, 0, 0);
    }

    /** Removes the next write, and returns its offset above its value. */
    int take() {
        return writes[head++ & MASK];
    }

    void clear() {
        head = tail;
    }

    /** Once the picture has caught up with the beam, what is left is in Denise's pipeline latches. */
    void state(StateCodec codec, int now) {
        tail = head + codec.range(size(), 0, CAPACITY);
        for (int at = head; at != tail; at++) {
            times[at & MASK] = now + codec.range(times[at & MASK] - now, 0, LONGEST_DELAY);
            writes[at & MASK] = codec.range(writes[at & MASK], 0, 0x1FFFFFF);
        }
    }
}
