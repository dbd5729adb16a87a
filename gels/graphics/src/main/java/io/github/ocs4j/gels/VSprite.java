package io.github.ocs4j.gels;

import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.internal.structure.Links;
import org.jspecify.annotations.Nullable;

/**
 * An entry of the GEL list: a virtual sprite if {@link #VSPRITE} is set, and otherwise the position, image and masks
 * of a {@link Bob}. The fields are those of the C structure; images and masks are chip RAM addresses, 0 for none.
 */
public final class VSprite extends GelPart {
    /** The flags that the caller sets. */
    public static final int SUSERFLAGS = 0xFF;
    /** This is a true VSprite, shown by sprite DMA. */
    public static final int VSPRITE = 1;
    /** The background under the Bob is saved and restored. */
    public static final int SAVEBACK = 2;
    /** Only pixels under the Bob's shadow mask change. */
    public static final int OVERLAY = 4;
    /** With {@link GelsInfo#drawOverflow}, the blitter draws this VSprite when it gets no channel. */
    public static final int MUSTDRAW = 8;
    /** Set by the system while a saved background waits to be restored. */
    public static final int BACKSAVED = 0x100;
    /** Private to the Amiga's system, and never set here. */
    public static final int BOBUPDATE = 0x200;
    /** Set by the system while the GEL is wholly clipped. */
    public static final int GELGONE = 0x400;
    /** Set by the system while the VSprite has no channel. */
    public static final int VSOVERFLOW = 0x800;

    /** The flags above. */
    public int flags;
    /** The left edge: bitmap pixels for a Bob, lores pixels from the ViewPort's corner for a VSprite. */
    public int x;
    /** The top edge: bitmap rows for a Bob, non-interlaced lines for a VSprite. */
    public int y;
    /** The rows of the image. */
    public int height;
    /** The words in a row of one plane; 1 for a VSprite. */
    public int width;
    /** The planes of the image; 2 for a VSprite, or 4 with {@link GelsInfo#attachedVSprites}. */
    public int depth;
    /** The kinds that this GEL is, a bit each from 1 to 15. */
    public int meMask;
    /** The kinds that this GEL hits; bit 0 is the border. */
    public int hitMask;
    /** A Bob's planes in turn, lowest first; or a VSprite's rows, a word of each plane, lowest first. */
    public int imageData;
    /** The OR of the rows of the collision mask: {@code width} words. */
    public int borderLine;
    /** The pixels that collide: {@code width * height} words. */
    public int collMask;
    /** A VSprite's three colours, or fifteen for four planes. Only the same array lets two share a pair of channels. */
    public int @Nullable [] sprColors;
    /** The Bob that this describes. */
    public @Nullable Bob vsBob;
    /** The bitmap planes that take the image's planes, in order. */
    public int planePick;
    /** What the other bitmap planes are filled with. */
    public int planeOnOff;
    /** Set by the system: {@code x} at the last DrawGList, or when double-buffered the one before. */
    public int oldX;
    /** Set by the system, as {@link #oldX} is. */
    public int oldY;

    /** Makes a structure of zeros. */
    public VSprite() {
        super(new Links.Gel());
    }

    /** Sets {@link #x} and {@link #y}. */
    public void moveTo(int x, int y) {
        this.x = x;
        this.y = y;
    }

    /** Puts the hot spot of a built image here. Any other image has it at its top left corner. */
    public void placeAt(int x, int y) {
        moveTo(x - links(this).hotX, y - links(this).hotY);
    }

    /** Returns the hot spot's column. */
    public int placeX() {
        return x + links(this).hotX;
    }

    /** Returns the hot spot's row. */
    public int placeY() {
        return y + links(this).hotY;
    }

    /** Returns the next entry of the list; the tail sentinel has none. */
    public @Nullable VSprite nextVSprite() {
        return links(this).next;
    }

    /** Returns the previous entry of the list; the head sentinel has none. */
    public @Nullable VSprite prevVSprite() {
        return links(this).previous;
    }

    /** Returns the Bob that was last drawn after this one. The path starts at the head sentinel. */
    public @Nullable VSprite drawPath() {
        return links(this).drawPath;
    }

    /** Returns the Bob that will be erased after this one. The path starts at the head sentinel. */
    public @Nullable VSprite clearPath() {
        return links(this).clearPath;
    }

    /** Returns the sprite channel that the last DrawGList gave this, the even one of an attached pair, or -1. */
    public int channel() {
        return links(this).channel;
    }

    /** Returns whether this is in a GEL list. */
    public boolean isListed() {
        return links(this).list != null;
    }

    @Override
    @Nullable
    GelPart whole() {
        return vsBob;
    }

    @Override
    public String toString() {
        return describe(vsBob == null ? "VSprite" : "Bob", x, y);
    }
}
