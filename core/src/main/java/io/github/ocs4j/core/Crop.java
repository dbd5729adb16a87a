package io.github.ocs4j.core;

/**
 * A rectangle of a {@link Frame}.
 *
 * @param x the first column, in hires pixels
 * @param y the first line
 * @param width the number of columns
 * @param height the number of lines
 */
public record Crop(int x, int y, int width, int height) {
    /** Refuses a negative corner and an empty size. */
    public Crop {
        if (x < 0 || y < 0 || width < 1 || height < 1) {
            throw new IllegalArgumentException("a crop needs x, y >= 0 and width, height >= 1, not " + x + ", " + y
                    + ", " + width + ", " + height);
        }
    }
}
