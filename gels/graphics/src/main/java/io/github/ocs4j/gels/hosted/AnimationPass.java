package io.github.ocs4j.gels.hosted;

import io.github.ocs4j.gels.GelPart;
import io.github.ocs4j.gels.internal.animation.Round;
import org.jspecify.annotations.Nullable;

/** An Animate under way. Between two calls of {@link #next} a routine may use the library. */
public final class AnimationPass {
    final Round round;

    AnimationPass(Round round) {
        this.round = round;
    }

    /** Goes on to the next AnimOb or AnimComp whose routine is due, or to the end and returns null. */
    public @Nullable GelPart next() {
        return round.next();
    }
}
