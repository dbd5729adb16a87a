package io.github.ocs4j.chipset.denise;

/**
 * A shortcut: the words of many fetch units, laid into the line in one go.
 *
 * <p>It is exact because the units follow each other at the shifters' own period with no write between them, so each
 * word is loaded once, right behind the last. The unit after the run goes the usual way, and leaves the data and holding
 * registers as they should be.
 */
final class PlaneRun {
    /** A byte's bits as the first hires pixels of four positions, and above them as the second ones. */
    private static final long[] HIRES_SPREAD = new long[256];

    private static final long LOW_HALF = 0xFFFFFFFFL;

    static {
        for (int bits = 0; bits < 256; bits++) {
            HIRES_SPREAD[bits] = Lanes.evenLanes(Lanes.spread(bits), Lanes.spread(bits) >>> 8);
        }
    }

    private final PlaneShifters shifters;
    private final long[] bytes = new long[2 * Scanline.BLOCKS];
    private final long[] leftBlocks = new long[Scanline.BLOCKS];
    private final long[] rightBlocks = new long[Scanline.BLOCKS];

    PlaneRun(PlaneShifters shifters) {
        this.shifters = shifters;
    }

    /** Takes {@code words} words from each of {@code depth} pointers; the first write to BPL1DAT arrives at a position. */
    void lay(byte[] ram, int[] pointers, int depth, int words, int at) {
        shifters.runTo(at);
        shifters.prepareLine();
        boolean hires = shifters.isHires();
        gather(ram, pointers, depth, 2 * words, hires ? HIRES_SPREAD : Lanes.SPREAD);
        if (hires) {
            for (int word = 0; word < words; word++) {
                long first = bytes[2 * word];
                long second = bytes[2 * word + 1];
                leftBlocks[word] = (first & LOW_HALF) | second << 32;
                rightBlocks[word] = first >>> 32 | (second & ~LOW_HALF);
            }
        }
        int blocks = hires ? words : 2 * words;
        shifters.skipTo(at + 8 * blocks);
        int odd = shifters.nextLoad(shifters.con1, at);
        int even = shifters.nextLoad(shifters.con1 >> 4, at);
        for (int half = 0; half < (shifters.hasHires ? 2 : 1); half++) {
            long[] source = !hires ? bytes : half == 0 ? leftBlocks : rightBlocks;
            long[] line = half == 0 ? shifters.left : shifters.right;
            copy(source, blocks, line, odd, odd == even ? PlaneShifters.ODD | PlaneShifters.EVEN : PlaneShifters.ODD);
            if (odd != even) {
                copy(source, blocks, line, even, PlaneShifters.EVEN);
            }
        }
    }

    /** Turns each byte of the planes into eight pixels. A plane that is not fetched repeats its data register. */
    private void gather(byte[] ram, int[] pointers, int depth, int count, long[] spread) {
        long high = 0;
        long low = 0;
        for (int plane = depth; plane < 6; plane++) {
            high |= spread[shifters.data[plane] >> 8 & 0xFF] << plane;
            low |= spread[shifters.data[plane] & 0xFF] << plane;
        }
        long[] out = bytes;
        int wrap = ram.length - 1;
        int p1 = pointers[0];
        int p2 = pointers[1];
        int p3 = pointers[2];
        int p4 = pointers[3];
        int p5 = pointers[4];
        int p6 = pointers[5];
        long fetched = ((1 << depth) - 1) * Lanes.EACH;
        long enabled = shifters.enabledPlanes * Lanes.EACH;
        for (int i = 0; i < count; i++) {
            long pixels = spread[ram[(p1 + i) & wrap] & 0xFF] | spread[ram[(p2 + i) & wrap] & 0xFF] << 1;
            if (depth > 2) {
                pixels |= spread[ram[(p3 + i) & wrap] & 0xFF] << 2 | spread[ram[(p4 + i) & wrap] & 0xFF] << 3;
            }
            if (depth > 4) {
                pixels |= spread[ram[(p5 + i) & wrap] & 0xFF] << 4 | spread[ram[(p6 + i) & wrap] & 0xFF] << 5;
            }
            out[i] = ((pixels & fetched) | high) & enabled;
            long next = low;
            low = high;
            high = next;
        }
    }

    private static void copy(long[] source, int blocks, long[] line, int at, int planes) {
        int first = at >> 3;
        int shift = 8 * (at & 7);
        long mask = planes * Lanes.EACH;
        long before = ~(-1L << shift);
        long spilled = line[first] & before;
        for (int i = 0; i < blocks; i++) {
            line[first + i] ^= (line[first + i] ^ (spilled | source[i] << shift)) & mask;
            spilled = Lanes.spill(source[i], shift);
        }
        line[first + blocks] ^= (line[first + blocks] ^ spilled) & mask & before;
    }
}
