package io.github.ocs4j.chipset.denise;

import java.util.Arrays;

/**
 * A shortcut for the {@link Palette}: it colours a span of entries several pixels at a time. If a colour write falls
 * among them, the rest are painted again from there.
 */
final class Painter {
    /** For each value of the six planes, the bits of the held colour that HAM keeps, and those that it sets. */
    private static final int[] HAM_KEEPS = new int[64];

    private static final int[] HAM_SETS = new int[64];

    static {
        for (int planes = 16; planes < 64; planes++) {
            int shift = planes < 32 ? 0 : planes < 48 ? 8 : 4;
            HAM_KEEPS[planes] = (0xFFF & ~(15 << shift)) * Palette.BOTH;
            HAM_SETS[planes] = ((planes & 15) << shift) * Palette.BOTH;
        }
    }

    /** A span of this many pixels is too short to repay setting up a faster loop. */
    private static final int SHORT_SPAN = 16;

    private static final int EVEN_ROWS = 4;

    /** The bit that only a sprite's entry has. */
    private static final int SPRITE_BIT = 6;

    private final Palette palette;
    private final int[] colours;

    /** Both hires pixels of a position, for the first sixteen entries. The second's entry is the upper four bits. */
    private final int[] pairs = new int[256];

    /** A line of indices into {@link #pairs}. */
    private final long[] paired = new long[Lanes.BLOCKS];

    private final int[] hamSets = HAM_SETS.clone();

    /** Rows that begin with a run of one colour, and the lengths of those runs. */
    private final int[][] evenRows = new int[EVEN_ROWS][Spans.END];

    private final int[] evenLengths = new int[EVEN_ROWS];

    Painter(Palette palette) {
        this.palette = palette;
        colours = palette.entries;
    }

    void paintBorder(int[] out, int base, int from, int to) {
        for (int at = from; at < to; ) {
            int end = Math.min(to, palette.applyTo(at));
            if (end - at > 8 || at + 8 > to) {
                fill(out, base + at, end - at, colours, 0);
            } else {
                // A short run may spill over, since the next covers it.
                fillEight(out, base + at, colours[0]);
            }
            at = end;
        }
        palette.hold = palette.colour(0);
    }

    /** A copy starts much sooner than a loop of stores, so a run of an entry is copied from a row of its colour. */
    private void fill(int[] out, int index, int length, int[] colours, int entry) {
        int colour = colours[entry & (colours.length - 1)];
        int number = entry & (EVEN_ROWS - 1);
        int[] row = evenRows[number];
        int filled = row[0] == colour ? evenLengths[number] : 0;
        if (filled < length) {
            Arrays.fill(row, filled, length, colour);
            evenLengths[number] = length;
        }
        System.arraycopy(row, 0, out, index, length);
    }

    private static void fillEight(int[] out, int index, int colour) {
        out[index] = out[index + 1] = out[index + 2] = out[index + 3] = colour;
        out[index + 4] = out[index + 5] = out[index + 6] = out[index + 7] = colour;
    }

    void passBorder(int to) {
        palette.applyTo(to - 1);
        palette.hold = palette.colour(0);
    }

    void paintLores(long[] shown, int[] out, int base, int from, int to) {
        paint(colours, shown, out, base, from, to);
    }

    private void paint(int[] colours, long[] shown, int[] out, int base, int from, int to) {
        int at = from;
        int nextWrite = palette.writes.next();
        while (at + 8 <= to) {
            while (nextWrite <= at) {
                nextWrite = palette.applyNext();
            }
            int end = Math.min(to, nextWrite);
            paintEight(colours, Lanes.get(shown, at), out, base + at);
            if (end - at > 2 * SHORT_SPAN) {
                paintBlocks(colours, shown, out, base, (at >> 3) + 1, end >> 3);
                at = end - 8;
            } else {
                at = Math.min(at + 8, end);
            }
        }
        for (; at < to; at++) {
            palette.applyTo(at);
            out[base + at] = colours[Lanes.pixel(shown, at) & (colours.length - 1)];
        }
    }

    private void paintBlocks(int[] colours, long[] shown, int[] out, int base, int first, int end) {
        for (int block = first; block < end; ) {
            long lanes = shown[block];
            if (lanes != shown[block + 2] || lanes != shown[block + 1] || !Lanes.isEven(lanes)) {
                paintEight(colours, lanes, out, base + 8 * block++);
                continue;
            }
            int start = block;
            do {
                block++;
            } while (block < end && shown[block] == lanes);
            fill(out, base + 8 * start, 8 * (block - start), colours, (int) lanes);
        }
    }

    /** In two halves, each of which is small enough to be inlined. */
    private static void paintEight(int[] colours, long lanes, int[] out, int index) {
        paintFour(colours, (int) lanes, out, index);
        paintFour(colours, (int) (lanes >>> 32), out, index + 4);
    }

