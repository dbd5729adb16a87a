package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/** Chooses between the playfields and the sprites, and gives a pixel its entry in the {@link Palette}. */
final class Priorities implements Stateful {
    static final int NO_SPRITE = -1;

    private static final int HAM = 0x800;
    private static final int DBLPF = 0x400;
    private static final int PF2PRI = 0x40;

    /** A priority code is the number of sprite pairs in front of its playfield; codes above this are illegal. */
    private static final int LAST_CODE = 4;

    int con0;
    int con2;

    /** A bit for each pair of sprites. */
    int attached;

    void setAttached(int pair, boolean attach) {
        attached = (attached & ~(1 << pair)) | (attach ? 1 << pair : 0);
    }

    boolean isAttached(int pair) {
        return (attached >> pair & 1) != 0;
    }

    boolean isHam() {
        return (con0 & HAM) != 0;
    }

    /** HAM overrides DBLPF in hires (WinUAE). */
    boolean isDual() {
        return (con0 & DBLPF) != 0 && (!isHam() || con0 < PlaneShifters.HIRES);
    }

    boolean isSecondInFront() {
        return (con2 & PF2PRI) != 0;
    }

    /** A single playfield has the second one's code. */
    int code(boolean second) {
        return (second ? con2 >> 3 : con2) & 7;
    }

    boolean isIllegal(boolean second) {
        return code(second) > LAST_CODE;
    }

    /** An illegal code makes plane 5 of a single playfield hide the other planes. */
    boolean planeFiveHides() {
        return isIllegal(true) && !isHam();
    }

    /** Returns whether the even planes are the front playfield at a pixel. */
    boolean showsPlayfield2(int planes) {
        return isDual()
                && (planes & PlaneShifters.EVEN) != 0
                && (isSecondInFront() || (planes & PlaneShifters.ODD) == 0);
    }

    /** An illegal code turns a dual playfield to colour 0. */
    int playfieldEntry(int planes) {
        if (!isDual()) {
            return (planes & 0x10) != 0 && planeFiveHides() ? 0x10 : planes;
        }
        boolean second = showsPlayfield2(planes);
        int bits = second ? planes >> 1 : planes;
        return isIllegal(second) ? 0 : (second ? 8 : 0) | (bits & 1) | (bits >> 1 & 2) | (bits >> 2 & 4);
    }

    /** Returns the entry of the front sprite, unless the front playfield hides it. Each sprite has two bits. */
    int spriteEntry(int sprites, int planes) {
        int pair = Integer.numberOfTrailingZeros(sprites) >> 2;
        if (sprites == 0 || (planes != 0 && pair >= code(!isDual() || showsPlayfield2(planes)))) {
            return NO_SPRITE;
        }
        int bits = sprites >> (4 * pair) & 15;
        return Palette.SPRITES + (isAttached(pair) ? bits : 4 * pair + ((bits & 3) != 0 ? bits & 3 : bits >> 2));
    }

    @Override
    public void state(StateCodec codec) {
        con0 = codec.u16(con0);
        con2 = codec.u16(con2);
        attached = codec.u8(attached);
    }
}
