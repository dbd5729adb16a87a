package io.github.ocs4j.gels;

import org.jspecify.annotations.Nullable;

/** A whole display: ViewPorts from top to bottom. */
public final class View {
    /** The topmost ViewPort. */
    public @Nullable ViewPort viewPort;
    /** The horizontal position, as DIWSTRT counts it, that ViewPorts are placed from. */
    public int dxOffset;
    /** The line that ViewPorts are placed from. */
    public int dyOffset;
    /** {@link ViewPort#LACE} and {@link ViewPort#SPRITES}; one ViewPort with either sets it for the whole display. */
    public int modes;

    @Nullable
    CopperBuffers buffers;

    /** Makes a structure as InitView leaves it. */
    public View() {
        init();
    }

    /** Returns the list that MrgCop made for long frames, or null. */
    public @Nullable CprList lofCprList() {
        return buffers == null || buffers.merged == null ? null : buffers.merged.longList;
    }

    /** Returns the list that MrgCop made for the short frames of an interlaced display, or null. */
    public @Nullable CprList shfCprList() {
        return buffers == null || buffers.merged == null || !buffers.merged.interlaced
                ? null
                : buffers.merged.shortList;
    }

    void init() {
        viewPort = null;
        dxOffset = 0x81;
        dyOffset = 0x2C;
        modes = 0;
    }
}
