package io.github.ocs4j.regression.host;

import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.machine.Archive;
import io.github.ocs4j.machine.floppy.Disk;
import io.github.ocs4j.regression.files.FileKind;
import java.io.IOException;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;

/** Reads the disks that a run has beside its input. */
public final class Disks {
    private Disks() {}

    /** Returns a disk image that a machine takes, or throws a {@link BadPartException}. */
    public static byte[] read(Path file) {
        try {
            byte[] image = InputFile.read(file);
            image = Archive.isArchive(image) ? Archive.unpack(image) : image;
            FileKind.require(FileKind.DISK, image);
            var unused = new Disk(image);
            LoggerFactory.getLogger(Disks.class).info("Read {}: a further disk of {} bytes", file, image.length);
            return image;
        } catch (IOException e) {
            throw new BadPartException(file, InputFile.describe(e), e);
        } catch (IllegalArgumentException e) {
            throw new BadPartException(file, String.valueOf(e.getMessage()), e);
        }
    }
}
