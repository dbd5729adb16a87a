package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.StateCodec;
import org.jspecify.annotations.Nullable;

/**
 * The eight sprites' comparators and shift registers. A write to SPRxDATA arms a sprite and one to SPRxCTL disarms it;
 * an armed sprite loads its words whenever the horizontal counter meets its position.
 */
final class SpriteShifters {
    /** SPRxPOS and SPRxCTL reach the comparator this many lores pixels after their slot begins. */
    static final int POSITION_DELAY = 3;

    /** The same for SPRxDATA and SPRxDATB. */
    static final int DATA_DELAY = 2;

    static final int POS = 0;
    static final int CTL = 1;
    static final int DATA = 2;
    static final int DATB = 3;

    /** A start that the counter never has. */
    private static final int DISARMED = 0;

    /** For each pair, a position's four bits: the even sprite's two, then the odd one's. */
    final long[][] pairs = new long[4][Scanline.BLOCKS];

    /** For each pair, a bit for every block of eight positions that may have pixels. */
    final long[] blocks = new long[4];

    /** POS, CTL, DATA and DATB of each sprite in turn. */
    final int[] registers = new int[32];

    @Nullable
    PixelProbe probe;

    private final Scanline line;
    private final int[] positions = new int[8];
    private final int[] starts = new int[8];
    private int armed;

    SpriteShifters(Scanline line) {
        this.line = line;
    }

    static int delay(int index) {
        return (index & 3) < DATA ? POSITION_DELAY : DATA_DELAY;
    }

    void write(int index, int value, int at) {
        int sprite = index >> 2;
        runTo(sprite, at);
        registers[index] = value;
        if ((index & 3) == CTL) {
            armed &= ~(1 << sprite);
        } else if ((index & 3) == DATA) {
            armed |= 1 << sprite;
        }
        decode(sprite);
    }

    /** Makes the loads that fall before a position. */
    void runTo(int to) {
        for (int rest = armed; rest != 0; rest &= rest - 1) {
            runTo(Integer.numberOfTrailingZeros(rest), to);
        }
    }

    private void runTo(int sprite, int to) {
        int from = positions[sprite];
        if (to <= from) {
            return;
        }
        positions[sprite] = to;
        int start = starts[sprite];
        if ((start < to && start >= from) || start >= Scanline.SHORT) {
            for (int at = line.match(start, from); at < to; at = line.match(start, at + 1)) {
                load(sprite, at);
            }
        }
    }

    /** The first pixel comes one position after the comparator's match. */
    private void decode(int sprite) {
        int start = ((registers[4 * sprite + POS] & 0xFF) << 1 | (registers[4 * sprite + CTL] & 1)) + 1;
        starts[sprite] = (armed >> sprite & 1) == 0 ? DISARMED : start;
    }

    private void load(int sprite, int at) {
        int low = registers[4 * sprite + DATA];
        int high = registers[4 * sprite + DATB];
        int shift = 2 * (sprite & 1);
        long first = (Lanes.spread(low >> 8) | Lanes.spread(high >> 8) << 1) << shift;
        long second = (Lanes.spread(low) | Lanes.spread(high) << 1) << shift;
        Lanes.merge(pairs[sprite >> 1], at, first, second, Lanes.EACH * (3 << shift));
        blocks[sprite >> 1] |= 3L << (at >> 3) | 1L << ((at + 15) >> 3);
        if (probe != null) {
            probe.spriteLoaded(sprite, at);
        }
    }

    void endLine() {
        for (int sprite = 0; sprite < 8; sprite++) {
            positions[sprite] = Math.max(0, positions[sprite] - line.end);
        }
        for (int pair = 0; pair < 4; pair++) {
            long used = blocks[pair];
            blocks[pair] = 0;
            if (used >>> (line.end >> 3) != 0) {
                blocks[pair] = line.carryOver(pairs[pair]) ? 7 : 0;
            } else {
                for (; used != 0; used &= used - 1) {
                    pairs[pair][Long.numberOfTrailingZeros(used)] = 0;
                }
            }
        }
    }

    void state(StateCodec codec, int beam) {
        codec.words(registers);
        armed = codec.u8(armed);
        for (int sprite = 0; sprite < 8; sprite++) {
            decode(sprite);
            positions[sprite] = codec.range(Math.max(positions[sprite], beam), beam, beam + POSITION_DELAY);
        }
        for (int pair = 0; pair < 4; pair++) {
            Scanline.shifterState(codec, pairs[pair], beam, 15);
            if (codec.isRestoring()) {
                blocks[pair] = 15L << (beam >> 3);
            }
        }
    }
}
