package io.github.ocs4j.regression;

import io.github.ocs4j.core.BadFileException;
import io.github.ocs4j.files.InputFile;
import java.io.IOException;

/** A file cannot be read, used or written. The message is one line, with the file and the cause. */
public final class BadInputException extends BadFileException {
    private static final long serialVersionUID = 1;

    /** Takes the file, or whatever names the input, and what is wrong with it. */
    public BadInputException(Object file, String problem) {
        super(file + ": " + problem);
    }

    /** Takes the file and the failure to read or write it. */
    public BadInputException(Object file, IOException cause) {
        super(file + ": " + InputFile.describe(cause), cause);
    }
}
