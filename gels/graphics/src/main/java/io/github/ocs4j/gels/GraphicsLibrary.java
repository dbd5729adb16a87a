package io.github.ocs4j.gels;

import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.core.ChipBus;
import io.github.ocs4j.gels.internal.Engine;
import io.github.ocs4j.gels.internal.animation.Animator;
import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.chip.RectBlitter;
import io.github.ocs4j.gels.internal.collisions.Masks;
import io.github.ocs4j.gels.internal.display.DisplayList;
import io.github.ocs4j.gels.internal.display.PortLists;
import io.github.ocs4j.gels.internal.drawing.Lines;
import io.github.ocs4j.gels.internal.drawing.Typesetter;
import io.github.ocs4j.gels.internal.structure.Area;
import io.github.ocs4j.gels.internal.structure.BitMaps;
import io.github.ocs4j.gels.internal.structure.GelList;
import io.github.ocs4j.gels.internal.structure.Links;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The Amiga's graphics.library, call for call, on any {@link ChipBus}. It drives the chips as a program does, through
 * registers and chip RAM. Time passes only while it waits for the blitter or the beam, and a drawing call may return
 * in the middle of its last blit.
 *
 * <p>Pointers to chip RAM are {@code int} addresses, and 0 is null. A mistake that would crash an Amiga throws
 * {@link GelException}. {@link Screen} and {@link GelSystem} do the usual set-up.
 */
public final class GraphicsLibrary extends CStructure {
    /** Accepted and ignored, as every block is public. */
    public static final int MEMF_PUBLIC = 1;
    /** Accepted and ignored, as every block is chip RAM. */
    public static final int MEMF_CHIP = 2;
    /** Fast RAM, of which there is none. */
    public static final int MEMF_FAST = 4;
    /** AllocMem clears the block. */
    public static final int MEMF_CLEAR = 1 << 16;
    /** AvailMem gives the largest free block. */
    public static final int MEMF_LARGEST = 1 << 17;
    /** AllocMem takes the highest address. */
    public static final int MEMF_REVERSE = 1 << 18;
    /** AvailMem gives the size of the pool. */
    public static final int MEMF_TOTAL = 1 << 19;

    final Engine engine;
    private final ChipBus bus;
    private final ChipMemory memory;

    /** Opens the library with all chip RAM as its pool, and switches blitter DMA on. */
    public GraphicsLibrary(ChipBus bus) {
        this(bus, 0, bus.chipRamSize());
    }

    /** Opens the library with a part of chip RAM as its pool. It keeps the first 256 bytes of that for itself. */
    public GraphicsLibrary(ChipBus bus, int poolStart, int poolBytes) {
        super(null);
        this.bus = bus;
        engine = Links.attach(this, new Engine(bus, poolStart, poolBytes));
        memory = engine.memory;
    }

    /** Returns the chips that this drives. Call {@link #waitBlit} before touching the blitter or its RAM there. */
    public ChipBus bus() {
        return bus;
    }

    // Memory

    /** Returns the address of a block of chip RAM, a multiple of eight, or 0 if there is no room. */
    public int allocMem(int bytes, int flags) {
        int address = (flags & MEMF_FAST) != 0 ? 0 : memory.tryAllocate(bytes, (flags & MEMF_REVERSE) != 0);
        if (address != 0 && (flags & MEMF_CLEAR) != 0) {
            memory.clear(address, bytes);
        }
        return address;
    }

    /** Frees a block, or a part of one widened to units of eight bytes, once the blitter is done with it. */
    public void freeMem(int address, int bytes) {
        memory.free(address, bytes);
    }

    /** Returns the free bytes, or what {@link #MEMF_LARGEST} or {@link #MEMF_TOTAL} asks for. */
    public int availMem(int flags) {
        if ((flags & MEMF_FAST) != 0) {
            return 0;
        }
        return (flags & MEMF_TOTAL) != 0
                ? memory.total()
                : (flags & MEMF_LARGEST) != 0 ? memory.largest() : memory.available();
    }

    /** Puts words in a new block of chip RAM, as C's {@code __chip} does, and returns its address or throws. */
    public int allocWords(int... words) {
        int address =
                memory.allocate(2L * Check.range("the number of words", words.length, 1, Integer.MAX_VALUE), "data");
        memory.write(address, words);
        return address;
    }

    /** Writes words to chip RAM, once the blitter is done with that part of it. */
    public void writeWords(int address, int... words) {
        memory.require("writeWords", "the destination", address, 2L * words.length);
        memory.write(address, words);
    }

