package io.github.ocs4j.chipset.blitter;

import io.github.ocs4j.chipset.bus.FetchGuard;

/**
 * Says how many of an area blit's coming cycles may be run late and all at once, and where they can write. They may if
 * they stay short of the last round and write no page that a fetch has yet to read.
 */
public final class Lookahead {
    /** Beyond this, checking the pages would cost more than it saves. */
    private static final int WIDEST_RANGE = 32 * FetchGuard.PAGE;

    private final Blitter blitter;
    private final int addressMask;
    private int firstWritten;
    private int bytesWritten;

    public Lookahead(Blitter blitter) {
        this.blitter = blitter;
        addressMask = blitter.bus.ram.size() - 1;
    }

    /** Returns how many of the wanted cycles can wait. */
    public int cyclesThatCanWait(int wanted) {
        int cycles = Math.min(wanted, blitter.cyclesBeforeLastRound());
        Channels c = blitter.channels;
        bytesWritten = 0;
        if (cycles <= 0 || (c.con0 & Channels.USED) == 0) {
            return Math.max(cycles, 0);
        }
        int words = cycles / blitter.roundLength + 2;
        int along = 2 * words * c.direction;
        int across = (words / blitter.width + 1) * c.dModulo * c.direction;
        firstWritten = c.dPointer + Math.min(along, 0) + Math.min(across, 0);
        bytesWritten = Math.abs(along) + Math.abs(across) + 2;
        if (bytesWritten > WIDEST_RANGE) {
            return 0;
        }
        for (int offset = 0; offset < bytesWritten + FetchGuard.PAGE; offset += FetchGuard.PAGE) {
            if (blitter.bus.guard.isWatched(firstWritten + offset)) {
                return 0;
            }
        }
        return cycles;
    }

    /** Returns whether those cycles can write any of some bytes. */
    public boolean mayWrite(int address, int bytes) {
        return ((address + bytes - 1 - firstWritten) & addressMask) < bytesWritten + bytes - 1;
    }

    /** Runs cycles that have waited. Whoever used the bus since has left the later word on it. */
    public void run(int cycles) {
        int data = blitter.bus.data;
        while (cycles > 0) {
            int used = cycles >= 2 * blitter.roundLength && blitter.canBurst() ? blitter.burst(cycles) : 0;
            if (used == 0) {
                blitter.cycle();
                used = 1;
            }
            cycles -= used;
        }
        blitter.bus.data = data;
    }
}
