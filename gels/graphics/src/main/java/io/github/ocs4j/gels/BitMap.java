package io.github.ocs4j.gels;

import io.github.ocs4j.gels.internal.ChipMemory;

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

    /** Allocates and clears all planes, or none. */
    void allocatePlanes(ChipMemory memory) {
        try {
            for (int plane = 0; plane < depth; plane++) {
                planes[plane] = memory.allocate((long) bytesPerRow * rows, "a plane of the " + this);
                memory.clear(planes[plane], bytesPerRow * rows);
            }
        } catch (GelException e) {
            freePlanes(memory);
            throw e;
        }
    }

    void freePlanes(ChipMemory memory) {
        for (int plane = 0; plane < depth; plane++) {
            if (planes[plane] != 0) {
                memory.free(planes[plane]);
                planes[plane] = 0;
            }
        }
    }

    void copyFrom(BitMap other) {
        bytesPerRow = other.bytesPerRow;
        rows = other.rows;
        depth = other.depth;
        System.arraycopy(other.planes, 0, planes, 0, planes.length);
    }

    /** Throws unless the blitter and the display can use every plane. */
    void check(ChipMemory memory) {
        Check.field(this, "depth", depth, 1, planes.length);
        Check.field(this, "rows", rows, 1, Short.MAX_VALUE);
        Check.field(this, "bytesPerRow", bytesPerRow, 2, 4096);
        if (bytesPerRow % 2 != 0) {
            throw new GelException(this + ": bytesPerRow must be even, not " + bytesPerRow);
        }
        for (int plane = 0; plane < depth; plane++) {
            if (!hasPlane(memory, plane)) {
                memory.require(this, "plane " + plane, planes[plane], (long) bytesPerRow * rows);
            }
        }
    }

    boolean hasPlane(ChipMemory memory, int plane) {
        return memory.bytesAt(planes[plane]) >= bytesPerRow * rows;
    }

    @Override
    public String toString() {
        return "BitMap of " + width() + " by " + rows + " by " + depth;
    }
}
