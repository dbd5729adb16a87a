package io.github.ocs4j.gels;

/** A lores band above or below a screen, with its own bitmap and colours. It neither scrolls nor holds GELs. */
public final class Hud {
    /** The lines in which the Copper changes from one ViewPort to the other. */
    static final int GAP = 2;

    private final GraphicsLibrary gfx;
    private final ViewPort vp = new ViewPort();
    private final RastPort rp;

    Hud(GraphicsLibrary gfx, BitMap bitMap, int width, int[] colours) {
        this.gfx = gfx;
        rp = new RastPort(bitMap);
        vp.rasInfo = new RasInfo(bitMap);
        vp.dWidth = width;
        vp.dHeight = bitMap.rows;
        vp.colorMap = gfx.getColorMap(Math.min(32, 1 << bitMap.depth));
        gfx.loadRGB4(vp, colours, colours.length);
    }

    /** Returns the RastPort. What is drawn straight after a step is whole before the beam comes. */
    public RastPort rastPort() {
        return rp;
    }

    /** Returns the ViewPort. */
    public ViewPort viewPort() {
        return vp;
    }

    /** Writes a text with its top left corner here, in a pen over the RastPort's background pen. */
    public void print(int x, int y, int pen, CharSequence text) {
        rp.fgPen = pen;
        gfx.move(rp, x, y + (rp.font != null ? rp.font : TextFont.standard()).baseline());
        gfx.text(rp, text);
    }
}
