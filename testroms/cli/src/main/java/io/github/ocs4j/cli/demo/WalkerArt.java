package io.github.ocs4j.cli.demo;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.UCopList;
import java.util.Arrays;
import java.util.List;

/** The pictures of {@link Walker}: a robot's body and limbs for each frame of a stride, and a desert to walk in. */
final class WalkerArt {
    static final int[] COLOURS = {
        0x000, 0xB8A, 0xB65, 0x843, 0xDA6, 0xEC8, 0x263, 0x494, 0x112, 0x446, 0x779, 0xABC, 0xEEF, 0xB31, 0xF72, 0x4FF
    };

    static final int FRAMES = 16;

    /** The pixels that the body moves in each frame. */
    static final int STEP = 3;

    /** From the ground up to the hip. */
    static final int LEG = 36;

    private static final int OUTLINE = 8;
    private static final int[] NEAR = {10, 11, 12};
    private static final int[] FAR = {9, 9, 10};
    private static final int[] PAINT = {13, 14, 14};

    /** A rounded rod between two points, lit from the top left. */
    private record Rod(double x0, double y0, double x1, double y1, double radius, List<Integer> pens) {
        int pen(int x, int y) {
            double length = (x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0);
            double along =
                    length == 0 ? 0 : Math.max(0, Math.min(1, ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / length));
            double dx = x - x0 - along * (x1 - x0);
            double dy = y - y0 - along * (y1 - y0);
            double distance = Math.hypot(dx, dy);
            double light = -(dx + dy) / radius;
            return distance > radius + 1
                    ? -1
                    : distance > radius ? OUTLINE : pens.get(light < -0.45 ? 0 : light < 0.5 ? 1 : 2);
        }
    }

    private WalkerArt() {}

    /** The hot spot of every picture is the point of the ground under the hip. */
    static IndexedImage leg(int frame, boolean near) {
        double phase = phase(frame, near);
        double reach = FRAMES * STEP / 4.0;
        // For half the stride the foot moves back exactly as fast as the body moves on, so it stands still.
        double footX = phase < 0.5 ? reach * (1 - 4 * phase) : -reach * Math.cos(2 * Math.PI * (phase - 0.5));
        double footY = -3 + (phase < 0.5 ? 0 : 7 * Math.sin(2 * Math.PI * phase));
        double hipY = hipY(frame);
        double span = Math.hypot(footX, footY - hipY);
        double bend = Math.sqrt(Math.max(0, 17.5 * 17.5 - span * span / 4)) / span;
        double kneeX = footX / 2 + (footY - hipY) * bend;
        double kneeY = (hipY + footY) / 2 - footX * bend;
        int[] metal = near ? NEAR : FAR;
        return draw(
                rod(kneeX, kneeY, footX, footY - 1, 2.8, metal),
                rod(0, hipY, kneeX, kneeY, 3.6, metal),
                rod(kneeX, kneeY, kneeX, kneeY, 3, near ? PAINT : FAR),
                rod(footX - 1, footY, footX + 6, footY, 2.4, near ? PAINT : FAR));
    }

    static IndexedImage arm(int frame, boolean near) {
        double swing = -0.7 * Math.cos(2 * Math.PI * phase(frame, near));
        double shoulderY = hipY(frame) - 21;
        double elbowX = 13 * Math.sin(swing);
        double elbowY = shoulderY + 13 * Math.cos(swing);
        double handX = elbowX + 11 * Math.sin(swing + 0.9);
        double handY = elbowY + 11 * Math.cos(swing + 0.9);
        int[] metal = near ? NEAR : FAR;
        return draw(
                rod(elbowX, elbowY, handX, handY, 2.2, metal),
                rod(0, shoulderY, elbowX, elbowY, 2.6, metal),
                rod(0, shoulderY, 0, shoulderY, 4, metal),
                rod(handX, handY, handX, handY, 3, near ? PAINT : FAR));
    }