    /** Reads words of chip RAM, once the blitter is done with that part of it. */
    public int[] readWords(int address, int count) {
        memory.require("readWords", "the source", address, 2L * Check.range("count", count, 0, Integer.MAX_VALUE));
        return IntStream.range(0, count).map(i -> memory.read(address + 2 * i)).toArray();
    }

    /** Returns the address of an uncleared plane, or 0 if there is no room. */
    public int allocRaster(int width, int height) {
        return memory.tryAllocate(rasSize(width, height), false);
    }

    /** Frees a plane. */
    public void freeRaster(int address, int width, int height) {
        memory.free(address, rasSize(width, height));
    }

    /** Returns the bytes of a plane, as the macro RASSIZE does. */
    public static int rasSize(int width, int height) {
        return (Check.range("width", width, 1, 32_768) + 15)
                / 16
                * 2
                * Check.range("height", height, 1, Short.MAX_VALUE);
    }

    /** Sets a bitmap's size, and leaves its planes as they are. */
    public void initBitMap(BitMap bitMap, int depth, int width, int height) {
        Check.range("depth", depth, 1, 8);
        bitMap.bytesPerRow = rasSize(width, height) / height;
        bitMap.rows = height;
        bitMap.depth = depth;
    }

    /** Returns a bitmap with cleared planes, or throws if there is no room. */
    public BitMap allocBitMap(int width, int height, int depth) {
        BitMap bitMap = new BitMap();
        initBitMap(bitMap, depth, width, height);
        BitMaps.allocatePlanes(bitMap, memory);
        return bitMap;
    }

    /** Frees a bitmap's planes, and sets their addresses to 0. */
    public void freeBitMap(BitMap bitMap) {
        BitMaps.freePlanes(bitMap, memory);
    }

    // The display

    /** Empties a View, and puts its origin at the standard $81, $2C. */
    public void initView(View view) {
        view.init();
    }

    /** Empties a ViewPort, with sprites in front. */
    public void initVPort(ViewPort vp) {
        vp.init();
        PortLists.of(vp).drop();
    }

    /** Returns a map of 1 to 256 colours, of which the display uses the first 32. */
    public ColorMap getColorMap(int count) {
        return new ColorMap(count);
    }

    /** Does nothing, since a ColorMap is on Java's heap. */
    public void freeColorMap(ColorMap map) {}

    /** Sets 0xRGB colours from entry 0, as {@link #setRGB4} does, but no more than a ColorMap holds. */
    public void loadRGB4(ViewPort vp, int[] colours, int count) {
        engine.colours.load(vp, colours, Check.range("count", count, 0, colours.length));
    }

    /**
     * Sets a colour from the low four bits of each gun: in the ColorMap if it has the entry, and in every built list.
     */
    public void setRGB4(ViewPort vp, int index, int red, int green, int blue) {
        int colour = (red & 15) << 8 | (green & 15) << 4 | (blue & 15);
        engine.colours.set(vp, Check.range("index", index, 0, Integer.MAX_VALUE), colour);
    }

    /** Returns an entry as 0xRGB, or -1 if there is no such entry. */
    public int getRGB4(ColorMap map, int index) {
        return index >= 0 && index < map.count() ? Links.colours(map)[index] : -1;
    }

    /** Builds a ViewPort's display instructions from its modes, size, offsets, colours and RasInfo. */
    public void makeVPort(View view, ViewPort vp) {
        PortLists lists = PortLists.of(vp);
        DisplayList list = lists.dspIns == null ? new DisplayList(view) : lists.dspIns;
        list.make(view, vp, memory, bus.video());
        lists.dspIns = list;
    }

    /** Merges the display, VSprite and user instructions of a View into a list that the Copper is not using. */
    public void mrgCop(View view) {
        engine.merger.merge(view, engine.display);
    }

    /** Shows a View's last merged list from the next frame on. Null shows nothing, and leaves DMA on. */
    public void loadView(@Nullable View view) {
        engine.display.load(view, false);
    }

    /** Returns the View that was loaded last, as GfxBase's ActiView does. */
    public @Nullable View actiView() {
        return engine.display.loadedView();
    }

    /** Applies a ViewPort's changed offsets or bitmaps, from the next frame on if its View is loaded. */
    public void scrollVPort(ViewPort vp) {
        View view = PortLists.dspIns(vp).view;
        makeVPort(view, vp);
        mrgCop(view);
        if (view == actiView()) {
            loadView(view);
        }
    }

