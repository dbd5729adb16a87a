package io.github.ocs4j.gels.internal.bobs;

import static io.github.ocs4j.gels.internal.structure.Gels.setFlag;

import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GelPart;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.internal.structure.Links;
import org.jspecify.annotations.Nullable;

/** What the system keeps for a Bob. */
public final class BobState {
    /** Where it stands in each of two bitmaps. */
    public final Footprint[] footprints;

    /** What bus observers are told: the Bob, or the VSprite that it stands in for. */
    public GelPart tag;

    /** The marks of {@link DrawOrder}. */
    long placed;

    long visited;

    long pass;

    /** The first of the Bobs whose Before link leads here, and the next of those that lead where this one's does. */
    @Nullable
    Bob firstBack;

    @Nullable
    Bob nextBack;

    /** How many of its displaced orders are dealt with. */
    int backsPlaced;

    private final Bob bob;

    private BobState(Bob bob) {
        this.bob = bob;
        tag = bob;
        footprints = new Footprint[] {new Footprint(bob), new Footprint(bob)};
    }

    public static BobState of(Bob bob) {
        return Links.attachment(bob) instanceof BobState state ? state : Links.attach(bob, new BobState(bob));
    }

    /** Brings BACKSAVED up to date. */
    public void noteSaved() {
        boolean first = footprints[0].live && footprints[0].saved != 0;
        setFlag(bob.bobVSprite, VSprite.BACKSAVED, first || (footprints[1].live && footprints[1].saved != 0));
    }

    public boolean isOnBitMap() {
        return footprints[0].live || footprints[1].live;
    }
}
