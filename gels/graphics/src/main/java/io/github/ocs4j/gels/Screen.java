package io.github.ocs4j.gels;

import static io.github.ocs4j.gels.internal.structure.Links.links;
import static io.github.ocs4j.gels.internal.structure.Ports.scaleX;
import static io.github.ocs4j.gels.internal.structure.Ports.scaleY;

import io.github.ocs4j.core.ChipBus;
import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.internal.bobs.BobLayer;
import io.github.ocs4j.gels.internal.bobs.BobLayers;
import io.github.ocs4j.gels.internal.bobs.Footprint;
import io.github.ocs4j.gels.internal.bobs.Repaint;
import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.chip.Raster;
import io.github.ocs4j.gels.internal.display.Visibility;
import io.github.ocs4j.gels.internal.structure.Area;
import io.github.ocs4j.gels.internal.structure.GelList;
import io.github.ocs4j.gels.internal.structure.Links;
import io.github.ocs4j.gels.internal.structure.Ports;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A View with a ViewPort, its bitmaps and a {@link GelSystem}: one call opens it, and one steps a frame. */
public final class Screen implements AutoCloseable {
    private final GraphicsLibrary gfx;
    private final View view = new View();
    private final ViewPort vp = new ViewPort();
    private final RastPort rp = new RastPort();
    private final List<BitMap> bitMaps;
    private final int buffers;
    private final GelSystem gels;

    private final Repaint repaint;
    private final Area onShow = new Area();
    private final @Nullable Hud hud;
    private int hidden;

    /** The clock when the last step's frame ended. */
    private long shownAt;

    private int lateFrames;
    private long missedFrames;
    private boolean stepped;
    private boolean painted;

