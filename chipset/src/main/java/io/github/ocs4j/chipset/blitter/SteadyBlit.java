package io.github.ocs4j.chipset.blitter;

/**
 * Looks ahead in a blit whose lone token goes round and round, or is about to: how many cycles are left, which of them
 * move no word, and where they write. It can then run any number of them at once.
 */
public final class SteadyBlit {
    /** After a first period of this many cycles, every pattern repeats with it, but that of a one-dot line. */
    public static final int PERIOD = 12;

    /** How many cycles are known of a pattern that does not repeat. */
    private static final int FORESIGHT = 56;

    /** If a burst of more rounds than this is declined, a shorter one may not be. */
    private static final int SHORT_BURST = 24;

    /** Fewer rounds than this are run a cycle at a time. */
    private static final int SHORTEST_BURST = 3;

    private final Blitter blitter;
    private final Channels c;
    private final Ring ring;
    private final Burst burst;
    private final LineBurst lineBurst;

    /** A bit for each of the next cycles that moves no word. */
    public long idleCycles;

    public int firstWritten;
    public int bytesWritten;

    /** No fewer words, and ends of rows, than the cycles that were last foreseen will pass. */
    private int words;

    private int rows;

    public SteadyBlit(Blitter blitter) {
        this.blitter = blitter;
        c = blitter.channels;
        ring = blitter.ring;
        burst = new Burst(blitter);
        lineBurst = new LineBurst(blitter);
    }

    /** Returns how many cycles can be foreseen before the one that ends the blit; 0 if it is not steady. */
    public int cyclesLeft() {
        if (!isSteady()) {
            return 0;
        }
        int cycles = (blitter.rowsLeft * blitter.width - blitter.column) * ring.length() - position() - 1;
        return repeats() ? cycles : Math.min(cycles, FORESIGHT);
    }

    private boolean isSteady() {
        int token = ring.tokens;
        if (!blitter.onlyWaitsForSlots() || (c.isLine() && blitter.width != 2)) {
            return false;
        }
        if (blitter.phase != Blitter.Phase.ROUNDS) {
            return token == 0 && !blitter.holding;
        }
        return Integer.bitCount(token) == 1
                && (token & (Ring.A | Ring.X | ring.stages)) != 0
                && ring.usedStages == ring.stages
                && (c.isLine() || !blitter.holding || isBeforeWrite(token));
    }

    private boolean isBeforeWrite(int token) {
        return token == Ring.A || (c.uses(Channels.USED) && (token != Ring.Y || c.uses(Channels.USEC)));
    }

    /** Returns the cycles that this round has had, which is negative before the first. */
    private int position() {
        return switch (blitter.phase) {
            case STARTING -> -2;
            case PRIMING -> -1;
            default -> ring.position();
        };
    }

    /** Returns whether {@link #idleCycles} repeats. */
    public boolean repeats() {
        return !c.isLine() || (c.con1 & LineMode.SING) == 0;
    }

    /** Works out {@link #idleCycles}. */
    public void foreseeCycles() {
        int length = ring.length();
        int x = ring.uses(Ring.B) ? 4 : 2;
        int position = position();
        long idle;
        if (c.isLine()) {
            int write = x << length;
            int round = c.uses(Channels.USEC) ? 1 : x + 1;
            idle = repeated(round + (round << length), 2 * length) | unplotted(write, 2 * length);
            position += blitter.column * length;
        } else {
            int unfetched = (c.uses(Channels.USEA) ? 0 : 1) | (c.uses(Channels.USEC) ? 0 : x);
            unfetched |= ring.uses(Ring.Y) ? x << 1 : 0;
            int write = !c.uses(Channels.USED) ? 0 : c.uses(Channels.USEC) ? x << 1 : x;
            idle = repeated(unfetched & ~write, length) | (blitter.holding ? 0 : write);
        }
        idleCycles = position >= 0 ? idle >>> position : ~(~idle << -position);
    }

    private static long repeated(int bits, int period) {
        return bits
                * switch (period) {
                    case 2 -> 0x5555555555555555L;
                    case 3 -> 0x9249249249249249L;
                    case 4 -> 0x1111111111111111L;
                    default -> 0x1041041041041041L;
                };
    }