    /** Finishes the running blit, and shows another bitmap in the first playfield from the next frame on. */
    public void changeVPBitMap(ViewPort vp, BitMap bitMap) {
        BitMaps.check(bitMap, memory);
        waitBlit();
        vp.rasInfo().bitMap = bitMap;
        scrollVPort(vp);
    }

    /** Drops a ViewPort's display, VSprite and user instructions. */
    public void freeVPortCopLists(ViewPort vp) {
        PortLists.of(vp).drop();
        vp.uCopIns = null;
    }

    /** Frees all the merged lists of this list's View, which must not be loaded, once the Copper has left them. */
    public void freeCprList(@Nullable CprList list) {
        if (list != null) {
            engine.display.free(list.merged);
        }
    }

    /** Runs the chips into the next frame, whose Copper list has started by then. */
    public void waitTOF() {
        engine.display.waitTopOfFrame();
    }

    /** Runs the chips until the beam next passes a ViewPort's last line. */
    public void waitBOVP(ViewPort vp) {
        engine.display.waitBottom(vp);
    }

    /** Runs the chips until the blitter is idle. */
    public void waitBlit() {
        engine.blitter.waitIdle();
    }

    /** Returns the beam's line. */
    public int vBeamPos() {
        return engine.raster.line();
    }

    // Drawing

    /** Empties a RastPort, and sets its mask, pens and line pattern to all ones and its mode to JAM2. */
    public void initRastPort(RastPort rp) {
        rp.init();
    }

    /** Sets the foreground pen. */
    public void setAPen(RastPort rp, int pen) {
        rp.fgPen = pen;
    }

    /** Sets the background pen. */
    public void setBPen(RastPort rp, int pen) {
        rp.bgPen = pen;
    }

    /** Sets the draw mode. */
    public void setDrMd(RastPort rp, int mode) {
        rp.drawMode = mode;
    }

    /** Fills all that a RastPort may draw in with one pen. */
    public void setRast(RastPort rp, int pen) {
        engine.drawing.painter.fill(rp, 0, 0, rp.bitMap().width(), rp.bitMap().rows, pen, false);
    }

    /** Fills a clipped rectangle, both corners included, by the pens, draw mode and area pattern. */
    public void rectFill(RastPort rp, int minX, int minY, int maxX, int maxY) {
        engine.drawing.rectFill(rp, minX, minY, maxX, maxY);
    }

    /** Returns a pixel's pen, or -1 outside the RastPort. */
    public int readPixel(RastPort rp, int x, int y) {
        return engine.drawing.painter.readPixel(rp, x, y);
    }

    /** Draws a pixel by the pen and draw mode. Returns 0, or -1 outside the RastPort. */
    public int writePixel(RastPort rp, int x, int y) {
        return engine.drawing.painter.writePixel(rp, x, y);
    }

    /** Writes the indices of a picture's opaque pixels, clipped, as the CPU would. It takes no bus time. */
    public void drawImage(RastPort rp, IndexedImage image, int x, int y) {
        engine.drawing.painter.drawImage(rp, image, x, y);
    }

    /**
     * Blits a rectangle of any size that lies inside both bitmaps, which may overlap. A source plane of 0 reads as
     * zeros, and one of -1 as ones.
     *
     * @param minterm with B as the source and C as the destination: 0xC0 copies, 0x30 copies inverted, and 0x50
     *     inverts the destination
     * @param mask the planes to blit
     * @return the number of planes blitted
     */
    public int bltBitMap(
            BitMap source,
            int x,
            int y,
            BitMap dest,
            int destX,
            int destY,
            int width,
            int height,
            int minterm,
            int mask) {
        return engine.drawing.painter.blit(source, x, y, dest, destX, destY, width, height, minterm, mask, 0);
    }

    /** Blits as {@link #bltBitMap} does, clipped and masked by a RastPort. */
    public void bltBitMapRastPort(
            BitMap source, int x, int y, RastPort rp, int destX, int destY, int width, int height, int minterm) {
        engine.drawing.painter.blitClipped(source, x, y, rp, destX, destY, width, height, minterm, 0);
    }