    private static void paintFour(int[] colours, int lanes, int[] out, int index) {
        // Masking by the length lets the JIT drop its bounds checks.
        int last = colours.length - 1;
        out[index] = colours[lanes & last];
        out[index + 3] = colours[lanes >>> 24 & last];
        out[index + 1] = colours[lanes >>> 8 & last];
        out[index + 2] = colours[lanes >>> 16 & last];
    }

    void paintHires(long[] left, long[] right, int[] out, int base, int from, int to) {
        for (int at = from; at < to; ) {
            int end = Math.min(to, palette.applyTo(at));
            if (end - at > SHORT_SPAN) {
                at = paintPairs(left, right, out, base, at, end);
                end = Math.min(end, at + 8);
            }
            for (; at < end; at++) {
                out[base + at] = pair(Lanes.pixel(left, at), Lanes.pixel(right, at));
            }
        }
    }

    /** Paints as long as the entries are below 16, and returns how far it got. No colour may be written meanwhile. */
    private int paintPairs(long[] left, long[] right, int[] out, int base, int from, int to) {
        int block = from >> 3;
        for (; 8 * block < to && ((left[block] | right[block]) & ~Lanes.LOW_NIBBLES) == 0; block++) {
            paired[block] = left[block] | right[block] << 4;
        }
        int end = Math.max(from, Math.min(to, 8 * block));
        if ((palette.changed & 0xFFFF) != 0) {
            followPalette();
        }
        paint(pairs, paired, out, base, from, end);
        return end;
    }

    private void followPalette() {
        for (int rest = palette.changed & 0xFFFF; rest != 0; rest &= rest - 1) {
            int entry = Integer.numberOfTrailingZeros(rest);
            for (int other = 0; other < 16; other++) {
                pairs[entry | other << 4] = pair(entry, other);
                pairs[other | entry << 4] = pair(other, entry);
            }
        }
        palette.changed = 0;
    }

    private int pair(int first, int second) {
        return colours[first & (colours.length - 1)] >>> 16 | colours[second & (colours.length - 1)] << 16;
    }

    void paintHam(long[] input, long[] shown, int[] out, int base, int from, int to) {
        int hold = palette.hold * Palette.BOTH;
        for (int at = from; at < to; ) {
            int end = Math.min(to, palette.applyTo(at));
            System.arraycopy(colours, 0, hamSets, 0, 16);
            int pixel = at;
            for (; pixel + 8 <= end; pixel += 8) {
                hold = hamEight(hold, Lanes.get(input, pixel), out, base + pixel);
            }
            for (; pixel < end; pixel++) {
                hold = out[base + pixel] = ham(hamSets, hold, Lanes.pixel(input, pixel));
            }
            if (shown != input) {
                paintSprites(shown, out, base, at, end);
            }
            at = end;
        }
        palette.hold = hold & 0xFFF;
    }

    private int hamEight(int hold, long lanes, int[] out, int index) {
        int[] sets = hamSets;
        int low = (int) lanes;
        int high = (int) (lanes >>> 32);
        hold = out[index] = ham(sets, hold, low);
        hold = out[index + 1] = ham(sets, hold, low >> 8);
        hold = out[index + 2] = ham(sets, hold, low >> 16);
        hold = out[index + 3] = ham(sets, hold, low >> 24);
        hold = out[index + 4] = ham(sets, hold, high);
        hold = out[index + 5] = ham(sets, hold, high >> 8);
        hold = out[index + 6] = ham(sets, hold, high >> 16);
        hold = out[index + 7] = ham(sets, hold, high >> 24);
        return hold;
    }

    private void paintSprites(long[] shown, int[] out, int base, int from, int to) {
        for (int at = from & ~7; at < to; at += 8) {
            long lanes = shown[at >> 3];
            for (long rest = lanes >>> SPRITE_BIT & Lanes.within(at, from, to); rest != 0; rest &= rest - 1) {
                int shift = Long.numberOfTrailingZeros(rest);
                out[base + at + (shift >> 3)] = colours[(int) (lanes >>> shift) & (colours.length - 1)];
            }
        }
    }

    private static int ham(int[] sets, int hold, int planes) {
        return (hold & HAM_KEEPS[planes & 63]) | sets[planes & (sets.length - 1)];
    }

    void paintHiresHam(
            long[] leftInput, long[] rightInput, long[] left, long[] right, int[] out, int base, int from, int to) {
        for (int at = from; at < to; at++) {
            palette.applyTo(at);
            int first = hamPixel(Lanes.pixel(leftInput, at), Lanes.pixel(left, at));
            out[base + at] = first | hamPixel(Lanes.pixel(rightInput, at), Lanes.pixel(right, at)) << 16;
        }
    }

    private int hamPixel(int input, int entry) {
        palette.hold = palette.modify(input, input & 15);
        return entry >= Palette.SPRITES ? palette.colour(entry) : palette.hold;
    }
}
