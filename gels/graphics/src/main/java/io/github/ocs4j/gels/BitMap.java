package io.github.ocs4j.gels;

/** The planes of a picture in chip RAM. */
public final class BitMap {
    /** The distance from a row to the next, in bytes. */
    public int bytesPerRow;
    /** The height. */
    public int rows;
    /** The planes in use, up to 8. */
    public int depth;
    /** The chip RAM address of each plane. */
    public final int[] planes = new int[8];

    /** Makes a structure for InitBitMap. */
    public BitMap() {}

    /** Returns the width in pixels, which is a multiple of 16. */
    public int width() {
        return 8 * bytesPerRow;
    }

    @Override
    public String toString() {
        return "BitMap of " + width() + " by " + rows + " by " + depth;
    }
}
