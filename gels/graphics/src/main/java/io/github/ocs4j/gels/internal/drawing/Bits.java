package io.github.ocs4j.gels.internal.drawing;

import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.structure.Area;

/** One plane of a rectangle in Java's memory, in which the CPU's part of a drawing is done. */
final class Bits {
    final int left;
    final int top;
    final int width;
    final int height;
    final int words;
    private final int[] data;

    Bits(int left, int top, int width, int height) {
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        words = (width + 15) / 16;
        data = new int[words * height];
    }

    Bits(Area area) {
        this(area.left, area.top, area.width, area.height);
    }

    boolean contains(int x, int y) {
        return x >= left && x < left + width && y >= top && y < top + height;
    }

    boolean get(int x, int y) {
        return contains(x, y) && (data[(y - top) * words + (x - left) / 16] << ((x - left) & 15) & 0x8000) != 0;
    }

    /** Inverts a pixel, unless it is outside. */
    void flip(int x, int y) {
        if (contains(x, y)) {
            data[(y - top) * words + (x - left) / 16] ^= 0x8000 >> ((x - left) & 15);
        }
    }

    void set(int x, int y) {
        if (!get(x, y)) {
            flip(x, y);
        }
    }

    /** Returns a new block of chip RAM with these bits. */
    int upload(ChipMemory memory) {
        int address = memory.allocate(2L * data.length, "a drawing of " + width + " by " + height);
        memory.write(address, data);
        return address;
    }
}
