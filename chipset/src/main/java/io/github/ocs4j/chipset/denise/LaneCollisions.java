package io.github.ocs4j.chipset.denise;

import static io.github.ocs4j.chipset.denise.Lanes.EACH;

/**
 * A shortcut for {@link Collisions}: eight pixels at a time, sprites only where one has been laid, and a bit that is
 * set is not looked for again.
 */
final class LaneCollisions {
    private final Collisions collisions;
    private final SpriteLine sprites;

    LaneCollisions(Collisions collisions, SpriteLine sprites) {
        this.collisions = collisions;
        this.sprites = sprites;
    }

    void check(long[] planes, int from, int to, boolean dual) {
        for (int at = from & ~7; at < to && (collisions.found & Collisions.PLAYFIELDS) == 0; at += 8) {
            if ((Lanes.within(at, from, to) & ~Lanes.nonZero(mismatches(planes[at >> 3]))) != 0) {
                collisions.found |= Collisions.PLAYFIELDS;
            }
        }
        long blocks = sprites.allBlocks & Lanes.blocks(from, to);
        for (int pair = 0; pair < 4 && blocks != 0; pair++) {
            checkPair(pair, sprites.blocks[pair] & blocks, planes, from, to, dual);
        }
    }

    private void checkPair(int pair, long blocks, long[] planes, int from, int to, boolean dual) {
        int sought = (Collisions.ODD_PLANES | Collisions.EVEN_PLANES) << pair;
        for (long rest = blocks; (sought & ~collisions.found) != 0 && rest != 0; rest &= rest - 1) {
            int block = Long.numberOfTrailingZeros(rest);
            checkPlanes(pair, lanes(pair, block) & Lanes.within(8 * block, from, to), planes[block], dual);
        }
        for (int other = pair + 1; other < 4; other++) {
            for (long rest = blocks & sprites.blocks[other]; rest != 0; rest &= rest - 1) {
                int block = Long.numberOfTrailingZeros(rest);
                if ((lanes(pair, block) & lanes(other, block) & Lanes.within(8 * block, from, to)) != 0) {
                    collisions.met |= Collisions.meeting(pair, other);
                    break;
                }
            }
        }
    }

    /** Returns the lanes of a block in which a pair counts. */
    private long lanes(int pair, int block) {
        return Lanes.nonZero(sprites.pairs[pair][block] & collisions.countedBits(pair) * EACH);
    }

    private void checkPlanes(int pair, long lanes, long planes, boolean dual) {
        long mismatches = mismatches(planes);
        long even = lanes & ~Lanes.nonZero(mismatches & PlaneShifters.EVEN * EACH);
        long odd = (dual ? lanes : even) & ~Lanes.nonZero(mismatches & PlaneShifters.ODD * EACH);
        collisions.found |= ((odd == 0 ? 0 : Collisions.ODD_PLANES) | (even == 0 ? 0 : Collisions.EVEN_PLANES)) << pair;
    }

    private long mismatches(long planes) {
        return (planes ^ (collisions.control & 0x3F) * EACH) & (collisions.control >> 6 & 0x3F) * EACH;
    }
}
