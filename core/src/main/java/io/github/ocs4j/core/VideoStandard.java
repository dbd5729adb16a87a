package io.github.ocs4j.core;

/** The television standard that Agnus counts in. */
public enum VideoStandard {
    /** 313 or 312 lines of 227 colour clocks. */
    PAL(313, 26, 285, 3_546_895),
    /** 263 or 262 lines of 227 and 228 colour clocks in turn. */
    NTSC(263, 21, 241, 3_579_545);

    private final int longFrameLines;
    private final int firstVisibleLine;
    private final int dumpRows;
    private final int colourClockHz;

    VideoStandard(int longFrameLines, int firstVisibleLine, int dumpRows, int colourClockHz) {
        this.longFrameLines = longFrameLines;
        this.firstVisibleLine = firstVisibleLine;
        this.dumpRows = dumpRows;
        this.colourClockHz = colourClockHz;
    }

    /** Returns the lines of a long frame; a short one has one fewer. */
    public int longFrameLines() {
        return longFrameLines;
    }

    /** Returns the first line after vertical blank. Sprite DMA fetches its first control words one line earlier. */
    public int firstVisibleLine() {
        return firstVisibleLine;
    }

    /** Returns the colour clocks in a second. */
    public int colourClockHz() {
        return colourClockHz;
    }

    /** Returns the part of a frame that dumps hold: 716 by 285 for PAL, 716 by 241 for NTSC. */
    public Crop dump() {
        return new Crop(196, firstVisibleLine, 716, dumpRows);
    }
}
