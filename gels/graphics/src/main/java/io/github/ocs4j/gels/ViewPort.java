package io.github.ocs4j.gels;

import io.github.ocs4j.gels.internal.ChipMemory;
import org.jspecify.annotations.Nullable;

/** A band of the display, with its own bitmap, mode and colours. */
public final class ViewPort {
    /** Two fields of alternate rows. */
    public static final int LACE = 4;
    /** The second playfield is in front. */
    public static final int PFBA = 0x40;
    /** A sixth plane halves the brightness. */
    public static final int EXTRA_HALFBRITE = 0x80;
    /** Two playfields, each with a RasInfo. */
    public static final int DUALPF = 0x400;
    /** Hold and modify. */
    public static final int HAM = 0x800;
    /** MrgCop leaves this ViewPort out. */
    public static final int VP_HIDE = 0x2000;
    /** Sprite DMA is on. */
    public static final int SPRITES = 0x4000;
    /** 640 pixels in the width of 320. */
    public static final int HIRES = 0x8000;

    /** The ViewPort below, at least one line apart. */
    public @Nullable ViewPort next;
    /** The colours; with none, those of the ViewPort above stay. */
    public @Nullable ColorMap colorMap;
    /** The caller's Copper instructions, for MrgCop. */
    public @Nullable UCopList uCopIns;
    /** The width, in this ViewPort's pixels. */
    public int dWidth;
    /** The height, in this ViewPort's rows. */
    public int dHeight;
    /** The left edge, in this ViewPort's pixels from the View's. */
    public int dxOffset;
    /** The top edge, in this ViewPort's rows from the View's. */
    public int dyOffset;
    /** The modes above. */
    public int modes;
    /** The low six bits of BPLCON2; 0x24 puts every sprite in front. */
    public int spritePriorities;
    /** What is shown. */
    public @Nullable RasInfo rasInfo;

    @Nullable
    DisplayList dspIns;

    @Nullable
    SpriteList sprIns;

    /** Makes a structure as InitVPort leaves it. */
    public ViewPort() {
        init();
    }

    /** Returns the RasInfo, which must be set. */
    public RasInfo rasInfo() {
        if (rasInfo == null) {
            throw new GelException(this + " has no rasInfo");
        }
        return rasInfo;
    }

    void init() {
        next = null;
        colorMap = null;
        uCopIns = null;
        dWidth = 0;
        dHeight = 0;
        dxOffset = 0;
        dyOffset = 0;
        modes = 0;
        spritePriorities = 0x24;
        rasInfo = null;
        dspIns = null;
        sprIns = null;
    }

    boolean has(int mode) {
        return (modes & mode) != 0;
    }

    int scaleX() {
        return has(HIRES) ? 2 : 1;
    }

    int scaleY() {
        return has(LACE) ? 2 : 1;
    }

    /** Returns the left edge as DIWSTRT counts. */
    int left(View view) {
        return view.dxOffset + Math.floorDiv(dxOffset, scaleX());
    }

    int top(View view) {
        return view.dyOffset + Math.floorDiv(dyOffset, scaleY());
    }

    /** Returns the first line below. */
    int bottom(View view) {
        return top(view) + (dHeight + scaleY() - 1) / scaleY();
    }

    RasInfo playfieldOf(@Nullable BitMap bitMap) {
        RasInfo second = rasInfo().next;
        return has(DUALPF) && second != null && second.bitMap == bitMap ? second : rasInfo();
    }

    void loadColours(ChipMemory memory, int[] colours, int count) {
        for (int i = 0; i < count; i++) {
            Check.colour(colours[i]);
        }
        int loaded = Math.min(count, colours().length);
        System.arraycopy(colours, 0, colours(), 0, loaded);
        patchColours(memory, 0, loaded);
    }

    void setColour(ChipMemory memory, int index, int colour) {
        colours()[Check.range("index", index, 0, colours().length - 1)] = colour;
        patchColours(memory, index, index + 1);
    }

    private void patchColours(ChipMemory memory, int first, int end) {
        if (dspIns != null) {
            dspIns.patchColours(memory, this, colours(), first, Math.min(end, 32));
        }
    }

    private int[] colours() {
        if (colorMap == null) {
            throw new GelException(this + " has no colorMap: set one from getColorMap");
        }
        return colorMap.colours;
    }

    DisplayList dspIns() {
        if (dspIns == null) {
            throw new GelException(this + " is not set up: call makeVPort first");
        }
        return dspIns;
    }

    @Override
    public String toString() {
        return "ViewPort of " + dWidth + " by " + dHeight + " at " + dxOffset + ", " + dyOffset;
    }
}
