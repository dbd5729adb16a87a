package io.github.ocs4j.gels;

import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.internal.structure.Links;
import io.github.ocs4j.gels.internal.structure.Structure;
import org.jspecify.annotations.Nullable;

/** The head of a list of AnimObs, which C keeps in a pointer variable. */
@SuppressWarnings("exports")
public final class AnimKey extends Structure {

    /** Makes an empty list. */
    public AnimKey() {
        super(new Links.Key());
    }

    /** Returns the object that was added last, or null. */
    public @Nullable AnimOb first() {
        return links(this).first;
    }
}
