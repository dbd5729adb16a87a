package io.github.ocs4j.chipset.blitter;

import io.github.ocs4j.chipset.bus.Bus;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.core.SlotOwner;

/**
 * Line mode. Each row of the blit is one pixel, and takes as many rounds of the {@link Ring} as BLTSIZE gives words:
 *
 * <pre>
 * round     stage B               stage X
 * first     fetch B               choose the dot, fetch C, and step along the major axis and sideways
 * between   fetch B               fetch C
 * last      fetch B, add BLTBMOD  write D, step up or down if that is the minor axis, move the error term and the texture on
 * </pre>
 *
 * <p>D is made anew after each fetch of C. With one word the first round is the last, so the line never steps, and each
 * write has the word of the round before. All this is as traced from WinUAE.
 *
 * <p>It counts in ASH, BSH, SIGN and the pointers themselves, so the next blit finds them changed.
 */
final class LineMode {
    static final int SING = 0x02;
    static final int AUL = 0x04;
    static final int SUL = 0x08;
    static final int SUD = 0x10;
    static final int SIGN = 0x40;

    private static final int ONE_SHIFT = 0x1000;

    /** Whether the row of the picture that the line is in has had its dot. */
    boolean rowHasDot;

    /** Whether the pixel that has been made is to be written. */
    boolean plots;

    /** What the A shifter gave for this pixel, before the line stepped on. */
    int dot;

    private final Channels c;
    private final Bus bus;

    LineMode(Channels channels, Bus bus) {
        c = channels;
        this.bus = bus;
    }

    /** Runs the stages that hold a token, and returns whether a word moved. */
    boolean cycle(int tokens, boolean first, boolean last) {
        if ((tokens & Ring.X) != 0) {
            return stageX(first, last);
        }
        if ((tokens & Ring.B) == 0 || !c.uses(Channels.USEB)) {
            return false;
        }
        c.bData = bus.fetch(c.bPointer, SlotOwner.BLITTER, Offsets.BLTBDAT);
        c.bPointer += last ? c.bModulo * c.direction : 0;
        return true;
    }

    /** It is the enables of A and C, not D's, that let a line write. */
    private boolean stageX(boolean first, boolean last) {
        if (first) {
            choosePixel(last);
        }
        boolean moved = c.uses(Channels.USEC) && (plots || !last);
        if (moved && last) {
            bus.store(c.dPointer, c.dHold, SlotOwner.BLITTER, Offsets.BLTDDAT);
        } else if (moved) {
            c.cData = bus.fetch(c.cPointer, SlotOwner.BLITTER, Offsets.BLTCDAT);
        }
        boolean majorIsVertical = (c.con1 & SUD) == 0;
        if (first && !last) {
            move(majorIsVertical, (c.con1 & AUL) == 0 ? 1 : -1);
        }
        if (first != last && first == majorIsVertical && (c.con1 & SIGN) == 0) {
            move(!majorIsVertical, (c.con1 & SUL) == 0 ? 1 : -1);
        }
        if (last) {
            followError();
            // Only the first pixel goes to BLTDPT; the rest follow C.
            c.dPointer = c.cPointer;
        }
        if (first || !last) {
            c.dHold = c.minterm.applyToWord(dot, -(c.bData >> (c.con1 >> 12) & 1), c.cData);
            c.resultBits |= c.dHold;
        }
        return moved;
    }

    private void choosePixel(boolean last) {
        dot = (c.aData & c.firstMask) >> (c.con0 >> 12);
        plots = (c.uses(Channels.USEA) || last) && ((c.con1 & SING) == 0 || !rowHasDot);
        rowHasDot = true;
    }

    private void followError() {
        if (c.uses(Channels.USEA)) {
            c.aPointer += (c.con1 & SIGN) != 0 ? c.bModulo : c.aModulo;
        }
        c.con1 = ((c.con1 - ONE_SHIFT) & 0xFFFF & ~SIGN) | ((short) c.aPointer < 0 ? SIGN : 0);
        c.decodeShifts();
    }

    private void move(boolean vertical, int sign) {
        if (vertical) {
            c.cPointer += sign * c.cModulo;
            rowHasDot = false;
        } else {
            int moved = c.con0 + sign * ONE_SHIFT;
            c.cPointer += 2 * (moved >> 16);
            c.con0 = moved & 0xFFFF;
            c.decodeShifts();
        }
    }
}
