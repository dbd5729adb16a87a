package io.github.ocs4j.chipset.denise;

/**
 * A shortcut for hires: eight {@link Lanes} folded so that the two pixels of each position share a byte, the first in
 * its low four bits. Planes 1 to 4 are in the low half of the long, and planes 5 and 6 in the high half.
 *
 * <p>It is exact because folding only moves bits. It sets the sign, which no lanes have, so the two forms can be mixed.
 */
final class Folded {
    private static final long MARK = Long.MIN_VALUE;

    private Folded() {}

    static long fold(long lanes) {
        return MARK | Lanes.nibblePairs(lanes) | Lanes.nibblePairs(lanes >>> 4) << 32;
    }

    /** Returns planes 1 to 4 of a word's eight positions, from its two halves in either form. */
    static long positions(long first, long second) {
        return (first & second) < 0 ? (first & 0xFFFFFFFFL) | second << 32 : ofLanes(first, second);
    }

    private static long ofLanes(long first, long second) {
        return Lanes.nibblePairs(first) | Lanes.nibblePairs(second) << 32;
    }

    /** Returns the lanes of either form. */
    static long unfold(long either) {
        return either < 0 ? unpair(either) | unpair((either ^ MARK) >>> 32) << 4 : either;
    }

    private static long unpair(long pairs) {
        return Lanes.interleave(pairs & Lanes.LOW_NIBBLES, pairs >>> 4 & Lanes.LOW_NIBBLES);
    }
}
