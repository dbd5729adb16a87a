package io.github.ocs4j.chipset.copper;

import io.github.ocs4j.chipset.agnus.BeamCounters;

/**
 * The test that a WAIT or SKIP makes of the beam. A turn sees the counters as they were two colour clocks earlier, so
 * the columns go on to $E0, and the turn in slot $E1 sees column 0 of the same line. docs/timing.md has the diagram.
 */
final class Comparator {
    private static final int LAG = 2;

    /** The line's top bit has no mask bit: that place holds BFD. */
    private static final int TOP_BIT = 0x80;

    private final BeamCounters beam;
    private int line;
    private int column;
    private int lineMask;
    private int columnMask;

    Comparator(BeamCounters beam) {
        this.beam = beam;
    }

    /** Takes the two words of an instruction. */
    void load(int position, int masks) {
        lineMask = masks >> 8 | TOP_BIT;
        columnMask = masks & 0xFE;
        line = position >> 8 & lineMask;
        column = position & columnMask;
    }

    boolean isReached(int slot) {
        int linesPast = (beam.line & lineMask) - line;
        return linesPast > 0 || (linesPast == 0 && (beam.counterAt(slot - LAG) & columnMask) >= column);
    }

    /** Returns a slot of this line before which the position is not reached. */
    int earliestSlot() {
        int linesPast = (beam.line & lineMask) - line;
        if (linesPast != 0) {
            return linesPast > 0 ? 0 : Copper.ASLEEP;
        }
        return column + LAG - BeamCounters.COUNTER_LEAD;
    }
}
