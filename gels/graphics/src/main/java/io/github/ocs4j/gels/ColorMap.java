package io.github.ocs4j.gels;

import java.util.Arrays;

/** A ViewPort's colours, as 0xRGB. GetColorMap makes one, and LoadRGB4 and SetRGB4 change it. */
public final class ColorMap {
    /** Colours that tell every pen apart, until the program loads its own. */
    private static final int[] INITIAL = {
        0x000, 0xFFF, 0xF00, 0x0F0, 0x00F, 0xFF0, 0x0FF, 0xF0F, 0x620, 0xE50, 0x9F1, 0xEB0, 0x55F, 0x92F, 0x0F8, 0xCCC,
        0x111, 0xD22, 0x222, 0xFCA, 0x333, 0x444, 0x555, 0x666, 0x777, 0x888, 0x999, 0xAAA, 0xBBB, 0xCCD, 0xDDD, 0xEEE
    };

    final int[] colours;

    ColorMap(int count) {
        colours = Arrays.copyOf(INITIAL, count);
    }

    /** Returns the number of entries. */
    public int count() {
        return colours.length;
    }

    /** Returns a copy of the entries. */
    public int[] colours() {
        return colours.clone();
    }

    /** Returns what a pen shows; pens from 32 on are half-bright. */
    int shown(int pen) {
        int colour = (pen & 31) < colours.length ? colours[pen & 31] : 0;
        return pen < 32 ? colour : colour >> 1 & 0x777;
    }
}
