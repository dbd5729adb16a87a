package io.github.ocs4j.cli.demo;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.AnimOb;
import io.github.ocs4j.gels.GelSystem;
import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.SequenceBuilder;

/** Spinning balls that bounce off each other and the edges, over a playfield that the Copper colours line by line. */
final class Bobs implements Demo {
    private static final int BALL = 1;
    private static final int[] SIZES = {48, 32, 32, 16, 16, 32, 32, 16, 16, 16, 32, 16};
    private static final int TURNS = 8;

    private record Ball(AnimOb ob, int size) {}

    private final Screen screen;
    private final BobsArt art;
    private int frame;

    Bobs(Chipset chips) {
        screen = Screen.builder(chips)
                .overscan()
                .colours(BobsArt.COLOURS)
                .doubleBuffered()
                .open();
        art = new BobsArt(screen.width(), screen.height());
        screen.paint(art.landscape(), 0, 0);

        GelSystem gels = screen.gels();
        // An NTSC frame has fewer lines, and so the bus time for fewer balls.
        int balls = SIZES.length - (chips.video() == VideoStandard.NTSC ? 3 : 0);
        for (int i = 0; i < balls; i++) {
            SequenceBuilder spin = gels.sequence().is(BALL).hits(BALL, GelsInfo.BORDERHIT);
            for (int turn = 0; turn < TURNS; turn++) {
                spin.frame(BobsArt.ball(SIZES[i], i % 3, (i % 2 == 0 ? turn : -turn) / (double) TURNS), 3);
            }
            AnimOb ob = gels.animOb()
                    .component(spin)
                    .name("ball " + i)
                    .at(15 + i * 83 % 310, 70 + i / 4 * 52)
                    .velocity((i % 2 == 0 ? 1 : -1) * (0.8 + i % 3 * 0.4), i % 4 - 2)
                    .acceleration(0, 0.06)
                    .add();
            ob.setUserData(new Ball(ob, SIZES[i]));
        }
        gels.gelsInfo().bottommost = screen.height() - 12;
        gels.onBorder((gel, sides) -> rebound(gel.userData(Ball.class).ob(), sides));
        gels.onCollision(BALL, (a, b) -> collide(a.userData(Ball.class), b.userData(Ball.class)));
        frame();
    }

    @Override
    public void frame() {
        screen.viewPort().uCopIns = art.copper(frame++ / 50.0);
        screen.step();
    }

    private static void rebound(AnimOb ob, int sides) {
        if ((sides & (GelsInfo.LEFTHIT | GelsInfo.RIGHTHIT)) != 0) {
            ob.xVel = (sides & GelsInfo.LEFTHIT) != 0 ? Math.abs(ob.xVel) : -Math.abs(ob.xVel);
        }
        if ((sides & GelsInfo.TOPHIT) != 0) {
            ob.yVel = Math.abs(ob.yVel) / 2;
        } else if ((sides & GelsInfo.BOTTOMHIT) != 0) {
            ob.yVel = -Math.max(AnimOb.fixed(3.5), Math.min(Math.abs(ob.yVel), AnimOb.fixed(5)));
        }
    }

    /** An elastic collision along the line between the centres, with mass in proportion to size. */
    private static void collide(Ball a, Ball b) {
        double dx = b.ob().anX - a.ob().anX + AnimOb.ANIMHALF * (b.size() - a.size());
        double dy = b.ob().anY - a.ob().anY + AnimOb.ANIMHALF * (b.size() - a.size());
        double closing = (a.ob().xVel - b.ob().xVel) * dx + (a.ob().yVel - b.ob().yVel) * dy;
        if (closing > 0) {
            double push = 2 * closing / (dx * dx + dy * dy) / (a.size() + b.size());
            a.ob().xVel -= (int) (push * b.size() * dx);
            a.ob().yVel -= (int) (push * b.size() * dy);
            b.ob().xVel += (int) (push * a.size() * dx);
            b.ob().yVel += (int) (push * a.size() * dy);
        }
    }
}
