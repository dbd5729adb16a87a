package io.github.ocs4j.regression.io;

import io.github.ocs4j.files.AtomicFile;
import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.Picture;
import io.github.ocs4j.regression.files.PictureDecoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads and writes a user's files, and reports a failure as a {@link BadInputException}. */
public final class UserFiles {
    private UserFiles() {}

    public static byte[] read(Path file) {
        return read(file, InputFile.MAX_SIZE);
    }

    public static byte[] read(Path file, int limit) {
        try {
            return InputFile.read(file, limit);
        } catch (IOException e) {
            throw new BadInputException(file, e);
        }
    }

    /** Replaces a file that can be made again, such as a dump. */
    public static void write(Path file, byte[] data) {
        try {
            AtomicFile.write(file, data);
        } catch (IOException e) {
            throw new BadInputException(file, e);
        }
    }

    /** Replaces a file that must also survive a power cut, such as a reference. */
    public static void writeDurably(Path file, byte[] data) {
        try {
            AtomicFile.writeDurably(file, data);
        } catch (IOException e) {
            throw new BadInputException(file, e);
        }
    }

    /** Replaces a file, or with no data removes it. */
    public static void writeOrDelete(Path file, byte[] data) {
        try {
            if (data.length > 0) {
                AtomicFile.write(file, data);
            } else if (Files.isRegularFile(file)) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new BadInputException(file, e);
        }
    }

    /** Decodes a PNG or a raw dump that is in memory. */
    public static Picture picture(Object name, byte[] content) {
        try {
            PictureDecoder.Pixels pixels = PictureDecoder.decode(content);
            return Picture.ofArgb(pixels.width(), pixels.height(), pixels.argb());
        } catch (IOException e) {
            throw new BadInputException(name, e);
        }
    }
}
