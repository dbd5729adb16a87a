package io.github.ocs4j.core;

/** A snapshot is damaged, too new, or for another kind of machine. */
public final class SnapshotException extends BadFileException {
    private static final long serialVersionUID = 1;

    /** Takes the cause, as one line. */
    public SnapshotException(String message) {
        super(message);
    }
}
