import org.jspecify.annotations.NullMarked;

/** The vocabulary that the chipset, its hosts and the GEL layer share. */
@NullMarked
module io.github.ocs4j.core {
    requires static org.jspecify;

    exports io.github.ocs4j.core;
}
