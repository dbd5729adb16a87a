package io.github.ocs4j.chipset.denise;

import static io.github.ocs4j.chipset.denise.PlaneShifters.EVEN;
import static io.github.ocs4j.chipset.denise.PlaneShifters.ODD;

/**
 * A shortcut for the {@link PlaneShifters}: each word is laid into a line whole, at the position of its load.
 *
 * <p>It is exact because a shift register gives out just its sixteen bits and then zeros, unless the next load overwrites
 * them. What is left beyond the end of the stretch goes back into the registers.
 */
final class PlaneLine {
    /** The plane bits of each position's first hires pixel. */
    final long[] left = new long[Lanes.BLOCKS];

    /** Those of its second, which are laid only in hires. */
    final long[] right = new long[Lanes.BLOCKS];

    private final Row row;
    private final PlaneShifters shifters;
    private final int[] arrivals = new int[Spans.END + 1];
    private final long[] runLeft = new long[Lanes.BLOCKS];
    private final long[] runRight = new long[Lanes.BLOCKS];
    private int arrivalCount;
    private int nextArrival;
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
        arrivalCount = 0;
        for (int at = from; at < to; ) {
            int control = s.controls.next();
            int arrival = s.arrivals.next();
            int next = Math.max(at, Math.min(Math.min(control, arrival), to - 1));
            if (s.waiting != 0) {
                load(at, next);
            }
            while (s.controls.next() <= next) {
                s.takeControl();
            }
            if (arrival <= next) {
                arrivals[arrivalCount++] = next;
                do {
                    s.takeArrival();
                } while (s.arrivals.next() <= next);
                next = layRun(next, Math.min(s.controls.next(), to - 1));
            }
            at = next + 1;
        }
        arrivals[arrivalCount] = Row.NEVER;
        nextArrival = 0;
        keepRest(to);
    }

    /** Returns the first position from one at which a write to BPL1DAT arrived. Positions must not go back. */
    int nextArrival(int from) {
        while (arrivals[nextArrival] < from) {
            nextArrival++;
        }
        return arrivals[nextArrival];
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
     * Takes the words that follow the one just arrived at the shifters' own period, before a position. Each is loaded right
     * behind the last, so they are laid as one piece. Returns the position at which the last arrived; that one still waits.
     */
    private int layRun(int first, int limit) {
        PlaneShifters s = shifters;
        boolean hires = s.shiftsHires;
        int period = hires ? 8 : 16;
        if (hires != (s.con0 >= PlaneShifters.HIRES)
                || first + period >= limit
                || s.arrivals.next() != first + period) {
            return first;
        }
        long enabled = s.enabledPlanes() * Lanes.EACH;
        int blocks = 0;
        int at = first;
        do {
            long high = s.heldFirst & enabled;
            long low = s.heldSecond & enabled;
            if (hires) {
                runRight[blocks] = Lanes.evenLanes(high >>> 8, low >>> 8);
                runLeft[blocks++] = Lanes.evenLanes(high, low);
            } else {
                runLeft[blocks++] = high;
                runLeft[blocks++] = low;
            }
            s.takeArrival();
            at += period;
            arrivals[arrivalCount++] = at;
        } while (at + period < limit && s.arrivals.next() == at + period);
        hasLeft = true;
        hasRight |= hires;
        int odd = first + 1 + s.untilLoad(ODD, first + 1 + row.drift);
        int even = first + 1 + s.untilLoad(EVEN, first + 1 + row.drift);
        copyRun(blocks, odd, odd == even ? ODD | EVEN : ODD);
        if (odd != even) {
            copyRun(blocks, even, EVEN);
        }
        return at;
    }

    private void copyRun(int blocks, int at, int planes) {
        Lanes.copy(runLeft, blocks, left, at, planes * Lanes.EACH);
        if (shifters.shiftsHires) {
            Lanes.copy(runRight, blocks, right, at, planes * Lanes.EACH);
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
