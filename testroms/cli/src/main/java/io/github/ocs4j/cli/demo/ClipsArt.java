package io.github.ocs4j.cli.demo;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.UCopList;
import java.util.Arrays;

/** The pictures of {@link Clips}: two sheets, the parts of a bat, and a moonlit meadow. */
final class ClipsArt {
    static final int[] COLOURS = {
        0x000, 0xFFE, 0xCCB, 0x336, 0x224, 0x153, 0x284, 0x422, 0x633, 0x112, 0x913, 0xD35, 0xF68, 0xFBC, 0x99C, 0x447,
        0x000, 0x112, 0x75A, 0xFE4, 0x000, 0x112, 0x75A, 0xFE4
    };

    private static final int[] BAT_COLOURS = Arrays.copyOfRange(COLOURS, 16, 20);

    static final IndexedImage BAT = IndexedImage.parse(BAT_COLOURS, """
            .1.....1.
            121...121
            122111221
            122222221
            123222321
            122222221
            .1221221.
            .1222221.
            .1222221.
            ..12221..
            ..1.1.1..
            """).withHotSpot(4, 5);

    private ClipsArt() {}

    /** Cells of 48 by 48: at rest, squashed, stretched, round, and blinking. */
    static IndexedImage slimeSheet() {
        double[] heights = {30, 21, 42, 35, 30};
        return IndexedImage.of(5 * 48, 48, COLOURS, (column, y) -> {
            int cell = column / 48;
            double height = heights[cell];
            double u = (column % 48 - 23.5) / (104 / Math.sqrt(height));
            double v = (y - 47 + 0.36 * height) / (0.64 * height);
            double edge = Math.hypot(u, v < 0 ? v : v * v * v * 5.2);
            double eye = Math.hypot((Math.abs(u - 0.25) - 0.3) * 6.5, (v + 0.2) * (cell == 4 ? 20 : 4.2));
            boolean smile = v > 0.12 && Math.abs(Math.hypot(u - 0.25, v) - 0.22) < 0.04;
            if (edge > 0.93) {
                return edge > 1 ? -1 : 9;
            } else if (eye < 1) {
                return cell == 4 || Math.hypot((Math.abs(u - 0.3) - 0.3) * 6.5, (v + 0.17) * 4.2) < 0.6 ? 9 : 1;
            }
            return smile ? 9 : Shades.pen(1.05 - 0.62 * Math.hypot(u + 0.4, v + 0.6), column, y, 10, 11, 12, 12, 13);
        });
    }

    /** Cells of 16 by 16: six of a coin's half turn, four of a sparkle, and an empty one. */
    static IndexedImage coinSheet() {
        return IndexedImage.of(11 * 16, 16, new int[] {0, 0xB60, 0xFC2, 0xFFD}, (column, y) -> {
            int cell = column / 16;
            double dx = column % 16 - 7.5;
            double dy = y - 7.5;
            if (cell >= 6) {
                boolean ray = Math.abs(dx) < 1 || Math.abs(dy) < 1 || Math.abs(dx) == Math.abs(dy);
                double ring = Math.hypot(dx, dy) - 1.9 * (cell - 5);
                return cell < 10 && ray && ring < 1 && ring > (cell < 8 ? -4 : -1.2) ? 3 - cell / 9 : -1;
            }
            double u = dx / Math.max(1.6, 7.6 * Math.abs(StrictMath.cos(cell * Math.PI / 6)));
            double radius = Math.hypot(u, dy / 7.9);
            boolean slot = Math.abs(u) < 0.2 && Math.abs(dy) < 4;
            return radius > 1 ? -1 : radius > 0.8 ? (u + dy / 8 < -0.3 ? 3 : 1) : slot ? (u < 0 ? 1 : 3) : 2;
        });
    }

    /** The right wing, up, level or down, with its hot spot at the shoulder. */
    static IndexedImage wing(int beat) {
        return IndexedImage.of(16, 28, BAT_COLOURS, (x, y) -> {
                    double top = 12 + (beat - 1) * 0.62 * x - 3 * StrictMath.sin(x / 4.8);
                    double depth = 8 - 0.3 * x - 2 * Math.abs(StrictMath.sin(x * Math.PI / 5));
                    return y < top || y > top + depth + 1 ? -1 : y < top + 1 || y > top + depth || x % 5 == 0 ? 1 : 2;
                })
                .withHotSpot(0, 13);
    }

    static IndexedImage night(int width, int height, int ground) {
        return IndexedImage.of(width, height, new int[0], (x, y) -> {
            double moon = Math.hypot(x - 0.76 * width, y - 52);
            if (y > ground + 9 + 4 * Shades.ridge(x, 9, 3)) {
                return Shades.noise(x / 3, y / 2) > 0.85 + (y - ground) / 400.0 ? 8 : 7;
            } else if (y >= ground - 3 * Shades.noise(x, 1)) {
                return Shades.pen(1.3 - (y - ground) / 7.0, x, y, 5, 6);
            } else if (y > ground - 14 - Math.abs((x + 5) % 14 - 7) * -2.5 - 34 * Shades.noise((x + 5) / 14, 2)) {
                return 4;
            } else if (y > ground - 20 - 90 * Shades.ridge(x, 70, 5)) {
                return y - 2 > ground - 20 - 90 * Shades.ridge(x + 2, 70, 5) ? 3 : 15;
            } else if (moon < 24) {
                return Shades.pen(1.5 - Math.hypot(x - 0.76 * width + 9, y - 45) / 22, x, y, 2, 1);
            }
            double star = Shades.noise(x, y);
            return star > 0.9992 ? 1 : star > 0.997 ? 14 : 0;
        });
    }

    static UCopList sky(int ground) {
        UCopList list = new UCopList();
        for (int y = 0; y < ground; y++) {
            list.cwait(y, 0).cmove(Register.COLOR00, Shades.ramp((double) y / ground, y, 0x113, 0x237, 0x769, 0xC8A));
        }
        return list.cwait(ground, 0).cmove(Register.COLOR00, 0x422).cend();
    }
}
