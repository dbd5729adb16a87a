package io.github.ocs4j.chipset.denise;

import static io.github.ocs4j.chipset.denise.Lanes.EACH;

/** A shortcut for {@link Priorities}: the same choices for eight pixels at a time, with masks in place of branches. */
final class LanePriorities {
    private final Priorities priorities;
    private final SpriteLine sprites;

    LanePriorities(Priorities priorities, SpriteLine sprites) {
        this.priorities = priorities;
        this.sprites = sprites;
    }

    /**
     * Returns a line with a span's palette entries: {@code planes} itself if nothing changes them, or else {@code
     * scratch}.
     */
    long[] resolve(long[] planes, long[] scratch, int from, int to) {
        int first = from >> 3;
        int last = (to - 1) >> 3;
        long withSprites = sprites.allBlocks & Lanes.blocks(from, to);
        if (priorities.isDual()) {
            for (int block = first; block <= last; block++) {
                scratch[block] = dualEntries(planes[block]);
            }
        } else if (priorities.planeFiveHides()) {
            for (int block = first; block <= last; block++) {
                scratch[block] = planes[block] & ~((planes[block] >>> 4 & EACH) * 0x2F);
            }
        } else if (withSprites != 0) {
            System.arraycopy(planes, first, scratch, first, last - first + 1);
        } else {
            return planes;
        }
        // From the back pair to the front: a playfield that hides one pair hides those behind it too.
        for (int pair = 3; pair >= 0; pair--) {
            if ((sprites.blocks[pair] & withSprites) != 0) {
                overlayPair(pair, sprites.blocks[pair] & withSprites, planes, scratch);
            }
        }
        return scratch;
    }

    /** Returns a line with planes 5 and 6 above the four bits that HAM puts into a colour. */
    long[] hamInput(long[] planes, long[] scratch, int from, int to) {
        if (!priorities.isDual()) {
            return planes;
        }
        for (int block = from >> 3; block <= (to - 1) >> 3; block++) {
            scratch[block] = (planes[block] & 0x30 * EACH) | dualEntries(planes[block]);
        }
        return scratch;
    }

    private long dualEntries(long planes) {
        long second = secondInFront(planes) * 0xFF;
        long bits = (planes & ~second) | (planes >>> 1 & second);
        long entries = (bits & EACH) | (bits >>> 1 & 2 * EACH) | (bits >>> 2 & 4 * EACH) | (second & 8 * EACH);
        return entries & ((priorities.isIllegal(true) ? 0 : second) | (priorities.isIllegal(false) ? 0 : ~second));
    }

    private long secondInFront(long planes) {
        long second = Lanes.nonZero(planes & PlaneShifters.EVEN * EACH);
        return priorities.isSecondInFront() ? second : second & ~Lanes.nonZero(planes & PlaneShifters.ODD * EACH);
    }

    private void overlayPair(int pair, long blocks, long[] planes, long[] shown) {
        long[] line = sprites.pairs[pair];
        boolean attach = priorities.isAttached(pair);
        long base = (Palette.SPRITES + (attach ? 0 : 4L * pair)) * EACH;
        for (; blocks != 0; blocks &= blocks - 1) {
            int block = Long.numberOfTrailingZeros(blocks);
            long bits = line[block];
            long visible = (Lanes.nonZero(bits) & ~hiding(pair, planes[block])) * 0xFF;
            if (!attach) {
                long even = bits & 3 * EACH;
                bits = even | (bits >>> 2 & 3 * (EACH ^ Lanes.nonZero(even)));
            }
            shown[block] ^= (shown[block] ^ (bits + base)) & visible;
        }
    }

    /** Returns the lanes in which the front playfield is ahead of a pair. */
    private long hiding(int pair, long planes) {
        long any = Lanes.nonZero(planes);
        long second = priorities.isDual() ? secondInFront(planes) : any;
        return (pair >= priorities.code(false) ? any & ~second : 0) | (pair >= priorities.code(true) ? second : 0);
    }
}
