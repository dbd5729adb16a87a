package io.github.ocs4j.gels;

import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.internal.structure.Links;
import org.jspecify.annotations.Nullable;

/** A whole display: ViewPorts from top to bottom. */
public final class View extends CStructure {
    /** The topmost ViewPort. */
    public @Nullable ViewPort viewPort;
    /** The horizontal position, as DIWSTRT counts it, that ViewPorts are placed from. */
    public int dxOffset;
    /** The line that ViewPorts are placed from. */
    public int dyOffset;
    /** {@link ViewPort#LACE} and {@link ViewPort#SPRITES}; one ViewPort with either sets it for the whole display. */
    public int modes;

    /** Makes a structure as InitView leaves it. */
    public View() {
        super(new Links.Merged());
        init();
    }

    /** Returns the list that MrgCop made for long frames, or null. */
    public @Nullable CprList lofCprList() {
        return CprList.of(links(this).longList);
    }

    /** Returns the list that MrgCop made for the short frames of an interlaced display, or null. */
    public @Nullable CprList shfCprList() {
        return CprList.of(links(this).shortList);
    }

    void init() {
        viewPort = null;
        dxOffset = 0x81;
        dyOffset = 0x2C;
        modes = 0;
    }
}
