package io.github.ocs4j.files;

/** A mistake in a JSON file. The message is one line: the place and the cause, but not the file. */
public final class JsonException extends RuntimeException {
    private static final long serialVersionUID = 1;

    JsonException(String message) {
        super(message);
    }
}
