package io.github.ocs4j.chipset.paula;

/** The disk data lines as Paula sees them: numbered MFM cells, and when each passes the head. */
public interface DiskLines {
    /** What {@link #read} returns while no disk turns. */
    int NO_DISK = -1;

    /** The colour clocks of a cell that Paula writes. */
    int CELL_CLOCKS = 7;

    /** Lines with no drive on them. */
    DiskLines OPEN = new DiskLines() {};

    /** Returns 16 cells, the first in bit 15, or {@link #NO_DISK}. */
    default int read(long firstCell) {
        return NO_DISK;
    }

    /** Takes 16 cells, the first in bit 15. */
    default void write(long firstCell, int cells) {}

    /** Returns the cell that is under the head at a clock. */
    default long cellAt(long clock) {
        return clock / CELL_CLOCKS;
    }

    /** Returns the first clock at which a cell is under the head. */
    default long clockOf(long cell) {
        return cell * CELL_CLOCKS;
    }
}
