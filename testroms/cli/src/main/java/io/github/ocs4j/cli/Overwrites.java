package io.github.ocs4j.cli;

import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Set;

/** Keeps a report from replacing a user's file, as {@code --report *.chip} would the first that the shell finds. */
final class Overwrites {
    private static final int MAGENTA = 0xF0F;

    private Overwrites() {}

    /** Allows a new file, and one that is by its name or content a page or XML. */
    static void checkReport(String option, Path file, Collection<Path> inputs) {
        checkNotAmong(option, file, inputs);
        String name = file.toString();
        boolean isNamedSo = Set.of("html", "htm", "xml").contains(InputFile.extension(name)) && !name.endsWith(".gz");
        if (hasContent(file) && !isNamedSo && !startsAsMarkup(file)) {
            throw refusal(option, file, "is not an earlier report");
        }
    }

    /** Allows a new file, and an earlier picture of differences. */
    static void checkDiff(Path file, Collection<Path> inputs) {
        checkNotAmong("--diff", file, inputs);
        if (hasContent(file) && !isDiff(file)) {
            throw refusal("--diff", file, "is not an earlier picture of differences");
        }
    }

    static void checkNotAmong(String option, Path file, Collection<Path> others) {
        for (Path other : others) {
            if (Outputs.real(other).equals(Outputs.real(file))) {
                throw refusal(option, file, "this command also uses");
            }
        }
    }

    private static IllegalArgumentException refusal(String option, Path file, String why) {
        return new IllegalArgumentException(
                option + " would replace " + file + ", which " + why + "; name another file");
    }

    private static boolean hasContent(Path file) {
        return Files.isRegularFile(file) && file.toFile().length() > 0;
    }

    private static boolean startsAsMarkup(Path file) {
        try {
            byte[] head = InputFile.head(file, 16);
            return InputFile.has(head, 0, "<?xml") || InputFile.has(head, 0, "<!DOCTYPE html");
        } catch (IOException e) {
            return false;
        }
    }

    /** A picture of differences is dark grey, with some magenta. */
    private static boolean isDiff(Path file) {
        try {
            Picture picture = Picture.read(file);
            boolean marked = false;
            for (int i = 0; i < picture.width() * picture.height(); i++) {
                int colour = picture.pixel(i % picture.width(), i / picture.width());
                marked |= colour == MAGENTA;
                if (colour != MAGENTA && (colour % 0x111 != 0 || colour > 0x555)) {
                    return false;
                }
            }
            return marked;
        } catch (BadInputException notAPicture) {
            return false;
        }
    }
}
