package io.github.ocs4j.core;

/** A ROM, disk image, executable, snapshot or other file cannot be used. The message is one line, with the cause. */
public class BadFileException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Takes the cause, as one line. */
    public BadFileException(String message) {
        super(message);
    }

    /** Takes the cause, as one line, and the failure behind it. */
    public BadFileException(String message, Throwable cause) {
        super(message, cause);
    }
}
