package io.github.ocs4j.gels.world;

/**
 * How a window on the world lies in a plane. It is one word wider than the view, and slides along the plane as the view
 * goes right: what leaves one row on the left becomes the end of the row above. Downwards its rows form a ring, which
 * the plane holds twice, so that the view and every Bob lie in one piece. A low map is simply held whole.
 *
 * @param width the window's width in pixels
 * @param rows its height
 * @param planeRows the rows that hold it
 * @param slack how many pixels it can slide, before it must be drawn anew
 */
record Layout(int width, int rows, int planeRows, int slack) {
    /** Windows move by this many pixels, across and down. */
    static final int STEP = 16;

    private static final int MOST_SLACK = 1 << 15;

    static Layout of(int viewWidth, int viewHeight, TileMap map) {
        int ring = roundUp(viewHeight) + STEP;
        int whole = Math.max(map.height(), viewHeight);
        boolean low = whole <= ring + 4 * STEP;
        return new Layout(
                roundUp(viewWidth) + STEP,
                low ? whole : ring,
                low ? whole : 2 * ring - STEP,
                Math.min(roundUp(map.width()), MOST_SLACK));
    }

    boolean isRing() {
        return planeRows > rows;
    }

    int allocatedRows() {
        return planeRows + slack / width + 1;
    }

    private static int roundUp(int pixels) {
        return (pixels + STEP - 1) / STEP * STEP;
    }
}
