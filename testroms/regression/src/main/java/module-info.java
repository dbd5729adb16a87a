import org.jspecify.annotations.NullMarked;

/** Repeatable runs, reference pictures, and the explanation of a frame that changed. */
@NullMarked
@SuppressWarnings("module") // The JUnit module is compiled after this one.
module io.github.ocs4j.regression {
    requires transitive io.github.ocs4j.machine;
    requires io.github.ocs4j.files;
    requires java.desktop;
    requires org.slf4j;

    exports io.github.ocs4j.regression;
    exports io.github.ocs4j.regression.check;
    exports io.github.ocs4j.regression.explain;
    exports io.github.ocs4j.regression.profile;
    exports io.github.ocs4j.regression.settings to
            io.github.ocs4j.junit;
    exports io.github.ocs4j.regression.suite to
            io.github.ocs4j.junit;

    // A test runner may put the JUnit module on the class path.
    opens io.github.ocs4j.regression.settings;
    opens io.github.ocs4j.regression.suite;
}
