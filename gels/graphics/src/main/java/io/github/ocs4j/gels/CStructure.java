package io.github.ocs4j.gels;

import io.github.ocs4j.gels.internal.structure.Structure;
import org.jspecify.annotations.Nullable;

/**
 * A structure in which the system keeps fields of its own. This offers nothing; it is here so that the type which the
 * compiler infers for a mixture of structures is one that every module can name.
 */
@SuppressWarnings("exports")
public abstract class CStructure extends Structure {
    CStructure(@Nullable Object links) {
        super(links);
    }
}
