package io.github.ocs4j.regression.host;

import java.nio.file.Path;

/** A file that a run needs beside its input, such as a ROM, cannot be used. */
public final class BadPartException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String file;

    BadPartException(Path file, String problem, Exception cause) {
        super(problem, cause);
        this.file = file.toString();
    }

    public String file() {
        return file;
    }
}
