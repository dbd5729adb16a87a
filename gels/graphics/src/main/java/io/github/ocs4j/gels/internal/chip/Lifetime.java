package io.github.ocs4j.gels.internal.chip;

import java.util.Set;

/**
 * Whether something that holds chip RAM is open. The library knows them all, so going back to a checkpoint ends
 * whatever was made since, and that can no longer free or use memory which is now another's.
 */
public final class Lifetime {
    private final Set<Lifetime> open;
    private boolean over;

    public Lifetime(ChipMemory memory) {
        open = memory.lifetimes;
        open.add(this);
    }

    /** Ends them all. Restoring a checkpoint then brings back those that it knows. */
    public static void endAll(ChipMemory memory) {
        memory.lifetimes.forEach(lifetime -> lifetime.over = true);
        memory.lifetimes.clear();
    }

    public boolean isOver() {
        return over;
    }

    /** Returns whether it was still open. */
    public boolean end() {
        over = true;
        return open.remove(this);
    }
}
