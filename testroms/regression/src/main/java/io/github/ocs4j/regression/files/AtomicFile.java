package io.github.ocs4j.regression.files;

import io.github.ocs4j.regression.BadInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** A file that is written beside its target and takes its place only when it is whole. */
public final class AtomicFile implements AutoCloseable {
    private final Path target;
    private final Path draft;
    private final FileChannel channel;

    public AtomicFile(Path file) throws IOException {
        // Replacing a link would leave the file that it points at stale.
        target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new IOException("is not a regular file, so it cannot be replaced");
        }
        Path folder = target.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        draft = target.resolveSibling(".ocs4j-" + unique + ".tmp");
        channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    /** Replaces a file that can be made again, such as a dump. */
    public static void write(Path file, byte[] data) {
        write(file, data, false);
    }

    /** Replaces a file that must also survive a power cut, such as a reference. */
    public static void writeDurably(Path file, byte[] data) {
        write(file, data, true);
    }

    /** Replaces a file, or with no data removes it. */
    public static void writeOrDelete(Path file, byte[] data) {
        try {
            if (data.length > 0) {
                write(file, data);
            } else if (Files.isRegularFile(file)) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new BadInputException(file, e);
        }
    }

    private static void write(Path file, byte[] data, boolean durable) {
        try (AtomicFile out = new AtomicFile(file)) {
            out.append(ByteBuffer.wrap(data));
            if (durable) {
                out.channel.force(false);
            }
            out.commit();
        } catch (IOException e) {
            throw new BadInputException(file, e);
        }
    }

    public FileChannel channel() {
        return channel;
    }

    public void append(ByteBuffer data) throws IOException {
        while (data.hasRemaining()) {
            channel.write(data);
        }
    }

    public void commit() throws IOException {
        channel.close();
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Drops the draft, unless it was committed. */
    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(draft);
    }
}
