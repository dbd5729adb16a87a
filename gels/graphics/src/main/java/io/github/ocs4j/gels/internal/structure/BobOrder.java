package io.github.ocs4j.gels.internal.structure;

import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.Bob;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which Bobs are behind which: their Before and After links, and the orders that later ones have displaced. */
public final class BobOrder {
    private BobOrder() {}

    /** Adds an order. The earlier ones stay, except any that would contradict it. */
    public static void putBehind(Bob back, Bob front) {
        if (back == front) {
            throw new IllegalArgumentException(back + " cannot be put behind itself");
        }
        for (Bob other : from(front, back)) {
            part(other, back);
        }
        part(back, front);
        keep(back, back.before);
        keep(front.after, front);
        back.before = front;
        front.after = back;
    }

    /** Takes a Bob out of every order. */
    public static void clear(Bob bob) {
        forget(bob);
        if (bob.before != null) {
            part(bob, bob.before);
        }
        if (bob.after != null) {
            part(bob.after, bob);
        }
    }

    /** Drops a Bob's displaced orders, which would keep it alive. */
    public static void forget(Bob bob) {
        List.copyOf(links(bob).fronts).forEach(front -> part(bob, front));
        List.copyOf(links(bob).backs).forEach(back -> part(back, bob));
    }

    /** Gives one frame's place to the next. */
    public static void handOver(Bob old, Bob next) {
        Links.Order from = links(old);
        while (!from.fronts.isEmpty()) {
            Bob front = from.fronts.remove(from.fronts.size() - 1);
            Collections.replaceAll(links(front).backs, old, next);
            links(next).fronts.add(front);
            front.after = front.after == old ? next : front.after;
        }
        while (!from.backs.isEmpty()) {
            Bob back = from.backs.remove(from.backs.size() - 1);
            Collections.replaceAll(links(back).fronts, old, next);
            links(next).backs.add(back);
            back.before = back.before == old ? next : back.before;
        }
        next.before = old.before;
        next.after = old.after;
        if (next.before != null && next.before.after == old) {
            next.before.after = next;
        }
        if (next.after != null && next.after.before == old) {
            next.after.before = next;
        }
        old.before = null;
        old.after = null;
    }

    /** Returns a Bob and all that are in front of it, without going by way of {@code end}. */
    private static List<Bob> from(Bob start, Bob end) {
        List<Bob> found = new ArrayList<>(List.of(start));
        Set<Bob> seen = new HashSet<>(List.of(start, end));
        for (int i = 0; i < found.size(); i++) {
            Stream.concat(Stream.ofNullable(found.get(i).before), links(found.get(i)).fronts.stream())
                    .filter(seen::add)
                    .forEach(found::add);
        }
        return found;
    }

    private static void keep(@Nullable Bob back, @Nullable Bob front) {
        if (back != null
                && front != null
                && !back.isClosed()
                && !front.isClosed()
                && !links(back).fronts.contains(front)) {
            links(back).fronts.add(front);
            links(front).backs.add(back);
        }
    }

    private static void part(Bob back, Bob front) {
        back.before = back.before == front ? null : back.before;
        front.after = front.after == back ? null : front.after;
        if (links(back).fronts.remove(front)) {
            links(front).backs.remove(back);
        }
    }
}
