package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import java.util.Arrays;

/**
 * The colour registers, and the last stage of the picture. Entries 0 to 31 are the registers and 32 to 63 their half
 * brights. Sprites have entries of their own, so that HAM can tell them from the planes.
 *
 * <p>A write shows from the position at which its slot begins. Writes wait in a queue, so they split no other stage.
 */
final class Palette implements Stateful {
    /** The entry of COLOR16 as a sprite colour. */
    static final int SPRITES = 64 + 16;

    private static final int CAPACITY = 256;
    private static final int POSITION_SHIFT = 17;
    private static final int END = 1000 << POSITION_SHIFT;

    /** Each colour twice, for both hires pixels of a position. */
    private final int[] entries = new int[128];

    private final int[] writes = new int[CAPACITY + 1];
    private int head;
    private int tail;
    private int hold;

    Palette() {
        writes[0] = END;
    }

    boolean isFull() {
        return tail == CAPACITY;
    }

    void write(int index, int value, int at) {
        writes[tail++] = at << POSITION_SHIFT | index << 12 | (value & 0xFFF);
        writes[tail] = END;
    }

    /** Applies the writes up to and including a position, and returns the position of the next. */
    int applyTo(int position) {
        int write;
        while ((write = writes[head]) >> POSITION_SHIFT <= position) {
            head++;
            set(write >> 12 & 31, write & 0xFFF);
        }
        return write >> POSITION_SHIFT;
    }

    /** Ends a round of drawing, after which no write is left. */
    void flush(int position) {
        applyTo(position);
        head = 0;
        tail = 0;
        writes[0] = END;
    }

    private void set(int index, int colour) {
        int both = colour * 0x10001;
        entries[index] = both;
        entries[index + 32] = both >> 1 & 0x07770777;
        entries[index + 64] = both;
    }

    void paintBorder(int[] out, int row, int from, int to) {
        for (int at = from; at < to; ) {
            int end = Math.min(to, applyTo(at));
            Arrays.fill(out, row + at, row + end, entries[0]);
            at = end;
        }
        hold = entries[0] & 0xFFF;
    }

    /** Paints eight positions at a time. If a write falls among them, the rest are painted again from there. */
    void paintLores(long[] shown, int[] out, int row, int from, int to) {
        int[] colours = entries;
        int at = from;
        int nextWrite = at;
        for (; at + 8 <= to; at = Math.min(at + 8, nextWrite)) {
            if (at == nextWrite) {
                nextWrite = applyTo(at);
            }
            long lanes = Lanes.get(shown, at);
            int low = (int) lanes;
            int high = (int) (lanes >>> 32);
            int index = row + at;
            out[index] = colours[low & 127];
            out[index + 7] = colours[high >>> 24 & 127];
            out[index + 1] = colours[low >>> 8 & 127];
            out[index + 2] = colours[low >>> 16 & 127];
            out[index + 3] = colours[low >>> 24 & 127];
            out[index + 4] = colours[high & 127];
            out[index + 5] = colours[high >>> 8 & 127];
            out[index + 6] = colours[high >>> 16 & 127];
        }
        paintRest(shown, shown, out, row, at, to);
    }

    void paintHires(long[] left, long[] right, int[] out, int row, int from, int to) {
        int[] colours = entries;
        int at = from;
        int nextWrite = at;
        for (; at + 4 <= to; at = Math.min(at + 4, nextWrite)) {
            if (at == nextWrite) {
                nextWrite = applyTo(at);
            }
            int first = (int) Lanes.get(left, at);
            int second = (int) Lanes.get(right, at);
            int index = row + at;
            out[index] = pair(colours, first, second);
            out[index + 3] = pair(colours, first >>> 24, second >>> 24);
            out[index + 1] = pair(colours, first >>> 8, second >>> 8);
            out[index + 2] = pair(colours, first >>> 16, second >>> 16);
        }
        paintRest(left, right, out, row, at, to);
    }

    private static int pair(int[] colours, int first, int second) {
        return colours[first & 127] >>> 16 | colours[second & 127] << 16;
    }

    private void paintRest(long[] left, long[] right, int[] out, int row, int from, int to) {
        for (int at = from; at < to; at++) {
            applyTo(at);
            out[row + at] = pair(entries, Lanes.pixel(left, at), Lanes.pixel(right, at));
        }
        hold = out[row + to - 1] >> 16;
    }

    void paintHam(
            PlaneShifters planes, long[] left, long[] right, byte[] values, int[] out, int row, int from, int to) {
        for (int at = from; at < to; ) {
            for (int end = Math.min(to, applyTo(at)); at < end; at++) {
                int first = modify(Lanes.pixel(planes.left, at), Lanes.pixel(left, at), values);
                int second =
                        planes.hasHires ? modify(Lanes.pixel(planes.right, at), Lanes.pixel(right, at), values) : first;
                out[row + at] = first | second << 16;
            }
        }
    }

    /** Planes 5 and 6 choose what to change. The held colour goes on changing underneath a sprite. */
    private int modify(int planes, int shown, byte[] values) {
        boolean sprite = shown >= SPRITES;
        int value = values[planes & 63] & 15;
        int control = planes >> 4 & 3;
        int shift = 0x4800 >> (4 * control) & 15;
        int modified = (hold & ~(15 << shift)) | value << shift;
        int loads = (control - 1) >> 31;
        hold = (modified & ~loads) | (entries[value] & 0xFFF & loads);
        return sprite ? entries[shown] & 0xFFF : hold;
    }

    @Override
    public void state(StateCodec codec) {
        for (int index = 0; index < 32; index++) {
            set(index, codec.u16(entries[index] & 0xFFF) & 0xFFF);
        }
        hold = codec.u16(hold) & 0xFFF;
    }
}
