package io.github.ocs4j.chipset.denise;

import java.util.Arrays;

/**
 * A shortcut through a stretch of a row: each stage runs through all of it before the next begins.
 *
 * <p>It is exact because no stage feeds an earlier one. The planes and the sprites are laid out first, and the rest is
 * cut into spans at every control write and every edge of the window, within which the {@link PixelClock} would do the
 * same to each pixel. Every stage is left in the state that the pixel clock would leave.
 */
final class Spans {
    /** The stretch must end by here, which a long line does. */
    static final int END = Row.WIDTH + Row.START;

    private final Stages stages;
    private final Row row;
    private final Window window;
    private final PlaneLine planes;
    private final SpriteLine sprites;
    private final LanePriorities priorities;
    private final LaneCollisions collisions;
    private final Painter painter;
    private final long[] scratchLeft = new long[Lanes.BLOCKS];
    private final long[] scratchRight = new long[Lanes.BLOCKS];
    private final long[] hamLeft = new long[Lanes.BLOCKS];
    private final long[] hamRight = new long[Lanes.BLOCKS];
    private final int[] unseen = new int[END];

    Spans(Stages stages) {
        this.stages = stages;
        row = stages.row;
        window = stages.window;
        planes = new PlaneLine(row, stages.planes);
        sprites = new SpriteLine(row, stages.sprites);
        priorities = new LanePriorities(stages.priorities, sprites);
        collisions = new LaneCollisions(stages.collisions, sprites);
        painter = new Painter(stages.palette);
    }

    /** The resolution and the counter's drift must not change within the stretch. */
    void draw(int from, int to) {
        planes.lay(from, to);
        sprites.lay(from, to);
        int sync = row.match(Collisions.SYNC, from);
        int at = from == Row.START && row.drift == 0 ? passBlanking(to) : from;
        while (at < to) {
            int end = Math.min(to, stages.applyControlsTo(at));
            window.compare(row.counter(at));
            if (!window.hasPlanes && planes.nextArrival(at) == at) {
                window.planesArrive(row.counter(at));
            }
            end = Math.min(end, window.nextBlankingEdge(row, at + 1));
            end = Math.min(end, at < Row.FIRST_VISIBLE ? Row.FIRST_VISIBLE : at < Row.WIDTH ? Row.WIDTH : end);
            boolean isBorder = window.isBorder();
            if (window.hasPlanes) {
                end = Math.min(end, window.nextWindowEdge(row, at + 1));
            } else {
                // With no planes it is border on both sides of the window's edges.
                end = Math.min(end, planes.nextArrival(at + 1));
                window.passWindowEdges(row, at + 1, end);
            }
            if (sync >= at && sync < end) {
                end = isBorder || sync == at ? end : sync;
                if (sync < end) {
                    stages.collisions.horizontalSync();
                }
            }
            drawSpan(at, end, isBorder);
            at = end;
        }
    }

    /** Passes the start of a row up to the end of blanking, if that is all border. Returns how far it has got. */
    private int passBlanking(int to) {
        int end = Window.BLANK_END;
        if (to <= end || !window.isBorder() || stages.controls.next() < end || planes.firstArrival() < end) {
            return Row.START;
        }
        if (window.hasPlanes && window.start < Window.BLANK_START) {
            return Row.START;
        }
        window.passWindowEdges(row, Row.START, end);
        window.isBlank = true;
        window.hasPlanes = false;
        stages.collisions.horizontalSync();
        painter.passBorder(end);
        return end;
    }

    private void drawSpan(int from, int to, boolean isBorder) {
        boolean held = row.holds(from);
        boolean seen = held && !window.isBlank;
        if (!isBorder) {
            drawPicture(seen ? row.pixels : unseen, seen ? row.base : 0, from, to);
        } else if (seen) {
            painter.paintBorder(row.pixels, row.base, from, to);
        } else {
            painter.passBorder(to);
        }
        if (held && !seen) {
            Arrays.fill(row.pixels, row.base + from, row.base + to, 0);
        }
    }

    private void drawPicture(int[] out, int base, int from, int to) {
        boolean hires = stages.planes.shiftsHires;
        long[] left = resolve(planes.left, scratchLeft, from, to);
        long[] right = hires ? resolve(planes.right, scratchRight, from, to) : left;
        if (stages.priorities.isHam()) {
            long[] leftInput = priorities.hamInput(planes.left, hamLeft, from, to);
            if (hires) {
                long[] rightInput = priorities.hamInput(planes.right, hamRight, from, to);
                painter.paintHiresHam(leftInput, rightInput, left, right, out, base, from, to);
            } else {
                painter.paintHam(leftInput, left, out, base, from, to);
            }
            return;
        }
        if (hires) {
            painter.paintHires(left, right, out, base, from, to);
        } else {
            painter.paintLores(left, out, base, from, to);
        }
        int last = Lanes.pixel(hires ? planes.right : planes.left, to - 1);
        stages.palette.hold = stages.palette.colour(last);
    }

    private long[] resolve(long[] line, long[] scratch, int from, int to) {
        collisions.check(line, from, to, stages.priorities.isDual());
        return priorities.resolve(line, scratch, from, to);
    }
}
