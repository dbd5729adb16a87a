package io.github.ocs4j.gels.world;

import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.internal.chip.Check;

/** A box that moves through a map and is stopped by its solid tiles. Its position is the middle of its bottom edge. */
public final class Body {
    /** Keeps a box that rests against a tile out of it, whatever the rounding. */
    private static final double SLACK = 1e-6;

    /** The position, in pixels. */
    public double x;

    /** The position, in pixels. */
    public double y;

    /** What {@link #move} adds to {@link #x}. */
    public double xVel;

    /** What {@link #move} adds to {@link #y}. */
    public double yVel;

    private final TileMap map;
    private final int width;
    private final int height;
    private int sides;

    /** Makes a box of this size at 0, 0. */
    public Body(TileMap map, int width, int height) {
        this.map = map;
        this.width = Check.range("width", width, 1, TileMap.MAX_SIDE);
        this.height = Check.range("height", height, 1, TileMap.MAX_SIDE);
    }

    /**
     * Moves by the velocity, across and then down, at any speed. Where a solid tile is in the way, the box stops flush
     * with it, and that velocity becomes 0.
     *
     * @return the sides that were stopped: {@link GelsInfo#BOTTOMHIT} and its kin
     */
    public int move() {
        if (!Double.isFinite(x + y + xVel + yVel)) {
            throw new IllegalStateException("a body's position and velocity must be finite numbers");
        }
        double across = room(true, x - width / 2.0, width, y - height, height, xVel);
        sides = across == xVel ? 0 : xVel < 0 ? GelsInfo.LEFTHIT : GelsInfo.RIGHTHIT;
        x += across;
        xVel = across == xVel ? xVel : 0;
        double down = room(false, y - height, height, x - width / 2.0, width, yVel);
        sides |= down == yVel ? 0 : yVel < 0 ? GelsInfo.TOPHIT : GelsInfo.BOTTOMHIT;
        y += down;
        yVel = down == yVel ? yVel : 0;
        return sides;
    }

    /** Returns whether the last move ended on a solid tile. */
    public boolean isOnGround() {
        return (sides & GelsInfo.BOTTOMHIT) != 0;
    }

    /** Returns how much of a distance the box can go along one axis. */
    private double room(boolean across, double start, int length, double side, int breadth, double distance) {
        int step = (int) Math.signum(distance);
        int size = across ? map.tileWidth() : map.tileHeight();
        int count = across ? map.columns() : map.rows();
        int sideSize = across ? map.tileHeight() : map.tileWidth();
        double edge = step > 0 ? start + length : start;
        int from = cell(edge - step * SLACK, size, count) + step;
        int to = cell(edge + distance - step * SLACK, size, count);
        int lastBeside = cell(side + breadth - SLACK, sideSize, across ? map.rows() : map.columns());
        for (int at = from; step != 0 && (to - at) * step >= 0; at += step) {
            for (int beside = cell(side + SLACK, sideSize, lastBeside + 1); beside <= lastBeside; beside++) {
                if (across ? map.isSolid(at, beside) : map.isSolid(beside, at)) {
                    return (step > 0 ? at : at + 1.0) * size - edge;
                }
            }
        }
        return distance;
    }

    /** Returns a pixel's cell, or the nearest one just outside the map. */
    private static int cell(double pixel, int size, int count) {
        return (int) Math.max(-1, Math.min(Math.floor(pixel / size), count));
    }
}
