package io.github.ocs4j.gels;

import org.jspecify.annotations.Nullable;

/** Where and how drawing calls and Bobs draw. */
public final class RastPort {
    /** Draw mode: the foreground pen. */
    public static final int JAM1 = 0;
    /** Draw mode: the foreground pen, and the background pen for a pattern's clear bits. */
    public static final int JAM2 = 1;
    /** Draw mode: pixels are inverted. */
    public static final int COMPLEMENT = 2;
    /** Draw mode: foreground and background change places. */
    public static final int INVERSVID = 4;
    /** Flag: two bitmaps take turns. Builders and overflowing VSprites need it; Bobs go by their {@code dBuffer}. */
    public static final int DBUFFER = 4;

    /** Flag: the next line draws its first pixel even in {@link #COMPLEMENT}. Move sets it, and Draw clears it. */
    public static final int FRST_DOT = 1;

    /** Flag: lines have one pixel in each row. */
    public static final int ONE_DOT = 2;

    /** Flag: fills get an outline in {@link #aOlPen}. */
    public static final int AREAOUTLINE = 8;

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
    /** The outline colour. */
    public int aOlPen;
    /** The draw mode. */
    public int drawMode;
    /** The line pattern, top bit first. */
    public int linePtrn;
    /** The bit of the line pattern that the next line starts with. */
    public int linPatCnt;

    /** The pen's column. */
    public int cpX;

    /** The pen's row, which is the baseline of text. */
    public int cpY;

    /** The address of the area pattern, a word for each row, or 0 for solid. */
    public int areaPtrn;

    /** The pattern has 2 to the power of this many rows. If it is negative, each plane has its own, in turn. */
    public int areaPtSz;

    /** What the area calls collect. The first of them sets it if it is null. */
    public @Nullable AreaInfo areaInfo;

    /** The font, or null for {@link TextFont#standard}. */
    public @Nullable TextFont font;

    /** The styles that Text adds to the font. */
    public int algoStyle;

    /** The pixels added between characters. */
    public int txSpacing;

    /** The flags above. */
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
        linPatCnt = 15;
        cpX = 0;
        cpY = 0;
        areaPtrn = 0;
        areaPtSz = 0;
        areaInfo = null;
        font = null;
        algoStyle = 0;
        txSpacing = 0;
    }
}
