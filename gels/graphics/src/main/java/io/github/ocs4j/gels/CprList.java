package io.github.ocs4j.gels;

import io.github.ocs4j.gels.internal.structure.Links;
import io.github.ocs4j.gels.internal.structure.MergedList;
import org.jspecify.annotations.Nullable;

/** A Copper list in chip RAM that MrgCop made. The next MrgCop of its View may reuse it. */
public final class CprList {
    final MergedList merged;

    private CprList(MergedList merged) {
        this.merged = merged;
    }

    static @Nullable CprList of(@Nullable MergedList merged) {
        if (merged == null) {
            return null;
        }
        return Links.attachment(merged) instanceof CprList list ? list : Links.attach(merged, new CprList(merged));
    }

    /** Returns the address of the first instruction. */
    public int start() {
        return merged.start;
    }

    /** Returns the number of instructions, with the closing WAIT. */
    public int count() {
        return merged.count;
    }
}
