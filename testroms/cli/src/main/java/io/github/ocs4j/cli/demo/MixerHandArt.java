package io.github.ocs4j.cli.demo;

import io.github.ocs4j.gels.IndexedImage;

/** The pictures of {@link MixerHand}. Pens 4 to 7 are the pattern, and 0 to 3 the same in shadow. */
final class MixerHandArt {
    static final int[] COLOURS = {
        0x023, 0x045, 0x277, 0x874, 0x146, 0x289, 0x6CC, 0xFD8, 0x311, 0xA54, 0xD86, 0xFB8, 0xFDB, 0xFFF, 0xBBD, 0xC23
    };

    /** Rounded rods, back to front: two ends, a radius, and 0 for skin or 1 for cloth. */
    private static final double[][] RODS = {
        {47, 35, 47, 46, 4.5, 0},
        {39, 30, 39, 44, 5, 0},
        {30, 27, 30, 42, 5, 0},
        {20, 6, 20, 46, 5, 0},
        {28, 51, 38, 51, 13, 0},
        {6, 38, 20, 57, 5, 0},
        {22, 68, 43, 68, 5.5, 1}
    };

    private MixerHandArt() {}

    /** Truchet tiles, whose quarter circles join up into winding ribbons. */
    static IndexedImage pattern(int width, int height) {
        return IndexedImage.of(width, height, COLOURS, (x, y) -> {
            double u = (Shades.noise(x / 32, y / 32) < 0.5 ? x % 32 : 31 - x % 32) + 0.5;
            double v = y % 32 + 0.5;
            double corner = Math.min(Math.hypot(u, v), Math.hypot(32 - u, 32 - v));
            double off = Math.abs(corner - 16);
            return off < 1.1 ? 7 : off < 3.2 ? 6 : off < 5.6 ? 5 : 4;
        });
    }

    /** The hot spot is the fingertip. */
    static IndexedImage hand() {
        return IndexedImage.of(54, 76, COLOURS, (x, y) -> {
                    double skin = depth(x, y, 0);
                    double cloth = depth(x, y, 1);
                    if (cloth > -1) {
                        boolean button = Math.hypot(x - 41, y - 68) < 2.3;
                        return cloth < 0 ? 8 : button ? 15 : Shades.pen(1.6 - (y - 63) / 7.0, x, y, 14, 13);
                    } else if (skin < 0) {
                        return skin > -1.1 ? 8 : -1;
                    } else if (y < 43 - Math.abs(x - 34) / 4 && (x == 25 || x == 35 || x == 44) && y > 22) {
                        return y < 38 ? 8 : 9;
                    } else if (Math.hypot(x - 20, (y - 7) * 0.7) < 2.7) {
                        return y < 6 ? 13 : 12;
                    }
                    double slope = depth(x + 1, y + 1, 0) - depth(x - 1, y - 1, 0);
                    return Shades.pen(0.62 + slope * 0.55 / (1 + skin * 0.6), x, y, 9, 10, 11, 12);
                })
                .withHotSpot(20, 1);
    }

    /** The hand's shape in the one plane that tells light from shadow. It has no palette, so it is not remapped. */
    static IndexedImage shadow() {
        IndexedImage hand = hand();
        return IndexedImage.of(hand.width(), hand.height(), new int[0], (x, y) -> hand.isOpaque(x, y) ? 4 : -1)
                .withHotSpot(hand.hotX(), hand.hotY());
    }

    static IndexedImage ripple() {
        return IndexedImage.of(
                        64, 64, new int[0], (x, y) -> Math.abs(Math.hypot(x - 31.5, y - 31.5) - 29) < 2.5 ? 3 : 0)
                .withHotSpot(32, 32);
    }

    /** Returns how far a point is inside the rods of one material. */
    private static double depth(double x, double y, int material) {
        double deepest = -99;
        for (double[] rod : RODS) {
            if (rod[5] == material) {
                double dx = rod[2] - rod[0];
                double dy = rod[3] - rod[1];
                double t = Math.max(0, Math.min(1, ((x - rod[0]) * dx + (y - rod[1]) * dy) / (dx * dx + dy * dy)));
                deepest = Math.max(deepest, rod[4] - Math.hypot(x - rod[0] - t * dx, y - rod[1] - t * dy));
            }
        }
        return deepest;
    }
}
