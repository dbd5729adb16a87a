package io.github.ocs4j.chipset.denise;

/** Eight pixels in a long, a byte each, the leftmost lowest. A line is an array of such blocks. */
final class Lanes {
    /** Multiplies a byte into every lane. */
    static final long EACH = 0x0101010101010101L;

    /** The low four bits of every lane. */
    static final long LOW_NIBBLES = 0x0F * EACH;

    /** Blocks enough for a long line and for words that are still shifting out at its end. */
    static final int BLOCKS = 64;

    private static final int ALL_PLANES = 0x3F;
    private static final long[] SPREAD = new long[256];
    private static final long[] EMPTY = new long[BLOCKS];

    static {
        for (int bits = 0; bits < 256; bits++) {
            for (int lane = 0; lane < 8; lane++) {
                SPREAD[bits] |= (long) (bits >> (7 - lane) & 1) << (8 * lane);
            }
        }
    }

    private Lanes() {}

    static void clear(long[] line) {
        System.arraycopy(EMPTY, 0, line, 0, BLOCKS);
    }

    /** Returns a bit for each block that has a position from {@code from} up to {@code to}. */
    static long blocks(int from, int to) {
        return -1L << (from >> 3) & -1L >>> (63 - ((to - 1) >> 3));
    }

    static int pixel(long[] line, int at) {
        return (int) (line[at >> 3] >>> (8 * at)) & 0xFF;
    }

    /** Returns the eight pixels from any position. */
    static long get(long[] line, int at) {
        return line[at >> 3] >>> (8 * at) | line[(at >> 3) + 1] << 1 << ~(8 * at);
    }

    /** Returns whether all lanes are the same. */
    static boolean isEven(long lanes) {
        return lanes == Long.rotateLeft(lanes, 8);
    }

    /** Lays sixteen pixels at any position. Only the bits of a mask, which is the same in each lane, are replaced. */
    static void merge(long[] line, int at, long first, long second, long mask) {
        int block = at >> 3;
        int shift = 8 * (at & 7);
        long fromStart = -1L << shift;
        line[block] ^= (line[block] ^ first << shift) & mask & fromStart;
        line[block + 1] ^= (line[block + 1] ^ (spill(first, shift) | second << shift)) & mask;
        line[block + 2] ^= (line[block + 2] ^ spill(second, shift)) & mask & ~fromStart;
    }

    /** Does as {@link #merge} for any number of blocks, and some planes. Bits that are not enabled go in as zeros. */
    static void copy(long[] source, int from, int blocks, long enabled, long[] line, int at, int planes) {
        int first = at >> 3;
        int shift = 8 * (at & 7);
        long mask = planes * EACH;
        long before = mask & ~(-1L << shift);
        long untouched = line[first] & before;
        long last = planes == ALL_PLANES
                ? replace(source, from, blocks, enabled, line, first, shift)
                : mix(source, from, blocks, enabled, line, first, shift, mask);
        line[first] |= untouched;
        line[first + blocks] ^= (line[first + blocks] ^ last) & before;
    }

    /** Each block is rotated, and its low lanes go to the next. Returns the last, whose low lanes are left over. */
    private static long replace(long[] source, int from, int blocks, long enabled, long[] line, int first, int shift) {
        long low = ~(-1L << shift);
        long last = 0;
        for (int i = 0; i < blocks; i++) {
            long rotated = Long.rotateLeft(source[from + i] & enabled, shift);
            line[first + i] = rotated ^ ((rotated ^ last) & low);
            last = rotated;
        }
        return last;
    }

    private static long mix(
            long[] source, int from, int blocks, long enabled, long[] line, int first, int shift, long mask) {
        long low = ~(-1L << shift);
        long last = 0;
        for (int i = 0; i < blocks; i++) {
            long rotated = Long.rotateLeft(source[from + i] & enabled & mask, shift);
            line[first + i] = (line[first + i] & ~mask) | (rotated ^ ((rotated ^ last) & low));
            last = rotated;
        }
        return last;
    }

    /** Returns the bits that a left shift, even one of 0, pushes out. */
    static long spill(long lanes, int shift) {
        return lanes >>> 1 >>> ~shift;
    }

    /** Gives each bit of the low byte a lane, bit 7 first. */
    static long spread(int bits) {
        return SPREAD[bits & 0xFF];
    }

    /** Returns 1 in each lane that is not zero; lanes must be below 128. */
    static long nonZero(long lanes) {
        return (lanes + 0x7F * EACH) >>> 7 & EACH;
    }

    /** Returns 1 in each lane of the block at a position that lies from {@code from} up to {@code to}. */
    static long within(int at, int from, int to) {
        return EACH << (8 * Math.max(from - at, 0)) & EACH >>> (8 * Math.max(at + 8 - to, 0));
    }

    /** Gathers the even lanes of two longs. */
    static long evenLanes(long first, long second) {
        return pack(first) | pack(second) << 32;
    }

    /** Puts the low four bits of each two lanes into one, the first lowest. */
    static long nibblePairs(long lanes) {
        long nibbles = lanes & LOW_NIBBLES;
        return pack(nibbles | nibbles >>> 4);
    }

    /** Takes turns between the low four lanes of two longs. */
    static long interleave(long even, long odd) {
        return unpack(even) | unpack(odd) << 8;
    }

    private static long unpack(long lanes) {
        long quads = ((lanes & 0xFFFFFFFFL) | (lanes & 0xFFFFFFFFL) << 16) & 0x0000FFFF0000FFFFL;
        return (quads | quads << 8) & 0x00FF00FF00FF00FFL;
    }

    private static long pack(long lanes) {
        long pairs = lanes & 0x00FF00FF00FF00FFL;
        long quads = (pairs | pairs >>> 8) & 0x0000FFFF0000FFFFL;
        return (quads | quads >>> 16) & 0xFFFFFFFFL;
    }
}
