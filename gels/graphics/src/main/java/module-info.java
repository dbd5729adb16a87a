import org.jspecify.annotations.NullMarked;

/** The Amiga's graphics.library GEL system and animation helpers, for any {@code ChipBus}. */
@NullMarked
@SuppressWarnings("module")
module io.github.ocs4j.gels {
    requires transitive io.github.ocs4j.core;
    requires static transitive org.jspecify;

    exports io.github.ocs4j.gels;
    exports io.github.ocs4j.gels.clip;
    exports io.github.ocs4j.gels.colour;
    exports io.github.ocs4j.gels.figure;
    exports io.github.ocs4j.gels.mixer;
    exports io.github.ocs4j.gels.sound;
    exports io.github.ocs4j.gels.world;

    // The reference machine gives 68000 programs the same rules.
    exports io.github.ocs4j.gels.internal.chip to
            io.github.ocs4j.machine;
    exports io.github.ocs4j.gels.internal.structure to
            io.github.ocs4j.machine;
    exports io.github.ocs4j.gels.internal.display to
            io.github.ocs4j.machine;
    exports io.github.ocs4j.gels.internal.sprites to
            io.github.ocs4j.machine;
    exports io.github.ocs4j.gels.internal.bobs to
            io.github.ocs4j.machine;
    exports io.github.ocs4j.gels.internal.list to
            io.github.ocs4j.machine;
    exports io.github.ocs4j.gels.internal.collisions to
            io.github.ocs4j.machine;
    exports io.github.ocs4j.gels.internal.animation to
            io.github.ocs4j.machine;
    exports io.github.ocs4j.gels.internal.drawing to
            io.github.ocs4j.machine;

    // A test runner may put the machine on the class path, where a qualified export does not reach.
    opens io.github.ocs4j.gels.internal.chip;
    opens io.github.ocs4j.gels.internal.structure;
    opens io.github.ocs4j.gels.internal.display;
    opens io.github.ocs4j.gels.internal.sprites;
    opens io.github.ocs4j.gels.internal.bobs;
    opens io.github.ocs4j.gels.internal.list;
    opens io.github.ocs4j.gels.internal.collisions;
    opens io.github.ocs4j.gels.internal.animation;
    opens io.github.ocs4j.gels.internal.drawing;
}
