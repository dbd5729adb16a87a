package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.StateCodec;

/** Writes on their way to one stage of the picture, in order of the pixel at which each takes effect. */
final class WriteQueue {
    static final int CAPACITY = 1024;

    /** The room that a line needs, since a slot brings one write at most. */
    static final int LINE_OF_WRITES = 256;

    /** No write takes longer than this many lores pixels. */
    static final int LONGEST_DELAY = 8;

    static final int LARGEST_WRITE = 0x1FFFFFF;

    private static final int MASK = CAPACITY - 1;

    private final Row row;

    /** Each write's time, above its offset and its value. */
    private final long[] entries = new long[CAPACITY];

    private int head;
    private int tail;

    WriteQueue(Row row) {
        this.row = row;
    }

    /** Adds a write, which cannot overtake the one before. */
    void add(int time, int offset, int value) {
        boolean overtakes = head != tail && time - timeAt(tail - 1) < 0;
        append(overtakes ? timeAt(tail - 1) : time, offset << 16 | value);
    }

    /**
     * Adds a write to a queue whose writes all take equally long. A host can write without end
     * while no time passes; then the oldest write of the same register makes room.
     */
    void append(int time, int write) {
        if (tail - head == CAPACITY) {
            dropSuperseded();
        }
        set(tail++, time, write);
    }

    /** Masking by the length lets the JIT drop its bounds check. */
    private long entry(int at) {
        return entries[at & (entries.length - 1)];
    }

    private int timeAt(int at) {
        return (int) (entry(at) >> 32);
    }

    private int writeAt(int at) {
        return (int) entry(at);
    }

    private void set(int at, int time, int write) {
        entries[at & (entries.length - 1)] = (long) time << 32 | write;
    }

    /** Removes the oldest write that a later one to the same register, at the same pixel, makes void. */
    private void dropSuperseded() {
        int victim = head;
        while (victim != tail - 1 && !isSuperseded(victim)) {
            victim++;
        }
        for (int at = victim; at != tail - 1; at++) {
            entries[at & MASK] = entry(at + 1);
        }
        tail--;
    }

    private boolean isSuperseded(int entry) {
        for (int at = entry + 1; at != tail && timeAt(at) == timeAt(entry); at++) {
            if (writeAt(at) >> 16 == writeAt(entry) >> 16) {
                return true;
            }
        }
        return false;
    }

    /** Returns the position in the row at which the next write takes effect. */
    int next() {
        return head == tail ? Row.NEVER : timeAt(head) - row.origin;
    }

    /** Removes the next write, and returns its offset above its value. */
    int take() {
        return writeAt(head++);
    }

    int size() {
        return tail - head;
    }

    void clear() {
        head = tail;
    }

    /** Once the picture has caught up with the beam, what is left is in Denise's pipeline latches. */
    void state(StateCodec codec, int now) {
        tail = head + codec.range(tail - head, 0, CAPACITY);
        for (int at = head; at != tail; at++) {
            int time = now + codec.range(timeAt(at) - now, 0, LONGEST_DELAY);
            set(at, time, codec.range(writeAt(at), 0, LARGEST_WRITE));
        }
    }
}
