import org.jspecify.annotations.NullMarked;

/** A reference Amiga 500 that runs test ROMs, disks and executables on the chipset's public API. */
@NullMarked
@SuppressWarnings("module") // The regression module is compiled after this one.
module io.github.ocs4j.machine {
    requires static transitive org.jspecify;
    requires transitive io.github.ocs4j.chipset;
    requires io.github.ocs4j.gels;
    requires org.slf4j;

    exports io.github.ocs4j.machine;
    exports io.github.ocs4j.machine.cia;
    exports io.github.ocs4j.machine.floppy;
    exports io.github.ocs4j.machine.m68k;
    exports io.github.ocs4j.machine.debug to
            io.github.ocs4j.regression;

    // A modular project has its test-scoped libraries on the class path, which no qualified export reaches.
    opens io.github.ocs4j.machine.debug;
}
