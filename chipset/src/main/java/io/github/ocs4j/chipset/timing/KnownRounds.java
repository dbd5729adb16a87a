package io.github.ocs4j.chipset.timing;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A shortcut within {@link RepeatedReads}: how a wait loop got through a set of free slots is remembered, since most
 * lines are like an earlier one.
 *
 * <p>It is exact because an entry is found only by everything that the way through depends on.
 */
final class KnownRounds {
    static final int SHAPE_BITS = 10;

    private static final int ENTRY_BITS = 10;
    private static final int SHAPES = 16;

    // An entry's longs.
    private static final int SLOTS = 0;
    private static final int CONDITIONS = 1;
    private static final int TAKEN = 2;
    private static final int OUTCOME = 3;

    private final long[] entries = new long[4 << ENTRY_BITS];

    /** The timings of recent loops: their steps' gaps and kinds. */
    private final int[][] timings = new int[SHAPES][ReadPattern.CAPACITY + 1];

    private final int[] numbers = new int[SHAPES];
    private @Nullable ReadPattern numbered;
    private int lastNumber;
    private int at;

    /** Gives a pattern the number that all patterns of its timing have. None is 0, which empty entries have. */
    void number(ReadPattern pattern) {
        if (pattern == numbered && pattern.numberedBy == this) {
            return;
        }
        int hash = 0;
        for (int step = 0; step <= pattern.size; step++) {
            hash = (hash + timing(pattern, step)) * 0x9E3779B1;
        }
        int place = hash >>> 28;
        int differences = numbers[place] == 0 ? 1 : 0;
        for (int step = 0; step <= pattern.size; step++) {
            differences |= timings[place][step] ^ timing(pattern, step);
            timings[place][step] = timing(pattern, step);
        }
        if (differences != 0) {
            if (++lastNumber == 1 << SHAPE_BITS) {
                Arrays.fill(entries, 0);
                Arrays.fill(numbers, 0);
                lastNumber = 1;
            }
            numbers[place] = lastNumber;
        }
        pattern.shape = numbers[place];
        pattern.numberedBy = this;
        numbered = pattern;
    }

    private static int timing(ReadPattern pattern, int step) {
        return pattern.gaps[step] << 4 | pattern.kinds[step];
    }

    /** Looks for an entry, and returns whether it is there. If not, {@link #keep} must follow. */
    boolean find(long slots, long conditions) {
        long hash = (slots * 0x9E3779B97F4A7C15L + conditions) * 0xD6E8FEB86659FD93L;
        at = 4 * (int) (hash >>> (Long.SIZE - ENTRY_BITS));
        if (entries[at + SLOTS] == slots && entries[at + CONDITIONS] == conditions) {
            return true;
        }
        entries[at + SLOTS] = slots;
        entries[at + CONDITIONS] = conditions;
        return false;
    }

    void keep(long taken, int outcome) {
        entries[at + TAKEN] = taken;
        entries[at + OUTCOME] = outcome;
    }

    long taken() {
        return entries[at + TAKEN];
    }

    int outcome() {
        return (int) entries[at + OUTCOME];
    }
}
