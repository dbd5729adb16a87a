package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.StateCodec;
import org.jspecify.annotations.Nullable;

/**
 * The bitplanes' way from BPLxDAT to pixels. A write to BPL1DAT moves all six words to holding registers. From there the
 * odd and the even planes each enter their shift registers when the horizontal counter meets their BPLCON1 delay.
 *
 * <p>A loaded word is laid into the line whole, ahead of the beam; the next load overwrites what is left of it.
 */
final class PlaneShifters {
    static final int ODD = 0x15;
    static final int EVEN = 0x2A;

    /** BPL1DAT, BPLCON0 and BPLCON1 reach the shifters this many lores pixels after their slot begins. */
    static final int DELAY = 3;

    private static final int HIRES = 0x8000;

    /** The plane bits of each position's first hires pixel. */
    final long[] left = new long[Scanline.BLOCKS];

    /** Those of its second hires pixel, kept only while {@link #hasHires}. */
    final long[] right = new long[Scanline.BLOCKS];

    final int[] data = new int[8];
    boolean hasHires;
    int con1;
    int enabledPlanes;

    @Nullable
    PixelProbe probe;

    private final Scanline line;
    private long heldFirst;
    private long heldSecond;
    private int waiting;
    private int position;
    private int con0;
    private boolean hasPixels;

    PlaneShifters(Scanline line) {
        this.line = line;
    }

    /** Takes the write to BPL1DAT, whose word is already in {@link #data}. */
    void latch(int at) {
        runTo(at);
        int[] words = data;
        heldFirst = chunky(words, 8);
        heldSecond = chunky(words, 0);
        waiting = ODD | EVEN;
    }

    private static long chunky(int[] words, int shift) {
        return Lanes.spread(words[0] >> shift)
                | Lanes.spread(words[1] >> shift) << 1
                | Lanes.spread(words[2] >> shift) << 2
                | Lanes.spread(words[3] >> shift) << 3
                | Lanes.spread(words[4] >> shift) << 4
                | Lanes.spread(words[5] >> shift) << 5;
    }

    /** A word that is already shifting keeps its rate and its planes. */
    void setBplcon0(int value, int at) {
        runTo(at);
        con0 = value;
        decode();
    }

    void setBplcon1(int value, int at) {
        runTo(at);
        con1 = value;
    }

    /** To Denise, seven planes are six. */
    private void decode() {
        enabledPlanes = (1 << Math.min(con0 >> 12 & 7, 6)) - 1;
    }

    /** Makes the loads that fall before a position. */
    void runTo(int to) {
        int from = position;
        if (to <= from) {
            return;
        }
        position = to;
        if (waiting == 0) {
            return;
        }
        int odd = nextLoad(con1, from);
        int even = nextLoad(con1 >> 4, from);
        if (odd == even) {
            if (odd < to) {
                load(odd, waiting);
            }
        } else {
            if (odd < to && (waiting & ODD) != 0) {
                load(odd, ODD);
            }
            if (even < to && (waiting & EVEN) != 0) {
                load(even, EVEN);
            }
        }
    }

    /** Hires compares only three bits of the delay. */
    int nextLoad(int delay, int from) {
        int period = isHires() ? 7 : 15;
        if (from < Scanline.TAIL) {
            int inTail = from + ((delay + 1 - Scanline.SHORT - from) & period);
            if (inTail < Scanline.TAIL && line.hasTail) {
                return inTail;
            }
            from = Scanline.TAIL;
        }
        return from + ((delay + 1 - from) & period);
    }

    private void load(int at, int planes) {
        waiting &= ~planes;
        prepareLine();
        long first = heldFirst & enabledPlanes * Lanes.EACH;
        long second = heldSecond & enabledPlanes * Lanes.EACH;
        long rightFirst = first;
        if (isHires()) {
            rightFirst = Lanes.evenLanes(first >>> 8, second >>> 8);
            first = Lanes.evenLanes(first, second);
            second = 0;
        }
        Lanes.merge(left, at, first, second, planes * Lanes.EACH);
        if (hasHires) {
            Lanes.merge(right, at, rightFirst, second, planes * Lanes.EACH);
        }
        if (probe != null) {
            probe.planesLoaded(at, planes, enabledPlanes, isHires());
        }
    }

    /** Passes over positions whose loads a {@link PlaneRun} makes. The word before them is loaded by then. */
    void skipTo(int to) {
        position = to;
    }

    boolean isHires() {
        return con0 >= HIRES;
    }

    /** Call this before laying pixels into the line. */
    void prepareLine() {
        hasPixels = true;
        if (isHires() && !hasHires) {
            hasHires = true;
            System.arraycopy(left, 0, right, 0, Scanline.BLOCKS);
        }
    }

    void endLine() {
        position -= line.end;
        if (hasPixels) {
            hasPixels = line.carryOver(left);
            if (hasHires) {
                hasPixels |= line.carryOver(right);
                hasHires = hasPixels;
            }
        }
    }

    void state(StateCodec codec, int beam) {
        for (int plane = 0; plane < 6; plane++) {
            data[plane] = codec.u16(data[plane]);
        }
        heldFirst = codec.i64(heldFirst);
        heldSecond = codec.i64(heldSecond);
        waiting = codec.u8(waiting) & (ODD | EVEN);
        position = codec.range(position, beam, beam + DELAY);
        con0 = codec.u16(con0);
        con1 = codec.u16(con1);
        decode();
        if (codec.isRestoring()) {
            hasHires = true;
            hasPixels = true;
        }
        Scanline.shifterState(codec, left, beam, ODD | EVEN);
        Scanline.shifterState(codec, hasHires ? right : left, beam, ODD | EVEN);
    }
}
