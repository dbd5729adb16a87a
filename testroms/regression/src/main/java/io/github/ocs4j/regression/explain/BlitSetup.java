package io.github.ocs4j.regression.explain;

import io.github.ocs4j.core.Register;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A blit: the last write to each of the blitter's registers as it started, and what befell it. */
final class BlitSetup {
    private static final int MOST_DISTURBANCES = 16;

    private final Write start;
    private final List<Write> registers;
    /** Writes to the blitter's registers while it was busy. */
    final List<Write> disturbances = new ArrayList<>();

    @Nullable
    Write cutShortBy;

    int wordsWritten;

    BlitSetup(Write start, List<Write> registers) {
        this.start = start;
        this.registers = registers;
    }

    Write start() {
        return start;
    }

    List<Write> registers() {
        return registers;
    }

    void disturb(Write write) {
        if (write.register() == Register.BLTSIZE.offset()) {
            cutShortBy = write;
        } else if (disturbances.size() < MOST_DISTURBANCES) {
            disturbances.add(write);
        }
    }
}
