package io.github.ocs4j.files;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** A file that is written beside its target and takes its place only when it is whole. */
public final class AtomicFile implements Closeable {
    /** The drafts of the whole process, and the lock for {@link #abandoned}. */
    private static final Set<Path> DRAFTS = new HashSet<>();

    private static boolean abandoned;

    private final Path target;
    private final Path draft;
    private final FileChannel channel;

    public AtomicFile(Path file) throws IOException {
        // Replacing a link would leave the file that it points at stale.
        target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new FileSystemException(
                    file.toString(),
                    null,
                    Files.isDirectory(target)
                            ? "is a folder, not a file"
                            : "is not a regular file, so it cannot be replaced");
        }
        Path folder = target.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        // Not createTempFile, whose files only their owner may read.
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        draft = target.resolveSibling(".ocs4j-" + unique + ".tmp");
        synchronized (DRAFTS) {
            if (abandoned) {
                throw new FileSystemException(file.toString(), null, "not written, because the program is ending");
            }
            channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            DRAFTS.add(draft);
        }
    }

    /** Replaces a file that can be made again, such as a dump. */
    public static void write(Path file, byte[] data) throws IOException {
        try (AtomicFile out = new AtomicFile(file)) {
            out.append(ByteBuffer.wrap(data));
            out.commit();
        }
    }

    /** Replaces a file that must also survive a power cut, such as a reference. */
    public static void writeDurably(Path file, byte[] data) throws IOException {
        try (AtomicFile out = new AtomicFile(file)) {
            out.append(ByteBuffer.wrap(data));
            out.commitDurably();
        }
    }

    /** Deletes every open draft and allows no more. It is for the shutdown hook of a command that is interrupted. */
    public static void abandonAll() {
        synchronized (DRAFTS) {
            abandoned = true;
            DRAFTS.forEach(draft -> draft.toFile().delete());
        }
    }

    /** Returns where the content is until the commit, for a writer that must open a file itself. */
    public Path draft() {
        return draft;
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

    public void commitDurably() throws IOException {
        channel.force(false);
        commit();
    }

    /** Drops the draft, unless it was committed. */
    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(draft);
        synchronized (DRAFTS) {
            DRAFTS.remove(draft);
        }
    }
}
