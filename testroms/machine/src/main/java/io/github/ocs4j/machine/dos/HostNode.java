package io.github.ocs4j.machine.dos;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A folder of the host, read-only. Names from the emulated program are only ever compared with a listing, and a listing
 * leaves out hidden files and links that lead outside, so nothing beyond the folder can be reached.
 */
public final class HostNode implements Node {
    private final Path root;
    private final Path path;

    private HostNode(Path root, Path path) {
        this.root = root;
        this.path = path;
    }

    /** Returns a folder's own node. */
    public static Node of(Path folder) {
        return new HostNode(folder, folder);
    }

    @Override
    public String name() {
        return String.valueOf(path.getFileName());
    }

    @Override
    public boolean isDirectory() {
        return Files.isDirectory(path);
    }

    @Override
    public long size() {
        return isDirectory() ? 0 : path.toFile().length();
    }

    @Override
    public byte[] contents() throws IOException {
        if (size() > MAX_BYTES) {
            throw new IOException("it is larger than the limit of 16 MiB");
        }
        try (InputStream in = Files.newInputStream(path)) {
            return in.readNBytes(MAX_BYTES);
        }
    }

    @Override
    public List<Node> children() {
        try (Stream<Path> entries = Files.list(path)) {
            return entries.filter(this::isVisible)
                    .<Node>map(entry -> new HostNode(root, entry))
                    .sorted((a, b) -> a.name().compareTo(b.name()))
                    .toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }

    private boolean isVisible(Path entry) {
        try {
            return !String.valueOf(entry.getFileName()).startsWith(".")
                    && (Files.isRegularFile(entry) || Files.isDirectory(entry))
                    && (!Files.isSymbolicLink(entry) || entry.toRealPath().startsWith(root.toRealPath()));
        } catch (IOException unreadable) {
            return false;
        }
    }
}
