package io.github.ocs4j.gels;

import org.jspecify.annotations.Nullable;

/** Where and how drawing calls and Bobs draw. */
public final class RastPort {
    /** Draw mode: the foreground pen. */
    public static final int JAM1 = 0;
    /** Draw mode: the foreground pen, or with {@link #INVERSVID} the background pen. */
    public static final int JAM2 = 1;
    /** Draw mode: pixels are inverted. */
    public static final int COMPLEMENT = 2;
    /** Draw mode: foreground and background change places. */
    public static final int INVERSVID = 4;
    /** Flag: two bitmaps take turns. Builders and overflowing VSprites need it; Bobs go by their {@code dBuffer}. */
    public static final int DBUFFER = 4;

    /** What is drawn into. */
    public @Nullable BitMap bitMap;
    /** The GEL list. */
    public @Nullable GelsInfo gelsInfo;
    /** If set, nothing is drawn outside this, Bobs included. */
    public @Nullable Rectangle clip;
    /** The planes that may change. */
    public int mask;
    /** The colour that is drawn. */
    public int fgPen;
    /** The background colour. */
    public int bgPen;
    /** The outline colour, which no call here uses. */
    public int aOlPen;
    /** The draw mode. */
    public int drawMode;
    /** The line pattern, which no call here uses. */
    public int linePtrn;
    /** The flag above. */
    public int flags;

    /** Makes a structure as InitRastPort leaves it. */
    public RastPort() {
        init();
    }

    /** Makes a structure as InitRastPort leaves it, and sets its bitmap. */
    public RastPort(BitMap bitMap) {
        init();
        this.bitMap = bitMap;
    }

    /** Returns the bitmap, which must be set. */
    public BitMap bitMap() {
        if (bitMap == null) {
            throw new GelException("the RastPort has no bitMap");
        }
        return bitMap;
    }

    /** Returns the GelsInfo, which must be set. */
    public GelsInfo gelsInfo() {
        if (gelsInfo == null) {
            throw new GelException("the RastPort has no gelsInfo: call initGels, and set the field");
        }
        return gelsInfo;
    }

    void init() {
        bitMap = null;
        gelsInfo = null;
        clip = null;
        mask = 0xFF;
        fgPen = 0xFF;
        bgPen = 0;
        aOlPen = 0xFF;
        drawMode = JAM2;
        linePtrn = 0xFFFF;
        flags = 0;
    }
}
