package io.github.ocs4j.gels.internal.structure;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.ColorMap;
import io.github.ocs4j.gels.RasInfo;
import io.github.ocs4j.gels.View;
import io.github.ocs4j.gels.ViewPort;
import org.jspecify.annotations.Nullable;

/** A ViewPort's geometry and colours. */
public final class Ports {
    /** Colours that tell every pen apart, until the program loads its own. */
    private static final int[] DEFAULT_COLOURS = {
        0x000, 0xFFF, 0xF00, 0x0F0, 0x00F, 0xFF0, 0x0FF, 0xF0F, 0x620, 0xE50, 0x9F1, 0xEB0, 0x55F, 0x92F, 0x0F8, 0xCCC,
        0x111, 0xD22, 0x222, 0xFCA, 0x333, 0x444, 0x555, 0x666, 0x777, 0x888, 0x999, 0xAAA, 0xBBB, 0xCCD, 0xDDD, 0xEEE
    };

    private Ports() {}

    public static int defaultColour(int register) {
        return register < DEFAULT_COLOURS.length ? DEFAULT_COLOURS[register] : 0;
    }

    /** Returns what a pen shows; pens from 32 on are half-bright. */
    public static int shown(ColorMap map, int pen) {
        int colour = (pen & 31) < map.count() ? Links.colours(map)[pen & 31] : 0;
        return pen < 32 ? colour : colour >> 1 & 0x777;
    }

    public static boolean hasMode(ViewPort vp, int mode) {
        return (vp.modes & mode) != 0;
    }

    public static int scaleX(ViewPort vp) {
        return hasMode(vp, ViewPort.HIRES) ? 2 : 1;
    }

    public static int scaleY(ViewPort vp) {
        return hasMode(vp, ViewPort.LACE) ? 2 : 1;
    }

    /** Returns the left edge as DIWSTRT counts. */
    public static int left(ViewPort vp, View view) {
        return view.dxOffset + Math.floorDiv(vp.dxOffset, scaleX(vp));
    }

    public static int top(ViewPort vp, View view) {
        return view.dyOffset + Math.floorDiv(vp.dyOffset, scaleY(vp));
    }

    /** Returns the first line below. */
    public static int bottom(ViewPort vp, View view) {
        return top(vp, view) + (vp.dHeight + scaleY(vp) - 1) / scaleY(vp);
    }

    public static RasInfo playfieldOf(ViewPort vp, @Nullable BitMap bitMap) {
        RasInfo second = vp.rasInfo().next;
        return hasMode(vp, ViewPort.DUALPF) && second != null && second.bitMap == bitMap ? second : vp.rasInfo();
    }
}
