import org.jspecify.annotations.NullMarked;

/** Picture, animation, sound, font and figure files for the GEL layer, and frames as PNG and GIF. */
@NullMarked
module io.github.ocs4j.assets {
    requires transitive io.github.ocs4j.core;
    requires transitive io.github.ocs4j.gels;
    requires static transitive org.jspecify;
    requires com.fasterxml.jackson.databind;
    requires io.github.ocs4j.files;
    requires java.desktop;

    exports io.github.ocs4j.assets;
}
