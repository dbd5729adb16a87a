package io.github.ocs4j.cli.demo;

import io.github.ocs4j.gels.IndexedImage;

/** The pictures of {@link DoubleBuffer}: beads in two hues, and a tiled wall. */
final class DoubleBufferArt {
    static final int[] COLOURS = {
        0x001, 0x113, 0x224, 0x335, 0x412, 0x823, 0xD43, 0xF94, 0xFE9, 0x124, 0x157, 0x29A, 0x5DC, 0xBFE, 0xFFF, 0x000
    };

    private DoubleBufferArt() {}

    static IndexedImage bead(int size, boolean warm) {
        int dark = warm ? 4 : 9;
        return IndexedImage.of(size, size, COLOURS, (column, row) -> {
            double x = (2 * column + 1.0) / size - 1;
            double y = (2 * row + 1.0) / size - 1;
            double light = Math.max(0, 0.7 * Math.sqrt(Math.max(0, 1 - x * x - y * y)) - 0.5 * (x + y));
            double shine = 0.65 * light + 0.4 * Math.pow(light, 16);
            return x * x + y * y > 1
                    ? -1
                    : Shades.pen(shine, column, row, dark, dark + 1, dark + 2, dark + 3, dark + 4, 14);
        });
    }

    static IndexedImage wall(int width, int height) {
        return IndexedImage.of(width, height, COLOURS, (x, y) -> {
            int across = (x + y) % 32;
            int down = Math.floorMod(y - x, 32);
            double bevel = across < 2 || down < 2 ? 0.3 : across > 29 || down > 29 ? -0.5 : 0;
            double glow = 0.85 - 1.5 * Math.hypot((double) x / width - 0.5, (double) y / height - 0.5);
            return Shades.pen(glow + bevel * Math.min(1, 2 * Math.max(0, glow + 0.1)), x, y, 0, 1, 2, 3);
        });
    }
}
