package io.github.ocs4j.gels;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One frame of one component of an {@link AnimOb}. Offsets are 10.6 fixed point: 64 is a pixel. */
public final class AnimComp extends GelPart {
    /** When this frame becomes active, the object moves by its ring step. */
    public static final int RINGTRIGGER = 1;

    /** The flag above. */
    public int flags;
    /** The calls of Animate until the next frame; 0 stays. */
    public int timer;
    /** What {@link #timer} starts from. */
    public int timeSet;
    /** The active frame of the object's next component. */
    public @Nullable AnimComp nextComp;
    /** The active frame of the object's previous component. */
    public @Nullable AnimComp prevComp;
    /** The frame that follows this; null holds it. */
    public @Nullable AnimComp nextSeq;
    /** The frame that this follows. */
    public @Nullable AnimComp prevSeq;
    /** Called by each Animate while this is active, just before its Bob is placed. */
    public @Nullable Consumer<AnimComp> animCRoutine;
    /** The Bob's offset from the object, rightwards. */
    public int xTrans;
    /** The Bob's offset from the object, downwards. */
    public int yTrans;
    /** The object that this belongs to. */
    public @Nullable AnimOb headOb;
    /** The picture, whose {@code bobComp} points back. */
    public final Bob animBob;

    /** Makes a frame, and points it and its Bob at each other. */
    public AnimComp(Bob animBob) {
        super(null);
        this.animBob = animBob;
        animBob.bobComp = this;
    }

    @Override
    @Nullable
    GelPart whole() {
        return headOb;
    }

    @Override
    public String toString() {
        return "AnimComp of " + animBob;
    }
}
