package io.github.ocs4j.chipset.denise;

/**
 * The row that is being drawn. Time is counted in lores pixels, two to a slot. A position is a time within the row, and
 * equals Denise's horizontal counter as long as Agnus's strobes keep that in step.
 */
final class Row {
    static final int NEVER = 1 << 20;

    /** A row begins one slot after Agnus's line does, with the counter at this value. */
    static final int START = 2;

    /** The first position that a frame holds. */
    static final int FIRST_VISIBLE = 0x5C;

    /** The first position beyond a frame. */
    static final int WIDTH = 456;

    /** Stands for a row that no frame holds. */
    static final int HIDDEN = -1;

    static final int COUNTER_MASK = 0x1FF;

    /** The time of position 0. */
    int origin;

    int line;

    /** What the counter is ahead of the position. */
    int drift;

    /** The field's pixels, and the index of position 0 among them. */
    int[] pixels;

    int base = HIDDEN;

    Row(int[] pixels) {
        this.pixels = pixels;
    }

    int counter(int position) {
        return (position + drift) & COUNTER_MASK;
    }

    /** Returns the first position from {@code from} at which the counter has a value. */
    int match(int value, int from) {
        return from + ((value - drift - from) & COUNTER_MASK);
    }

    boolean holds(int position) {
        return base != HIDDEN && position >= FIRST_VISIBLE && position < WIDTH;
    }
}
