package io.github.ocs4j.gels.figure;

import io.github.ocs4j.gels.IndexedImage;

/** Figures for the tests. */
final class Figures {
    static final int[] PENS = {0x000, 0xF00, 0x0F0, 0x00F, 0xFF0, 0xF0F, 0x0FF, 0xFFF};

    private Figures() {}

    /** A body of 10 pixels, an arm of 20 at its end, and a hand whose origin is 2 beyond the wrist. */
    static Figure arm() {
        Figure figure = new Figure("body");
        figure.master().image("plain", bar(10, 1));
        figure.addLimb("arm", new Hinge("body", 10, 0, 0, 0)).image("plain", bar(20, 2));
        figure.addLimb("hand", new Hinge("arm", 20, 0, -2, 0)).image("plain", bar(3, 3));
        return figure;
    }

    /** Two legs of 20 pixels, whose feet have a colour each. Each step swings the legs through 60 degrees. */
    static Figure walker() {
        Figure figure = new Figure("hip");
        figure.master().image("plain", bar(4, 1));
        for (String side : new String[] {"left", "right"}) {
            figure.addLimb(side, new Hinge("hip", 0, 0, 0, 0)).image("plain", bar(18, 2));
            figure.addLimb(side + " foot", new Hinge(side, 20, 0, 0, 0))
                    .image("plain", bar(1, side.equals("left") ? 3 : 4));
        }
        Animation walk = figure.addAnimation("walk");
        for (int frame = 0; frame < 12; frame++) {
            double left = frame < 6 ? 70 + 10 * frame : 170 - 10 * frame;
            walk.add(Pose.REST
                    .withAngle("left", left)
                    .withAngle("right", 180 - left)
                    .withPlanted(frame < 6 ? "left foot" : "right foot"));
        }
        return figure;
    }

    static IndexedImage bar(int length, int pen) {
        return IndexedImage.of(length, 1, PENS, (x, y) -> pen);
    }
}
