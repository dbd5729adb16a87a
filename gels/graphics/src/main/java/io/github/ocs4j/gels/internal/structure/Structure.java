package io.github.ocs4j.gels.internal.structure;

import org.jspecify.annotations.Nullable;

/** A public structure with fields that only the system may see. {@link Links} reaches them. */
public abstract class Structure {
    final @Nullable Object links;

    /** The state that one job keeps for this structure. */
    @Nullable
    Object attachment;

    protected Structure(@Nullable Object links) {
        this.links = links;
    }
}