    /**
     * Blits as {@link #bltBitMapRastPort} does, only where a mask is set.
     *
     * @param minterm as for {@link #bltBitMap}; the autodoc's 0xE0 copies too, and its 0x20 copies inverted
     * @param maskPlane the address of a plane of the same size as the source's
     */
    public void bltMaskBitMapRastPort(
            BitMap source,
            int x,
            int y,
            RastPort rp,
            int destX,
            int destY,
            int width,
            int height,
            int minterm,
            int maskPlane) {
        memory.require(source, "the mask plane", maskPlane, (long) source.bytesPerRow * source.rows);
        int function = minterm == 0xE0 ? RectBlitter.COPY : minterm == 0x20 ? 0x30 : minterm;
        engine.drawing.painter.blitClipped(source, x, y, rp, destX, destY, width, height, function, maskPlane);
    }

    /** Blits as {@link #bltBitMapRastPort} does, from the part of a rectangle that lies within another RastPort. */
    public void clipBlit(
            RastPort source, int x, int y, RastPort rp, int destX, int destY, int width, int height, int minterm) {
        Area part = new Area();
        if (part.clip(source, x, y, width, height)) {
            bltBitMapRastPort(
                    source.bitMap(),
                    part.left,
                    part.top,
                    rp,
                    destX + part.left - x,
                    destY + part.top - y,
                    part.width,
                    part.height,
                    minterm);
        }
    }

    /**
     * Clears chip RAM.
     *
     * @param flags bit 0 waits for the end; with bit 1, the count is rows in its high word and bytes a row in its low
     *     one; with bit 2, the high word of the flags is written in place of zeros
     */
    public void bltClear(int address, int byteCount, int flags) {
        engine.drawing.clear(address, byteCount, flags);
    }

    /** Draws a plane of chip RAM by the pens and draw mode, from a bit of its rows of {@code bytesPerRow}. */
    public void bltTemplate(
            int source, int sourceX, int bytesPerRow, RastPort rp, int x, int y, int width, int height) {
        engine.drawing.stencils.template(source, sourceX, bytesPerRow, rp, x, y, width, height);
    }

    /**
     * Fills a rectangle as {@link #rectFill} does, through a mask of the rectangle's size, or 0, and with no outline.
     */
    public void bltPattern(RastPort rp, int mask, int minX, int minY, int maxX, int maxY, int maskBytesPerRow) {
        engine.drawing.stencils.pattern(rp, mask, maskBytesPerRow, minX, minY, maxX + 1L - minX, maxY + 1L - minY);
    }

    /** Moves what is in a rectangle left and up by dx and dy, and fills what it leaves with the background pen. */
    public void scrollRaster(RastPort rp, int dx, int dy, int minX, int minY, int maxX, int maxY) {
        engine.drawing.painter.scroll(rp, dx, dy, minX, minY, maxX, maxY);
    }

    // Lines and areas

    /** Puts the pen here, and restarts the line pattern. */
    public void move(RastPort rp, int x, int y) {
        Lines.move(rp, x, y);
    }

    /** Draws a clipped line from the pen, both ends included, and moves the pen. */
    public void draw(RastPort rp, int x, int y) {
        engine.drawing.lines.draw(rp, x, y);
    }

    /** Draws to each of some points, given as x and y in turn. */
    public void polyDraw(RastPort rp, int... points) {
        if (points.length % 2 != 0) {
            throw new IllegalArgumentException(
                    "points come as x and y, which " + points.length + " numbers cannot make");
        }
        for (int i = 0; i < points.length; i += 2) {
            draw(rp, points[i], points[i + 1]);
        }
    }

    /** Sets the line pattern, and restarts it. */
    public void setDrPt(RastPort rp, int pattern) {
        rp.linePtrn = pattern & 0xFFFF;
        Lines.move(rp, rp.cpX, rp.cpY);
    }

    /** Sets the area pattern: see {@link RastPort#areaPtrn} and {@link RastPort#areaPtSz}. */
    public void setAfPt(RastPort rp, int address, int size) {
        rp.areaPtrn = address;
        rp.areaPtSz = size;
    }

    /** Sets the outline pen, and {@link RastPort#AREAOUTLINE}. */
    public void setOPen(RastPort rp, int pen) {
        rp.aOlPen = pen;
        rp.flags |= RastPort.AREAOUTLINE;
    }

    /** Draws an ellipse's rim. */
    public void drawEllipse(RastPort rp, int x, int y, int radiusX, int radiusY) {
        engine.drawing.areas.drawEllipse(rp, x, y, radiusX, radiusY);
    }

    /** Empties an AreaInfo, and limits its vectors. An ellipse takes two. */
    public void initArea(AreaInfo info, int maxVectors) {
        info.init(maxVectors);
    }

