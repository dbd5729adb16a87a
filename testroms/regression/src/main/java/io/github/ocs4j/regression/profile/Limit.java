package io.github.ocs4j.regression.profile;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** One of the built-in budgets. Its complaint is empty for a frame that keeps to it. */
record Limit(int tolerated, ToLongFunction<FrameProfile> measure, Function<FrameProfile, String> complaint)
        implements Budget {
    Limit {
        if (tolerated < 0) {
            throw new IllegalArgumentException("the number of frames must not be negative, as " + tolerated + " is");
        }
    }

    @Override
    public Optional<String> check(FrameProfile profile) {
        return Optional.of(complaint.apply(profile)).filter(text -> !text.isEmpty());
    }

    @Override
    public long load(FrameProfile profile) {
        return measure.applyAsLong(profile);
    }

    static String unknown(FrameProfile profile, String what) {
        return "the budget for " + what + " cannot be checked, since the frame's first " + profile.unseenSlots()
                + " slots came before the snapshot or the profiler; check a later frame";
    }
}
