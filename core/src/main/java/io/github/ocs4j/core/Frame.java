package io.github.ocs4j.core;

/**
 * A read-only view of one field, in beam coordinates. A row is a line. A column is a hires pixel, at twice the
 * horizontal position that DIWSTRT uses, so a window at $2C81 starts at column 258 of row 44.
 *
 * <p>A chipset's frame is valid until the next one completes; {@link #copy()} keeps it.
 */
public interface Frame {
    /** Returns the standard in which this was drawn. */
    VideoStandard video();

    /** Returns the number of fields that completed before this one. */
    long number();

    /** Returns whether this is a long frame, which in interlace holds the upper field. */
    boolean isLong();

    /** Returns whether LACE was set as this field ended. */
    boolean isInterlaced();

    /** Returns the number of columns. */
    int width();

    /** Returns the number of lines. */
    int height();

    /** Returns a colour as 0xRGB. Blanking is black. */
    int pixel(int x, int y);

    /** Writes a part of the frame as opaque ARGB, row by row, at the start of the array. */
    default void toArgb(Crop crop, int[] argb) {
        if (crop.width() > width() - crop.x() || crop.height() > height() - crop.y()) {
            throw new IllegalArgumentException(crop + " is outside the frame of " + width() + " by " + height());
        }
        if (argb.length < crop.width() * crop.height()) {
            throw new IllegalArgumentException("argb holds " + argb.length + " pixels, too few for " + crop);
        }
        int at = 0;
        for (int y = crop.y(); y < crop.y() + crop.height(); y++) {
            for (int x = crop.x(); x < crop.x() + crop.width(); x++) {
                argb[at++] = argb(pixel(x, y));
            }
        }
    }

    /** Returns a frame that never changes. */
    default Frame copy() {
        return new FrameCopy(this);
    }

    /** Widens 0xRGB to opaque 0xFFRRGGBB. */
    static int argb(int colour) {
        return 0xFF000000 | ((colour & 0xF00) << 8 | (colour & 0xF0) << 4 | (colour & 0xF)) * 0x11;
    }
}
