package io.github.ocs4j.cli.demo;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.gels.Rectangle;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.figure.Figure;
import io.github.ocs4j.gels.figure.FigureInstance;
import io.github.ocs4j.gels.figure.FigureStage;
import java.util.ArrayList;
import java.util.List;

/**
 * Beetles of one jointed figure, in six sizes and three costumes. Nothing here moves them forwards: each frame of the
 * crawl plants a foot, and the leg pushes the body on.
 */
final class Bugs implements Demo {
    private static final double[] SIZES = {1.45, 0.6, 1, 0.7, 1.15, 0.85};

    private final Screen screen;
    private final FigureStage stage;
    private final List<FigureInstance> bugs = new ArrayList<>();
    private int time;

    Bugs(Chipset chips) {
        screen = Screen.builder(chips).overscan().depth(3).colours(BugsArt.COLOURS).doubleBuffered().open();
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
            stage.add(bug);
            bugs.add(bug);
        }
        frame();
    }

    @Override
    public void frame() {
        time++;
        // Half of them step in each frame, which spreads the blitter's work.
        for (int i = time % 2; i < bugs.size(); i += 2) {
            FigureInstance bug = bugs.get(i);
            double whim = StrictMath.sin(time / (23.0 + 5 * i) + 2 * i);
            bug.setAngle(bug.angle() + (Math.abs(whim) < 0.6 ? 0 : Math.signum(whim) * 360 / 128));
            bug.nextFrame();
            Rectangle box = bug.bounds();
            bug.moveBy(wrap(box.minX(), box.maxX(), screen.width()), wrap(box.minY(), box.maxY(), screen.height()));
        }
        stage.update();
        screen.step();
    }

    /** Returns the move that takes a bug which has left by one edge to just inside the other. */
    private static int wrap(int min, int max, int size) {
        return max < 0 ? size - min - 4 : min >= size ? 4 - max : 0;
    }
}
