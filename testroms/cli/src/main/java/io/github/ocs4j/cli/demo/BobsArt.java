package io.github.ocs4j.cli.demo;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.UCopList;
import java.util.List;

/**
 * The pictures of {@link Bobs}: shaded balls in pens 4 to 15, and a landscape in pens 0 to 3 that the Copper colours.
 */
final class BobsArt {
    static final int[] COLOURS = {
        0x000, 0x000, 0x000, 0x000, 0x769, 0xBBD, 0xFFF, 0x603, 0xB13, 0xF33, 0x126, 0x16C, 0x3CF, 0x143, 0x194, 0x4E5
    };

    private static final int[] LIGHT_SQUARES = {0xE78, 0xB49, 0x839, 0x639, 0x539};
    private static final int[] DARK_SQUARES = {0xC57, 0x626, 0x315, 0x204, 0x103};
    private static final int[] SKY = {0x002, 0x104, 0x216, 0x527, 0x837, 0xC36, 0xE57};
    private static final int[] TITLE_UPPER = {0x26D, 0x7CF, 0xFFF};
    private static final int[] TITLE_LOWER = {0xA28, 0xF7A, 0xFED};
    private static final int[] SUN = {0xF74, 0xFA3, 0xFD3, 0xFF9};
    private static final int[] FAR_HILLS = {0xA37, 0x526, 0x315};
    private static final int[] NEAR_HILLS = {0x516, 0x204, 0x103};

    private static final int WHITE = 6;
    private static final int FLOOR_ROWS = 92;
    private static final int TITLE_TOP = 22;
    private static final int TITLE_SCALE = 5;
    private static final int SUN_RADIUS = 66;
    private static final List<String> TITLE = """
            ........................###...##
            .......................####.....
            .####...#####..#####..##.##...##
            ##..##.##.....##.....##..##...##
            ##..##.##......####..#######..##
            ##..##.##.........##.....##...##
            .####...#####.#####......##...##
            ............................###.
            """.lines().toList();

    private final int width;
    private final int height;
    private final int horizon;
    private final UCopList copper = new UCopList();

    BobsArt(int width, int height) {
        this.width = width;
        this.height = height;
        horizon = height - FLOOR_ROWS;
    }

    /** Draws a chequered ball in one of three hues, turned by a fraction of two squares. */
    static IndexedImage ball(int size, int hue, double turn) {
        int dark = 7 + 3 * hue;
        int[] coloured = {dark, dark + 1, dark + 2, dark + 2};
        int[] white = {4, 5, WHITE, WHITE};
        double squares = (size > 40 ? 7 : size > 20 ? 5 : 3) / Math.PI;
        return IndexedImage.of(size, size, COLOURS, (column, row) -> {
            double x = (2 * column + 1.0) / size - 1;
            double y = (2 * row + 1.0) / size - 1;
            if (x * x + y * y > 1) {
                return -1;
            }
            double z = Math.sqrt(1 - x * x - y * y);
            double light = -0.45 * x - 0.55 * y + 0.7 * z;
            double latitude = Math.asin(0.95 * y - 0.3 * x);
            double longitude = Math.atan2(0.95 * x + 0.3 * y, z);
            int square = (int) (Math.floor(latitude * squares + 0.5) + Math.floor(longitude * squares - 2 * turn));
            return light > 0.985
                    ? WHITE
                    : Shades.pen(0.8 * light + 0.05, column, row, square % 2 == 0 ? coloured : white);
        });
    }

    IndexedImage landscape() {
        return IndexedImage.of(width, height, COLOURS, (x, y) -> y < horizon ? sky(x, y) : floor(x, y));
    }

    private int sky(int x, int y) {
        int up = horizon - y;
        double fromMiddle = Math.abs(x - width / 2.0) / (width / 2.0);
        if (up < Shades.ridge(x, 38, 5) * (2 + 52 * fromMiddle * fromMiddle)) {
            return 3;
        } else if (up < Shades.ridge(x, 45, 11) * (12 + 100 * Math.pow(fromMiddle, 1.4))) {
            return 2;
        } else if (isTitle(x, y)) {
            return 2;
        } else if (isTitle(x - 2, y - 2) || isTitle(x - 1, y - 1)) {
            return 3;
        } else if (Math.hypot(x + 0.5 - width / 2.0, up - 44) < SUN_RADIUS) {
            return up < 64 && up % 9 < (76 - up) / 14 ? 0 : 1;
        }
        double star = Shades.noise(x, y) * horizon / (up - 60.0);
        return up <= 60 || star > 0.006 ? 0 : star < 0.001 ? WHITE : star < 0.003 ? 5 : 4;
    }

    private boolean isTitle(int x, int y) {
        int row = Math.floorDiv(y - TITLE_TOP, TITLE_SCALE);
        int left = (width - TITLE_SCALE * TITLE.get(0).length()) / 2 + (TITLE_TOP + 20 - y) / 4;
        int column = Math.floorDiv(x - left, TITLE_SCALE);
        return row >= 0
                && row < TITLE.size()
                && column >= 0
                && column < TITLE.get(row).length()
                && TITLE.get(row).charAt(column) == '#';
    }

    /** The floor is only stripes; the Copper swaps their colours from row to row to make the squares. */
    private int floor(int x, int y) {
        return 1 + ((int) Math.floor((x + 0.5 - width / 2.0) * distance(y) / 52) & 1);
    }

    private double distance(int y) {
        return (FLOOR_ROWS + 12.0) / (y - horizon + 12);
    }

    /** Returns the colours of every row, with the floor moved on by a fraction of two squares. */
    UCopList copper(double travel) {
        copper.cinit();
        for (int y = 0; y < height; y++) {
            copper.cwait(y, 0);
            if (y >= horizon) {
                double near = (double) (y - horizon) / FLOOR_ROWS;
                boolean swapped = (int) (distance(y) * 2.6 + 2 * travel) % 2 == 0;
                copper.cmove(swapped ? Register.COLOR01 : Register.COLOR02, Shades.ramp(near, 0, LIGHT_SQUARES));
                copper.cmove(swapped ? Register.COLOR02 : Register.COLOR01, Shades.ramp(near, 0, DARK_SQUARES));
                continue;
            }
            double up = horizon - y;
            copper.cmove(Register.COLOR00, Shades.ramp((double) y / horizon, y, SKY));
            if (y < TITLE_TOP + 9 * TITLE_SCALE) {
                double down = (y - TITLE_TOP) / (8.0 * TITLE_SCALE);
                copper.cmove(
                        Register.COLOR02,
                        down < 0.56
                                ? Shades.ramp(down / 0.56, 0, TITLE_UPPER)
                                : Shades.ramp((down - 0.56) / 0.4, 0, TITLE_LOWER));
                copper.cmove(Register.COLOR03, 0x001);
            } else {
                copper.cmove(Register.COLOR01, Shades.ramp(up / 110, y, SUN));
                copper.cmove(Register.COLOR02, Shades.ramp(up / 80, y, FAR_HILLS));
                copper.cmove(Register.COLOR03, Shades.ramp(up / 36, y, NEAR_HILLS));
            }
        }
        return copper.cend();
    }
}
