package io.github.ocs4j.gels.mixer;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.GraphicsLibrary;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.Engine;
import io.github.ocs4j.gels.internal.chip.Lifetime;
import io.github.ocs4j.gels.internal.drawing.Pens;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A bitmap in chip RAM of any size, with an optional mask, that {@link #copyBits} blits between. */
public final class Offscreen implements AutoCloseable {
    final GraphicsLibrary gfx;
    private final BitMap bitMap;
    private final Rect bounds;
    /** Null if the bitmap is another's. */
    private final @Nullable Lifetime lifetime;

    private Rect clip;
    private @Nullable Offscreen mask;
    private int hotX;
    private int hotY;
    private long revision;
    private boolean closed;
    private Consumer<Rect> onChange = area -> {};

    private Offscreen(GraphicsLibrary gfx, BitMap bitMap, int width, boolean ownsBitMap) {
        this.gfx = gfx;
        this.bitMap = bitMap;
        bounds = new Rect(0, 0, width, bitMap.rows);
        clip = bounds;
        lifetime = ownsBitMap ? new Lifetime(Engine.of(gfx).memory) : null;
    }

    /** Allocates a bitmap of pen 0, with 1 to 8 planes. */
    public static Offscreen allocate(GraphicsLibrary gfx, int width, int height, int depth) {
        return new Offscreen(gfx, gfx.allocBitMap(width, height, depth), width, true);
    }

    /** Stands for a bitmap that exists, such as the visible one. Closing this leaves it alone. */
    public static Offscreen wrap(GraphicsLibrary gfx, BitMap bitMap) {
        return new Offscreen(gfx, bitMap, bitMap.width(), false);
    }

    /** Uploads a picture in the nearest of a screen's colours, with a mask if it has transparent pixels. */
    public static Offscreen of(Screen screen, IndexedImage picture) {
        return of(screen.gfx(), screen.viewPort(), picture);
    }

    /** Uploads a picture in the nearest of a ViewPort's colours, with a mask if it has transparent pixels. */
    public static Offscreen of(GraphicsLibrary gfx, ViewPort vp, IndexedImage picture) {
        BitMap shown = vp.rasInfo().bitMap;
        int[] words = Pens.planesAndMask(Pens.of(vp, shown).remap(picture), shown.depth);
        Offscreen image = allocate(gfx, picture.width(), picture.height(), shown.depth);
        image.load(words, 0);
        image.hotX = picture.hotX();
        image.hotY = picture.hotY();
        if (picture.hasTransparency()) {
            try {
                image.mask = allocate(gfx, picture.width(), picture.height(), 1);
            } catch (GelException e) {
                image.close();
                throw e;
            }
            image.mask.load(words, shown.depth);
        }
        return image;
    }

    /** Returns the planes, for graphics.library's calls. */
    public BitMap bitMap() {
        if (lifetime == null ? closed : lifetime.isOver()) {
            throw new GelException(this + " is closed");
        }
        return bitMap;
    }

    /** Returns the size, at 0, 0. */
    public Rect bounds() {
        return bounds;
    }

    /** Returns the opaque pixels of the picture that this was made from, or null if all are. */
    public @Nullable Offscreen mask() {
        return mask;
    }

    /** Keeps drawing within a rectangle; null allows it everywhere. */
    public void setClip(@Nullable Rect area) {
        clip = area == null ? bounds : area.intersection(bounds);
    }

    /** Returns a pixel's pen, or -1 outside the bounds. */
    public int pixel(int x, int y) {
        return x < bounds.width() ? gfx.readPixel(new RastPort(bitMap()), x, y) : -1;
    }

    /** Fills a rectangle with a pen. */
    public void fill(Rect area, int pen) {
        Rect part = area.intersection(clip);
        if (!part.isEmpty()) {
            RastPort port = new RastPort(bitMap());
            port.fgPen = pen;
            gfx.rectFill(port, part.x(), part.y(), part.right() - 1, part.bottom() - 1);
            changed(part);
        }
    }

    /** Copies the whole of a source through its own mask, with its top left corner at x, y. */
    public void draw(Offscreen source, int x, int y) {
        copyBits(source, source.bounds, source.bounds.at(x, y), TransferMode.COPY, source.mask);
    }

    /** Copies bits with no mask. */
    public void copyBits(Offscreen source, Rect from, Rect to, TransferMode mode) {
        copyBits(source, from, to, mode, null);
    }

    /**
     * Combines a rectangle of a source with one of this bitmap, which may be the same and overlap it. If their sizes
     * differ, each pixel takes the source pixel under its centre. Pixels that fall outside the clip or the source stay
     * as they are, and a plane that the source lacks reads as 0.
     *
     * @param mask of the source's size: only where its first plane is set is the source used
     */
    public void copyBits(Offscreen source, Rect from, Rect to, TransferMode mode, @Nullable Offscreen mask) {
        if (mask != null && !mask.bounds.equals(source.bounds)) {
            throw new IllegalArgumentException("the mask, " + mask + ", must be as large as the source, " + source);
        } else if (source.gfx.bus() != gfx.bus() || (mask != null && mask.gfx.bus() != gfx.bus())) {
            throw new IllegalArgumentException("the source and mask must be in the same chip RAM as " + this);
        }
        Rect part = to.intersection(clip);
        if (!part.isEmpty() && !from.isEmpty()) {
            new Transfer(source, from, this, to, mode, mask).run(part);
            changed(part);
        }
    }

    /** Frees the chip RAM. */
    @Override
    public void close() {
        if (lifetime != null && lifetime.end()) {
            gfx.freeBitMap(bitMap);
        }
        if (mask != null) {
            mask.close();
        }
        closed = true;
    }

    @Override
    public String toString() {
        return "Offscreen of " + bounds.width() + " by " + bounds.height() + " by " + bitMap.depth;
    }

    int hotX() {
        return hotX;
    }

    int hotY() {
        return hotY;
    }

    /** Returns a count that rises whenever this or its mask is drawn in. */
    long revision() {
        return revision + (mask == null ? 0 : mask.revision);
    }

    void onChange(Consumer<Rect> listener) {
        onChange = listener;
    }

    private void changed(Rect area) {
        revision++;
        onChange.accept(area);
    }

    private void load(int[] planes, int first) {
        int size = bitMap.bytesPerRow / 2 * bitMap.rows;
        for (int plane = 0; plane < bitMap.depth; plane++) {
            int start = (first + plane) * size;
            gfx.writeWords(bitMap.planes[plane], Arrays.copyOfRange(planes, start, start + size));
        }
    }
}
