package io.github.ocs4j.assets;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** A file written beside its target and then renamed over it, so that an interrupted write loses nothing. */
final class Replacement implements Closeable {
    private final Path target;
    private final Path draft;

    Replacement(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new AssetException("is a folder, not a file").in(file);
        }
        target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path folder = target.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        // Not createTempFile, whose files only their owner may read.
        draft = Files.createFile(target.resolveSibling("." + UUID.randomUUID() + ".tmp"));
    }

    static void write(Path file, byte[] bytes) throws IOException {
        try (Replacement replacement = new Replacement(file)) {
            Files.write(replacement.draft, bytes);
            replacement.commit();
        }
    }

    Path draft() {
        return draft;
    }

    void commit() throws IOException {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            channel.force(false);
        }
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(draft);
    }
}
