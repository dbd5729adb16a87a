package io.github.ocs4j.gels;

import static io.github.ocs4j.gels.internal.structure.Ports.scaleY;

import io.github.ocs4j.core.ChipBus;
import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.chip.Raster;
import io.github.ocs4j.gels.internal.structure.Ports;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A View with one ViewPort, its bitmaps and a {@link GelSystem}: one call opens it, and one steps a frame. */
public final class Screen implements AutoCloseable {
    private final GraphicsLibrary gfx;
    private final View view = new View();
    private final ViewPort vp = new ViewPort();
    private final RastPort rp = new RastPort();
    private final List<BitMap> bitMaps;
    private final int buffers;
    private final GelSystem gels;

    /** The painting that the bitmap on show has yet to get. */
    private final List<Consumer<RastPort>> owed = new ArrayList<>();

    private int hidden;
    private boolean stepped;

    private Screen(Builder settings, Rectangle window, List<BitMap> bitMaps) {
        this.bitMaps = bitMaps;
        gfx = settings.gfx;
        buffers = settings.doubleBuffered ? 2 : 1;
        hidden = buffers - 1;
        view.viewPort = vp;
        vp.dWidth = window.width();
        vp.dHeight = window.height();
        vp.dxOffset = window.minX();
        vp.dyOffset = window.minY();
        vp.modes = settings.allModes();
        vp.colorMap = gfx.getColorMap(32);
        vp.rasInfo = new RasInfo(bitMaps.get(0));
        if (bitMaps.size() > buffers) {
            vp.modes |= ViewPort.DUALPF;
            vp.rasInfo.next = new RasInfo(bitMaps.get(buffers));
        }
        rp.bitMap = bitMaps.get(hidden);
        rp.flags = settings.doubleBuffered ? RastPort.DBUFFER : 0;
        gels = new GelSystem(gfx, rp, vp);
        gels.gelsInfo().rightmost = Math.max(window.width(), settings.bitMapWidth) - 1;
        gfx.loadRGB4(vp, settings.colours, settings.colours.length);
        gfx.makeVPort(view, vp);
        gfx.mrgCop(view);
        gfx.loadView(view);
    }

    /** Opens a single-buffered screen and a library for it. The size selects HIRES and LACE if it needs them. */
    public static Screen open(ChipBus bus, int width, int height, int depth, int... colours) {
        return builder(bus).size(width, height).depth(depth).colours(colours).open();
    }

    /** Starts a screen of 320 by 256, or by 200 in NTSC, with four planes, on a new library. */
    public static Builder builder(ChipBus bus) {
        return new Builder(new GraphicsLibrary(bus));
    }

    /** Starts such a screen on a library that is open already. */
    public static Builder builder(GraphicsLibrary gfx) {
        return new Builder(gfx);
    }

    /** Returns the library. */
    public GraphicsLibrary gfx() {
        return gfx;
    }

    /** Returns the GEL system, which makes Bobs, VSprites and AnimObs. */
    public GelSystem gels() {
        return gels;
    }

    /** Returns the View. */
    public View view() {
        return view;
    }

    /** Returns the ViewPort. Each step takes up changes to it and to its RasInfos, such as scrolling. */
    public ViewPort viewPort() {
        return vp;
    }

    /** Returns the RastPort of the Bobs. When double-buffered, it is on the hidden bitmap. */
    public RastPort rastPort() {
        return rp;
    }

    /** Returns a new RastPort on the second playfield. */
    public RastPort secondPlayfield() {
        if (bitMaps.size() == buffers) {
            throw new GelException("the screen was opened without a second playfield");
        }
        return new RastPort(bitMaps.get(buffers));
    }

    /** Returns the width in pixels. */
    public int width() {
        return vp.dWidth;
    }

    /** Returns the height in pixels. */
    public int height() {
        return vp.dHeight;
    }

    /** Loads 0xRGB colours from entry 0. */
    public void setColours(int... colours) {
        gfx.loadRGB4(vp, colours, colours.length);
    }

    /**
     * Changes the background, with the Bobs out of the way. On a double-buffered screen the drawing runs once for each
     * bitmap, and for the one on show only at the end of the next step.
     */
    public void paint(Consumer<RastPort> drawing) {
        gels.erase();
        drawing.accept(rp);
        if (buffers == 2 && stepped) {
            owed.add(drawing);
        } else if (buffers == 2) {
            rp.bitMap = bitMaps.get(hidden ^ 1);
            try {
                drawing.accept(rp);
            } finally {
                rp.bitMap = bitMaps.get(hidden);
            }
        }
    }

    /** Paints a picture's indices into the background. */
    public void paint(IndexedImage picture, int x, int y) {
        paint(port -> gfx.drawImage(port, picture, x, y));
    }

    /**
     * Animates, collides and draws the GELs, merges and loads the View, and runs the chips to the end of a frame.
     *
     * <p>Single-buffered, that frame shows this step whole: if the beam overtakes the blitter, the step takes another
     * frame. Double-buffered, it shows the step before, and this one is on screen from now on.
     */
    public void step() {
        gels.update();
        if (!stepped && !gfx.engine.display.isInBlank()) {
            gfx.waitTOF();
        }
        vp.rasInfo().bitMap = bitMaps.get(hidden);
        gfx.makeVPort(view, vp);
        boolean shown = buffers == 1 ? raceTheBeam() : drawHidden();
        gfx.waitTOF();
        if (!shown) {
            gfx.waitTOF();
        }
        stepped = true;
        while (!owed.isEmpty()) {
            gels.erase();
            owed.remove(0).accept(rp);
        }
    }

