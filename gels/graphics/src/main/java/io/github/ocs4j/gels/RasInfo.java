package io.github.ocs4j.gels;

import org.jspecify.annotations.Nullable;

/** The bitmap of one playfield, and which part of it shows. */
public final class RasInfo {
    /** The second playfield, for DUALPF. */
    public @Nullable RasInfo next;
    /** What is shown. */
    public BitMap bitMap;
    /** The column at the ViewPort's left edge. Hires scrolls in steps of two. */
    public int rxOffset;
    /** The row at the ViewPort's top edge. */
    public int ryOffset;

    /** Shows a bitmap from its top left corner. */
    public RasInfo(BitMap bitMap) {
        this.bitMap = bitMap;
    }
}
