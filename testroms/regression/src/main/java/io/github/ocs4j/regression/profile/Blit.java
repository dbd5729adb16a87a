package io.github.ocs4j.regression.profile;

import io.github.ocs4j.core.Beam;
import org.jspecify.annotations.Nullable;

/**
 * One blit's part in a frame.
 *
 * @param start where BLTSIZE was written, or null if that was in an earlier frame
 * @param end its last slot, or null if it ran on into the next frame
 * @param transfers the words that it read and wrote in this frame
 * @param stalls the slots that it needed in this frame and did not get
 * @param description its size and mode, and who started it
 */
public record Blit(@Nullable Beam start, @Nullable Beam end, int transfers, int stalls, String description) {
    @Override
    public String toString() {
        return (start == null ? "an earlier frame" : start) + " to " + (end == null ? "the next frame" : end) + ", "
                + transfers + " transfers, " + stalls + " stalls: " + description;
    }
}
