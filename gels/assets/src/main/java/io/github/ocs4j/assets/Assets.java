package io.github.ocs4j.assets;

import io.github.ocs4j.core.BadFileException;
import io.github.ocs4j.files.InputFile;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Runs this module's readers so that a bad file throws {@link BadFileException}, as a bad ROM, disk or snapshot does.
 * The reader's own checked exception is its cause.
 */
public final class Assets {
    private Assets() {}

    /**
     * A method such as {@link Pictures#read} or {@link Pictures#decode}.
     *
     * @param <S> a path, or a file's bytes
     * @param <T> what the file holds
     */
    @FunctionalInterface
    public interface Reader<S, T> {
        /** Returns what the source holds. */
        T read(S source) throws IOException;
    }

    /**
     * Reads a file, as in {@code Assets.read(file, Pictures::read)}.
     *
     * @throws BadFileException with the file and the cause, if it is missing, unreadable or malformed
     */
    public static <T> T read(Path file, Reader<Path, T> reader) {
        try {
            return reader.read(file);
        } catch (IOException e) {
            String problem = InputFile.describe(e);
            throw new BadFileException(problem.startsWith(file + ": ") ? problem : file + ": " + problem, e);
        }
    }

    /**
     * Decodes a file that is in memory, as in {@code Assets.decode(bytes, Pictures::decode)}.
     *
     * @throws BadFileException with the cause, if it is malformed
     */
    public static <T> T decode(byte[] bytes, Reader<byte[], T> reader) {
        try {
            return reader.read(bytes);
        } catch (IOException e) {
            throw new BadFileException(InputFile.describe(e), e);
        }
    }
}
