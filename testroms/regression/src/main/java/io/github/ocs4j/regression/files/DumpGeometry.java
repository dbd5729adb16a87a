package io.github.ocs4j.regression.files;

import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.VideoStandard;
import org.jspecify.annotations.Nullable;

/** Where a dump's pixels are in the frame. An interlaced dump has two rows for each line. */
public record DumpGeometry(Crop crop, boolean woven) {
    /** Returns the geometry of a dump of that size, or null if no dump has it. */
    public static @Nullable DumpGeometry ofSize(int width, int height) {
        for (VideoStandard video : VideoStandard.values()) {
            Crop crop = video.dump();
            if (width == crop.width() && (height == crop.height() || height == 2 * crop.height())) {
                return new DumpGeometry(crop, height != crop.height());
            }
        }
        return null;
    }

    public static void checkPixel(int x, int y, int width, int height) {
        if (x < 0 || y < 0 || x >= width || y >= height) {
            throw new IllegalArgumentException(
                    "pixel " + x + "," + y + " is outside the picture of " + width + " x " + height);
        }
    }

    public int height() {
        return woven ? 2 * crop.height() : crop.height();
    }

    public int column(int x) {
        return crop.x() + x;
    }

    public int line(int y) {
        return crop.y() + (woven ? y / 2 : y);
    }

    /** Describes a pixel's beam position: its line, and its horizontal position as DIWSTRT and sprites count it. */
    public String beam(int x, int y) {
        String field = y % 2 == 0 ? ", long field" : ", short field";
        return String.format("beam line $%02X, hpos $%02X%s", line(y), column(x) / 2, woven ? field : "");
    }
}
