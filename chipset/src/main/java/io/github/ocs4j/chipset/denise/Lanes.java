package io.github.ocs4j.chipset.denise;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Eight pixels in a long, a byte each, the leftmost lowest. */
final class Lanes {
    /** Multiplies a byte into every lane. */
    static final long EACH = 0x0101010101010101L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long[] SPREAD = new long[256];

    static {
        for (int bits = 0; bits < 256; bits++) {
            for (int lane = 0; lane < 8; lane++) {
                SPREAD[bits] |= (long) (bits >> (7 - lane) & 1) << 8 * lane;
            }
        }
    }

    private Lanes() {}

    static long get(byte[] pixels, int at) {
        return (long) LONGS.get(pixels, at);
    }

    static void set(byte[] pixels, int at, long lanes) {
        LONGS.set(pixels, at, lanes);
    }

    /** Replaces the bits under a mask. */
    static void merge(byte[] pixels, int at, long lanes, long mask) {
        set(pixels, at, (get(pixels, at) & ~mask) | (lanes & mask));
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
        return EACH << 8 * Math.max(from - at, 0) & EACH >>> 8 * Math.max(at + 8 - to, 0);
    }

    /** Gathers the even lanes of two longs. */
    static long evenLanes(long first, long second) {
        return pack(first) | pack(second) << 32;
    }

    private static long pack(long lanes) {
        long pairs = lanes & 0x00FF00FF00FF00FFL;
        long quads = (pairs | pairs >>> 8) & 0x0000FFFF0000FFFFL;
        return (quads | quads >>> 16) & 0xFFFFFFFFL;
    }
}
