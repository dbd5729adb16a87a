package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/**
 * The colour registers and the hold-and-modify circuit. Entries 0 to 31 are the registers and 32 to 63 their half
 * brights. Sprites have entries of their own, so that HAM can tell them from the planes.
 */
final class Palette implements Stateful {
    /** The entry of COLOR16 as a sprite colour. */
    static final int SPRITES = 64 + 16;

    /** Multiplies a colour into both hires pixels of a position. */
    static final int BOTH = 0x10001;

    /** Each colour twice. */
    final int[] entries = new int[128];

    /** Writes on their way, by the register's number. */
    final WriteQueue writes;

    /** HAM's colour. While HAM is off it follows the border, and the planes as a single playfield (WinUAE). */
    int hold;

    /** A bit for each register that has been set, for whoever keeps a table of them to clear. */
    int changed;

    Palette(Row row) {
        writes = new WriteQueue(row);
    }

    /** Applies the writes up to and including a position, and returns the position of the next. */
    int applyTo(int position) {
        int next = writes.next();
        while (next <= position) {
            next = applyNext();
        }
        return next;
    }

    /** Applies the next write, and returns the position of the one after. */
    int applyNext() {
        int write = writes.take();
        set(write >> 16 & 31, write & 0xFFF);
        return writes.next();
    }

    private void set(int index, int colour) {
        int both = colour * BOTH;
        changed |= 1 << index;
        entries[index + 64] = both;
        entries[index] = both;
        entries[index + 32] = both >> 1 & 0x777 * BOTH;
    }

    int colour(int entry) {
        return entries[entry] & 0xFFF;
    }

    /** Planes 5 and 6 choose whether to load a register, or change the held colour's blue, red or green. */
    int modify(int planes, int value) {
        return switch (planes >> 4) {
            case 0 -> colour(value);
            case 1 -> (hold & 0xFF0) | value;
            case 2 -> (hold & 0x0FF) | value << 8;
            default -> (hold & 0xF0F) | value << 4;
        };
    }

    @Override
    public void state(StateCodec codec) {
        for (int index = 0; index < 32; index++) {
            set(index, codec.u16(colour(index)) & 0xFFF);
        }
        hold = codec.u16(hold) & 0xFFF;
    }
}
