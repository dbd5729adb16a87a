package io.github.ocs4j.chipset.denise;

import static io.github.ocs4j.chipset.denise.PlaneShifters.EVEN;
import static io.github.ocs4j.chipset.denise.PlaneShifters.ODD;

/**
 * A shortcut for the {@link PlaneShifters}: each word is laid into a line whole, at the position of its load.
 *
 * <p>It is exact because a shift register gives out just its sixteen bits and then zeros, unless the next load
 * overwrites them. What is left beyond the end of the stretch goes back into the registers.
 */
final class PlaneLine {
    /** The plane bits of each position's first hires pixel. */
    final long[] left = new long[Lanes.BLOCKS];

    /** Those of its second, which are laid only in hires. */
    final long[] right = new long[Lanes.BLOCKS];

    private final Row row;
    private final PlaneShifters shifters;
    private final long[] runLeft = new long[Lanes.BLOCKS];
    private final long[] runRight = new long[Lanes.BLOCKS];

    /** The positions of the first and the last write to BPL1DAT of each run in the stretch. */
    private final int[] arrived = new int[2 * Spans.END + 2];

    private int nextArrived;
    private boolean hasLeft;
    private boolean hasRight;

    PlaneLine(Row row, PlaneShifters shifters) {
        this.row = row;
        this.shifters = shifters;
    }

    void lay(int from, int to) {
        PlaneShifters s = shifters;
        clear();
        if ((s.shiftFirst | s.shiftSecond) != 0) {
            layWord(from, s.shiftFirst, s.shiftSecond, ODD | EVEN);
        }
        int arrivedCount = 0;
        for (int at = from; at < to; ) {
            int arrival = s.arrivals.next();
            int next = Math.max(at, Math.min(Math.min(s.controls.next(), arrival), to - 1));
            if (s.waiting != 0) {
                load(at, next);
            }
            while (s.controls.next() <= next) {
                s.takeControl();
            }
            if (arrival <= next) {
                arrived[arrivedCount++] = next;
                next = arrival == next ? layRun(next, Math.min(s.controls.next(), to - 1)) : next;
                arrived[arrivedCount++] = next;
                while (s.arrivals.next() <= next) {
                    s.takeArrival();
                }
            }
            at = next + 1;
        }
        arrived[arrivedCount] = Row.NEVER;
        arrived[arrivedCount + 1] = Row.NEVER;
        nextArrived = 0;
        if (hasLeft) {
            keepRest(to);
        }
    }

    /** Returns the first position from one at which a write to BPL1DAT arrived. Positions must not go back. */
    int nextArrival(int from) {
        while (arrived[nextArrived + 1] < from) {
            nextArrived += 2;
        }
        int first = arrived[nextArrived];
        return first >= from ? first : from + ((first - from) & (period() - 1));
    }

    int firstArrival() {
        return arrived[0];
    }

    private int period() {
        return shifters.shiftsHires ? 8 : 16;
    }

    private void clear() {
        if (hasLeft) {
            Lanes.clear(left);
        }
        if (hasRight) {
            Lanes.clear(right);
        }
        hasLeft = false;
        hasRight = false;
    }

    /**
     * Lays the words that arrive from one position at the shifters' own period, and before another. Each is loaded
     * right behind the last, so they are one piece. The last is left on its way, and its position is returned.
     */
    private int layRun(int first, int limit) {
        PlaneShifters s = shifters;
        int words = Math.min(s.arrivals.following(period()), (limit - 1 - first) >> (s.shiftsHires ? 3 : 4));
        if (words <= 0 || s.shiftsHires != (s.con0 >= PlaneShifters.HIRES)) {
            return first;
        }
        int odd = first + 1 + s.untilLoad(ODD, first + 1 + row.drift);
        int even = first + 1 + s.untilLoad(EVEN, first + 1 + row.drift);
        if (s.shiftsHires) {
            splitHires(2 * s.arrivals.head, words);
        } else {
            s.arrivals.unfoldNext();
        }
        copyRun(words, odd, odd == even ? ODD | EVEN : ODD);
        if (odd != even) {
            copyRun(words, even, EVEN);
        }
        s.arrivals.remove(words);
        return first + words * period();
    }

    private void splitHires(int from, int words) {
        long[] lanes = shifters.arrivals.words;
        for (int word = 0; word < words; word++) {
            long pairs = Folded.positions(lanes[from + 2 * word], lanes[from + 2 * word + 1]);
            runLeft[word] = pairs;
            runRight[word] = pairs >>> 4;
        }
    }

    private void copyRun(int words, int at, int planes) {
        long enabled = shifters.enabledPlanes() * Lanes.EACH;
        hasLeft = true;
        if (shifters.shiftsHires) {
            hasRight = true;
            Lanes.copy(runLeft, 0, words, enabled, left, at, planes);
            Lanes.copy(runRight, 0, words, enabled, right, at, planes);
        } else {
            Lanes.copy(shifters.arrivals.words, 2 * shifters.arrivals.head, 2 * words, enabled, left, at, planes);
        }
    }

    /** Makes the loads from one position up to and including another. */
    private void load(int first, int last) {
        PlaneShifters s = shifters;
        int odd = first + s.untilLoad(ODD, first + row.drift);
        int even = first + s.untilLoad(EVEN, first + row.drift);
        int planes = s.waiting & ((odd <= last ? ODD : 0) | (even <= last ? EVEN : 0));
        s.waiting &= ~planes;
        long enabled = s.enabledPlanes() * Lanes.EACH;
        while (planes != 0) {
            int half = odd == even || (planes & ODD) == 0 ? planes : ODD;
            layWord((half & ODD) != 0 ? odd : even, s.heldFirst & enabled, s.heldSecond & enabled, half);
            planes &= ~half;
        }
    }

    private void layWord(int at, long first, long second, int planes) {
        hasLeft = true;
        if (shifters.shiftsHires) {
            hasRight = true;
            Lanes.merge(right, at, Lanes.evenLanes(first >>> 8, second >>> 8), 0, planes * Lanes.EACH);
            first = Lanes.evenLanes(first, second);
            second = 0;
        }
        Lanes.merge(left, at, first, second, planes * Lanes.EACH);
    }

    private void keepRest(int to) {
        long first = Lanes.get(left, to);
        long second = Lanes.get(left, to + 8);
        if (shifters.shiftsHires) {
            long odd = Lanes.get(right, to);
            second = Lanes.interleave(first >>> 32, odd >>> 32);
            first = Lanes.interleave(first, odd);
        }
        shifters.shiftFirst = first;
        shifters.shiftSecond = second;
    }
}
