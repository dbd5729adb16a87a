package io.github.ocs4j.viewer;

/** A window was asked for where there is no display. */
public final class NoDisplayException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    NoDisplayException(String reason) {
        super("cannot open a window: there is no display (" + reason + ")");
    }
}