    private Screen(Builder settings, Rectangle window, List<BitMap> bitMaps, @Nullable Hud hud) {
        this.bitMaps = bitMaps;
        this.hud = hud;
        gfx = settings.gfx;
        repaint = new Repaint(gfx.engine.memory);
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
        if (hud != null) {
            stack(hud.viewPort(), settings.hudAbove);
        }
        makeViewPorts();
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

    /** Returns the band that {@link Builder#hudAbove} or {@link Builder#hudBelow} asked for. */
    public Hud hud() {
        if (hud == null) {
            throw new GelException("the screen was opened without a HUD");
        }
        return hud;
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
     * Changes the background, with the Bobs out of the way. The drawing runs once, now. On a double-buffered screen the
     * background is then copied to the other bitmap when that is next hidden.
     */
    public void paint(Consumer<RastPort> drawing) {
        checkUsable();
        gels.erase();
        painted = buffers == 2 && stepped;
        drawing.accept(rp);
        if (buffers == 2 && !stepped) {
            repaint.take(bitMaps.get(hidden));
            repaint.applyTo(bitMaps.get(hidden ^ 1));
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
        checkUsable();
        gels.update();
        show();
    }

    /** Does what {@link #step} does after animating and colliding: alone, it shows a paused game. */
    public void show() {
        checkUsable();
        gfx.sortGList(rp);
        if (!stepped && !gfx.engine.display.isInBlank()) {
            gfx.waitTOF();
        }
        vp.rasInfo().bitMap = bitMaps.get(hidden);
        makeViewPorts();
        Links.Info info = links(gels.gelsInfo());
        info.onShow = Visibility.find(view, vp, hud == null ? 0 : 1, onShow) ? onShow : null;
        boolean shown;
        try {
            shown = buffers == 1 ? raceTheBeam() : drawHidden();
        } finally {
            info.onShow = null;
        }
        gfx.engine.display.stamp(stamp());
        gfx.waitTOF();
        if (!shown) {
            gfx.waitTOF();
        }
        long now = gfx.engine.raster.waited();
        double frameClocks = Raster.LINE * (double) gfx.bus().video().longFrameLines();
        lateFrames = stepped ? Math.max(0, (int) Math.round((now - shownAt) / frameClocks) - 1) : 0;
        missedFrames += lateFrames;
        shownAt = now;
        stepped = true;
        if (repaint.isOwed()) {
            gels.erase();
            repaint.applyTo(bitMaps.get(hidden));
        }
    }

    /** Returns the frames beyond one that the last step took, with the drawing before it. 0 is full speed. */
    public int lateFrames() {
        return lateFrames;
    }

    /** Returns the sum of {@link #lateFrames} over all steps but the first. */
    public long missedFrames() {
        return missedFrames;
    }

    /**
     * Saves the chips together with this screen and its GELs. Restoring the chips alone would leave Bobs in the bitmap
     * that the screen knows nothing of.
     *
     * @param others objects of this library to save as well, such as clip players, bodies and mixers
     */
    public SavedScreen save(Object... others) {
        return new SavedScreen(this, others);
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
        if (hud != null) {
            gfx.freeBitMap(hud.rastPort().bitMap());
        }
    }

    private void checkUsable() {
        gels.checkOpen();
        gfx.engine.display.checkStamp();
        if (links(gels.gelsInfo()).inWorld && !links(gels.gelsInfo()).shifted) {
            throw new GelException("the screen belongs to a World: step the world, and change its map to paint");
        }
    }

    private void stack(ViewPort band, boolean above) {
        band.dxOffset = Math.floorDiv(vp.dxOffset, scaleX(vp));
        if (above) {
            band.dyOffset = Math.floorDiv(vp.dyOffset, scaleY(vp));
            vp.dyOffset += scaleY(vp) * (band.dHeight + Hud.GAP);
            view.viewPort = band;
            band.next = vp;
        } else {
            band.dyOffset = Ports.bottom(vp, view) - view.dyOffset + Hud.GAP;
            vp.next = band;
        }
    }

    private void makeViewPorts() {
        if (hud != null) {
            gfx.makeVPort(view, hud.viewPort());
        }
        gfx.makeVPort(view, vp);
    }

    /** Returns a number that tells where the Bobs stand. */
    private int stamp() {
        int stamp = 0;
        for (BobLayer layer : BobLayers.of(GelList.of(gels.gelsInfo())).layers) {
            for (int i = 0; i < layer.footprints.size(); i++) {
                Footprint print = layer.footprints.get(i);
                stamp = 0x01000193 * stamp + (print.x << 16 ^ print.y ^ print.saved);
            }
        }
        return stamp;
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
        if (painted) {
            painted = false;
            gels.erase();
            repaint.take(bitMaps.get(hidden));
        }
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
        private int secondWidth;
        private int secondHeight;
        private int modes;
        private int[] colours = {};
        private boolean doubleBuffered;
        private boolean overscan;
        private int hudHeight;
        private int hudDepth;
        private int[] hudColours = {};
        private boolean hudAbove;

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

        /** Gives the second playfield a size of its own, so that it can scroll at another speed. */
        public Builder secondPlayfieldSize(int width, int height) {
            secondWidth = Check.range("width", width, 1, 32_768);
            secondHeight = Check.range("height", height, 1, Short.MAX_VALUE);
            return this;
        }

        /**
         * Sets ViewPort modes, such as {@link ViewPort#HAM}. SPRITES is always on. HIRES and LACE double a size that is
         * not set.
         */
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

        /** Adds a {@link Hud} at the top. A screen whose size is not set gives up that height and two lines more. */
        public Builder hudAbove(int height, int depth, int... colours) {
            hudBelow(height, depth, colours).hudAbove = true;
            return this;
        }

        /** Adds a {@link Hud} at the bottom, likewise. */
        public Builder hudBelow(int height, int depth, int... colours) {
            hudHeight = Check.range("height", height, 1, 190);
            hudDepth = Check.range("depth", depth, 1, 6);
            hudColours = colours.clone();
            hudAbove = false;
            return this;
        }

        /** Returns the width that the screen will have. */
        public int width() {
            return window().width();
        }

        /** Returns the height that the screen will have, without its HUD. */
        public int height() {
            return window().height();
        }

        /** Allocates the screen, and shows it from the next frame on. */
        public Screen open() {
            Rectangle window = window();
            List<BitMap> bitMaps = new ArrayList<>();
            BitMap band = null;
            try {
                for (int planes : new int[] {depth, doubleBuffered ? depth : 0, secondDepth}) {
                    if (planes > 0) {
                        boolean ownSize = secondWidth > 0 && bitMaps.size() == (doubleBuffered ? 2 : 1);
                        bitMaps.add(gfx.allocBitMap(
                                Math.max(window.width(), ownSize ? secondWidth : bitMapWidth),
                                Math.max(window.height(), ownSize ? secondHeight : bitMapHeight),
                                planes));
                    }
                }
                int hudWidth = window.width() / ((allModes() & ViewPort.HIRES) != 0 ? 2 : 1);
                band = hudHeight == 0 ? null : gfx.allocBitMap(hudWidth, hudHeight, hudDepth);
                return new Screen(
                        this, window, bitMaps, band == null ? null : new Hud(gfx, band, hudWidth, hudColours));
            } catch (RuntimeException e) {
                Stream.ofNullable(band).forEach(gfx::freeBitMap);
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
            int hudLines = hudHeight == 0 ? 0 : hudHeight + Hud.GAP;
            int standardRows = video == VideoStandard.PAL ? 256 : 200;
            int rows = height > 0 ? height : scaleY * ((overscan ? dump.height() : standardRows) - hudLines);
            return new Rectangle(left, top, left + columns - 1, top + rows - 1);
        }
    }
}
