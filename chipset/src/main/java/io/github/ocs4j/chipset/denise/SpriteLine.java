package io.github.ocs4j.chipset.denise;

/**
 * A shortcut for the {@link SpriteShifters}: each pair of words is laid into a line whole, at the position of its load.
 *
 * <p>It is exact because a sprite depends on its own registers alone, so between two writes to them it loads at most at
 * one position, which is known.
 */
final class SpriteLine {
    /** For each pair, a position's four bits: the even sprite's two, then the odd one's. */
    final long[][] pairs = new long[4][Lanes.BLOCKS];

    /** For each pair, a bit for every block of eight positions that may have pixels. */
    final long[] blocks = new long[4];

    /** The blocks of all pairs. */
    long allBlocks;

    private final Row row;
    private final SpriteShifters shifters;

    /** The position up to which each sprite has been laid. */
    private final int[] positions = new int[8];

    private int end;

    SpriteLine(Row row, SpriteShifters shifters) {
        this.row = row;
        this.shifters = shifters;
    }

    void lay(int from, int to) {
        if (allBlocks != 0) {
            clear();
        }
        int[] registers = shifters.shifters;
        int shifting = registers[0] | registers[1] | registers[2] | registers[3];
        shifting |= registers[4] | registers[5] | registers[6] | registers[7];
        if ((shifting | shifters.armed) != 0 || shifters.writes.next() < to) {
            layAll(from, to);
        }
    }

    private void layAll(int from, int to) {
        end = to;
        for (int sprite = 0; sprite < 8; sprite++) {
            positions[sprite] = from;
            if (shifters.shifters[sprite] != 0) {
                layWords(sprite, from, shifters.shifters[sprite]);
            }
        }
        for (int at; (at = shifters.writes.next()) < to; ) {
            int write = shifters.writes.take();
            runTo(write >> 18 & 7, at);
            shifters.apply(write);
        }
        for (int rest = shifters.armed; rest != 0; rest &= rest - 1) {
            runTo(Integer.numberOfTrailingZeros(rest), to);
        }
    }

    private void clear() {
        for (int pair = 0; pair < 4; pair++) {
            for (long used = blocks[pair]; used != 0; used &= used - 1) {
                pairs[pair][Long.numberOfTrailingZeros(used)] = 0;
            }
            blocks[pair] = 0;
        }
        allBlocks = 0;
    }

    private void runTo(int sprite, int to) {
        if ((shifters.armed >> sprite & 1) != 0) {
            int at = row.match(shifters.start(sprite), positions[sprite]);
            if (at < to) {
                layWords(sprite, at, shifters.words(sprite));
            }
        }
        positions[sprite] = Math.max(positions[sprite], to);
    }

    private void layWords(int sprite, int at, int words) {
        long covered = 3L << (at >> 3) | 1L << ((at + 15) >> 3);
        if (words == 0 && (blocks[sprite >> 1] & covered) == 0) {
            shifters.shifters[sprite] = 0;
            return;
        }
        int shift = 2 * (sprite & 1);
        long first = (Lanes.spread(words >> 8) | Lanes.spread(words >> 24) << 1) << shift;
        long second = (Lanes.spread(words) | Lanes.spread(words >> 16) << 1) << shift;
        Lanes.merge(pairs[sprite >> 1], at, first, second, Lanes.EACH * (3 << shift));
        blocks[sprite >> 1] |= covered;
        allBlocks |= covered;
        shifters.shifters[sprite] = SpriteShifters.shifted(words, end - at);
    }
}
