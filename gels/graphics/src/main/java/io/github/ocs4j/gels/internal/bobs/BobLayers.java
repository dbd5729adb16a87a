package io.github.ocs4j.gels.internal.bobs;

import io.github.ocs4j.gels.Bob;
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

    /** The closed Bobs that a bitmap still holds. */
    public final List<Closed> closed = new ArrayList<>();

    /** A closed Bob, and what frees its buffers. */
    public record Closed(Bob bob, Runnable free) {
        public boolean freeIfErased() {
            boolean erased = !BobState.of(bob).isOnBitMap();
            if (erased) {
                free.run();
            }
            return erased;
        }
    }

    public static BobLayers of(GelList list) {
        return Links.attachment(list) instanceof BobLayers drawn ? drawn : Links.attach(list, new BobLayers());
    }
}
