import org.jspecify.annotations.NullMarked;

/** A window with sound and input for any program's chipset. */
@NullMarked
module io.github.ocs4j.viewer {
    requires transitive io.github.ocs4j.chipset;
    requires static org.jspecify;
    requires java.desktop;
    requires org.slf4j;

    exports io.github.ocs4j.viewer;
}
