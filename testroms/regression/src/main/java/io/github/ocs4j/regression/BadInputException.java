package io.github.ocs4j.regression;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A file cannot be read, used or written. The message is one line, with the file and the cause. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes the file, or whatever names the input, and what is wrong with it. */
    public BadInputException(Object file, String problem) {
        super(file + ": " + problem);
    }

    /** Takes the file and the failure to read or write it. */
    public BadInputException(Object file, IOException cause) {
        super(file + ": " + describe(cause), cause);
    }

    private static String describe(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof FileAlreadyExistsException exists) {
            return exists.getFile() + " is a file, not a folder";
        }
        String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
        return reason == null ? e.getClass().getSimpleName() : reason;
    }
}
