package io.github.ocs4j.gels;

import org.jspecify.annotations.Nullable;

/** A band of the display, with its own bitmap, mode and colours. */
public final class ViewPort extends CStructure {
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
    /** The colours; with none, MakeVPort loads the default ones. */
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

    /** Makes a structure as InitVPort leaves it. */
    public ViewPort() {
        super(null);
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
    }

    @Override
    public String toString() {
        return "ViewPort of " + dWidth + " by " + dHeight + " at " + dxOffset + ", " + dyOffset;
    }
}
