package io.github.ocs4j.gels.internal.structure;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.chip.ChipMemory;

/** A bitmap's planes in chip RAM. */
public final class BitMaps {
    private BitMaps() {}

    /** Allocates and clears all planes, or none. */
    public static void allocatePlanes(BitMap bitMap, ChipMemory memory) {
        try {
            for (int plane = 0; plane < bitMap.depth; plane++) {
                bitMap.planes[plane] = memory.allocate(planeSize(bitMap), "a plane of the " + bitMap);
                memory.clear(bitMap.planes[plane], (int) planeSize(bitMap));
            }
        } catch (GelException e) {
            freePlanes(bitMap, memory);
            throw e;
        }
    }

    public static void freePlanes(BitMap bitMap, ChipMemory memory) {
        for (int plane = 0; plane < bitMap.depth; plane++) {
            if (bitMap.planes[plane] != 0) {
                memory.free(bitMap.planes[plane]);
                bitMap.planes[plane] = 0;
            }
        }
    }

    public static void copy(BitMap from, BitMap to) {
        to.bytesPerRow = from.bytesPerRow;
        to.rows = from.rows;
        to.depth = from.depth;
        System.arraycopy(from.planes, 0, to.planes, 0, to.planes.length);
    }

    /** Throws unless the blitter and the display can use every plane. */
    public static void check(BitMap bitMap, ChipMemory memory) {
        checkShape(bitMap);
        for (int plane = 0; plane < bitMap.depth; plane++) {
            checkPlane(bitMap, memory, plane);
        }
    }

    public static void checkShape(BitMap bitMap) {
        Check.field(bitMap, "depth", bitMap.depth, 1, bitMap.planes.length);
        Check.field(bitMap, "rows", bitMap.rows, 1, Short.MAX_VALUE);
        Check.field(bitMap, "bytesPerRow", bitMap.bytesPerRow, 2, 4096);
        if (bitMap.bytesPerRow % 2 != 0) {
            throw new GelException(bitMap + ": bytesPerRow must be even, not " + bitMap.bytesPerRow);
        }
    }

    public static void checkPlane(BitMap bitMap, ChipMemory memory, int plane) {
        if (!hasPlane(bitMap, memory, plane)) {
            memory.require(bitMap, "plane " + plane, bitMap.planes[plane], planeSize(bitMap));
        }
    }

    public static boolean hasPlane(BitMap bitMap, ChipMemory memory, int plane) {
        return memory.bytesAt(bitMap.planes[plane]) >= planeSize(bitMap);
    }

    private static long planeSize(BitMap bitMap) {
        return (long) bitMap.bytesPerRow * bitMap.rows;
    }
}
