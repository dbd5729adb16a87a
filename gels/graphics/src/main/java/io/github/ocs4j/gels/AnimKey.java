package io.github.ocs4j.gels;

import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.internal.structure.Links;
import org.jspecify.annotations.Nullable;

/** The head of a list of AnimObs, which C keeps in a pointer variable. */
public final class AnimKey extends CStructure {

    /** Makes an empty list. */
    public AnimKey() {
        super(new Links.Key());
    }

    /** Returns the object that was added last, or null. */
    public @Nullable AnimOb first() {
        return links(this).first;
    }
}
