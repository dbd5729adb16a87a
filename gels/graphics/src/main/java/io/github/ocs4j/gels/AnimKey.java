package io.github.ocs4j.gels;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The head of a list of AnimObs, which C keeps in a pointer variable. */
public final class AnimKey {
    @Nullable
    AnimOb first;

    /** The objects of the running Animate, whose routines may change the list. */
    final List<AnimOb> pass = new ArrayList<>();

    /** Makes an empty list. */
    public AnimKey() {}

    /** Returns the object that was added last, or null. */
    public @Nullable AnimOb first() {
        return first;
    }
}
