package io.github.ocs4j.gels.mixer;

/**
 * A rectangle of pixels, which is empty if a side is 0.
 *
 * @param x the first column
 * @param y the first row
 * @param width the number of columns
 * @param height the number of rows
 */
public record Rect(int x, int y, int width, int height) {
    static final Rect EMPTY = new Rect(0, 0, 0, 0);

    /** Refuses a negative side, and an edge beyond the range of an int. */
    public Rect {
        if (width < 0 || height < 0 || x > Integer.MAX_VALUE - width || y > Integer.MAX_VALUE - height) {
            throw new IllegalArgumentException("no rectangle is " + width + " by " + height + " at " + x + ", " + y);
        }
    }

    /** Returns the first column to the right of this. */
    public int right() {
        return x + width;
    }

    /** Returns the first row below this. */
    public int bottom() {
        return y + height;
    }

    /** Returns whether this holds no pixel. */
    public boolean isEmpty() {
        return width == 0 || height == 0;
    }

    /** Returns a rectangle of this size at another place. */
    public Rect at(int x, int y) {
        return new Rect(x, y, width, height);
    }

    /** Returns the pixels that are in both. */
    public Rect intersection(Rect other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        int right = Math.min(right(), other.right());
        int bottom = Math.min(bottom(), other.bottom());
        return right <= left || bottom <= top ? EMPTY : new Rect(left, top, right - left, bottom - top);
    }

    Rect union(Rect other) {
        int left = Math.min(x, other.x);
        int top = Math.min(y, other.y);
        return new Rect(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }
}
