package io.github.ocs4j.cli.demo;

/** Colour ramps, dithering and noise for the artwork of the GEL demos. */
final class Shades {
    private static final int[] BAYER = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

    private Shades() {}

    /** Returns the 0xRGB colour at a fraction of the way along evenly spaced stops. Rows dither between steps. */
    static int ramp(double fraction, int row, int... stops) {
        double place = Math.max(0, Math.min(1, fraction)) * (stops.length - 1);
        int index = Math.min((int) place, stops.length - 2);
        int colour = 0;
        for (int gun = 0; gun < 12; gun += 4) {
            int from = stops[index] >> gun & 15;
            int to = stops[index + 1] >> gun & 15;
            colour |= (int) (from + (to - from) * (place - index) + (row % 2 == 0 ? 0.35 : 0.65)) << gun;
        }
        return colour;
    }

    /** Returns the pen for a brightness from 0 to 1, from pens that run from dark to light, with an ordered dither. */
    static int pen(double brightness, int x, int y, int... pens) {
        int index = (int) (brightness * (pens.length - 1) + threshold(x, y));
        return pens[Math.max(0, Math.min(pens.length - 1, index))];
    }

    /** Returns the ordered dither's threshold, between 0 and 1. */
    static double threshold(int x, int y) {
        return (BAYER[(y & 3) * 4 + (x & 3)] + 0.5) / 16;
    }

    /** Returns a number from 0 to 1 that is fixed for each point. */
    static double noise(int x, int y) {
        int hash = x * 374_761_393 + y * 668_265_263;
        hash = (hash ^ hash >>> 13) * 1_274_126_177;
        return ((hash ^ hash >>> 16) & 0xFFFF) / 65_536.0;
    }

    /** Returns a jagged skyline's height, from 0 to 1, with a peak about every {@code span} pixels. */
    static double ridge(int x, int span, int seed) {
        double height = 0;
        double weight = 0.6;
        for (int step = span; step > 2; step = step * 2 / 5, weight *= 0.42) {
            double along = (double) (x % step) / step;
            height += weight * (noise(x / step, seed + step) * (1 - along) + noise(x / step + 1, seed + step) * along);
        }
        return height;
    }
}
