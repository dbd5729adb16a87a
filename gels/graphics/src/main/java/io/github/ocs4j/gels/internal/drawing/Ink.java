package io.github.ocs4j.gels.internal.drawing;

import io.github.ocs4j.gels.RastPort;

/** What a pattern's set and clear bits do to each plane: a RastPort's pens and draw mode. */
final class Ink {
    /** The minterm that changes nothing. */
    static final int KEEP = 0xA0;

    private Ink() {}

    /** Returns the function of pattern B and destination C, in the high four bits. */
    static int minterm(RastPort rp, int plane) {
        if ((rp.mask >> plane & 1) == 0) {
            return KEEP;
        }
        boolean complement = (rp.drawMode & RastPort.COMPLEMENT) != 0;
        int set = complement ? 1 : 3 * (rp.fgPen >> plane & 1);
        int clear = !complement && (rp.drawMode & RastPort.JAM2) != 0 ? 3 * (rp.bgPen >> plane & 1) : 2;
        return (rp.drawMode & RastPort.INVERSVID) != 0 ? clear << 6 | set << 4 : set << 6 | clear << 4;
    }

    /** Returns a function for a B that is all zeros or all ones, so that it need not be read. */
    static int constant(int minterm, boolean ones) {
        int half = minterm >> (ones ? 6 : 4) & 3;
        return half << 6 | half << 4;
    }
}
