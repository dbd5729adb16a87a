package io.github.ocs4j.gels.internal.drawing;

import io.github.ocs4j.gels.internal.chip.Check;

/** The pixels whose centres lie in an ellipse that reaches half a pixel beyond its radii. */
record Ellipse(int x, int y, int radiusX, int radiusY) {
    Ellipse {
        Check.range("a radius", radiusX, 0, Short.MAX_VALUE);
        Check.range("a radius", radiusY, 0, Short.MAX_VALUE);
    }

    Line diagonal() {
        return new Line(x - radiusX, y - radiusY, x + radiusX, y + radiusY);
    }

    /** Inverts the dots between which the blitter fills this. Those on the right stay within the last column. */
    void dots(Bits bits) {
        int last = bits.left + bits.width - 1;
        for (int row = bits.top; row < bits.top + bits.height; row++) {
            if (reach(row) >= 0) {
                bits.flip(Math.min(x - reach(row) - 1, last), row);
                bits.flip(Math.min(x + reach(row), last), row);
            }
        }
    }

    /** Sets the pixels that have a neighbour outside. */
    void rim(Bits bits) {
        for (int row = bits.top; row < bits.top + bits.height; row++) {
            int outer = reach(row);
            for (int dx = Math.min(outer, Math.min(reach(row - 1), reach(row + 1)) + 1); dx <= outer && dx >= 0; dx++) {
                bits.set(x - dx, row);
                bits.set(x + dx, row);
            }
        }
    }

    /** Returns how far a row reaches to each side, or -1. */
    private int reach(int row) {
        double down = (row - y) / (radiusY + 0.5);
        return Math.abs(down) > 1 ? -1 : (int) ((radiusX + 0.5) * Math.sqrt(1 - down * down));
    }
}
