package io.github.ocs4j.machine.standin.graphics;

import static io.github.ocs4j.machine.standin.graphics.Structs.LR_CLIP_REGION;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_FRONT;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_MAX_X;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_MAX_Y;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_MIN_X;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_MIN_Y;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_ALGO_STYLE;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_AOL_PEN;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_AREA_PTRN;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_AREA_PT_SZ;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_BG_PEN;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_BIT_MAP;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_CP_X;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_CP_Y;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_DRAW_MODE;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_FG_PEN;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_FLAGS;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_FONT;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_LAYER;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_LINE_PTRN;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_LIN_PAT_CNT;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_MASK;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_TX_SPACING;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.Rectangle;
import io.github.ocs4j.gels.TextFont;
import io.github.ocs4j.machine.standin.exec.Guest;

/** A program's RastPort as the GEL layer's, with its layer's origin added to the pen and its bounds as the clip. */
public final class Canvas {
    public final RastPort rp = new RastPort();

    /** The origin, in the bitmap. */
    public final int x;

    public final int y;

    private final Guest g;
    private final int at;

    public Canvas(Port port, int address) {
        g = port.g;
        at = port.require(address, "the RastPort");
        int layer = g.get32(at + RP_LAYER);
        x = layer == 0 ? 0 : g.signed(layer + LR_MIN_X);
        y = layer == 0 ? 0 : g.signed(layer + LR_MIN_Y);
        rp.mask = g.get8(at + RP_MASK);
        rp.fgPen = g.get8(at + RP_FG_PEN);
        rp.bgPen = g.get8(at + RP_BG_PEN);
        rp.aOlPen = g.get8(at + RP_AOL_PEN);
        rp.drawMode = g.get8(at + RP_DRAW_MODE);
        rp.areaPtrn = g.get32(at + RP_AREA_PTRN);
        rp.areaPtSz = (byte) g.get8(at + RP_AREA_PT_SZ);
        rp.linePtrn = g.get16(at + RP_LINE_PTRN);
        rp.linPatCnt = g.get8(at + RP_LIN_PAT_CNT) & 15;
        rp.flags = g.get16(at + RP_FLAGS);
        rp.cpX = x + g.signed(at + RP_CP_X);
        rp.cpY = y + g.signed(at + RP_CP_Y);
        rp.algoStyle = g.get8(at + RP_ALGO_STYLE);
        rp.txSpacing = g.signed(at + RP_TX_SPACING);
        if (g.get32(at + RP_BIT_MAP) != 0) {
            rp.bitMap = port.bitMap(g.get32(at + RP_BIT_MAP), "the RastPort's BitMap");
            fillUnused(rp.bitMap(), rp.mask);
        }
        if (layer != 0) {
            clip(layer);
        }
    }

    /** A plane that a mask spares need not be there, so it borrows the address of one that is. */
    static void fillUnused(BitMap bitMap, int mask) {
        int used = Integer.numberOfTrailingZeros(mask | 0x80);
        for (int plane = 0; plane < bitMap.planes.length; plane++) {
            if (bitMap.planes[plane] == 0 && (mask >> plane & 1) == 0) {
                bitMap.planes[plane] = bitMap.planes[used];
            }
        }
    }

    /** Reads the font too, which only text needs. */
    public Canvas withFont() {
        return withFont(g.get32(at + RP_FONT));
    }

    public Canvas withFont(int font) {
        rp.font = font == 0 ? null : TextFont.read(g::get8, font);
        return this;
    }

    /** Writes back what drawing changes. */
    void storePen() {
        g.set16(at + RP_CP_X, rp.cpX - x);
        g.set16(at + RP_CP_Y, rp.cpY - y);
        g.set8(at + RP_LIN_PAT_CNT, rp.linPatCnt);
        g.set16(at + RP_FLAGS, rp.flags);
    }

    /** The only layer that hides another is a screen's title bar. */
    private void clip(int layer) {
        int bar = g.get32(layer + LR_FRONT);
        int top = bar == 0 ? y : Math.max(y, g.signed(bar + LR_MAX_Y) + 1);
        int right = g.signed(layer + LR_MAX_X);
        int bottom = g.signed(layer + LR_MAX_Y);
        int left = x;
        int region = g.get32(layer + LR_CLIP_REGION);
        if (region != 0) {
            left = Math.max(left, x + g.signed(region));
            top = Math.max(top, y + g.signed(region + 2));
            right = Math.min(right, x + g.signed(region + 4));
            bottom = Math.min(bottom, y + g.signed(region + 6));
        }
        rp.clip =
                right < left || bottom < top ? new Rectangle(-1, -1, -1, -1) : new Rectangle(left, top, right, bottom);
    }
}
