package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.StateCodec;
import java.util.Arrays;

/**
 * Positions within the line. A position is a lores pixel, two to a slot, and equals Denise's horizontal counter, except
 * that the counter restarts one slot after Agnus's line does: positions 0 and 1 are $1C6 and $1C7 of the line before.
 */
final class Scanline {
    /** Blocks enough for a long line and for words that are still shifting out at its end. */
    static final int BLOCKS = 64;

    static final int NEVER = 1 << 20;

    /** Where the counter restarts. */
    static final int TAIL = 2;

    /** The positions of a line of 227 slots. */
    static final int SHORT = 454;

    static final int SYNC = 0x23;

    /** Horizontal blanking lasts from {@link #TAIL} to here. */
    static final int FIRST_VISIBLE = 0x5C;

    private static final long[] EMPTY = new long[BLOCKS];

    int end = SHORT;
    boolean hasTail = true;

    /** Returns the first position from {@code from} at which the counter has a value. */
    int match(int counter, int from) {
        if (counter >= SHORT && counter < SHORT + TAIL && hasTail && counter - SHORT >= from) {
            return counter - SHORT;
        }
        return counter >= from && counter >= TAIL && counter < end ? counter : NEVER;
    }

    /** Moves what hangs over the line's end to the start of an emptied line, and returns whether that is anything. */
    boolean carryOver(long[] pixels) {
        long first = Lanes.get(pixels, end);
        long second = Lanes.get(pixels, end + 8);
        long third = Lanes.get(pixels, end + 16);
        System.arraycopy(EMPTY, 0, pixels, 0, BLOCKS);
        pixels[0] = first;
        pixels[1] = second;
        pixels[2] = third;
        return (first | second | third) != 0;
    }

    /** Carries the pixels that a shift register has yet to give out, which reach at most 24 past the beam. */
    static void shifterState(StateCodec codec, long[] pixels, int beam, int bits) {
        long[] ahead = new long[3];
        Arrays.setAll(ahead, block -> codec.i64(Lanes.get(pixels, beam + 8 * block)) & bits * Lanes.EACH);
        if (codec.isRestoring()) {
            Arrays.fill(pixels, 0);
            Lanes.merge(pixels, beam, ahead[0], ahead[1], -1);
            Lanes.merge(pixels, beam + 16, ahead[2], 0, -1);
        }
    }
}
