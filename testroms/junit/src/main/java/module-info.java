import org.jspecify.annotations.NullMarked;

/** Frame regression tests for JUnit 5. Start at {@link io.github.ocs4j.junit.FrameTest}. */
@NullMarked
module io.github.ocs4j.junit {
    requires transitive io.github.ocs4j.regression;
    requires transitive org.junit.jupiter.api;

    exports io.github.ocs4j.junit;
}
