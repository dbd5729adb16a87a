import org.jspecify.annotations.NullMarked;

/** Reading, replacing and parsing files, for the other ocs4j modules only. */
@NullMarked
@SuppressWarnings("module") // Its users are compiled after it.
module io.github.ocs4j.files {
    requires static transitive org.jspecify;
    requires com.fasterxml.jackson.core;

    exports io.github.ocs4j.files to
            io.github.ocs4j.assets,
            io.github.ocs4j.machine,
            io.github.ocs4j.regression,
            io.github.ocs4j.junit;

    // A modular project has its test-scoped libraries on the class path, which no qualified export reaches.
    opens io.github.ocs4j.files;
}
