package io.github.ocs4j.gels;

import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.structure.GelList;
import io.github.ocs4j.gels.internal.structure.Links;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A RastPort's GEL list, collision handlers and settings. */
public final class GelsInfo extends CStructure {
    /** The number of the HitMask bit, and of the handler, for the border. */
    public static final int BORDERHIT = 0;
    /** The GEL has passed {@link #topmost}. */
    public static final int TOPHIT = 1;
    /** The GEL has passed {@link #bottommost}. */
    public static final int BOTTOMHIT = 2;
    /** The GEL has passed {@link #leftmost}. */
    public static final int LEFTHIT = 4;
    /** The GEL has passed {@link #rightmost}. */
    public static final int RIGHTHIT = 8;

    /** A set bit lets VSprites use that channel. All are set at first. */
    public int sprRsrvd = 0xFF;
    /** The first column inside the border. The bounds never clip. */
    public int leftmost;
    /** The last column inside the border. */
    public int rightmost;
    /** The first row inside the border. */
    public int topmost;
    /** The last row inside the border. */
    public int bottommost;
    /** Set by the system: each channel's first free line. */
    public final int[] nextLine = new int[8];
    /** Set by the system: the {@code sprColors} last loaded for each channel. */
    public final int[] @Nullable [] lastColor = new int[8][];
    /** How two GELs' masks choose a handler. */
    public MaskOrder maskOrder = MaskOrder.UPPER_HITS;
    /** If set, DoCollision converts VSprites to the bitmap pixels of this hires, interlaced or scrolled ViewPort. */
    public @Nullable ViewPort collisionViewPort;
    /** Whether the blitter draws a MUSTDRAW VSprite that gets no channel. */
    public boolean drawOverflow;
    /** Whether a VSprite may have four planes, and take an attached pair of channels. */
    public boolean attachedVSprites;

    /** Makes a structure for InitGels. */
    public GelsInfo() {
        super(new Links.Info());
    }

    /** Returns the head sentinel. */
    public VSprite gelHead() {
        return GelList.of(this).head;
    }

    /** Returns the tail sentinel. */
    public VSprite gelTail() {
        return GelList.of(this).tail;
    }

    /** Returns a copy of the list, without the sentinels. */
    public List<VSprite> gels() {
        int count = GelList.of(this).collect();
        return List.of(Arrays.copyOf(GelList.of(this).gels, count));
    }

    void setHandler(int slot, @Nullable CollisionHandler handler) {
        if (Check.range("slot", slot, 0, 15) != BORDERHIT) {
            links(this).handlers[slot] = handler;
        } else if (handler == null) {
            links(this).borderHandler = null;
        } else {
            throw new IllegalArgumentException(
                    "slot 0 is the border's: setBorderCollision sets its handler, of (VSprite gel, int sides)");
        }
    }
}
