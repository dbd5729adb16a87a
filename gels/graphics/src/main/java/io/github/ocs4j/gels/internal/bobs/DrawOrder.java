package io.github.ocs4j.gels.internal.bobs;

import static io.github.ocs4j.gels.internal.structure.Gels.has;
import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.GelPart;
import io.github.ocs4j.gels.GelsInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out the order in which Bobs are drawn: by z, then by their Before and After links, and then by the list. */
public final class DrawOrder {
    /** Back to front. */
    public final List<Bob> bobs = new ArrayList<>();

    private final List<Bob> stack = new ArrayList<>();
    private long[] keys = {};

    /** Rises with every pass, so that no mark needs clearing. */
    private long pass;

    public void begin() {
        bobs.clear();
        stack.clear();
        pass++;
    }

    /** Takes note of a Bob's Before link. Every Bob on show goes through this before any is met. */
    public void count(Bob bob) {
        if (bob.before != null) {
            state(bob).nextBack = state(bob.before).firstBack;
            state(bob.before).firstBack = bob;
        }
    }

    /** Places a Bob, with those that it follows and those that follow it. */
    public void meet(Bob bob, GelsInfo info) {
        if (!isPlaced(bob)) {
            push(bob);
        }
        while (!stack.isEmpty()) {
            Bob top = stack.get(stack.size() - 1);
            Bob back = unplacedBack(top);
            if (back != null) {
                push(back);
                continue;
            }
            stack.remove(stack.size() - 1);
            state(top).placed = pass;
            // Links may lead through Bobs that are not on show.
            if (links(top.bobVSprite).list == info && !has(top, Bob.BOBSAWAY)) {
                bobs.add(top);
            }
            Bob front = top.before;
            if (front != null && !isPlaced(front) && state(front).visited != pass && unplacedBack(front) == null) {
                push(front);
            }
        }
    }

    /** Sorts by z, keeping the order of equals. */
    public void end() {
        int count = bobs.size();
        keys = keys.length < count ? new long[2 * count] : keys;
        boolean sorted = true;
        for (int i = 0; i < count; i++) {
            keys[i] = (long) z(state(bobs.get(i)).tag) << 32 | i;
            sorted &= i == 0 || keys[i - 1] < keys[i];
        }
        if (!sorted) {
            Arrays.sort(keys, 0, count);
            for (int i = 0; i < count; i++) {
                stack.add(bobs.get((int) keys[i]));
            }
            Collections.copy(bobs, stack);
        }
    }

    private void push(Bob bob) {
        if (state(bob).visited == pass) {
            throw new GelException(bob + " is in a cycle of before/after links, so there is no order to draw in");
        }
        state(bob).visited = pass;
        stack.add(bob);
    }

    private @Nullable Bob unplacedBack(Bob bob) {
        BobState own = state(bob);
        for (List<Bob> backs = links(bob).backs; own.backsPlaced < backs.size(); own.backsPlaced++) {
            if (!isPlaced(backs.get(own.backsPlaced))) {
                return backs.get(own.backsPlaced);
            }
        }
        while (own.firstBack != null && isPlaced(own.firstBack)) {
            own.firstBack = state(own.firstBack).nextBack;
        }
        return bob.after != null && !isPlaced(bob.after) ? bob.after : own.firstBack;
    }

    private static int z(GelPart gel) {
        return gel instanceof Bob bob ? bob.bobVSprite.z() : gel.z();
    }

    private boolean isPlaced(Bob bob) {
        return state(bob).placed == pass;
    }

    private BobState state(Bob bob) {
        BobState state = BobState.of(bob);
        if (state.pass != pass) {
            state.pass = pass;
            state.firstBack = null;
            state.backsPlaced = 0;
        }
        return state;
    }
}
