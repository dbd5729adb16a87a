package io.github.ocs4j.cli.demo;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.gels.Rectangle;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.figure.Figure;
import io.github.ocs4j.gels.figure.FigureInstance;
import io.github.ocs4j.gels.figure.FigureStage;
import io.github.ocs4j.gels.figure.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Beetles of one jointed figure, in six sizes and three costumes. Nothing here moves them forwards: each frame of the
 * crawl plants a foot, and the leg pushes the body on.
 */
final class Bugs implements Demo {
    private static final int BUG = 1;
    private static final double STEP = 360.0 / Figure.DEFAULT_ROTATION_STEPS;
    private static final double[] SIZES = {1.35, 0.7, 1, 0.6, 1.1, 0.8};

    private final Screen screen;
    private final FigureStage stage;
    private final List<FigureInstance> bugs = new ArrayList<>();
    private final Map<FigureInstance, FigureInstance> touching = new HashMap<>();
    private int time;

    Bugs(Chipset chips) {
        screen = Screen.builder(chips)
                .overscan()
                .depth(3)
                .colours(BugsArt.COLOURS)
                .doubleBuffered()
                .open();
        screen.paint(BugsArt.sand(screen.width(), screen.height()), 0, 0);
        stage = new FigureStage(screen, 96 * 1024);
        Figure beetle = BugsArt.beetle();
        for (int i = 0; i < SIZES.length; i++) {
            FigureInstance bug = new FigureInstance(beetle);
            bug.setScale(SIZES[i]);
            bug.setCostume(BugsArt.COSTUMES.get(i % 3));
            bug.setAngle(20 + 137 * i);
            bug.moveTo(screen.width() * (1 + i % 3 * 2) / 6.0, screen.height() * (i < 3 ? 0.3 : 0.7));
            bug.setFrame("crawl", 2 * i);
            VSprite gel = stage.add(bug).bobVSprite;
            gel.meMask = 1 << BUG;
            gel.hitMask = 1 << BUG;
            bugs.add(bug);
        }
        screen.gels().onCollision(BUG, (a, b) -> {
            touching.put(a.userData(FigureInstance.class), b.userData(FigureInstance.class));
            touching.put(b.userData(FigureInstance.class), a.userData(FigureInstance.class));
        });
        frame();
    }

    @Override
    public void frame() {
        time++;
        // A third of them step in each frame, which spreads the blitter's work.
        for (int i = time % 3; i < bugs.size(); i += 3) {
            FigureInstance bug = bugs.get(i);
            double whim = StrictMath.sin(time / (23.0 + 5 * i) + 2 * i);
            FigureInstance other = touching.remove(bug);
            bug.setAngle(bug.angle() + STEP * (other == null ? (int) (1.7 * whim) : 4 * awayFrom(other, bug)));
            bug.nextFrame();
            Rectangle box = bug.bounds();
            bug.moveBy(wrap(box.minX(), box.maxX(), screen.width()), wrap(box.minY(), box.maxY(), screen.height()));
        }
        stage.update();
        screen.step();
    }

    /** Returns 1 if turning clockwise leads a bug away from another, or else -1. */
    private static int awayFrom(FigureInstance other, FigureInstance bug) {
        Point from = other.limbPosition("body");
        Point to = bug.limbPosition("body");
        double away = StrictMath.atan2(to.y() - from.y(), to.x() - from.x());
        return StrictMath.sin(away - Math.toRadians(bug.angle())) > 0 ? 1 : -1;
    }

    /** Returns the move that takes a bug which has left by one edge to just inside the other. */
    private static int wrap(int min, int max, int size) {
        return max < 0 ? size - min - 4 : min >= size ? 4 - max : 0;
    }
}
