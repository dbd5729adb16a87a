import org.jspecify.annotations.NullMarked;

/** A reference Amiga 500 that runs test ROMs, disks and executables on the chipset's public API. */
@NullMarked
module io.github.ocs4j.machine {
    requires transitive io.github.ocs4j.chipset;
    requires io.github.ocs4j.gels;

    exports io.github.ocs4j.machine;
    exports io.github.ocs4j.machine.m68k;
}
