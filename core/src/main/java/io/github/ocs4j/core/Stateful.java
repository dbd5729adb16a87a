package io.github.ocs4j.core;

/** A part of a machine that can be saved and restored. */
@FunctionalInterface
public interface Stateful {
    /** Lists the state once, as {@code field = codec.u16(field)}; the same list saves and restores. */
    void state(StateCodec codec);
}
