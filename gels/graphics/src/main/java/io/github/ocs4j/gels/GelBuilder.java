package io.github.ocs4j.gels;

import io.github.ocs4j.gels.internal.chip.Check;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the builders of Bobs, VSprites and sequences share.
 *
 * @param <B> the builder's own type
 */
public abstract sealed class GelBuilder<B extends GelBuilder<B>> permits BobBuilder, VSpriteBuilder, SequenceBuilder {
    final GelSystem system;
    int x;
    int y;
    int meMask;
    int hitMask;
    int planePick = -1;
    int planeOnOff;
    int z;

    @Nullable
    String name;

    @Nullable
    Object userData;

    GelBuilder(GelSystem system) {
        this.system = system;
    }

    abstract B self();

    /**
     * Places the hot spot of {@link GelSystem#art}, or else the top left corner; for a sequence, always the hot spots.
     */
    public final B at(int x, int y) {
        this.x = x;
        this.y = y;
        return self();
    }

    /** Sets the name that exceptions and bus observers show. */
    public final B name(String name) {
        this.name = name;
        return self();
    }

    /** Sets the place from back to front: a higher z is in front. */
    public final B z(int z) {
        this.z = z;
        return self();
    }

    /** Attaches the caller's data. */
    public final B userData(Object userData) {
        this.userData = userData;
        return self();
    }

    /** Says what this is, as a kind from 1 to 15: it sets that MeMask bit. */
    public final B is(int kind) {
        meMask |= 1 << Check.range("kind", kind, 1, 15);
        return self();
    }

    /** Says what this hits, as kinds from 1 to 15 or {@link GelsInfo#BORDERHIT}: it sets those HitMask bits. */
    public final B hits(int... kinds) {
        for (int kind : kinds) {
            hitMask |= 1 << Check.range("kind", kind, 0, 15);
        }
        return self();
    }

    /** Sets PlanePick and PlaneOnOff. Otherwise a Bob takes the lowest planes, and a VSprite the nearest colours. */
    public final B planes(int planePick, int planeOnOff) {
        this.planePick = Check.range("planePick", planePick, 0, 0xFF);
        this.planeOnOff = Check.range("planeOnOff", planeOnOff, 0, 0xFF);
        return self();
    }

    /** Uploads an image, and puts this GEL's name to a failure. */
    final GelImage load(Supplier<GelImage> image) {
        try {
            return image.get();
        } catch (GelException e) {
            throw name == null
                    ? e
                    : (GelException) new GelException("\"" + name + "\": " + e.getMessage()).initCause(e);
        }
    }

    final VSprite newVSprite(int flags) {
        VSprite gel = new VSprite();
        gel.flags = flags;
        gel.moveTo(x, y);
        gel.meMask = meMask;
        gel.hitMask = hitMask;
        gel.planeOnOff = planeOnOff;
        return gel;
    }

    final void label(GelPart part) {
        part.setName(name);
        part.setZ(z);
        part.setUserData(userData);
    }

    final Bob newBob(GelImage image, boolean ownsImage, int flags) {
        Bob bob = new Bob(newVSprite(flags));
        label(bob);
        system.adopt(bob, bob.bobVSprite, image, ownsImage);
        if (planePick >= 0) {
            bob.bobVSprite.planePick = planePick;
        }
        return bob;
    }
}
