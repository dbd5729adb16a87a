package io.github.ocs4j.gels.internal.bobs;

import io.github.ocs4j.gels.internal.structure.GelList;
import io.github.ocs4j.gels.internal.structure.Links;
import java.util.ArrayList;
import java.util.List;

/** What a GEL list has drawn. */
public final class BobLayers {
    /** What stands in each of two bitmaps. The next DrawGList erases the layer of {@link #turn}. */
    public final BobLayer[] layers = {new BobLayer(), new BobLayer()};

    public int turn;

    /** The stand-ins of removed VSprites, which are freed once erased. */
    public final List<StandIn> retiring = new ArrayList<>();

    public static BobLayers of(GelList list) {
        return Links.attachment(list) instanceof BobLayers drawn ? drawn : Links.attach(list, new BobLayers());
    }
}