    /** Blanks the display if it shows this screen, and frees everything. */
    @Override
    public void close() {
        gels.close();
        if (gfx.actiView() == view) {
            gfx.loadView(null);
        }
        gfx.freeCprList(view.lofCprList());
        gfx.freeVPortCopLists(vp);
        bitMaps.forEach(gfx::freeBitMap);
    }

    /** Draws into the frame that is under way, and returns whether everything was in time for it. */
    private boolean raceTheBeam() {
        gfx.engine.renderer.plan(rp, vp);
        gfx.mrgCop(view);
        boolean inBlank = gfx.engine.display.isInBlank();
        gfx.engine.display.load(view, inBlank);
        long start = gfx.engine.raster.waited() - (gfx.vBeamPos() + 1L) * Raster.LINE;
        gfx.engine.renderer.draw(rp);
        gfx.waitBlit();
        int firstRow = Math.max(0, gfx.engine.renderer.topRow - vp.rasInfo().ryOffset) / scaleY(vp);
        return inBlank && (gfx.engine.raster.waited() - start) / Raster.LINE < Ports.top(vp, view) + firstRow;
    }

    /** Returns false the first time, when there is no step before to show. */
    private boolean drawHidden() {
        // All that can throw comes before drawing, which must alternate with the bitmaps.
        gfx.engine.renderer.plan(rp, vp);
        gfx.mrgCop(view);
        gfx.engine.renderer.draw(rp);
        gfx.waitBlit();
        gfx.loadView(view);
        hidden ^= 1;
        rp.bitMap = bitMaps.get(hidden);
        return stepped;
    }

    /** The settings of a screen. */
    public static final class Builder {
        private final GraphicsLibrary gfx;
        private int x;
        private int y;
        private int width;
        private int height;
        private int bitMapWidth;
        private int bitMapHeight;
        private int depth = 4;
        private int secondDepth;
        private int modes;
        private int[] colours = {};
        private boolean doubleBuffered;
        private boolean overscan;

        private Builder(GraphicsLibrary gfx) {
            this.gfx = gfx;
        }

        /** Sets the size on show. A width above 400 selects HIRES, and more rows than a frame has select LACE. */
        public Builder size(int width, int height) {
            this.width = Check.range("width", width, 1, 800);
            this.height = Check.range("height", height, 1, 1024);

            return this;
        }

        /** Moves the top left corner from the standard one, in the screen's pixels; negative values overscan. */
        public Builder at(int x, int y) {
            this.x = x;
            this.y = y;
            return this;
        }

        /**
         * Fills the picture that dumps hold, with 358 by 285 lores pixels, or by 241 in NTSC. The early fetch leaves
         * sprites only channels 0 to 3.
         */
        public Builder overscan() {
            overscan = true;
            return this;
        }

        /** Makes the bitmaps larger than the screen, for scrolling. */
        public Builder bitMapSize(int width, int height) {
            bitMapWidth = width;
            bitMapHeight = height;
            return this;
        }

        /** Sets the planes of the playfield that Bobs are drawn in. */
        public Builder depth(int depth) {
            this.depth = Check.range("depth", depth, 1, 6);
            return this;
        }

        /** Adds a second playfield behind the first, with colours 9 to 15, of the same depth or one less. */
        public Builder secondPlayfield(int depth) {
            secondDepth = Check.range("depth", depth, 1, 3);
            return this;
        }

        /** Sets ViewPort modes, such as {@link ViewPort#HAM}. SPRITES is always on. HIRES and LACE double a size that is not set. */
        public Builder modes(int modes) {
            this.modes = modes;
            return this;
        }

        /** Sets 0xRGB colours from entry 0. */
        public Builder colours(int... colours) {
            this.colours = colours.clone();
            return this;
        }

        /** Draws Bobs into a hidden bitmap, so that no frame shows them half drawn. */
        public Builder doubleBuffered() {
            doubleBuffered = true;
            return this;
        }

        /** Allocates the screen, and shows it from the next frame on. */
        public Screen open() {
            Rectangle window = window();
            List<BitMap> bitMaps = new ArrayList<>();
            try {
                for (int planes : new int[] {depth, doubleBuffered ? depth : 0, secondDepth}) {
                    if (planes > 0) {
                        bitMaps.add(gfx.allocBitMap(
                                Math.max(window.width(), bitMapWidth),
                                Math.max(window.height(), bitMapHeight),
                                planes));
                    }
                }
                return new Screen(this, window, bitMaps);
            } catch (RuntimeException e) {
                bitMaps.forEach(gfx::freeBitMap);
                throw e;
            }
        }

        private int allModes() {
            return modes
                    | ViewPort.SPRITES
                    | (width > 400 ? ViewPort.HIRES : 0)
                    | (height > gfx.bus().video().longFrameLines() ? ViewPort.LACE : 0);
        }

        /** Returns the place on show, in the screen's own pixels from the standard corner. */
        private Rectangle window() {
            VideoStandard video = gfx.bus().video();
            Crop dump = video.dump();
            View standard = new View();
            int scaleX = (allModes() & ViewPort.HIRES) != 0 ? 2 : 1;
            int scaleY = (allModes() & ViewPort.LACE) != 0 ? 2 : 1;
            int left = x + (overscan ? scaleX * (dump.x() / 2 - standard.dxOffset) : 0);
            int top = y + (overscan ? scaleY * (dump.y() - standard.dyOffset) : 0);
            int columns = width > 0 ? width : scaleX * (overscan ? dump.width() / 2 : 320);
            int standardRows = video == VideoStandard.PAL ? 256 : 200;
            int rows = height > 0 ? height : scaleY * (overscan ? dump.height() : standardRows);
            return new Rectangle(left, top, left + columns - 1, top + rows - 1);
        }
    }
}
