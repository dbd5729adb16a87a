package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/** Chooses between the playfields and the sprites, and gives each pixel its entry in the {@link Palette}. */
final class Priorities implements Stateful {
    private static final int HAM = 0x800;
    private static final int DBLPF = 0x400;
    private static final int PF2PRI = 0x40;

    /** A priority code is the number of sprite pairs in front of its playfield; codes above this are illegal. */
    private static final int LAST_CODE = 4;

    private final SpriteShifters sprites;
    private final Collisions collisions;
    private final byte[] entries = new byte[64];
    private int con0;
    private int con2;
    private int attached;
    private boolean entriesAreStale = true;

    Priorities(SpriteShifters sprites, Collisions collisions) {
        this.sprites = sprites;
        this.collisions = collisions;
    }

    void setBplcon0(int value) {
        entriesAreStale |= ((con0 ^ value) & (DBLPF | HAM)) != 0;
        con0 = value;
    }

    void setBplcon2(int value) {
        entriesAreStale |= con2 != value;
        con2 = value;
    }

    void setAttached(int pair, boolean attach) {
        attached = (attached & ~(1 << pair)) | (attach ? 1 << pair : 0);
    }

    boolean isAttached(int pair) {
        return (attached >> pair & 1) != 0;
    }

    boolean isHam() {
        return (con0 & HAM) != 0;
    }

    boolean isDual() {
        return (con0 & DBLPF) != 0;
    }

    /** Returns whether the even planes are the front playfield at a pixel. */
    boolean showsPlayfield2(int planes) {
        return isDual()
                && (planes & PlaneShifters.EVEN) != 0
                && ((con2 & PF2PRI) != 0 || (planes & PlaneShifters.ODD) == 0);
    }

    /**
     * Scores the collisions of a span, and returns a line with its palette entries: {@code planes} itself if nothing
     * changes them, or else {@code scratch}.
     */
    long[] resolve(long[] planes, long[] scratch, int from, int to) {
        collisions.checkPlayfields(planes, from, to);
        int first = from >> 3;
        int last = (to - 1) >> 3;
        long[] blocks = sprites.blocks;
        long withSprites = (blocks[0] | blocks[1] | blocks[2] | blocks[3]) & -1L << first & -1L >>> (63 - last);
        if (isDual() || planeFiveHides()) {
            translate(planes, scratch, first, last);
        } else if (withSprites != 0) {
            System.arraycopy(planes, first, scratch, first, last - first + 1);
        } else {
            return planes;
        }
        // From the back pair to the front: a playfield that hides one pair hides those behind it too.
        for (int pair = 3; pair >= 0; pair--) {
            if ((blocks[pair] & withSprites) != 0) {
                overlayPair(pair, blocks[pair] & withSprites, planes, scratch);
            }
        }
        collisions.checkSprites(sprites, withSprites, planes, from, to, isDual());
        return scratch;
    }

    private void translate(long[] planes, long[] shown, int first, int last) {
        byte[] table = playfieldEntries();
        for (int block = first; block <= last; block++) {
            long result = 0;
            for (int shift = 0; shift < 64; shift += 8) {
                result |= (long) table[(int) (planes[block] >>> shift) & 63] << shift;
            }
            shown[block] = result;
        }
    }

    /** Returns the entry for each combination of plane bits. */
    byte[] playfieldEntries() {
        if (entriesAreStale) {
            entriesAreStale = false;
            for (int bits = 0; bits < 64; bits++) {
                entries[bits] = (byte) entry(bits);
            }
        }
        return entries;
    }

    /** An illegal code turns a dual playfield to colour 0, and makes plane 5 of a single one hide planes 1 to 4. */
    private int entry(int planes) {
        if (!isDual()) {
            return (planes & 0x10) != 0 && planeFiveHides() ? planes & 0x30 : planes;
        }
        boolean second = showsPlayfield2(planes);
        if (((second ? con2 >> 3 : con2) & 7) > LAST_CODE) {
            return 0;
        }
        int bits = second ? planes >> 1 : planes;
        return (second ? 8 : 0) | (bits & 1) | (bits >> 1 & 2) | (bits >> 2 & 4);
    }

    private boolean planeFiveHides() {
        return (con2 >> 3 & 7) > LAST_CODE && !isHam();
    }

    private void overlayPair(int pair, long blocks, long[] planes, long[] shown) {
        long[] line = sprites.pairs[pair];
        boolean attach = isAttached(pair);
        long base = (Palette.SPRITES + (attach ? 0 : 4L * pair)) * Lanes.EACH;
        for (; blocks != 0; blocks &= blocks - 1) {
            int block = Long.numberOfTrailingZeros(blocks);
            long bits = line[block];
            long visible = (Lanes.nonZero(bits) & ~hiding(pair, planes[block])) * 0xFF;
            if (!attach) {
                long even = bits & 3 * Lanes.EACH;
                bits = even | (bits >>> 2 & 3 * (Lanes.EACH ^ Lanes.nonZero(even)));
            }
            shown[block] ^= (shown[block] ^ (bits + base)) & visible;
        }
    }

    /** Returns the lanes in which the front playfield is ahead of a pair. */
    private long hiding(int pair, long planes) {
        boolean behindSecond = pair >= (con2 >> 3 & 7);
        if (!isDual()) {
            return behindSecond ? Lanes.nonZero(planes) : 0;
        }
        long first = Lanes.nonZero(planes & PlaneShifters.ODD * Lanes.EACH);
        long second = Lanes.nonZero(planes & PlaneShifters.EVEN * Lanes.EACH);
        if ((con2 & PF2PRI) != 0) {
            first &= ~second;
        } else {
            second &= ~first;
        }
        return (pair >= (con2 & 7) ? first : 0) | (behindSecond ? second : 0);
    }

    @Override
    public void state(StateCodec codec) {
        con0 = codec.u16(con0);
        con2 = codec.u16(con2);
        attached = codec.u8(attached);
        entriesAreStale = true;
    }
}
