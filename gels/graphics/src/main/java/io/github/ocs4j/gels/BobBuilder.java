package io.github.ocs4j.gels;

import java.util.function.Supplier;

/** Makes Bobs, by default with SAVEBACK and OVERLAY. */
public final class BobBuilder extends GelBuilder<BobBuilder> {
    private final Supplier<GelImage> image;
    private final boolean ownsImage;
    private int flags = VSprite.SAVEBACK | VSprite.OVERLAY;

    BobBuilder(GelSystem system, Supplier<GelImage> image, boolean ownsImage) {
        super(system);
        this.image = image;
        this.ownsImage = ownsImage;
    }

    /** Sets which of {@link VSprite#SAVEBACK} and {@link VSprite#OVERLAY} the Bob has. */
    public BobBuilder flags(int flags) {
        if ((flags & ~(VSprite.SAVEBACK | VSprite.OVERLAY)) != 0) {
            throw new IllegalArgumentException("flags may be VSprite.SAVEBACK and VSprite.OVERLAY, not " + flags);
        }
        this.flags = flags;
        return this;
    }

    /** Makes a Bob with its buffers and masks, for a later AddBob. */
    public Bob build() {
        return newBob(load(image), ownsImage, flags);
    }

    /** Makes a Bob, and adds it to the list. */
    public Bob add() {
        Bob bob = build();
        system.gfx().addBob(bob, system.rastPort());
        return bob;
    }

    @Override
    BobBuilder self() {
        return this;
    }
}