    /** Returns a line's write cycles that have no pixel to write, from the start of the current pixel. */
    private long unplotted(int write, int period) {
        LineMode line = blitter.lineMode;
        boolean isChosen = blitter.column != 0;
        long first = isChosen && !line.plots ? write : 0;
        if (!c.uses(Channels.USEA)) {
            return isChosen ? (repeated(write, period) & ~write) | first : repeated(write, period);
        }
        if (repeats()) {
            return first;
        }
        boolean rowHasDot = line.rowHasDot && blitter.phase != Blitter.Phase.STARTING;
        long cycles = isChosen ? first : rowHasDot ? write : 0;
        boolean majorIsLevel = (c.con1 & LineMode.SUD) != 0;
        boolean steps = (c.con1 & LineMode.SIGN) == 0;
        // BLTCON1 may have been written since the current pixel made its major step.
        boolean staysInRow = isChosen ? rowHasDot : majorIsLevel;
        int error = c.aPointer;
        for (long next = (long) write << period; next != 0; next <<= period) {
            cycles |= staysInRow && !(majorIsLevel && steps) ? next : 0;
            staysInRow = majorIsLevel;
            error += steps ? c.aModulo : c.bModulo;
            steps = (short) error >= 0;
        }
        return cycles;
    }

    /**
     * Works out {@link #firstWritten} and {@link #bytesWritten} for some cycles. Returns false if no range holds them.
     */
    public boolean foreseeWrites(int cycles) {
        words = cycles / ring.length() + 2;
        rows = words / blitter.width + 1;
        if (c.isLine()) {
            int reach = (cycles / 4 + 2) * (Math.abs(c.cModulo) + 2);
            firstWritten = c.cPointer - reach;
            bytesWritten = 2 * reach + 2;
            return Math.abs(c.dPointer - c.cPointer) <= reach;
        }
        int along = 2 * words * c.direction;
        int across = rows * c.dModulo * c.direction;
        firstWritten = c.dPointer + Math.min(along, 0) + Math.min(across, 0);
        bytesWritten = c.uses(Channels.USED) ? Math.abs(along) + Math.abs(across) + 2 : 0;
        return true;
    }

    /** Returns whether those cycles could read an address. */
    public boolean mayRead(int address) {
        return (c.uses(Channels.USEA) && isNear(address, c.aPointer, c.aModulo))
                || (c.uses(Channels.USEB) && isNear(address, c.bPointer, c.bModulo))
                || (c.uses(Channels.USEC) && isNear(address, c.cPointer, c.cModulo));
    }

    private boolean isNear(int address, int pointer, int modulo) {
        int reach = 2 * words + rows * Math.abs(modulo);
        return ((address - pointer + reach) & (blitter.bus.ram.size() - 1)) <= 2 * reach;
    }

    /** Returns whether the coming cycles could change BZERO. */
    public boolean mayChangeZero() {
        return blitter.phase == Blitter.Phase.STARTING || (blitter.isZero() && !c.givesOnlyZeros());
    }

    /** Runs some of the cycles that are left, and returns whether the last of them moved a word. */
    public boolean run(int cycles) {
        boolean moved = false;
        int longestBurst = cycles;
        int length = c.isLine() ? LineBurst.PIXEL : ring.length();
        for (int left = cycles; left > 0; left--) {
            while (left > SHORTEST_BURST * length && longestBurst > 0 && isAtStartOfBurst()) {
                int rounds = Math.min(longestBurst, (left - 1) / length);
                if (runBurst(rounds)) {
                    left -= rounds * length;
                } else {
                    longestBurst = rounds > SHORT_BURST ? rounds / 4 : 0;
                }
            }
            moved = blitter.cycle();
        }
        return moved;
    }

    private boolean isAtStartOfBurst() {
        return ring.tokens == Ring.A && (c.isLine() ? blitter.column == 0 && lineBurst.isUsual() : blitter.holding);
    }

    private boolean runBurst(int rounds) {
        if (c.isLine()) {
            lineBurst.run(rounds);
            return true;
        }
        return c.addressDirection == c.direction && burst.run(rounds);
    }
}
