package io.github.ocs4j.assets;

import java.io.IOException;
import java.nio.file.Path;

/**
 * A file that cannot be used. The message is one line: the file, where it is known, and the cause. {@link Assets} turns
 * it into the exception that every other bad file gets.
 */
public final class AssetException extends IOException {
    private static final long serialVersionUID = 1L;

    AssetException(String message) {
        super(message.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", "?"));
    }

    AssetException in(Path file) {
        AssetException named = new AssetException(file + ": " + getMessage());
        named.initCause(this);
        return named;
    }
}
