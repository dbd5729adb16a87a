package io.github.ocs4j.chipset.blitter;

/** Line mode's use of the data path. It counts in ASH, BSH and SIGN themselves, so the next blit finds them changed. */
final class LineMode {
    private static final int SING = 0x02;
    private static final int AUL = 0x04;
    private static final int SUL = 0x08;
    private static final int SUD = 0x10;
    private static final int SIGN = 0x40;
    private static final int ONE_SHIFT = 0x1000;

    private LineMode() {}

    /** Makes D for one pixel and moves to the next. Returns whether D is to be written. */
    static boolean plot(Channels c) {
        int dot = (c.aData & c.firstMask) >> (c.con0 >> 12);
        int texture = -(c.bData >> (c.con1 >> 12) & 1);
        c.con1 = (c.con1 - ONE_SHIFT) & 0xFFFF;
        c.dHold = c.minterm.applyToWord(dot, texture, c.cData);
        c.resultBits |= c.dHold;
        // It is channel C's enable, not D's, that lets a line write.
        boolean writes = (c.con0 & Channels.USEC) != 0 && ((c.con1 & SING) == 0 || c.carry != 0);
        c.carry = 0;

        boolean errorIsNegative = (c.con1 & SIGN) != 0;
        boolean sometimesVertical = (c.con1 & SUD) != 0;
        move(c, !sometimesVertical, (c.con1 & AUL) == 0 ? 1 : -1);
        if (!errorIsNegative) {
            move(c, sometimesVertical, (c.con1 & SUL) == 0 ? 1 : -1);
        }
        if ((c.con0 & Channels.USEA) != 0) {
            c.aPointer += errorIsNegative ? c.bModulo : c.aModulo;
        }
        c.con1 = (c.con1 & ~SIGN) | ((short) c.aPointer < 0 ? SIGN : 0);
        return writes;
    }

    private static void move(Channels c, boolean vertical, int sign) {
        if (vertical) {
            c.cPointer += sign * c.cModulo;
            c.carry = 1;
        } else {
            int moved = c.con0 + sign * ONE_SHIFT;
            c.cPointer += 2 * (moved >> 16);
            c.con0 = moved & 0xFFFF;
        }
    }
}
