package io.github.ocs4j.gels;

import io.github.ocs4j.gels.internal.structure.BobOrder;
import io.github.ocs4j.gels.internal.structure.Links;
import org.jspecify.annotations.Nullable;

/** A blitter object. Its position, image and collision masks are in its {@link #bobVSprite}. */
public final class Bob extends GelPart {
    /** The flags that the caller sets. */
    public static final int BUSERFLAGS = 0xFF;
    /** The image is never erased, so the Bob paints like a brush. */
    public static final int SAVEBOB = 1;
    /** The Bob is a frame of an {@link AnimComp}. */
    public static final int BOBISCOMP = 2;
    /** Private to the Amiga's DrawGList, and clear when it returns. */
    public static final int BWAITING = 0x100;
    /** Private to the Amiga's DrawGList, and clear when it returns. */
    public static final int BDRAWN = 0x200;
    /** DrawGList is to erase and unlink the Bob. */
    public static final int BOBSAWAY = 0x400;
    /** Set by the system once the Bob is erased and unlinked. */
    public static final int BOBNIX = 0x800;
    /** Private to the Amiga's system, and never set here. */
    public static final int SAVEPRESERVE = 0x1000;
    /** Private to the Amiga's system, and never set here. */
    public static final int OUTSTEP = 0x2000;

    /** The flags above. */
    public int flags;
    /** Chip RAM for the background: {@code width * height} words for each plane of the bitmap. */
    public int saveBuffer;
    /** The pixels that OVERLAY draws: {@code width * height} words. */
    public int imageShadow;
    /** The Bob that this is drawn before, and so behind. */
    public @Nullable Bob before;
    /** The Bob that this is drawn after, and so in front of. */
    public @Nullable Bob after;
    /** The entry in the GEL list, whose {@code vsBob} points back. */
    public final VSprite bobVSprite;
    /** The component that this is a frame of. */
    public @Nullable AnimComp bobComp;
    /** Set on all Bobs of a double-buffered list, and on none otherwise. */
    public @Nullable DBufPacket dBuffer;

    /** Makes a Bob, and points it and its VSprite at each other. */
    public Bob(VSprite bobVSprite) {
        super(new Links.Order());
        this.bobVSprite = bobVSprite;
        bobVSprite.vsBob = this;
    }

    /** Returns the left edge, in bitmap pixels. */
    public int x() {
        return bobVSprite.x;
    }

    /** Returns the top edge, in bitmap rows. */
    public int y() {
        return bobVSprite.y;
    }

    /** Sets the top left corner. */
    public void moveTo(int x, int y) {
        bobVSprite.moveTo(x, y);
    }

    /** Puts the image's hot spot here. */
    public void placeAt(int x, int y) {
        bobVSprite.placeAt(x, y);
    }

    /**
     * Keeps this behind another Bob of the same {@link #z}, and sets {@link #before} here and {@link #after} there.
     * What earlier calls asked for still holds, unless this contradicts it.
     */
    public void putBehind(Bob front) {
        BobOrder.putBehind(this, front);
    }

    /** Undoes every {@link #putBehind} that named this Bob. */
    public void clearOrder() {
        BobOrder.clear(this);
    }

    @Override
    @Nullable
    GelPart whole() {
        return bobComp;
    }

    @Override
    public String toString() {
        return bobVSprite.toString();
    }
}
