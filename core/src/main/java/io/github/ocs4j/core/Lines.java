package io.github.ocs4j.core;

/** How the lines of a {@link Frame} become the rows of a picture. */
public enum Lines {
    /** One row for each line. */
    SINGLE,
    /** Two rows for each line, which makes a hires pixel about square. */
    DOUBLED,
    /**
     * As {@link #DOUBLED}, but an interlaced field fills only its own rows: the even ones if it is long. Give every
     * field the same picture.
     */
    WOVEN;

    /** Returns the height of the picture that a crop becomes. */
    public int rows(Crop crop) {
        return this == SINGLE ? crop.height() : 2 * crop.height();
    }

    int firstRow(Frame frame, int line) {
        return this == SINGLE ? line : 2 * line + (repeats(frame) || frame.isLong() ? 0 : 1);
    }

    boolean repeats(Frame frame) {
        return this == DOUBLED || (this == WOVEN && !frame.isInterlaced());
    }

    void check(Frame frame, Crop crop, int length, int offset, int stride) {
        int height = frame.height() + (frame.isLong() ? 0 : 1);
        if (crop.width() > frame.width() - crop.x() || crop.height() > height - crop.y()) {
            throw new IllegalArgumentException(crop + " is outside the frame of " + frame.width() + " by " + height);
        }
        if (offset < 0) {
            throw new IllegalArgumentException("offset must not be negative, but is " + offset);
        }
        if (stride < crop.width()) {
            throw new IllegalArgumentException("stride must be at least " + crop.width() + ", not " + stride);
        }
        long needed = offset + (rows(crop) - 1L) * stride + crop.width();
        if (length < needed) {
            throw new IllegalArgumentException(
                    "argb holds " + length + " pixels, too few for " + crop + ", which needs " + needed);
        }
    }
}
