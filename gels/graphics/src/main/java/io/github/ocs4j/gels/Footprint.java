package io.github.ocs4j.gels;

/** How a Bob was drawn in one bitmap, so that it can be erased whatever has changed since. */
final class Footprint {
    final Bob bob;
    final Area area = new Area();

    /** Whether this is in a {@link BobLayer}. */
    boolean live;

    boolean doomed;
    int x;
    int y;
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
