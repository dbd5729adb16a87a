package io.github.ocs4j.cli.demo;

import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.figure.Animation;
import io.github.ocs4j.gels.figure.Figure;
import io.github.ocs4j.gels.figure.Hinge;
import io.github.ocs4j.gels.figure.Limb;
import io.github.ocs4j.gels.figure.Pose;
import java.util.List;

/** The figure of {@link Bugs}, which faces right, and the sand that it crawls on. */
final class BugsArt {
    static final int[] COLOURS = {0xDC9, 0xCA7, 0x211, 0xFFE, 0xD22, 0x2A5, 0x36D, 0x975};
    static final List<String> COSTUMES = List.of("ladybird", "emerald", "sapphire");

    private static final int DARK = 2;
    private static final int LIGHT = 3;
    private static final int FRAMES = 12;

    private BugsArt() {}

    static Figure beetle() {
        Figure figure = new Figure("body");
        Limb body = figure.master().image("shell", shell(0));
        for (int i = 0; i < COSTUMES.size(); i++) {
            body.costume(COSTUMES.get(i), "shell", shell(i));
        }
        figure.addLimb("head", new Hinge("body", 10, 0, -3, 0)).image("plain", head());
        for (int side = -1; side <= 1; side += 2) {
            figure.addLimb(name("feeler", side, 0), new Hinge("head", 3, 2 * side, 0, 0))
                    .image("plain", rod(10, 1));
            for (int pair = -1; pair <= 1; pair++) {
                String thigh = name("thigh", side, pair);
                String shin = name("shin", side, pair);
                figure.addLimb(thigh, new Hinge("body", 1 + 5 * pair, 6 * side, 0, 0))
                        .image("plain", rod(9, 2));
                figure.addLimb(shin, new Hinge(thigh, 8, 0, 0, 0)).image("plain", rod(9, 1));
                figure.addLimb(name("foot", side, pair), new Hinge(shin, 8, 0, 0, 0));
            }
        }
        Animation crawl = figure.addAnimation("crawl");
        for (int frame = 0; frame < FRAMES; frame++) {
            crawl.add(crawl(frame));
        }
        return figure;
    }

    /** Insects walk on tripods: one side's middle leg pushes together with the other side's front and hind legs. */
    private static Pose crawl(int frame) {
        double swing = Math.abs((frame + 1.0) / FRAMES * 4 - 2) - 1;
        double sway = StrictMath.sin(2 * Math.PI * frame / FRAMES);
        Pose pose = Pose.REST
                .withOrder("head", "body")
                .withAngle("head", 8 * sway)
                .withPlanted(name("foot", frame < FRAMES / 2 ? 1 : -1, 0));
        for (int side = -1; side <= 1; side += 2) {
            pose = pose.withAngle(name("feeler", side, 0), 32 * side + 14 * sway);
            for (int pair = -1; pair <= 1; pair++) {
                double forwards = 24 * swing * (pair == 0 ? side : -side);
                pose = pose.withAngle(
                                name("thigh", side, pair), side * (80 - 30 * pair - forwards + (pair < 0 ? 12 : 0)))
                        .withAngle(name("shin", side, pair), side * (pair > 0 ? -35 : 32));
            }
        }
        return pose;
    }

    private static String name(String part, int side, int pair) {
        return (side < 0 ? "left " : "right ") + part + " " + (2 - pair);
    }

    private static IndexedImage shell(int costume) {
        return IndexedImage.of(27, 21, COLOURS, (column, row) -> {
                    int x = column - 13;
                    int y = Math.abs(row - 10);
                    double edge = Math.hypot(x / 13.4, y / (costume == 0 ? 10.4 : 8.9));
                    boolean spot = Math.hypot(x + 7, y - 4) < 2
                            || Math.hypot(x + 1, y - 6.5) < 2
                            || Math.hypot(x - 2, y - 2.5) < 1.8;
                    if (edge > 0.89 || y == 0 || x == 7 || (costume == 0 && (spot || x > 7))) {
                        return edge > 1 ? -1 : DARK;
                    } else if (row < 10 && Math.abs(edge - 0.62) < 0.07 && x > -5 && x < 5 - costume) {
                        return LIGHT;
                    }
                    return costume > 0 && edge > 0.72 && (x + y) % 2 == 0 ? DARK : 4 + costume;
                })
                .withHotSpot(13, 10);
    }

    private static IndexedImage head() {
        return IndexedImage.parse(COLOURS, """
                .22222...
                2222332..
                22223322.
                222222222
                22222222.
                222222222
                22223322.
                2222332..
                .22222...
                """).withHotSpot(3, 4);
    }

    /** Thin limbs are drawn wider than they need be, so that they survive being scaled down. */
    private static IndexedImage rod(int length, int weight) {
        return IndexedImage.of(length, 2, COLOURS, (x, y) -> y < weight || x < length / 2 ? DARK : -1);
    }

    static IndexedImage sand(int width, int height) {
        return IndexedImage.of(width, height, COLOURS, (x, y) -> {
            double dx = x % 44 - 8 - 28 * Shades.noise(x / 44, y / 44);
            double dy = y % 44 - 8 - 28 * Shades.noise(y / 44 + 50, x / 44);
            double size = 7 * Shades.noise(x / 44 + 9, y / 44) - 2;
            if (Math.hypot(dx * 0.75, dy) < size) {
                return Shades.pen(0.45 - (dx + dy) / size / 3, x, y, 7, 1, 0, LIGHT);
            } else if (Math.hypot((dx - 1) * 0.75, dy - 1.5) < size || Shades.noise(x, y) > 0.996) {
                return 7;
            }
            double ripple = StrictMath.sin(y / 4.5 + x / 19.0 + 1.6 * StrictMath.sin(x / 31.0 + y / 57.0));
            return Shades.noise(y, x) < 0.55 * ripple - 0.05 ? 1 : 0;
        });
    }
}
