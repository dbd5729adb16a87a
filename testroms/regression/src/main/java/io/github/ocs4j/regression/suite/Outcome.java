package io.github.ocs4j.regression.suite;

import io.github.ocs4j.core.Crop;
import io.github.ocs4j.regression.Picture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one checkpoint of one input fared.
 *
 * @param group what it has in common with similar failures
 * @param message one line
 * @param detail any number of lines
 */
public record Outcome(String name, Status status, String group, String message, String detail, Exhibits exhibits) {
    public enum Status {
        PASSED,
        RECORDED,
        /** The run gave the wrong result, or none. */
        FAILED,
        /** A file could not be used. */
        ERROR,
        /** A file that may have been a test is not used. */
        SKIPPED,
        /** Files that are plainly not tests are not used. */
        NOTED
    }

    /** A failure's pictures, as PNG files so that a large suite's fit in memory; an absent one is empty. */
    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    public record Exhibits(
            byte[] reference,
            byte[] actual,
            byte[] difference,
            byte[] sound,
            int width,
            int height,
            @Nullable Crop bounds) {
        static final Exhibits NONE = new Exhibits(new byte[0], new byte[0], new byte[0], new byte[0], 0, 0, null);

        static Exhibits of(Picture actual) {
            return new Exhibits(
                    NONE.reference, actual.toPng(), NONE.difference, NONE.sound, actual.width(), actual.height(), null);
        }
    }

    public static Outcome of(String name, Status status, String group, String message) {
        return new Outcome(name, status, group, message, "", Exhibits.NONE);
    }

    public Outcome withoutExhibits() {
        return new Outcome(name, status, group, message, detail, Exhibits.NONE);
    }

    /** Returns this with lines before its detail. */
    public Outcome noting(String lines) {
        return new Outcome(name, status, group, message, Diagnosis.join(Stream.of(lines, detail)), exhibits);
    }

    /** Returns whether this is about a file that is not a test. */
    public boolean isNotice() {
        return status == Status.SKIPPED || status == Status.NOTED;
    }

    public boolean isFailure() {
        return status == Status.FAILED || status == Status.ERROR;
    }

    /** Returns the message and the detail. */
    public String text() {
        return detail.isEmpty() ? message : message + "\n" + detail;
    }
}
