import org.jspecify.annotations.NullMarked;

/** Agnus, Denise, Paula, the Copper and the blitter, behind the {@code Chipset} facade. */
@NullMarked
module io.github.ocs4j.chipset {
    requires transitive io.github.ocs4j.core;
    requires static org.jspecify;

    exports io.github.ocs4j.chipset;
    exports io.github.ocs4j.chipset.inspect;
}
