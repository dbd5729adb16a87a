package io.github.ocs4j.gels;

import java.util.ArrayList;
import java.util.List;

/** Works out the order in which Bobs are drawn, from the list and their Before and After links. */
final class DrawOrder {
    /** Back to front. */
    final List<Bob> bobs = new ArrayList<>();

    /** Rises with every walk, so that no mark needs clearing. */
    private long walk;

    private long firstWalk;

    void begin() {
        bobs.clear();
        firstWalk = ++walk;
    }

    /** Places a Bob, with those that it follows and those that follow it. */
    void meet(Bob bob, GelsInfo info) {
        while (!isPlaced(bob)) {
            Bob next = hindmost(bob);
            walk++;
            while (next != null && !isPlaced(next) && (next.after == null || isPlaced(next.after))) {
                if (next.before != null && next.before == next.after) {
                    throw cycle(next);
                }
                next.placed = walk;
                // Links may lead through Bobs that are not on show.
                if (next.bobVSprite.list == info && !next.has(Bob.BOBSAWAY)) {
                    bobs.add(next);
                }
                next = next.before;
            }
            if (next != null && next.placed == walk) {
                throw cycle(next);
            }
        }
    }

    private Bob hindmost(Bob bob) {
        walk++;
        Bob back = bob;
        while (back.after != null && !isPlaced(back.after)) {
            back.visited = walk;
            back = back.after;
            if (back.visited == walk) {
                throw cycle(back);
            }
        }
        return back;
    }

    private boolean isPlaced(Bob bob) {
        return bob.placed > firstWalk;
    }

    private static GelException cycle(Bob bob) {
        return new GelException(bob + " is in a cycle of before/after links, so there is no order to draw in");
    }
}
