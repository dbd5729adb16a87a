package io.github.ocs4j.chipset.bus;

/**
 * Keeps writes to RAM in order with the plane and sprite fetches that Agnus has put off. It marks the pages that those
 * may read in this line, and a write to such a page has them made first. A stale mark only makes them early.
 */
public final class FetchGuard {
    private static final int PAGE_BITS = 7;

    /** A range of up to this many bytes lies in the pages of its two ends. */
    public static final int PAGE = 1 << PAGE_BITS;

    /** The pages of the smallest chip RAM, so that an address that wraps finds its mark. */
    private static final int PAGES = 256 * 1024 / PAGE;

    private final byte[] marks = new byte[PAGES];
    private byte mark = 1;
    private Runnable catchUp = () -> {};

    public void connect(Runnable catchUp) {
        this.catchUp = catchUp;
    }

    public void clear() {
        mark++;
    }

    public void watch(int first, int last) {
        marks[first >> PAGE_BITS & (PAGES - 1)] = mark;
        marks[last >> PAGE_BITS & (PAGES - 1)] = mark;
    }

    public boolean isWatched(int address) {
        return marks[address >> PAGE_BITS & (PAGES - 1)] == mark;
    }

    public void beforeWrite(int address) {
        if (isWatched(address)) {
            catchUp.run();
        }
    }
}
