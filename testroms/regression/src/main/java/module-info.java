import org.jspecify.annotations.NullMarked;

/** Repeatable runs, reference pictures, and the explanation of a frame that changed. */
@NullMarked
module io.github.ocs4j.regression {
    requires transitive io.github.ocs4j.chipset;
    requires com.fasterxml.jackson.core;
    requires java.desktop;

    exports io.github.ocs4j.regression;
    exports io.github.ocs4j.regression.profile;
}
