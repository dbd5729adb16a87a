package io.github.ocs4j.regression.profile;

import io.github.ocs4j.core.Beam;
import io.github.ocs4j.core.SlotOwner;
import java.util.Optional;

/** A limit on how a frame uses the bus. */
@FunctionalInterface
public interface Budget {
    /** Returns how a frame breaks the limit, if it does. */
    Optional<String> check(FrameProfile profile);

    /** Demands that every blit of the frame ends before that line starts. */
    static Budget blitterDoneBy(int line) {
        return profile -> profile.blits().stream()
                .filter(blit -> {
                    Beam end = blit.end();
                    return end == null || end.line() >= line;
                })
                .reduce((earlier, later) -> later)
                .map(blit -> String.format(
                        "the blitter is not done by line %d ($%02X): its last blit runs from %s", line, line, blit));
    }

    /** Demands that an owner has at most that many slots. */
    static Budget atMost(int slots, SlotOwner owner) {
        return profile -> Optional.of(profile.total(owner))
                .filter(total -> total > slots)
                .map(total -> owner + " has " + total + " slots, over the budget of " + slots);
    }

    /** Demands that at least that many slots are free. */
    static Budget freeAtLeast(int slots) {
        return profile -> Optional.of(profile.total(SlotOwner.FREE))
                .filter(total -> total < slots)
                .map(total -> "only " + total + " slots are free, under the budget of " + slots);
    }
}
