package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.StateCodec;

/** The three flip-flops that the horizontal counter sets and clears: blanking, the display window and the border. */
final class Window {
    static final int BLANK_START = 0x10;
    static final int BLANK_END = Row.FIRST_VISIBLE;

    /** From the start of blanking to here, a write to BPL1DAT does not lift the border. */
    private static final int BORDER_HELD_UNTIL = 0x56;

    int start;
    int stop = 0x100;
    boolean isOpen;
    boolean isBlank;

    /** The border covers each line, sprites included, until its first write to BPL1DAT. */
    boolean hasPlanes;

    void compare(int counter) {
        if (counter == (isOpen ? stop : start)) {
            isOpen = !isOpen;
        }
        if (counter == BLANK_START) {
            isBlank = true;
            hasPlanes = false;
        } else if (counter == BLANK_END) {
            isBlank = false;
        }
    }

    /** Returns the first position from {@code from} at which blanking changes anything. */
    int nextBlankingEdge(Row row, int from) {
        int edge = row.match(isBlank && !hasPlanes ? BLANK_END : BLANK_START, from);
        return isBlank && hasPlanes ? Math.min(edge, row.match(BLANK_END, from)) : edge;
    }

    /** Returns the first position from {@code from} at which the window opens or closes. */
    int nextWindowEdge(Row row, int from) {
        return row.match(isOpen ? stop : start, from);
    }

    void passWindowEdges(Row row, int from, int to) {
        for (int at = nextWindowEdge(row, from); at < to; at = nextWindowEdge(row, at + 1)) {
            isOpen = !isOpen;
        }
    }

    /** Takes a write to BPL1DAT. */
    void planesArrive(int counter) {
        hasPlanes |= counter < BLANK_START || counter >= BORDER_HELD_UNTIL;
    }

    boolean isBorder() {
        return !isOpen || !hasPlanes;
    }

    void state(StateCodec codec) {
        start = codec.u8(start);
        stop = 0x100 | codec.u8(stop & 0xFF);
        isOpen = codec.bool(isOpen);
        isBlank = codec.bool(isBlank);
        hasPlanes = codec.bool(hasPlanes);
    }
}
