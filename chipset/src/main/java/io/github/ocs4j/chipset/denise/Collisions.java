package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/**
 * CLXCON and CLXDAT, eight pixels at a time. Only pixels inside the display window count.
 *
 * <p>Collisions with the planes show at once. Those between sprites show at the next horizontal sync, under the CLXCON of
 * that moment: WinUAE and vAmiga agree on this, though nothing here has checked it on hardware.
 */
final class Collisions implements Stateful {
    private static final int FIRST_SPRITE_BIT = 9;

    private int control;
    private int found;

    /** The sprites that met since the last sync, as bit 8 × the lower number + the higher. */
    private long met;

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

    void checkPlayfields(long[] planes, int from, int to) {
        for (int at = from & ~7; at < to && (found & 1) == 0; at += 8) {
            if ((Lanes.within(at, from, to) & ~Lanes.nonZero(mismatches(planes[at >> 3]))) != 0) {
                found |= 1;
            }
        }
    }

    /** Checks the sprites in some blocks of a span, against the planes and against each other. */
    void checkSprites(SpriteShifters sprites, long blocks, long[] planes, int from, int to, boolean dual) {
        for (int pair = 0; pair < 4; pair++) {
            long own = sprites.blocks[pair] & blocks;
            long[] line = sprites.pairs[pair];
            for (long rest = own; (~found & 0x22 << pair) != 0 && rest != 0; rest &= rest - 1) {
                int block = Long.numberOfTrailingZeros(rest);
                checkPlanes(pair, line[block] & 15 * Lanes.within(8 * block, from, to), planes[block], dual);
            }
            for (int other = pair + 1; other < 4; other++) {
                for (long rest = own & sprites.blocks[other]; rest != 0; rest &= rest - 1) {
                    int block = Long.numberOfTrailingZeros(rest);
                    long bits = line[block] & 15 * Lanes.within(8 * block, from, to);
                    long others = sprites.pairs[other][block];
                    met |= (meetings(even(bits), others) | meetings(odd(bits), others) << 8) << (16 * pair + 2 * other);
                }
            }
        }
    }

    private void checkPlanes(int pair, long bits, long planes, boolean dual) {
        long lanes = (enabledSprites(pair) & 2) == 0 ? even(bits) : Lanes.nonZero(bits);
        long mismatches = mismatches(planes);
        long even = lanes & ~Lanes.nonZero(mismatches & PlaneShifters.EVEN * Lanes.EACH);
        // With one playfield, the odd planes collide only where the even ones match too.
        long odd = (dual ? lanes : even) & ~Lanes.nonZero(mismatches & PlaneShifters.ODD * Lanes.EACH);
        found |= ((odd == 0 ? 0 : 0x02) | (even == 0 ? 0 : 0x20)) << pair;
    }

    private static long even(long pair) {
        return Lanes.nonZero(pair & 3 * Lanes.EACH);
    }

    private static long odd(long pair) {
        return Lanes.nonZero(pair & 12 * Lanes.EACH);
    }

    /** Returns bit 0 if some lanes meet a pair's even sprite, and bit 1 if they meet its odd one. */
    private static long meetings(long lanes, long pair) {
        return -(lanes & even(pair)) >>> 63 | -(lanes & odd(pair)) >>> 63 << 1;
    }

    /** The even sprite of a pair always counts, and the odd one if its ENSP bit is set. */
    private int enabledSprites(int pair) {
        return 1 | (control >> (12 + pair) & 1) << 1;
    }

    void horizontalSync() {
        if (met == 0) {
            return;
        }
        int bit = FIRST_SPRITE_BIT;
        for (int pair = 0; pair < 3; pair++) {
            long row = met >>> (16 * pair);
            row |= (enabledSprites(pair) & 2) == 0 ? 0 : row >>> 8;
            for (int other = pair + 1; other < 4; other++, bit++) {
                found |= (row >>> (2 * other) & enabledSprites(other)) == 0 ? 0 : 1 << bit;
            }
        }
        met = 0;
    }

    /** A plane that is not enabled always matches. */
    private long mismatches(long planes) {
        return (planes ^ (control & 0x3F) * Lanes.EACH) & (control >> 6 & 0x3F) * Lanes.EACH;
    }

    @Override
    public void state(StateCodec codec) {
        control = codec.u16(control);
        found = codec.u16(found);
        met = codec.i64(met);
    }
}
