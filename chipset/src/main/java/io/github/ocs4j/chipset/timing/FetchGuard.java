package io.github.ocs4j.chipset.timing;

/**
 * The RAM that lagging fetches may still read in this line. A write there must wait for the fetches that have
 * been put off. Any answer may be a false alarm, which only makes them early.
 */
final class FetchGuard {
    private static final int PAGE_BITS = 7;

    /** No channel fetches more than this many bytes in a row within a line. */
    private static final int REACH = 1 << PAGE_BITS;

    /** The smallest chip RAM, so that an address that wraps finds its mark. */
    private static final int SMALLEST_RAM = 256 * 1024;

    private static final int PAGES = SMALLEST_RAM / REACH;

    private final byte[] marks = new byte[PAGES];
    private byte mark = 1;

    void clear() {
        mark++;
    }

    /** Watches {@link #REACH} bytes. */
    void watch(int start) {
        marks[start >> PAGE_BITS & (PAGES - 1)] = mark;
        marks[(start + REACH - 1) >> PAGE_BITS & (PAGES - 1)] = mark;
    }

    boolean isWatched(int address) {
        return marks[address >> PAGE_BITS & (PAGES - 1)] == mark;
    }
}
