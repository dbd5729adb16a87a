package io.github.ocs4j.gels;

/**
 * The pixels between two corners, both included.
 *
 * @param minX the first column
 * @param minY the first row
 * @param maxX the last column
 * @param maxY the last row
 */
public record Rectangle(int minX, int minY, int maxX, int maxY) {
    /** Returns the number of columns. */
    public int width() {
        return maxX - minX + 1;
    }

    /** Returns the number of rows. */
    public int height() {
        return maxY - minY + 1;
    }
}
