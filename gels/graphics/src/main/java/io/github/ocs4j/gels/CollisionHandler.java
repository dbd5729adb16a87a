package io.github.ocs4j.gels;

/** Told that two GELs overlap. It may move, add or remove GELs. */
@FunctionalInterface
public interface CollisionHandler {
    /** Takes the two GELs, in the order that {@link GelsInfo#maskOrder} gives. */
    void collide(VSprite a, VSprite b);
}
