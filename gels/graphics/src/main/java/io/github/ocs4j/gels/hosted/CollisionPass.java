package io.github.ocs4j.gels.hosted;

import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.internal.collisions.Sweep;

/** A DoCollision under way. Between two calls of {@link #next} a handler may use the library. */
public final class CollisionPass {
    final Sweep sweep;

    CollisionPass(Sweep sweep) {
        this.sweep = sweep;
    }

    /** Goes on to the next handler that is due, and returns whether there is one. */
    public boolean next() {
        return sweep.next();
    }

    /** Returns the handler's slot; 0 is the border's. */
    public int slot() {
        return sweep.slot();
    }

    /** Returns its first argument. */
    public VSprite first() {
        return sweep.first();
    }

    /** Returns the second argument for a pair. */
    public VSprite second() {
        return sweep.second();
    }

    /** Returns the second argument for the border. */
    public int sides() {
        return sweep.sides();
    }
}
