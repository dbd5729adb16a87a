package io.github.ocs4j.chipset.paula;

/** The last cells that a drive has given, so that looking ahead and then shifting them in asks it only once. */
final class CellWindow {
    /** Enough for the furthest {@link SyncSearch}. */
    private static final int WORDS = 64;

    /** A ring of words, each with the one before it in its upper half. */
    private final int[] pairs = new int[WORDS];

    /** The window holds the cells from one up to another. */
    private long from;

    private long to;

    /** Returns what {@link DiskLines#read} does. */
    int read(DiskLines drive, long first) {
        if ((first < from || first + 16 > to) && !extend(drive, first)) {
            return DiskLines.NO_DISK;
        }
        int later = (int) (to - first) - 16;
        return pairs[place(to - (later & ~15))] >>> (later & 15) & 0xFFFF;
    }

    /** Returns where the word that ends before a cell is kept. */
    private static int place(long end) {
        return (int) end >> 4 & (WORDS - 1);
    }

    private boolean extend(DiskLines drive, long first) {
        if (first < from || first > to) {
            from = first;
            to = first;
        }
        int next = drive.read(to);
        if (next == DiskLines.NO_DISK) {
            clear();
            return false;
        }
        pairs[place(to + 16)] = pairs[place(to)] << 16 | next;
        to += 16;
        from = Math.max(from, to - 16 * WORDS);
        return true;
    }

    /** Call this when the drive may give other cells. */
    void clear() {
        from = to;
    }
}
