package io.github.ocs4j.viewer;

import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Lines;
import io.github.ocs4j.core.VideoStandard;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** What the window shows: two rows for each line, which interlace fills from alternate fields. Two threads share it. */
final class Picture {
    /** Where DIWSTRT $2C81 puts a display window in a {@link Frame}. */
    private static final int WINDOW_COLUMN = 2 * 0x81;

    private static final int WINDOW_LINE = 0x2C;

    private final Crop crop;
    private final BufferedImage image;
    private final int[] rows;

    Picture(VideoStandard video) {
        crop = video.dump();
        image = new BufferedImage(width(), height(), BufferedImage.TYPE_INT_RGB);
        rows = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    int width() {
        return crop.width();
    }

    int height() {
        return 2 * crop.height();
    }

    synchronized void update(Frame frame) {
        frame.toArgb(crop, Lines.WOVEN, rows, 0, width());
    }

    /** Returns the largest area of the picture's shape in the middle of a component. */
    Rectangle fit(int width, int height) {
        double scale = Math.min((double) width / width(), (double) height / height());
        int shownWidth = Math.max((int) Math.round(width() * scale), 1);
        int shownHeight = Math.max((int) Math.round(height() * scale), 1);
        return new Rectangle((width - shownWidth) / 2, (height - shownHeight) / 2, shownWidth, shownHeight);
    }

    synchronized void paint(Graphics graphics, Rectangle area) {
        graphics.drawImage(image, area.x, area.y, area.width, area.height, null);
    }

    /** Returns the lores pixel under a point of a component, from the corner of the standard display window. */
    Point pixelAt(Point point, Rectangle area) {
        int column = Math.floorDiv((point.x - area.x) * width(), area.width) + crop.x() - WINDOW_COLUMN;
        int row = Math.floorDiv((point.y - area.y) * height(), area.height);
        return new Point(column >> 1, (row >> 1) + crop.y() - WINDOW_LINE);
    }
}
