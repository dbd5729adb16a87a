package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.StateCodec;
import java.util.Arrays;

/**
 * Positions within the line. A position is a lores pixel, two to a slot, and equals Denise's horizontal counter, except
 * that the counter restarts one slot after Agnus's line does: positions 0 and 1 are $1C6 and $1C7 of the line before.
 */
final class Scanline {
    /** Room for a long line and for words that are still shifting out at its end. */
    static final int BUFFER = 512;

    /** How far past the beam a loaded word can reach. */
    static final int OVERHANG = 24;

    static final int NEVER = 1 << 20;

    /** Where the counter restarts. */
    static final int TAIL = 2;

    /** The positions of a line of 227 slots. */
    static final int SHORT = 454;

    static final int SYNC = 0x23;

    /** Horizontal blanking lasts from {@link #TAIL} to here. */
    static final int FIRST_VISIBLE = 0x5C;

    int end = SHORT;
    boolean hasTail = true;

    /** Returns the first position from {@code from} at which the counter has a value. */
    int match(int counter, int from) {
        if (counter >= SHORT && counter < SHORT + TAIL && hasTail && counter - SHORT >= from) {
            return counter - SHORT;
        }
        return counter >= from && counter >= TAIL && counter < end ? counter : NEVER;
    }

    /** Moves what hangs over the line's end to the start of an emptied buffer. */
    void carryOver(byte[] pixels) {
        System.arraycopy(pixels, end, pixels, 0, OVERHANG);
        Arrays.fill(pixels, OVERHANG, BUFFER, (byte) 0);
    }

    /** Carries the pixels that a shift register has yet to give out. */
    static void shifterState(StateCodec codec, byte[] pixels, int position, int bits) {
        if (codec.isRestoring()) {
            Arrays.fill(pixels, (byte) 0);
        }
        for (int i = position; i < position + OVERHANG; i++) {
            pixels[i] = (byte) (codec.u8(pixels[i]) & bits);
        }
    }
}