    static IndexedImage body(int frame) {
        double y = hipY(frame);
        return draw(
                rod(-1, y - 44, -3, y - 52, 0.5, NEAR),
                rod(-3, y - 53, -3, y - 53, 1.6, frame < FRAMES / 2 ? PAINT : new int[] {15, 15, 12}),
                rod(-10, y - 21, -10, y - 12, 4, FAR),
                rod(0, y - 2, 0, y - 32, 4, FAR),
                rod(1, y - 19, 0, y - 12, 9, PAINT),
                rod(0, y - 38, 3, y - 38, 7.5, NEAR),
                rod(5, y - 39, 9, y - 39, 1.8, new int[] {15, 15, 12}));
    }

    static IndexedImage desert(int width, int height, int ground) {
        return IndexedImage.of(width, height, COLOURS, (x, y) -> {
            int up = ground - 22 - y;
            if (up <= 0) {
                return Shades.noise(x / 3, y) < 0.02 ? 2 : Shades.pen(1.1 + up / 55.0, x, y, 2, 4, 5);
            }
            int cactus = Math.floorMod(x - 52, 190) - 12;
            boolean trunk = Math.hypot(cactus, Math.max(0, up - 42)) < 3.6;
            double branch = Math.hypot(cactus, Math.min(0, up - (cactus < 0 ? 24 : 31)));
            if (trunk || (Math.abs(branch - 9) < 2.2 && up < (cactus < 0 ? 33 : 39))) {
                return Math.floorMod(cactus, 3) == 0 ? 6 : 7;
            } else if (up < Math.min(52, 260 * (Shades.ridge(x, 44, 7) - 0.45)) || up < 4) {
                return (up + (int) (3 * Shades.ridge(x, 20, 1))) % 9 < 2 ? 3 : 2;
            }
            return up < 10 + 75 * Shades.ridge(x, 70, 2) ? 1 : 0;
        });
    }

    static UCopList sky(int ground) {
        UCopList copper = new UCopList();
        for (int y = 0; y < ground - 22; y++) {
            copper.cwait(y, 0).cmove(Register.COLOR00, Shades.ramp(y / (ground - 50.0), y, 0x26C, 0x59D, 0x9CE, 0xFDB));
        }
        return copper.cend();
    }

    private static double phase(int frame, boolean near) {
        return (double) ((frame + (near ? 0 : FRAMES / 2)) % FRAMES) / FRAMES;
    }

    private static double hipY(int frame) {
        return -LEG + Math.round(Math.cos(4 * Math.PI * frame / FRAMES));
    }

    private static Rod rod(double x0, double y0, double x1, double y1, double radius, int[] pens) {
        return new Rod(x0, y0, x1, y1, radius, Arrays.stream(pens).boxed().toList());
    }

    /** Draws rods from back to front, in a picture that just holds them. */
    private static IndexedImage draw(Rod... rods) {
        int left = (int) Math.floor(Arrays.stream(rods)
                .mapToDouble(r -> Math.min(r.x0(), r.x1()) - r.radius())
                .min()
                .orElseThrow());
        int top = (int) Math.floor(Arrays.stream(rods)
                .mapToDouble(r -> Math.min(r.y0(), r.y1()) - r.radius())
                .min()
                .orElseThrow());
        double right = Arrays.stream(rods)
                .mapToDouble(r -> Math.max(r.x0(), r.x1()) + r.radius())
                .max()
                .orElseThrow();
        double bottom = Arrays.stream(rods)
                .mapToDouble(r -> Math.max(r.y0(), r.y1()) + r.radius())
                .max()
                .orElseThrow();
        IndexedImage image = IndexedImage.of((int) (right - left) + 3, (int) (bottom - top) + 3, COLOURS, (x, y) -> {
            int pen = -1;
            for (int i = rods.length - 1; i >= 0 && pen < 0; i--) {
                pen = rods[i].pen(x + left - 1, y + top - 1);
            }
            return pen;
        });
        return image.withHotSpot(1 - left, 1 - top);
    }
}
