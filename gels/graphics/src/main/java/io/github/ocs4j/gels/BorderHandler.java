package io.github.ocs4j.gels;

/** Told that a GEL has passed the bounds. It may move, add or remove GELs. */
@FunctionalInterface
public interface BorderHandler {
    /** Takes the GEL, and {@link GelsInfo#TOPHIT} and its kin for every side that it has passed. */
    void hit(VSprite gel, int sides);
}
