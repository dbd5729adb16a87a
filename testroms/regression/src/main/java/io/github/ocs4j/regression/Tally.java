package io.github.ocs4j.regression;

import io.github.ocs4j.regression.profile.Budget;
import io.github.ocs4j.regression.profile.FrameProfile;
import java.util.Optional;

/** Counts the frames of a range that break a budget, and keeps the worst. */
final class Tally {
    private final Budget budget;
    private long frames;
    private long broken;
    private long worstLoad = Long.MIN_VALUE;
    private long worstFrame;
    private String worst = "";

    Tally(Budget budget) {
        this.budget = budget;
    }

    void add(FrameProfile profile) {
        frames++;
        budget.check(profile).ifPresent(complaint -> {
            long load = budget.load(profile);
            if (broken++ == 0 || load > worstLoad) {
                worstLoad = load;
                worstFrame = profile.frame();
                worst = complaint;
            }
        });
    }

    Optional<String> complaint() {
        if (broken <= budget.tolerated()) {
            return Optional.empty();
        }
        String allowed = budget.tolerated() == 0 ? "" : ", where " + budget.tolerated() + " may";
        return Optional.of(
                frames == 1
                        ? worst
                        : broken + " of " + frames + " frames break a budget" + allowed + "; at worst, in frame "
                                + worstFrame + ", " + worst);
    }
}
