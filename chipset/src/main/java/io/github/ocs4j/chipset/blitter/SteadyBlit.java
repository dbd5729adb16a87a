package io.github.ocs4j.chipset.blitter;

/**
 * Looks ahead in a blit whose lone token goes round and round: how many cycles are left, which of them move no word, and
 * where they write. It can then run any number of them at once.
 */
public final class SteadyBlit {
    /** Every pattern of cycles repeats after this many. */
    public static final int PERIOD = 12;

    private final Blitter blitter;
    private final Channels c;
    private final Ring ring;
    private final Burst burst;

    /** A bit for each of the next 60 cycles that moves no word. */
    public long idleCycles;

    /** The same for those that write a line's pixel or do not, as in a one-dot line. */
    public long doubtfulCycles;

    public int firstWritten;
    public int bytesWritten;

    public SteadyBlit(Blitter blitter) {
        this.blitter = blitter;
        c = blitter.channels;
        ring = blitter.ring;
        burst = new Burst(blitter);
    }

    /** Returns the cycles before the one that ends the blit, or 0 if it is not steady. */
    public int cyclesLeft() {
        int token = ring.tokens;
        boolean steady = blitter.phase == Blitter.Phase.ROUNDS
                && blitter.arriving == 0
                && Integer.bitCount(token) == 1
                && (token & (Ring.A | Ring.X | ring.stages)) != 0
                && ring.usedStages == ring.stages
                && (c.isLine() ? blitter.width == 2 : blitter.holding == isBeforeWrite(token));
        int rounds = blitter.rowsLeft * blitter.width - blitter.column;
        return steady ? rounds * ring.length() - ring.position() - 1 : 0;
    }

    private boolean isBeforeWrite(int token) {
        return token == Ring.A || (c.uses(Channels.USED) && (token != Ring.Y || c.uses(Channels.USEC)));
    }

    /** Works out {@link #idleCycles} and {@link #doubtfulCycles}. */
    public void foreseeCycles() {
        int length = ring.length();
        int x = ring.uses(Ring.B) ? 4 : 2;
        int idle;
        int doubtful = 0;
        int position = ring.position();
        if (c.isLine()) {
            idle = (c.uses(Channels.USEC) ? 1 : x + 1) * (1 + (1 << length));
            doubtful = (x << length) & ~idle;
            if ((c.con1 & LineMode.SING) == 0 && c.uses(Channels.USEA) && (blitter.column == 0 || plots())) {
                doubtful = 0;
            }
            position += blitter.column * length;
            length *= 2;
        } else {
            idle = c.uses(Channels.USEA) ? 0 : 1;
            if (!c.uses(Channels.USEC)) {
                idle |= !c.uses(Channels.USED) ? x : ring.uses(Ring.Y) ? x << 1 : 0;
            }
        }
        long repeat = switch (length) {
            case 2 -> 0x5555555555555555L;
            case 3 -> 0x9249249249249249L;
            case 4 -> 0x1111111111111111L;
            default -> 0x1041041041041041L;
        };
        idleCycles = (idle * repeat) >>> position;
        doubtfulCycles = (doubtful * repeat) >>> position;
    }

    /** Returns whether the next cycle, which is a doubtful one, writes. */
    public boolean plots() {
        return blitter.lineMode.plots;
    }

    /** Works out {@link #firstWritten} and {@link #bytesWritten} for some cycles. Returns false if no range holds them. */
    public boolean foreseeWrites(int cycles) {
        if (c.isLine()) {
            int reach = (cycles / 4 + 2) * (Math.abs(c.cModulo) + 2);
            firstWritten = c.cPointer - reach;
            bytesWritten = 2 * reach + 2;
            return Math.abs(c.dPointer - c.cPointer) <= reach;
        }
        int words = cycles / ring.length() + 2;
        int along = 2 * words * c.direction;
        int across = (words / blitter.width + 1) * c.dModulo * c.direction;
        firstWritten = c.dPointer + Math.min(along, 0) + Math.min(across, 0);
        bytesWritten = c.uses(Channels.USED) ? Math.abs(along) + Math.abs(across) + 2 : 0;
        return true;
    }

    /** Returns whether the coming cycles could change BZERO. */
    public boolean mayClearZero() {
        return blitter.isZero() && !c.givesOnlyZeros();
    }

    /** Runs some of the cycles that are left, and returns whether the last of them moved a word. */
    public boolean run(int cycles) {
        int length = ring.length();
        if (cycles > 2 * length && !c.isLine()) {
            for (; (ring.tokens & Ring.A) == 0; cycles--) {
                blitter.cycle();
            }
            int rounds = (cycles - 1) / length;
            burst.run(rounds);
            cycles -= rounds * length;
        }
        boolean moved = false;
        for (; cycles > 0; cycles--) {
            moved = blitter.cycle();
        }
        return moved;
    }
}
