package io.github.ocs4j.chipset.denise;

import java.util.Arrays;

/**
 * A shortcut for the {@link Palette}: it colours a span of entries several pixels at a time. If a colour write falls among
 * them, the rest are painted again from there.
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

    private final Palette palette;
    private final int[] colours;
    private final int[] hamSets = HAM_SETS.clone();

    Painter(Palette palette) {
        this.palette = palette;
        colours = palette.entries;
    }

    void paintBorder(int[] out, int base, int from, int to) {
        for (int at = from; at < to; ) {
            int end = Math.min(to, palette.applyTo(at));
            fill(out, base + at, end - at, base + to, colours[0]);
            at = end;
        }
        palette.hold = palette.colour(0);
    }

    /** A short run may spill over, up to a limit, since the next covers it. */
    private static void fill(int[] out, int index, int length, int limit, int colour) {
        if (length > 8 || index + 8 > limit) {
            Arrays.fill(out, index, index + length, colour);
            return;
        }
        for (int i = 0; i < 8; i++) {
            out[index + i] = colour;
        }
    }

    void passBorder(int to) {
        palette.applyTo(to - 1);
        palette.hold = palette.colour(0);
    }

    void paintLores(long[] shown, int[] out, int base, int from, int to) {
        int[] colours = this.colours;
        // Masking by the length lets the JIT drop its bounds checks.
        int last = colours.length - 1;
        int at = from;
        int nextWrite = palette.writes.next();
        for (; at + 8 <= to; at = Math.min(at + 8, nextWrite)) {
            while (nextWrite <= at) {
                nextWrite = palette.applyNext();
            }
            long lanes = Lanes.get(shown, at);
            int low = (int) lanes;
            int high = (int) (lanes >>> 32);
            int index = base + at;
            out[index] = colours[low & last];
            out[index + 7] = colours[high >>> 24 & last];
            out[index + 1] = colours[low >>> 8 & last];
            out[index + 2] = colours[low >>> 16 & last];
            out[index + 3] = colours[low >>> 24 & last];
            out[index + 4] = colours[high & last];
            out[index + 5] = colours[high >>> 8 & last];
            out[index + 6] = colours[high >>> 16 & last];
        }
        paintRest(shown, shown, out, base, at, to);
    }

    void paintHires(long[] left, long[] right, int[] out, int base, int from, int to) {
        int[] colours = this.colours;
        int at = from;
        int nextWrite = palette.writes.next();
        for (; at + 4 <= to; at = Math.min(at + 4, nextWrite)) {
            while (nextWrite <= at) {
                nextWrite = palette.applyNext();
            }
            int first = (int) Lanes.get(left, at);
            int second = (int) Lanes.get(right, at);
            int index = base + at;
            out[index] = pair(colours, first, second);
            out[index + 3] = pair(colours, first >>> 24, second >>> 24);
            out[index + 1] = pair(colours, first >>> 8, second >>> 8);
            out[index + 2] = pair(colours, first >>> 16, second >>> 16);
        }
        paintRest(left, right, out, base, at, to);
    }

    private static int pair(int[] colours, int first, int second) {
        return colours[first & (colours.length - 1)] >>> 16 | colours[second & (colours.length - 1)] << 16;
    }

    private void paintRest(long[] left, long[] right, int[] out, int base, int from, int to) {
        for (int at = from; at < to; at++) {
            palette.applyTo(at);
            out[base + at] = pair(colours, Lanes.pixel(left, at), Lanes.pixel(right, at));
        }
    }

    void paintHam(long[] input, long[] shown, int[] out, int base, int from, int to) {
        int hold = palette.hold * Palette.BOTH;
        for (int at = from; at < to; ) {
            int end = Math.min(to, palette.applyTo(at));
            System.arraycopy(colours, 0, hamSets, 0, 16);
            for (int pixel = at; pixel < end; ) {
                long lanes = Lanes.get(input, pixel);
                if (pixel + 4 <= end) {
                    hold = out[base + pixel] = ham(hold, (int) lanes);
                    hold = out[base + pixel + 1] = ham(hold, (int) lanes >> 8);
                    hold = out[base + pixel + 2] = ham(hold, (int) lanes >> 16);
                    hold = out[base + pixel + 3] = ham(hold, (int) lanes >> 24);
                    pixel += 4;
                } else {
                    hold = out[base + pixel++] = ham(hold, (int) lanes);
                }
            }
            for (; shown != input && at < end; at++) {
                int entry = Lanes.pixel(shown, at);
                if (entry >= Palette.SPRITES) {
                    out[base + at] = colours[entry];
                }
            }
            at = end;
        }
        palette.hold = hold & 0xFFF;
    }

    private int ham(int hold, int planes) {
        return (hold & HAM_KEEPS[planes & 63]) | hamSets[planes & (hamSets.length - 1)];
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
