package io.github.ocs4j.chipset.denise;

/**
 * A shortcut: the words of many whole fetch units, from RAM to the {@link PlaneShifters} in one loop.
 *
 * <p>It is exact because nothing else writes BPLxDAT in between, so each write to BPL1DAT sends the next word of every
 * plane that is fetched, and the data register of every plane that is not.
 */
final class PlaneUnits {
    private final PlaneShifters shifters;

    PlaneUnits(PlaneShifters shifters) {
        this.shifters = shifters;
    }

    /** Takes {@code words} words from each of {@code depth} pointers, a word every {@code period} lores pixels. */
    void send(byte[] ram, int[] pointers, int depth, int words, int time, int period) {
        int[] data = shifters.data;
        long high = 0;
        long low = 0;
        for (int plane = depth; plane < 6; plane++) {
            high |= Lanes.spread(data[plane] >> 8) << plane;
            low |= Lanes.spread(data[plane]) << plane;
        }
        int wrap = ram.length - 1;
        int p1 = pointers[0];
        int p2 = pointers[1];
        int p3 = pointers[2];
        int p4 = pointers[3];
        int p5 = pointers[4];
        int p6 = pointers[5];
        long fetched = ((1 << depth) - 1) * Lanes.EACH;
        long first = 0;
        for (int i = 0; i < 2 * words; i++) {
            long pixels = Lanes.spread(ram[(p1 + i) & wrap]) | Lanes.spread(ram[(p2 + i) & wrap]) << 1;
            if (depth > 2) {
                pixels |= Lanes.spread(ram[(p3 + i) & wrap]) << 2 | Lanes.spread(ram[(p4 + i) & wrap]) << 3;
            }
            if (depth > 4) {
                pixels |= Lanes.spread(ram[(p5 + i) & wrap]) << 4 | Lanes.spread(ram[(p6 + i) & wrap]) << 5;
            }
            if ((i & 1) == 0) {
                first = (pixels & fetched) | high;
            } else {
                shifters.send(time, first, (pixels & fetched) | low);
                time += period;
            }
        }
        for (int plane = 0; plane < depth; plane++) {
            int last = pointers[plane] + 2 * words - 2;
            data[plane] = (ram[last & wrap] & 0xFF) << 8 | (ram[(last + 1) & wrap] & 0xFF);
        }
    }
}
