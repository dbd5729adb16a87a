package io.github.ocs4j.chipset.paula;

/**
 * A shortcut: looks ahead on the disk for the next match of DSKSYNC, so that the cells before it can be shifted in
 * late, and many at a time.
 *
 * <p>It is exact because only a match can interrupt or start a read, and the search is made again whenever the drive or
 * a register changes.
 */
final class SyncSearch {
    /** How many bits are looked through after a change, which another may soon follow. It is more than a line. */
    static final int NEAR = 48;

    /** How many are looked through once those have passed. */
    static final int FAR = 16 * NEAR;

    /** No cell before this one makes the shifter equal DSKSYNC. */
    long noMatchBefore;

    private final CellWindow window;

    SyncSearch(CellWindow window) {
        this.window = window;
    }

    /** Call this when the drive may give other cells. */
    void forget() {
        window.clear();
        noMatchBefore = 0;
    }

    /** Returns how many cells, a bit each, are sure to bring no match: a multiple of {@link #NEAR}, up to a limit. */
    int passPlainCells(DiskLines drive, long cell, int shifter, int sync, int limit) {
        long recent = shifter;
        int passed = 0;
        // A disk may begin to turn unannounced, so the search goes no further once there is none.
        for (int cells = 0; passed < limit && cells != DiskLines.NO_DISK; passed += NEAR) {
            for (int ahead = passed; ahead < passed + NEAR; ahead += 16) {
                cells = window.read(drive, cell + ahead);
                recent = recent << 16 | Math.max(cells, 0);
            }
            if (matches(recent, NEAR, sync)) {
                break;
            }
        }
        noMatchBefore = cell + passed;
        return passed;
    }

    /**
     * Returns the number of bits up to the start of a match, or {@link #NEAR} if that is less.
     *
     * @param isEqual whether a match is under way, which must end first
     */
    int bitsToMatch(DiskLines drive, long cell, int width, int shifter, int sync, boolean isEqual) {
        int word = shifter;
        boolean equal = isEqual;
        int cells = 0;
        for (int bits = 0; bits < NEAR; bits++) {
            int used = (bits * width) & 15;
            if (used == 0) {
                cells = Math.max(window.read(drive, cell + (long) bits * width), 0);
            }
            word = (word << 1 | bit(cells, used, width)) & 0xFFFF;
            if (word == sync && !equal) {
                return bits + 1;
            }
            equal = word == sync;
        }
        return NEAR;
    }

    /** Returns whether the shifter equals DSKSYNC with any of the last so many cells. */
    static boolean matches(long recent, int cells, int sync) {
        long found = (1L << cells) - 1;
        for (int bit = 0; bit < 16; bit++) {
            found &= (recent >> bit) ^ ((sync >> bit & 1) - 1L);
        }
        return found != 0;
    }

    /** Returns the bit that one or two of 16 cells make, after some have been used. */
    static int bit(int cells, int used, int width) {
        return ((cells >> (16 - used - width)) & ((1 << width) - 1)) == 0 ? 0 : 1;
    }
}
