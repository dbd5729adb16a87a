import org.jspecify.annotations.NullMarked;

/** The Amiga's graphics.library GEL system and animation helpers, for any {@code ChipBus}. */
@NullMarked
@SuppressWarnings("module")
module io.github.ocs4j.gels {
    requires transitive io.github.ocs4j.core;
    requires static transitive org.jspecify;

    exports io.github.ocs4j.gels;
    exports io.github.ocs4j.gels.clip;
    exports io.github.ocs4j.gels.figure;
    exports io.github.ocs4j.gels.mixer;
    exports io.github.ocs4j.gels.hosted to
            io.github.ocs4j.machine;
}
