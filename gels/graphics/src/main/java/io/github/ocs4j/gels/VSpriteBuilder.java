package io.github.ocs4j.gels;

import static io.github.ocs4j.gels.internal.structure.Gels.has;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes VSprites. Those with equal colours get the same array, so that they can share a pair of channels. */
public final class VSpriteBuilder extends GelBuilder<VSpriteBuilder> {
    private final Supplier<GelImage> image;
    private final boolean ownsImage;
    private int @Nullable [] colours;
    private int flags = VSprite.VSPRITE;

    VSpriteBuilder(GelSystem system, Supplier<GelImage> image, boolean ownsImage) {
        super(system);
        this.image = image;
        this.ownsImage = ownsImage;
    }

    /** Sets the 0xRGB colours of values 1 to 3, or 1 to 15, in place of the picture's. */
    public VSpriteBuilder colours(int... colours) {
        if (colours.length != 3 && colours.length != 15) {
            throw new IllegalArgumentException("a VSprite has 3 or 15 colours, not " + colours.length);
        }
        this.colours = system.share(colours);
        return this;
    }

    /** Has the blitter draw the VSprite when it gets no channel: sets MUSTDRAW and {@link GelsInfo#drawOverflow}. */
    public VSpriteBuilder mustDraw() {
        flags |= VSprite.MUSTDRAW;
        return this;
    }

    /** Makes a VSprite with its masks, for a later AddVSprite. */
    public VSprite build() {
        GelImage shown = load(image);
        VSprite gel = newVSprite(flags);
        label(gel);
        gel.planePick = Math.max(planePick, 0);
        gel.sprColors = colours != null || shown.colours == null ? colours : system.share(shown.colours);
        system.adopt(gel, gel, shown, ownsImage);
        system.gelsInfo().drawOverflow |= has(gel, VSprite.MUSTDRAW);
        return gel;
    }

    /** Makes a VSprite, and adds it to the list. */
    public VSprite add() {
        VSprite gel = build();
        system.gfx().addVSprite(gel, system.rastPort());
        return gel;
    }

    @Override
    VSpriteBuilder self() {
        return this;
    }
}
