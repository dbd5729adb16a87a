package io.github.ocs4j.gels.figure;

import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.Rectangle;

/** A limb's image, scaled by a factor on each axis, where below 0 mirrors, and then turned about its hot spot. */
record Rotation(IndexedImage image, double degrees, double scaleX, double scaleY) {
    /** Moves each sample off the edges between pixels, where rounding errors would pick the side. */
    private static final double NUDGE = 1e-6;

    /** Returns the pixels whose centres the image covers, from its hot spot. */
    Rectangle bounds() {
        double left = Double.MAX_VALUE;
        double top = Double.MAX_VALUE;
        double right = -Double.MAX_VALUE;
        double bottom = -Double.MAX_VALUE;
        for (int corner = 0; corner < 4; corner++) {
            double x = corner % 2 == 0 ? 0 : image.width();
            double y = corner < 2 ? 0 : image.height();
            Point point = new Point(x - image.hotX() - 0.5, y - image.hotY() - 0.5)
                    .scaled(scaleX, scaleY)
                    .rotated(degrees);
            left = Math.min(left, point.x());
            top = Math.min(top, point.y());
            right = Math.max(right, point.x());
            bottom = Math.max(bottom, point.y());
        }
        return new Rectangle(
                pixel(left),
                pixel(top),
                Math.max(pixel(left), pixel(right) - 1),
                Math.max(pixel(top), pixel(bottom) - 1));
    }

    /** Resamples the image, given in pens, to the size of {@link #bounds}, nearest neighbour. */
    IndexedImage render(IndexedImage pens) {
        Rectangle box = bounds();
        Point across = new Point(1, 0).rotated(-degrees).scaled(1 / scaleX, 1 / scaleY);
        Point down = new Point(0, 1).rotated(-degrees).scaled(1 / scaleX, 1 / scaleY);
        return IndexedImage.of(box.width(), box.height(), new int[0], (column, row) -> {
            double x = box.minX() + column + NUDGE;
            double y = box.minY() + row + NUDGE;
            int u = (int) Math.round(x * across.x() + y * down.x()) + image.hotX();
            int v = (int) Math.round(x * across.y() + y * down.y()) + image.hotY();
            boolean inside = u >= 0 && v >= 0 && u < image.width() && v < image.height();
            return inside && pens.isOpaque(u, v) ? pens.index(u, v) : -1;
        });
    }

    private static int pixel(double edge) {
        return (int) Math.ceil(edge - NUDGE);
    }
}
