package io.github.ocs4j.core;

/**
 * Hears the start of lines and the end of frames, also while a CPU access waits. A listener may look at the chipset
 * and change its inputs, but must not let time pass.
 */
public interface BeamListener {
    /** Called before slot 0 of each line, which has that clock. */
    default void onLine(long clock, int line) {}

    /** Called when a field is complete, before {@link #onLine} for line 0. */
    default void onFrame(Frame frame) {}
}