    /** Starts a polygon. Returns 0, or -1 if the AreaInfo is full. */
    public int areaMove(RastPort rp, int x, int y) {
        return areaInfo(rp).add(true, x, y);
    }

    /** Adds a corner to the polygon. Returns 0, or -1 if the AreaInfo is full. */
    public int areaDraw(RastPort rp, int x, int y) {
        return areaInfo(rp).add(false, x, y);
    }

    /** Adds an ellipse. Returns 0, or -1 if the AreaInfo is full. */
    public int areaEllipse(RastPort rp, int x, int y, int radiusX, int radiusY) {
        return areaInfo(rp).addEllipse(x, y, radiusX, radiusY);
    }

    /** Closes and fills the shapes, edges included, and forgets them. It borrows chip RAM for a plane of their size. */
    public void areaEnd(RastPort rp) {
        try {
            engine.drawing.areas.fill(rp, areaInfo(rp).shapes);
        } finally {
            areaInfo(rp).clear();
        }
    }

    /** Fills from a pixel: in mode 0 up to the outline pen, in mode 1 over that pixel's pen. Returns false outside. */
    public boolean flood(RastPort rp, int mode, int x, int y) {
        return engine.drawing.areas.flood(rp, engine.drawing.painter, mode == 0, x, y);
    }

    private static AreaInfo areaInfo(RastPort rp) {
        if (rp.areaInfo == null) {
            rp.areaInfo = new AreaInfo();
        }
        return rp.areaInfo;
    }

    // Text

    /** Sets the font, and clears the added styles. */
    public void setFont(RastPort rp, TextFont font) {
        rp.font = font;
        rp.algoStyle = 0;
    }

    /** Returns the styles that can be added to the font. */
    public int askSoftStyle(RastPort rp) {
        return Typesetter.softStyles(rp);
    }

    /** Changes those of the added styles that are in {@code enable}, and returns the styles that text now has. */
    public int setSoftStyle(RastPort rp, int style, int enable) {
        rp.algoStyle = ((rp.algoStyle & ~enable) | (style & enable)) & askSoftStyle(rp);
        return rp.algoStyle | (rp.font == null ? 0 : rp.font.style());
    }

    /** Draws one line of text with its baseline at the pen, and moves the pen to its end. */
    public void text(RastPort rp, CharSequence text) {
        engine.drawing.typesetter.text(rp, text);
    }

    /** Returns how far a text would move the pen. */
    public int textLength(RastPort rp, CharSequence text) {
        return Typesetter.length(rp, text);
    }

    /** Clears a line of text from the pen to the right: to the background pen in JAM2, and otherwise to 0. */
    public void clearEOL(RastPort rp) {
        engine.drawing.typesetter.clear(rp, false);
    }

    /** Clears as {@link #clearEOL} does, and everything below. */
    public void clearScreen(RastPort rp) {
        engine.drawing.typesetter.clear(rp, true);
    }

    // GELs

    /** Starts an empty list between two sentinels, and clears the border handler. */
    public void initGels(VSprite head, VSprite tail, GelsInfo info) {
        engine.renderer.init(head, tail, info);
    }

    /** Fills a GEL's collMask with the OR of its planes, and its borderLine with the OR of that mask's rows. */
    public void initMasks(VSprite gel) {
        bus.tag(gel);
        try {
            Masks.init(memory, gel);
        } finally {
            bus.tag(null);
        }
    }

    /** Clears the system's flags, and inserts a VSprite ahead of the first GEL with the same or a greater (y, x). */
    public void addVSprite(VSprite gel, RastPort rp) {
        engine.renderer.add(gel, rp);
    }

    /** Unlinks a VSprite at once, and erases nothing. */
    public void remVSprite(VSprite gel) {
        engine.renderer.remove(gel);
    }

    /** Clears the system's flags and inserts a Bob. If it awaits removal, that is cancelled. */
    public void addBob(Bob bob, RastPort rp) {
        engine.renderer.add(bob, rp);
    }

    /** Sets BOBSAWAY. DrawGList then erases and unlinks the Bob, and sets BOBNIX. */
    public void remBob(Bob bob) {
        bob.flags |= Bob.BOBSAWAY;
    }

    /** Erases and unlinks a Bob now. Bobs on top of it are erased too, and return at the next DrawGList. */
    public void remIBob(Bob bob, RastPort rp, @Nullable ViewPort vp) {
        if (links(bob.bobVSprite).list != rp.gelsInfo()) {
            throw new GelException(bob + " cannot be removed: it is not in this RastPort's GEL list");
        }
        engine.renderer.removeNow(bob.bobVSprite, false);
    }

