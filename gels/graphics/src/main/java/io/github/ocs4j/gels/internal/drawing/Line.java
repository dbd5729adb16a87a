package io.github.ocs4j.gels.internal.drawing;

import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.structure.Area;

/** The pixels of a line, numbered from 0, as the blitter's line mode picks them. */
record Line(int x0, int y0, int x1, int y1) {
    /** The coordinates that C's words hold, and a little more. */
    static final int REACH = 1 << 20;

    Line {
        Check.range("x", Math.abs(x0) > Math.abs(x1) ? x0 : x1, -REACH, REACH);
        Check.range("y", Math.abs(y0) > Math.abs(y1) ? y0 : y1, -REACH, REACH);
    }

    boolean isSteep() {
        return Math.abs(y1 - y0) > Math.abs(x1 - x0);
    }

    /** Returns the number of the last pixel. */
    int major() {
        return Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
    }

    int minor() {
        return Math.min(Math.abs(x1 - x0), Math.abs(y1 - y0));
    }

    /** Returns how many of the steps up to a pixel are diagonal. */
    int diagonals(int pixel) {
        return pixel == 0 ? 0 : (int) ((2L * minor() * pixel + major()) / (2L * major()));
    }

    /** Returns the error term at a pixel. The next step is diagonal unless it is negative. */
    long error(int pixel) {
        return 2L * minor() * (pixel + 1) - major() - 2L * major() * diagonals(pixel);
    }

    int x(int pixel) {
        return x0 + Integer.signum(x1 - x0) * (isSteep() ? diagonals(pixel) : pixel);
    }

    int y(int pixel) {
        return y0 + Integer.signum(y1 - y0) * (isSteep() ? pixel : diagonals(pixel));
    }

    /** Returns the first pixel that has not yet to reach an area, or with {@code beyond} the first that has left it. */
    int first(Area area, boolean beyond) {
        int low = 0;
        int high = major() + 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            int across = side(x(middle), area.left, area.width, x1 < x0);
            int down = side(y(middle), area.top, area.height, y1 < y0);
            if (beyond ? across > 0 || down > 0 : across >= 0 && down >= 0) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    Line downwards() {
        return y1 < y0 ? new Line(x1, y1, x0, y0) : this;
    }

    Line moved(int dx, int dy) {
        return new Line(x0 + dx, y0 + dy, x1 + dx, y1 + dy);
    }

    private static int side(int at, int start, int size, boolean backwards) {
        int side = at < start ? -1 : at >= start + size ? 1 : 0;
        return backwards ? -side : side;
    }
}
