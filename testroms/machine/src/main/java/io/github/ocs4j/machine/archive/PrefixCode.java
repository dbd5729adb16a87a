package io.github.ocs4j.machine.archive;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A canonical Huffman code: shorter codes come first, and equally long ones go by their symbols. */
final class PrefixCode {
    private static final int LONGEST = 31;

    /** The fixed code for the upper six bits of a distance, in LHarc and in DMS's Medium and Deep. */
    static final PrefixCode DISTANCES = withCounts(0, 0, 0, 1, 3, 8, 12, 24, 16);

    private final int[] counts;
    private final int[] symbols;

    private PrefixCode(int[] counts, int[] symbols) {
        this.counts = Arrays.copyOf(counts, LONGEST + 1);
        this.symbols = symbols;
    }

    /** Takes each symbol's length in bits; 0 leaves it out. */
    static PrefixCode of(int[] lengths) {
        int[] counts = new int[LONGEST + 1];
        for (int length : lengths) {
            Damage.unless(length <= LONGEST, "a Huffman code is too long");
            counts[length]++;
        }
        counts[0] = 0;
        int[] next = new int[LONGEST + 1];
        for (int length = 1; length <= LONGEST; length++) {
            next[length] = next[length - 1] + counts[length - 1];
        }
        int[] symbols = new int[lengths.length];
        for (int symbol = 0; symbol < lengths.length; symbol++) {
            if (lengths[symbol] > 0) {
                symbols[next[lengths[symbol]]++] = symbol;
            }
        }
        return new PrefixCode(counts, symbols);
    }

    /** Returns the code of a block that has just one symbol, which takes no bits. */
    static PrefixCode only(int symbol) {
        return new PrefixCode(new int[] {1}, new int[] {symbol});
    }

    private static PrefixCode withCounts(int... counts) {
        return new PrefixCode(
                counts, IntStream.range(0, IntStream.of(counts).sum()).toArray());
    }

    int read(BitReader in) {
        long rank = 0;
        int passed = 0;
        for (int length = 0; rank >= counts[length]; length++) {
            Damage.unless(length < LONGEST, "a Huffman code is not in its table");
            passed += counts[length];
            rank = 2 * (rank - counts[length]) + in.bit();
        }
        return symbols[passed + (int) rank];
    }
}
