package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/** CLXCON and CLXDAT, eight pixels at a time. Only pixels inside the display window count. */
final class Collisions implements Stateful {
    /** The CLXDAT bit for two sprite pairs, by 4 × the lower pair + the higher. */
    private static final int[] PAIR_BITS = {0, 1 << 9, 1 << 10, 1 << 11, 0, 0, 1 << 12, 1 << 13, 0, 0, 0, 1 << 14};

    private final long[] pairLanes = new long[4];
    private int control;
    private int found;

    void setControl(int value) {
        control = value;
    }

    /** Bit 15 has no meaning, and reads as set. */
    int peek() {
        return found | 0x8000;
    }

    void clear() {
        found = 0;
    }

    void checkPlayfields(byte[] planes, int from, int to) {
        for (int at = from; at < to && (found & 1) == 0; at += 8) {
            if ((Lanes.within(at, from, to) & ~Lanes.nonZero(mismatches(Lanes.get(planes, at)))) != 0) {
                found |= 1;
            }
        }
    }

    /**
     * Checks one pair's pixels in a block against the planes, and against the pairs behind it.
     *
     * @param behind a bit for each higher pair that was already checked in this block
     */
    void checkPair(int pair, long sprites, long planes, long within, int behind, boolean dual) {
        long lanes = within & Lanes.nonZero(sprites & ((control >> (12 + pair) & 1) == 0 ? 3 : 15) * Lanes.EACH);
        pairLanes[pair] = lanes;
        for (int rest = behind; rest != 0; rest &= rest - 1) {
            int other = Integer.numberOfTrailingZeros(rest);
            if ((lanes & pairLanes[other]) != 0) {
                found |= PAIR_BITS[4 * pair + other];
            }
        }
        if ((~found & 0x22 << pair) != 0) {
            long mismatches = mismatches(planes);
            long even = lanes & ~Lanes.nonZero(mismatches & PlaneShifters.EVEN * Lanes.EACH);
            // With one playfield, the odd planes collide only where the even ones match too.
            long odd = (dual ? lanes : even) & ~Lanes.nonZero(mismatches & PlaneShifters.ODD * Lanes.EACH);
            found |= ((odd == 0 ? 0 : 0x02) | (even == 0 ? 0 : 0x20)) << pair;
        }
    }

    /** A plane that is not enabled always matches. */
    private long mismatches(long planes) {
        return (planes ^ (control & 0x3F) * Lanes.EACH) & (control >> 6 & 0x3F) * Lanes.EACH;
    }

    @Override
    public void state(StateCodec codec) {
        control = codec.u16(control);
        found = codec.u16(found);
    }
}
