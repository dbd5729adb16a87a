package io.github.ocs4j.cli.demo;

import io.github.ocs4j.gels.IndexedImage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The pictures of {@link Tanks}, seen from above. */
final class TanksArt {
    static final int[] COLOURS = {
        0x000, 0x352, 0x463, 0x674, 0x875, 0xA97, 0x111, 0x555, 0x247, 0x48C, 0x9CF, 0x922, 0xE53, 0xFA4, 0xFE6, 0xFFF
    };

    static final int BLAST_FRAMES = 6;

    private static final int BLACK = 6;
    private static final int STEEL = 7;

    private TanksArt() {}

    /** Draws a tank that drives sideways with its gun up or down, and its tracks at one of three steps. */
    static IndexedImage tank(boolean gunUp, int tread) {
        int dark = gunUp ? 11 : 8;
        return IndexedImage.of(32, 32, COLOURS, (column, row) -> {
            double x = column - 15.5;
            double y = row - 15.5;
            double turret = Math.hypot(x, y);
            if (turret < 6.8) {
                return turret > 5.8 ? BLACK : Math.hypot(x - 1, y - 1) < 2 ? dark : x + y < -3 ? dark + 2 : dark + 1;
            } else if (Math.abs(x) < 2 && gunUp == y < 0) {
                return Math.abs(x) > 1 ? BLACK : dark + 2;
            } else if (Math.abs(x) < 14 && Math.abs(y) < 8) {
                return x > 13 || y > 7
                        ? BLACK
                        : x < -12 || y < -6 ? dark + 1 : Math.abs(x) > 8 && row % 3 == 0 ? BLACK : dark;
            }
            return Math.abs(y) < 12 && Math.abs(x) + Math.abs(y) < 26
                    ? ((column + tread) % 3 == 0 ? STEEL : BLACK)
                    : -1;
        });
    }

    static IndexedImage missile(boolean up) {
        List<String> rows = new ArrayList<>(List.of(".f.", "fff", "7f7", "7f7", "7f7", "6e6", "ded", ".d.", ".c."));
        if (!up) {
            Collections.reverse(rows);
        }
        return IndexedImage.parse(COLOURS, String.join("\n", rows));
    }

    static IndexedImage blast(int frame) {
        double age = (frame + 1.0) / BLAST_FRAMES;
        return IndexedImage.of(32, 32, COLOURS, (x, y) -> {
            double radius = Math.hypot(x - 15.5, y - 15.5) / (7 + 6 * age + 3 * Shades.noise(x / 3, y / 3));
            double heat = 1.5 - 0.7 * radius - age + 0.2 * Shades.noise(x / 2, y / 2 + frame);
            return radius > 1 || heat < 0.3 * Shades.noise(x, y)
                    ? -1
                    : Shades.pen(heat, x, y, STEEL, 11, 12, 13, 14, 15);
        });
    }

    /** Draws grass, with a dirt road centred on each of two rows. */
    static IndexedImage field(int width, int height, int upperRoad, int lowerRoad) {
        return IndexedImage.of(width, height, COLOURS, (x, y) -> {
            int fromRoad = Math.min(Math.abs(y - upperRoad), Math.abs(y - lowerRoad));
            if (fromRoad < 15 + 6 * Shades.ridge(x, 16, y < height / 2 ? 1 : 2)) {
                return Math.abs(fromRoad - 10) < 2 || Shades.noise(x / 2, y) < 0.15 ? 4 : 5;
            }
            double patch = Math.sin(x / 23.0 + 2 * Math.sin(y / 19.0)) * Math.sin(y / 17.0 + Math.sin(x / 31.0));
            return Shades.pen(0.25 + 0.3 * patch + 0.4 * Shades.noise(x, y / 2), x, y, 1, 2, 3);
        });
    }
}
