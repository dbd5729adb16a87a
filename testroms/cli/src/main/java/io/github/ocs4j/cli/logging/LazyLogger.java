package io.github.ocs4j.cli.logging;

import ch.qos.logback.classic.spi.LogbackServiceProvider;
import org.jspecify.annotations.Nullable;
import org.slf4j.ILoggerFactory;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.helpers.LegacyAbstractLogger;
import org.slf4j.helpers.MessageFormatter;

/** Answers for its level by itself, and passes on to Logback what is logged. */
final class LazyLogger extends LegacyAbstractLogger {
    private static final long serialVersionUID = 1;

    private final Level threshold;

    LazyLogger(String name, Level threshold) {
        this.name = name;
        this.threshold = threshold;
    }

    private static final class Logback {
        static final ILoggerFactory LOGGERS = start();

        private static ILoggerFactory start() {
            LogbackServiceProvider provider = new LogbackServiceProvider();
            provider.initialize();
            return provider.getLoggerFactory();
        }
    }

    @Override
    protected void handleNormalizedLoggingCall(
            Level level,
            @Nullable Marker marker,
            String pattern,
            Object @Nullable [] values,
            @Nullable Throwable cause) {
        Logback.LOGGERS
                .getLogger(name)
                .atLevel(level)
                .setCause(cause)
                .log(MessageFormatter.basicArrayFormat(pattern, values));
    }

    @Override
    protected String getFullyQualifiedCallerName() {
        return LazyLogger.class.getName();
    }

    @Override
    public boolean isTraceEnabled() {
        return allows(Level.TRACE);
    }

    @Override
    public boolean isDebugEnabled() {
        return allows(Level.DEBUG);
    }

    @Override
    public boolean isInfoEnabled() {
        return allows(Level.INFO);
    }

    @Override
    public boolean isWarnEnabled() {
        return allows(Level.WARN);
    }

    @Override
    public boolean isErrorEnabled() {
        return allows(Level.ERROR);
    }

    private boolean allows(Level level) {
        return level.toInt() >= threshold.toInt();
    }
}
