package io.github.ocs4j.gels.internal.bobs;

import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.internal.structure.Area;

/** How a Bob was drawn in one bitmap, so that it can be erased whatever has changed since. */
public final class Footprint {
    public final Bob bob;
    final Area area = new Area();

    /** Whether this is in a {@link BobLayer}. */
    public boolean live;

    boolean doomed;
    public int x;
    public int y;
    int bytesPerRow;
    int planeBytes;
    int planeMask;
    int image;
    int shadow;
    int planePick;
    int planeOnOff;

    /** Where the background is, or 0. */
    int saved;

    Footprint(Bob bob) {
        this.bob = bob;
    }
}
