package io.github.ocs4j.cli.demo;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.UCopList;
import io.github.ocs4j.gels.sound.Sample;
import java.util.List;

/** The platformer's level, pictures and sounds. */
final class PlatformerArt {
    /** The playfield's seven colours, and from 9 those of the backdrop. */
    static final int[] COLOURS = {0x48E, 0x213, 0x6D4, 0x293, 0xA63, 0xE33, 0xFC2, 0xFFF, 0, 0x89D, 0x5AA, 0xEEF};

    static final int[] HERO_COLOURS = {0xF80, 0xFDB, 0x518};
    static final int[] BAT_COLOURS = {0x213, 0x94C, 0xFF4};

    /** Sky, grass, earth, ledge, coin, spikes, bush, pole and flag; then where a beetle and a bat start. */
    static final String LEGEND = ".=#-o^*|Fbv";

    static final String LEVEL = """
            .
            .
            .
            .
            ........................................................................v
            ..........................................................................................v
            .
            ..........................................ooo..........v
            .....................................................................oooo.....................oo
            ...........oooo.......ooo.........................oo.................----..............oo..................F
            ...........----.....................ooo.*.......................ooo........................................|
            ..................................========......................---...........*...b................*.ooo...|.*
            ...*...oo..........b.......*...b..########........^^..*......b.............=========...^^...o...================
            ======================...=========########...==================............#########==========..################
            ######################...#################...##################............###################..################
            """;

    private static final String HERO = """
            .....111111..........111111..........111111.....
            ....11111111........11111111........11111111....
            ....1111111111......1111111111......1111111111..
            ....33222322........33222322........33222322....
            ...332222322.......332222322.......332222322....
            ...3322222222......3322222222......3322222222...
            ....22222233........22222233........22222233....
            .....222222..........222222..........222222.....
            ....1133311.........1133311.........1133311.....
            ...111333111.......111333111.......111333111....
            ..22133333122.....22133333122.....22133333122...
            ..22333333322.....22333333322.....22333333322...
            ....3333333........33333333.........333333......
            ....333.333.......3333..3333.........33333......
            ....333.333......1333....333.1......13333.......
            ....1111.1111....111......1111......11.1111.....
            """;

    private static final String BEETLE = """
            .....111111..........111111.....................
            ...1155555511......1155555511...................
            ..155771555551....155771555551..................
            .15577555115551..15577555115551.................
            11155555511555511115555551155551................
            17715515555555511771551555555551................
            11715555555115511171555555511551................
            .111111111111111.111111111111111...1111111111...
            ...1...1...1........1...1...1....11555575555511.
            ..11..11..11........11..11..11..1771555555115551
            """;

    private static final String BAT = """
            1..............1................
            11....1..1....11......1..1......
            121...1111...121......1111......
            1221.131131.1221...11131131111..
            .12221111112221..12221111112221.
            ..112111111211..1222211111122221
            .....11..11.....121..11..11..121
            ................1..............1
            """;

    private static final int RATE = 8000;

    /** Semitones above middle C, an eighth note each. */
    private static final int[] TUNE = {0, 4, 7, 12, 7, 4, 9, 7, 5, 9, 12, 9, 7, 11, 14, 11};

    private PlatformerArt() {}

    static List<IndexedImage> hero() {
        return cells(HERO, 16, 15);
    }

    static List<IndexedImage> beetle() {
        return cells(BEETLE, 10, 9);
    }

    static List<IndexedImage> bat() {
        return cells(BAT, 8, 4);
    }

    static List<IndexedImage> tiles() {
        return LEGEND.chars()
                .mapToObj(tile -> IndexedImage.of(16, 16, new int[0], (x, y) -> pen(tile, x, y)))
                .toList();
    }

    static IndexedImage backdrop(int width, int height) {
        return IndexedImage.of(width, height, new int[0], (x, y) -> {
            double peak = height - 60 - 130 * Shades.ridge(x, 90, 3);
            if (y > height - 70 + 14 * StrictMath.sin(x / 23.0) + 8 * StrictMath.sin(x / 9.5)) {
                return 2;
            } else if (y > peak) {
                return y < height - 140 + 8 * Shades.noise(x / 3, 0) ? 3 : 1;
            }
            double across = x % 150 - 60;
            double down = y - 24 - 30 * Shades.noise(x / 150, 7);
            return down < 4 && Math.hypot(across / 3.2, down) < 8 + 2 * StrictMath.cos(across / 3) ? 3 : 0;
        });
    }

    static UCopList sky(int height) {
        UCopList list = new UCopList();
        for (int y = 0; y < height; y++) {
            list.cwait(y, 0).cmove(Register.COLOR00, Shades.ramp((double) y / height, y, 0x48E, 0x8CF, 0xFDB));
        }
        return list.cwait(height, 0).cmove(Register.COLOR00, 0x213).cend();
    }

    /** Returns a square wave that glides between two frequencies and fades. */
    static Sample glide(double seconds, double from, double to) {
        return Sample.of(
                RATE, seconds, t -> square(t * (from + (to - from) * t / seconds / 2)) * 0.5 * (1 - t / seconds));
    }

    static Sample tune() {
        return Sample.of(RATE, TUNE.length * 0.2, t -> {
            int note = (int) (t * 5) % TUNE.length;
            double lead = square(t * 262 * StrictMath.pow(2, TUNE[note] / 12.0)) * (1 - t * 5 % 1);
            return 0.4 * lead
                    + 0.4 * StrictMath.sin(Math.PI * t * 262 * StrictMath.pow(2, TUNE[note & ~3] % 12 / 12.0));
        });
    }

    private static double square(double cycles) {
        return cycles % 1 < 0.5 ? 1 : -1;
    }

    private static List<IndexedImage> cells(String art, int height, int hotY) {
        return IndexedImage.parse(new int[0], art).slice(16, height).stream()
                .map(cell -> cell.withHotSpot(8, hotY))
                .toList();
    }

    private static int pen(int tile, int x, int y) {
        int earth = Shades.noise(x / 2, y / 2) < 0.1 ? 1 : 4;
        double coin = Math.hypot((x - 7.5) * 1.25, y - 7.5);
        double bush = Math.hypot(x - 7.5, (y - 15) * 0.9) + Shades.noise(x, y);
        int spike = y - 4 - (int) (3 * Math.abs(x % 8 - 3.5));
        int pole = x == 2 ? 7 : x == 3 ? 1 : -1;
        return switch (tile) {
            case '=' -> y < 3 + x % 4 / 2 ? 2 : y < 6 + x % 3 / 2 ? 3 : earth;
            case '#' -> earth;
            case '-' -> y == 15 || y == 7 || x == (y < 8 ? 15 : 7) ? 1 : y % 8 == 0 ? 6 : 4;
            case 'o' -> coin > 6.5 ? -1 : coin > 5.2 ? 4 : x == 6 && y > 4 && y < 11 ? 7 : 6;
            case '^' -> spike < 0 ? -1 : spike < 3 ? 1 : 7;
            case '*' -> bush > 8.5 ? -1 : Shades.noise(y, x) < 0.06 ? 5 : bush > 6 && x < 9 ? 2 : 3;
            case '|' -> pole;
            case 'F' -> x > 3 && x < 16 - 2 * Math.abs(y - 6) ? 5 : pole;
            default -> -1;
        };
    }
}
