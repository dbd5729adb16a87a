package io.github.ocs4j.gels.internal.bobs;

import static io.github.ocs4j.gels.internal.structure.Gels.has;
import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.GelsInfo;
import java.util.ArrayList;
import java.util.List;

/** Works out the order in which Bobs are drawn, from the list and their Before and After links. */
public final class DrawOrder {
    /** Back to front. */
    public final List<Bob> bobs = new ArrayList<>();

    /** Rises with every walk, so that no mark needs clearing. */
    private long walk;

    private long firstWalk;

    public void begin() {
        bobs.clear();
        firstWalk = ++walk;
    }

    /** Places a Bob, with those that it follows and those that follow it. */
    public void meet(Bob bob, GelsInfo info) {
        while (!isPlaced(bob)) {
            Bob next = hindmost(bob);
            walk++;
            while (next != null && !isPlaced(next) && (next.after == null || isPlaced(next.after))) {
                if (next.before != null && next.before == next.after) {
                    throw cycle(next);
                }
                BobState.of(next).placed = walk;
                // Links may lead through Bobs that are not on show.
                if (links(next.bobVSprite).list == info && !has(next, Bob.BOBSAWAY)) {
                    bobs.add(next);
                }
                next = next.before;
            }
            if (next != null && BobState.of(next).placed == walk) {
                throw cycle(next);
            }
        }
    }

    private Bob hindmost(Bob bob) {
        walk++;
        Bob back = bob;
        while (back.after != null && !isPlaced(back.after)) {
            BobState.of(back).visited = walk;
            back = back.after;
            if (BobState.of(back).visited == walk) {
                throw cycle(back);
            }
        }
        return back;
    }

    private boolean isPlaced(Bob bob) {
        return BobState.of(bob).placed > firstWalk;
    }

    private static GelException cycle(Bob bob) {
        return new GelException(bob + " is in a cycle of before/after links, so there is no order to draw in");
    }
}
