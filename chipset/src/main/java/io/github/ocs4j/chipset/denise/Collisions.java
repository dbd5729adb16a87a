package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/**
 * CLXCON and CLXDAT. Only pixels inside the display window count.
 *
 * <p>Collisions with the planes show at once. Those between sprites show at the next horizontal sync: vAmiga and PUAE
 * agree on this, though WinUAE 6 shows them at once.
 */
final class Collisions implements Stateful {
    static final int SYNC = 0x23;
    static final int PLAYFIELDS = 0x01;
    static final int ODD_PLANES = 0x02;
    static final int EVEN_PLANES = 0x20;

    private static final int FIRST_SPRITE_BIT = 9;

    int control;
    int found;

    /** The bits of the pairs of sprites that have met since the last sync. */
    int met;

    /** Bit 15 has no meaning, and reads as set. */
    int peek() {
        return found | 0x8000;
    }

    /** Scores a hires pixel, at which each sprite has two bits. */
    void check(int planes, int sprites, boolean dual) {
        // A plane that is not enabled always matches.
        int mismatches = (planes ^ control) & control >> 6 & 0x3F;
        boolean even = (mismatches & PlaneShifters.EVEN) == 0;
        // With one playfield, the odd planes collide only where the even ones match too.
        boolean odd = (mismatches & PlaneShifters.ODD) == 0 && (dual || even);
        found |= mismatches == 0 ? PLAYFIELDS : 0;
        int pairs = 0;
        for (int pair = 0; pair < 4; pair++) {
            pairs |= (sprites >> (4 * pair) & countedBits(pair)) == 0 ? 0 : 1 << pair;
        }
        found |= pairs * ((odd ? ODD_PLANES : 0) | (even ? EVEN_PLANES : 0));
        for (int pair = 0; pair < 3; pair++) {
            for (int other = pair + 1; other < 4; other++) {
                met |= (pairs >> pair & pairs >> other & 1) == 0 ? 0 : meeting(pair, other);
            }
        }
    }

    /**
     * Returns which of a pair's four bits count: the even sprite's always, and the odd one's if its ENSP bit is set.
     */
    int countedBits(int pair) {
        return (control >> (12 + pair) & 1) == 0 ? 3 : 15;
    }

    /** Returns the bit of CLXDAT for a pair and a later one. */
    static int meeting(int pair, int other) {
        return 1 << (FIRST_SPRITE_BIT + (pair == 0 ? other - 1 : pair + other));
    }

    void horizontalSync() {
        found |= met;
        met = 0;
    }

    @Override
    public void state(StateCodec codec) {
        control = codec.u16(control);
        found = codec.u16(found);
        if (codec.version() > 1) {
            met = codec.u16(met);
            return;
        }
        // Version 1 had a bit for every two sprites, at 8 × the lower number + the higher.
        met = 0;
        for (long rest = codec.i64(0); rest != 0; rest &= rest - 1) {
            int lower = Long.numberOfTrailingZeros(rest) / 8;
            int higher = Long.numberOfTrailingZeros(rest) % 8;
            if (lower / 2 < higher / 2 && counts(lower) && counts(higher)) {
                met |= meeting(lower / 2, higher / 2);
            }
        }
    }

    private boolean counts(int sprite) {
        return (countedBits(sprite / 2) >> (2 * (sprite & 1))) != 0;
    }
}
