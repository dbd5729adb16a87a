package io.github.ocs4j.cli.logging;

import java.util.Objects;
import org.slf4j.ILoggerFactory;
import org.slf4j.IMarkerFactory;
import org.slf4j.Logger;
import org.slf4j.event.Level;
import org.slf4j.helpers.BasicMarkerFactory;
import org.slf4j.helpers.NOPMDCAdapter;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

/**
 * An SLF4J provider that starts Logback with the first message, because that takes as long as a short run. The
 * environment's {@code OCS4J_LOG} sets the level, which is otherwise {@code warn}.
 */
public final class LazyLogging implements SLF4JServiceProvider, ILoggerFactory {
    private final Level threshold = threshold();

    /** Makes SLF4J use this provider; call it before any logger is made. */
    public static void install() {
        System.setProperty("slf4j.provider", "io.github.ocs4j.cli.logging.LazyLogging");
        System.setProperty("slf4j.internal.verbosity", "WARN");
    }

    private static Level threshold() {
        String wanted =
                Objects.requireNonNullElse(System.getenv("OCS4J_LOG"), "").strip();
        for (Level level : Level.values()) {
            if (level.name().equalsIgnoreCase(wanted)) {
                return level;
            }
        }
        if (!wanted.isEmpty()) {
            System.err.println(
                    "ocs4j: OCS4J_LOG is \"" + wanted + "\", not error, warn, info, debug or trace; using warn");
        }
        return Level.WARN;
    }

    @Override
    public Logger getLogger(String name) {
        return new LazyLogger(name, threshold);
    }

    @Override
    public ILoggerFactory getLoggerFactory() {
        return this;
    }

    @Override
    public IMarkerFactory getMarkerFactory() {
        return new BasicMarkerFactory();
    }

    @Override
    public MDCAdapter getMDCAdapter() {
        return new NOPMDCAdapter();
    }

    @Override
    public String getRequestedApiVersion() {
        return "2.0.99";
    }

    @Override
    public void initialize() {}
}
