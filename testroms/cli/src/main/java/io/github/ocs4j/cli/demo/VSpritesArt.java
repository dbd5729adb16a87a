package io.github.ocs4j.cli.demo;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.UCopList;

/** The pictures of {@link VSprites}: fish in three colours, and a sea bed under a Copper gradient. */
final class VSpritesArt {
    static final int[] COLOURS = {0x000, 0x000, 0x134, 0x175, 0x3B6, 0x986, 0xCB8, 0xD67, 0x000};

    /** The fins, body and belly of each school. */
    static final int[][] SCHOOLS = {
        {0x411, 0xF72, 0xFFF}, {0x035, 0xFD2, 0xFFC}, {0x314, 0xF5A, 0xFDE}, {0x032, 0x7E4, 0xEFC},
        {0x300, 0xF33, 0xFC8}, {0x123, 0xACD, 0xFFF}, {0x113, 0xA7F, 0xEDF}, {0x013, 0x3EE, 0xFF8}
    };

    private static final String TAIL_OPEN = """
            .......1111.....
            11....122221....
            121..12232221...
            122112223223121.
            .122222232231221
            ..12222232222221
            .12233333333311.
            1221133333331...
            121..1133311....
            11....1.111.....
            """;

    private static final String TAIL_SHUT = """
            ......11111.....
            ......122221....
            .11..12232221...
            .12112223223121.
            .122222232231221
            ..12222232222221
            .12233333333311.
            .121133333331...
            .11..1133311....
            .......1111.....
            """;

    private VSpritesArt() {}

    static IndexedImage fish(boolean tailOpen, boolean leftwards) {
        IndexedImage fish = IndexedImage.parse(new int[0], tailOpen ? TAIL_OPEN : TAIL_SHUT);
        return leftwards ? fish.mirror() : fish;
    }

    static IndexedImage sea(int width, int height) {
        return IndexedImage.of(width, height, COLOURS, (x, y) -> {
            int up = height - y;
            double sand = 12 + 5 * Math.sin(x / 37.0) + 2 * Math.sin(x / 11.0);
            int weed = x + (int) (3 * Math.sin(y / 7.0 + Math.floor(x / 40.0))) + 3;
            double weedHeight = 90 * Math.pow(Shades.noise(weed / 6, 1), 3);
            if (up < sand) {
                return Shades.noise(x, y) < 0.01 ? 7 : Shades.pen(up / sand, x, y, 2, 5, 6);
            } else if (up < weedHeight && weed % 6 < 1 + 4 * (1 - up / weedHeight)) {
                return weed % 6 == 0 ? 4 : 3;
            } else if (up < 12 + 70 * Shades.ridge(x, 60, 3)) {
                return 2;
            }
            double ray = Math.sin((x - 0.35 * y) / 13) + Math.sin((x - 0.3 * y) / 29);
            return Shades.pen(0.8 * ray - (double) y / height + 0.2, x, y, 8, 1);
        });
    }

    /** Darkens the water and its rays of light with depth. */
    static UCopList water(int height) {
        UCopList copper = new UCopList();
        for (int y = 0; y < height; y++) {
            double depth = (double) y / height;
            copper.cwait(y, 0)
                    .cmove(Register.COLOR08, Shades.ramp(depth, y, 0x29C, 0x16A, 0x148, 0x025))
                    .cmove(Register.COLOR01, Shades.ramp(depth, y, 0x5CE, 0x38B, 0x259, 0x136));
        }
        return copper.cend();
    }
}