    /** Sorts the list by y and then x, keeping the order of equals. */
    public void sortGList(RastPort rp) {
        GelList.of(rp.gelsInfo()).sort();
    }

    /**
     * Erases and redraws the Bobs, and gives the VSprites channels; those appear after MrgCop and LoadView. It throws
     * before drawing anything.
     *
     * @param vp where the VSprites show; it may be null if there are none
     */
    public void drawGList(RastPort rp, @Nullable ViewPort vp) {
        engine.renderer.plan(rp, vp);
        engine.renderer.draw(rp);
    }

    /** Sets the handler for mask bit 1 to 15, or with null clears any slot. Bit 0 has {@link #setBorderCollision}. */
    public void setCollision(int slot, @Nullable CollisionHandler handler, GelsInfo info) {
        info.setHandler(slot, handler);
    }

    /**
     * Does what {@link #setBorderCollision} does, which is clearer. This form needs a method reference, or a lambda
     * with its types: {@code (VSprite gel, int sides) -> ...}.
     *
     * @param slot {@link GelsInfo#BORDERHIT}; it is boxed so that a lambda without types means the other overload
     */
    public void setCollision(Integer slot, BorderHandler handler, GelsInfo info) {
        Check.range("a border handler's slot", slot, GelsInfo.BORDERHIT, GelsInfo.BORDERHIT);
        setBorderCollision(handler, info);
    }

    /** Sets the handler for GELs with HitMask bit 0 that pass the bounds, or with null clears it: SetCollision(0). */
    public void setBorderCollision(@Nullable BorderHandler handler, GelsInfo info) {
        links(info).borderHandler = handler;
    }

    /** Calls the handlers, in list order: for each GEL the border first, and then each later GEL that it touches. */
    public void doCollision(RastPort rp) {
        engine.collisions.run(rp);
    }

    // Animation

    /** Empties a list of AnimObs. Their Bobs stay as they are. */
    public void initAnimate(AnimKey key) {
        for (AnimOb ob = key.first(); ob != null; ob = key.first()) {
            Animator.unlink(ob);
        }
    }

    /** Puts an object at the head of a list, starts its components' timers, and adds their Bobs. */
    public void addAnimOb(AnimOb ob, AnimKey key, RastPort rp) {
        engine.animator.add(ob, key, rp);
    }

    /** Takes an object off its list, and calls RemBob on its components. The Amiga has no such call. */
    public void remAnimOb(AnimOb ob) {
        engine.animator.remove(ob);
    }

    /** Moves each object, calls its routines, switches its frames and places its Bobs. It draws nothing. */
    public void animate(AnimKey key, RastPort rp) {
        engine.animator.animate(key, rp);
    }

    /** Calls InitMasks on every frame of every component. */
    public void initGMasks(AnimOb ob) {
        engine.animator.frames(ob).forEach(frame -> initMasks(frame.animBob.bobVSprite));
    }

    /** Allocates every frame's save buffers and masks. Returns false if RAM runs out, and keeps what it got. */
    public boolean getGBuffers(AnimOb ob, RastPort rp, boolean doubleBuffered) {
        return engine.animator.getBuffers(ob, rp, doubleBuffered);
    }

    /** Frees what {@link #getGBuffers} allocated. */
    public void freeGBuffers(AnimOb ob, RastPort rp, boolean doubleBuffered) {
        engine.animator.freeBuffers(ob, doubleBuffered);
    }

    // Simple sprites

    /** Claims a channel, or with -1 the lowest free one. Returns its number, or -1. */
    public int getSprite(SimpleSprite sprite, int pick) {
        return engine.sprites.get(sprite, pick);
    }

    /** Releases a channel, whoever holds it, and hides its sprite. */
    public void freeSprite(int channel) {
        engine.sprites.free(channel);
    }

    /** Shows other data, and writes its control words. Set the sprite's height first. */
    public void changeSprite(@Nullable ViewPort vp, SimpleSprite sprite, int data) {
        engine.sprites.show(vp, sprite, data);
    }

    /** Moves a sprite within a ViewPort, or with null the View. As on the Amiga, it shows one pixel left of x. */
    public void moveSprite(@Nullable ViewPort vp, SimpleSprite sprite, int x, int y) {
        sprite.x = x;
        sprite.y = y;
        engine.sprites.show(vp, sprite, sprite.posctldata);
    }
}
