package io.github.ocs4j.chipset.paula;

/** The last 64 cells that a drive has given, so that looking ahead and then shifting them in asks it only once. */
final class CellWindow {
    private long cells;

    /** The window holds the cells from one up to another, the last of them lowest. */
    private long from;

    private long to;

    /** Returns what {@link DiskLines#read} does. */
    int read(DiskLines drive, long first) {
        if (first < from || first > to) {
            from = first;
            to = first;
        }
        if (first + 16 > to) {
            int next = drive.read(to);
            if (next == DiskLines.NO_DISK) {
                clear();
                return next;
            }
            cells = cells << 16 | next;
            to += 16;
            from = Math.max(from, to - Long.SIZE);
        }
        return (int) (cells >>> (to - first - 16)) & 0xFFFF;
    }

    /** Call this when the drive may give other cells. */
    void clear() {
        from = to;
    }
}
