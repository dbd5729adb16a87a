package io.github.ocs4j.gels.internal.bobs;

import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.internal.structure.Area;

/** How a Bob was drawn in one bitmap, so that it can be erased whatever has changed since. */
public final class Footprint {
    public final Bob bob;
    public final Area area = new Area();

    /** Whether this is in a {@link BobLayer}. */
    public boolean live;

    public boolean doomed;

    /** Whether its Bob is closed, so that it only waits to be erased. */
    public boolean closed;

    public int x;
    public int y;
    public int bytesPerRow;
    public int planeBytes;
    public int planeMask;
    public int image;
    public int shadow;
    public int planePick;
    public int planeOnOff;

    /** Where the background is, or 0. */
    public int saved;

    public Footprint(Bob bob) {
        this.bob = bob;
    }
}
