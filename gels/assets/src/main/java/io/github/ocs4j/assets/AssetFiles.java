package io.github.ocs4j.assets;

import io.github.ocs4j.files.InputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Gives the failures of the shared file plumbing the type that this module's API has. */
final class AssetFiles {
    private AssetFiles() {}

    interface Parser<T> {
        T parse(byte[] bytes) throws AssetException;
    }

    /** Parses a file, and names it in any complaint. */
    static <T> T parse(Path file, int limit, Parser<T> parser) throws AssetException {
        try {
            return parser.parse(InputFile.readPacked(file, limit));
        } catch (IOException e) {
            throw new AssetException(InputFile.describe(e)).in(file);
        }
    }

    static byte[] unpack(byte[] bytes, int limit) throws AssetException {
        try {
            return InputFile.unpack(bytes, limit);
        } catch (IOException e) {
            throw new AssetException(InputFile.describe(e));
        }
    }

    /** Returns the image that a file names. */
    static Path beside(Path file, String name) throws AssetException {
        String portable = name.replace('\\', '/');
        if (portable.startsWith("/") || portable.contains(":")) {
            throw new AssetException("image \"" + name + "\" must be a path relative to this file");
        }
        try {
            Path image = file.resolveSibling(portable);
            if (!Files.isRegularFile(image)) {
                throw new AssetException("missing image: there is no file " + image);
            }
            return image;
        } catch (InvalidPathException e) {
            throw new AssetException("image \"" + name + "\" is not a file name here");
        }
    }
}
