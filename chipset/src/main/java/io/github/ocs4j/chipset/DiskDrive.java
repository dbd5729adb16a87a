package io.github.ocs4j.chipset;

/**
 * What is on Paula's disk data lines: the selected drive, as a stream of MFM cells. Cell {@code n} passes the head at
 * colour clock {@code n * CELL_CLOCKS} unless {@link #cellAt} says otherwise, so a drive shows cell {@code n %
 * trackLength} of its track; 101,344 cells make a turn at 300 rpm. Motor, step, side and select are the host's
 * business, which calls {@link Ports#diskWillChange()} before any of them changes.
 */
public interface DiskDrive {
    /** The colour clocks of one cell, about 2 microseconds. */
    int CELL_CLOCKS = 7;

    /** What {@link #read} returns while no disk turns in a selected drive. */
    int NO_DISK = -1;

    /**
     * Returns 16 cells, the first in bit 15, or {@link #NO_DISK}. Paula reads up to 1,024 cells ahead and reads cells
     * again, so this must have no side effect.
     */
    int read(long firstCell);

    /** Takes 16 cells, the first in bit 15. A drive that cannot write ignores them. */
    void write(long firstCell, int cells);

    /**
     * Returns the cell that is under the head at a colour clock. A drive whose cells have other lengths overrides this
     * and {@link #clockOf}; Paula's clock follows the cells, as its PLL does within limits.
     */
    default long cellAt(long clock) {
        return clock / CELL_CLOCKS;
    }

    /** Returns the first clock at which {@link #cellAt} gives a cell or a later one. */
    default long clockOf(long cell) {
        return cell * CELL_CLOCKS;
    }
}
