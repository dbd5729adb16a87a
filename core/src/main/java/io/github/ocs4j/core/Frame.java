package io.github.ocs4j.core;

import java.nio.IntBuffer;
import java.util.Arrays;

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

    /**
     * Writes a part of the frame as opaque ARGB, row by row, at the start of the array. A crop may take in the last
     * line of a long frame, which in a short one is black.
     */
    default void toArgb(Crop crop, int[] argb) {
        toArgb(crop, Lines.SINGLE, argb, 0, crop.width());
    }

    /** Writes a part of the frame as opaque ARGB, from an offset in the array and with rows a stride apart. */
    default void toArgb(Crop crop, Lines lines, int[] argb, int offset, int stride) {
        lines.check(this, crop, argb.length, offset, stride);
        for (int line = 0; line < crop.height(); line++) {
            int at = offset + lines.firstRow(this, line) * stride;
            if (crop.y() + line < height()) {
                lineToArgb(crop.x(), crop.y() + line, crop.width(), argb, at);
            } else {
                Arrays.fill(argb, at, at + crop.width(), argb(0));
            }
            if (lines.repeats(this)) {
                System.arraycopy(argb, at, argb, at + stride, crop.width());
            }
        }
    }

    /** Writes a part of the frame as opaque ARGB from a buffer's position, which stays as it is. */
    default void toArgb(Crop crop, Lines lines, IntBuffer argb, int stride) {
        lines.check(this, crop, argb.limit(), argb.position(), stride);
        if (argb.hasArray()) {
            toArgb(crop, lines, argb.array(), argb.arrayOffset() + argb.position(), stride);
            return;
        }
        int[] row = new int[crop.width()];
        for (int line = 0; line < crop.height(); line++) {
            int at = argb.position() + lines.firstRow(this, line) * stride;
            if (crop.y() + line < height()) {
                lineToArgb(crop.x(), crop.y() + line, row.length, row, 0);
            } else {
                Arrays.fill(row, argb(0));
            }
            argb.put(at, row);
            if (lines.repeats(this)) {
                argb.put(at + stride, row);
            }
        }
    }

    /** Writes some pixels of one line as opaque ARGB, from an offset in the array. */
    default void lineToArgb(int x, int y, int count, int[] argb, int offset) {
        for (int i = 0; i < count; i++) {
            argb[offset + i] = argb(pixel(x + i, y));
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
