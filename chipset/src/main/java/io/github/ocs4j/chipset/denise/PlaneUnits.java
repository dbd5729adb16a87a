package io.github.ocs4j.chipset.denise;

/**
 * A shortcut: the words of many whole fetch units, from RAM to the {@link PlaneShifters} in one loop.
 *
 * <p>It is exact because nothing else writes BPLxDAT in between, so each write to BPL1DAT sends the next word of every
 * plane that is fetched, and the data register of every plane that is not.
 */
final class PlaneUnits {
    private static final int HIRES_PERIOD = 8;

    // Where each form begins in the table.
    private static final int PLAIN = 0;
    private static final int FOLDED = 8 * 256;

    /** The lanes of each byte, for each plane in turn; and the same again, {@link Folded}. */
    private static final long[] LANES = new long[FOLDED + 6 * 256];

    static {
        for (int i = 0; i < 6 * 256; i++) {
            LANES[PLAIN + i] = Lanes.spread(i) << (i >> 8);
            LANES[FOLDED + i] = Folded.fold(LANES[PLAIN + i]);
        }
    }

    private final PlaneShifters shifters;
    private final long[] out;

    /** Where each plane is read. One that is not fetched reads the first, and is masked away. */
    private final int[] from = new int[6];

    PlaneUnits(PlaneShifters shifters) {
        this.shifters = shifters;
        out = shifters.arrivals.words;
    }

    /**
     * Takes {@code words} words from each of {@code depth} pointers, a word every {@code period} lores pixels. Returns
     * false, and does nothing, if a pointer would wrap.
     */
    boolean send(byte[] ram, int[] pointers, int depth, int words, int time, int period) {
        int bytes = 2 * words;
        int highest = 0;
        for (int plane = 0; plane < 6; plane++) {
            from[plane] = pointers[plane < depth ? plane : 0] & (ram.length - 2);
            highest = Math.max(highest, from[plane]);
        }
        if (highest + bytes > ram.length) {
            return false;
        }
        int at = 2 * shifters.arrivals.addRun(time, words, period);
        long fetched = ((1 << depth) - 1) * Lanes.EACH;
        int form = period == HIRES_PERIOD && depth <= 4 ? FOLDED : PLAIN;
        if (depth <= 2) {
            twoPlanes(form, ram, at, bytes, inForm(form, fetched));
        } else if (depth <= 4) {
            fourPlanes(form, ram, at, bytes, inForm(form, fetched));
        } else {
            sixPlanes(ram, at, bytes, fetched);
        }
        int[] data = shifters.data;
        int unfetched = 0;
        for (int plane = 0; plane < 6; plane++) {
            if (plane < depth) {
                data[plane] = (ram[from[plane] + bytes - 2] & 0xFF) << 8 | (ram[from[plane] + bytes - 1] & 0xFF);
            } else {
                unfetched |= data[plane];
            }
        }
        if (unfetched != 0) {
            addRegisters(form, at, bytes, ~fetched);
        }
        return true;
    }

    private void twoPlanes(int form, byte[] ram, int at, int bytes, long mask) {
        int p1 = from[0];
        int p2 = from[1];
        for (int i = 0; i < bytes; i++) {
            out[at + i] = (lanes(form, 0, ram[p1 + i]) | lanes(form, 1, ram[p2 + i])) & mask;
        }
    }

    private void fourPlanes(int form, byte[] ram, int at, int bytes, long mask) {
        int p1 = from[0];
        int p2 = from[1];
        int p3 = from[2];
        int p4 = from[3];
        for (int i = 0; i < bytes; i++) {
            long low = lanes(form, 0, ram[p1 + i]) | lanes(form, 1, ram[p2 + i]);
            out[at + i] = (low | lanes(form, 2, ram[p3 + i]) | lanes(form, 3, ram[p4 + i])) & mask;
        }
    }

    private void sixPlanes(byte[] ram, int at, int bytes, long mask) {
        fourPlanes(PLAIN, ram, at, bytes, mask);
        int p5 = from[4];
        int p6 = from[5];
        for (int i = 0; i < bytes; i++) {
            out[at + i] |= (lanes(PLAIN, 4, ram[p5 + i]) | lanes(PLAIN, 5, ram[p6 + i])) & mask;
        }
    }

    private static long lanes(int form, int plane, byte bits) {
        // The mask lets the JIT drop its bounds check.
        return LANES[(form & FOLDED) + 256 * plane + (bits & 0xFF)];
    }

    private static long inForm(int form, long lanes) {
        return form == FOLDED ? Folded.fold(lanes) : lanes;
    }

    private void addRegisters(int form, int at, int bytes, long planes) {
        long first = inForm(form, shifters.chunky(8) & planes);
        long second = inForm(form, shifters.chunky(0) & planes);
        for (int i = at; i < at + bytes; i += 2) {
            out[i] |= first;
            out[i + 1] |= second;
        }
    }
}
