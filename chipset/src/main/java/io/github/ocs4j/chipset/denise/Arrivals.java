package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.StateCodec;

/**
 * The writes to BPL1DAT that are on their way, each with the six words that it moves. Writes that follow each other
 * evenly are kept as a run, and can be taken together.
 */
final class Arrivals {
    private static final int CAPACITY = WriteQueue.CAPACITY + 64;

    /** Two longs of {@link Lanes} for each write. Those of hires units are {@link Folded}. */
    final long[] words = new long[2 * CAPACITY];

    /** The place of the next write. */
    int head;

    private final Row row;

    /** For the first and the last write of a run: its time, how many follow it, and their period. */
    private final int[] times = new int[CAPACITY];

    private final int[] followers = new int[CAPACITY];
    private final int[] periods = new int[CAPACITY];
    private int tail;

    /** The place of the last run's first write that has not been taken. */
    private int lastRun;

    Arrivals(Row row) {
        this.row = row;
    }

    /** Adds a write, which replaces one of the same time. */
    void add(int time, long first, long second) {
        int place = head != tail && times[tail - 1] == time ? tail - 1 : addRun(time, 1, 0);
        words[2 * place] = first;
        words[2 * place + 1] = second;
    }

    /** Adds writes whose {@link #words} the caller fills in, and returns the place of the first. */
    int addRun(int time, int count, int period) {
        if (tail + count > CAPACITY) {
            moveToFront();
        }
        int place = tail;
        tail += count;
        int gap = place == head ? 0 : time - times[place - 1];
        boolean joins = gap > 0 && (count == 1 || gap == period) && (lastRun == place - 1 || gap == periods[lastRun]);
        set(tail - 1, time + (count - 1) * period, 0, period);
        if (joins) {
            set(lastRun, times[lastRun], followers[lastRun] + count, gap);
        } else {
            lastRun = place;
            set(place, time, count - 1, period);
        }
        return place;
    }

    private void set(int place, int time, int following, int period) {
        times[place] = time;
        followers[place] = following;
        periods[place] = period;
    }

    private void moveToFront() {
        tail -= head;
        lastRun -= head;
        System.arraycopy(words, 2 * head, words, 0, 2 * tail);
        System.arraycopy(times, head, times, 0, tail);
        System.arraycopy(followers, head, followers, 0, tail);
        System.arraycopy(periods, head, periods, 0, tail);
        head = 0;
    }

    /** Returns the position in the row at which the next write arrives. */
    int next() {
        return head == tail ? Row.NEVER : times[head] - row.origin;
    }

    /** Returns how many writes follow the next at a period. */
    int following(int period) {
        return periods[head] == period ? followers[head] : 0;
    }

    /** Leaves the next write as lanes. In a run at the lores period, only the first can be folded. */
    void unfoldNext() {
        if (words[2 * head] < 0) {
            words[2 * head] = Folded.unfold(words[2 * head]);
            words[2 * head + 1] = Folded.unfold(words[2 * head + 1]);
        }
    }

    /** Removes writes of one run. */
    void remove(int count) {
        if (count <= followers[head]) {
            set(head + count, times[head] + count * periods[head], followers[head] - count, periods[head]);
        }
        head += count;
        lastRun = Math.max(lastRun, head);
    }

    int size() {
        return tail - head;
    }

    void clear() {
        head = tail;
    }

    /** Runs are taken apart, so that the state does not depend on how the writes came. */
    void state(StateCodec codec, int now) {
        moveToFront();
        for (int place = 0; place < tail - 1; place++) {
            if (followers[place] > 0) {
                set(place + 1, times[place] + periods[place], followers[place] - 1, periods[place]);
            }
        }
        tail = codec.range(tail, 0, WriteQueue.LONGEST_DELAY + 1);
        for (int place = 0; place < tail; place++) {
            set(place, now + codec.range(times[place] - now, 0, WriteQueue.LONGEST_DELAY), 0, 0);
            codec.range(
                    0, 0, WriteQueue.LARGEST_WRITE); // The layout is a WriteQueue's, whose values these do not need.
            lastRun = place;
        }
        for (int at = 0; at < 2 * tail; at++) {
            words[at] = PlaneShifters.lanes(codec, Folded.unfold(words[at]));
        }
    }
}
