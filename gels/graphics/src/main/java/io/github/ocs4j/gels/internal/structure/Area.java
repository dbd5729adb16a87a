package io.github.ocs4j.gels.internal.structure;

import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.Rectangle;

/** A reusable rectangle, cut to what a RastPort may draw in. */
public final class Area {
    public int left;
    public int top;
    public int width;
    public int height;

    public void set(int left, int top, int width, int height) {
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
    }

    /** Sets this to the drawable part of a rectangle, and returns whether there is any. */
    public boolean clip(RastPort rp, int x, int y, long fullWidth, long fullHeight) {
        left = Math.max(x, 0);
        top = Math.max(y, 0);
        long right = Math.min(x + fullWidth, rp.bitMap().width());
        long bottom = Math.min(y + fullHeight, rp.bitMap().rows);
        Rectangle clip = rp.clip;
        if (clip != null) {
            left = Math.max(left, clip.minX());
            top = Math.max(top, clip.minY());
            right = Math.min(right, clip.maxX() + 1L);
            bottom = Math.min(bottom, clip.maxY() + 1L);
        }
        width = (int) Math.max(0, right - left);
        height = (int) Math.max(0, bottom - top);
        return width > 0 && height > 0;
    }

    public boolean overlaps(Area other) {
        return left < other.left + other.width
                && other.left < left + width
                && top < other.top + other.height
                && other.top < top + height;
    }
}
