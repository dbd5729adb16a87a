package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.StateCodec;

/**
 * The eight sprites' comparators and shift registers. A write to SPRxDATA arms a sprite and one to SPRxCTL disarms it;
 * an armed sprite loads its words whenever the horizontal counter meets its position.
 */
final class SpriteShifters {
    static final int POS = 0;
    static final int CTL = 1;
    static final int DATA = 2;
    static final int DATB = 3;

    /** Writes on their way, by the register's distance in words from SPR0POS. */
    final WriteQueue writes;

    /** POS, CTL, DATA and DATB of each sprite in turn. */
    final int[] registers = new int[32];

    /** The same as last written, for inspection. */
    final int[] written = new int[32];

    /** Each sprite's two shift registers, DATB's above DATA's. */
    final int[] shifters = new int[8];

    int armed;

    SpriteShifters(Row row) {
        writes = new WriteQueue(row);
    }

    void apply(int write) {
        int index = write >> 16 & 31;
        registers[index] = write & 0xFFFF;
        if ((index & 3) == CTL) {
            armed &= ~(1 << (index >> 2));
        } else if ((index & 3) == DATA) {
            armed |= 1 << (index >> 2);
        }
    }

    /** Returns the count at which a sprite's first pixel comes, which is one after the comparator's match. */
    int start(int sprite) {
        return ((registers[4 * sprite + POS] & 0xFF) << 1 | (registers[4 * sprite + CTL] & 1)) + 1;
    }

    int words(int sprite) {
        return registers[4 * sprite + DATB] << 16 | registers[4 * sprite + DATA];
    }

    /** Loads the sprites whose position matches, and returns a bit for each. */
    int compare(int counter) {
        int loaded = 0;
        for (int rest = armed; rest != 0; rest &= rest - 1) {
            int sprite = Integer.numberOfTrailingZeros(rest);
            if ((start(sprite) & Row.COUNTER_MASK) == counter) {
                shifters[sprite] = words(sprite);
                loaded |= 1 << sprite;
            }
        }
        return loaded;
    }

    /** Returns two bits for each sprite, sprite 0's lowest, and shifts. */
    int shiftOut() {
        int bits = 0;
        for (int sprite = 0; sprite < 8; sprite++) {
            int words = shifters[sprite];
            bits |= ((words >>> 15 & 1) | (words >>> 30 & 2)) << (2 * sprite);
            shifters[sprite] = shifted(words, 1);
        }
        return bits;
    }

    static int shifted(int words, int pixels) {
        return pixels >= 16 ? 0 : ((words & 0xFFFF0000) << pixels) | (words << pixels & 0xFFFF);
    }

    void state(StateCodec codec, int now) {
        codec.words(registers);
        codec.words(written);
        codec.ints(shifters);
        armed = codec.u8(armed);
        writes.state(codec, now);
    }
}
