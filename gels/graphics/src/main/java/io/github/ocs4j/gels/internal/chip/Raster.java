package io.github.ocs4j.gels.internal.chip;

import io.github.ocs4j.core.ChipBus;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.GelException;

/** Reads the beam counters, and lets time pass. */
public final class Raster {
    /** The colour clocks in a short line. */
    public static final int LINE = 227;

    /** The counters run ahead of the bus slots, and show the old line just after the column wraps. */
    private static final int SAFE_COLUMN = 0x10;

    private final ChipBus bus;
    private final int lines;
    private long waited;

    public Raster(ChipBus bus) {
        this.bus = bus;
        this.lines = bus.video().longFrameLines();
    }

    public int line() {
        return (bus.read(Register.VPOSR) & 1) << 8 | bus.read(Register.VHPOSR) >> 8;
    }

    public boolean isLongFrame() {
        return (bus.read(Register.VPOSR) & 0x8000) != 0;
    }

    /** Returns the colour clocks that the layer itself has let pass. */
    public long waited() {
        return waited;
    }

    public void advance(int clocks) {
        waited += clocks;
        bus.advance(clocks);
    }

    /** Runs into line 0 of the next frame. */
    public void awaitFrameStart() {
        awaitLine(lines - 2);
        for (int tries = 0; line() >= lines - 2; tries++) {
            nextLine(tries);
        }
    }

    /** Runs to the start of a line that every frame has, unless the beam is there or beyond it already. */
    public void awaitLine(int target) {
        int tries = 0;
        for (int line = line(); line < target; line = line()) {
            if (target - line > 2) {
                advance((target - line - 2) * LINE);
            }
            nextLine(tries++);
        }
    }

    private void nextLine(int tries) {
        if (tries > lines) {
            throw new GelException("the wait cannot finish: the beam does not move on from line " + line());
        }
        int column = bus.read(Register.VHPOSR) & 0xFF;
        advance(column < SAFE_COLUMN ? SAFE_COLUMN - column : Math.max(1, LINE - column + SAFE_COLUMN));
    }
}
