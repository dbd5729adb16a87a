package io.github.ocs4j.machine.archive;

import io.github.ocs4j.core.BadFileException;
import io.github.ocs4j.machine.dos.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** The files of an archive, within the limits. They exist only in memory, so no name reaches the host. */
final class Entries {
    private static final int MAX_FILES = 4096;
    private static final int MAX_PATH = 1024;
    private static final int MAX_QUOTE = 60;

    private final NavigableMap<String, byte[]> files = new TreeMap<>();
    private long bytes;
    private int count;

    /** Counts an entry against the limits, before it is unpacked. */
    void reserve(long size) {
        bytes += size;
        if (size < 0 || bytes > Node.MAX_BYTES) {
            throw new BadFileException("the archive unpacks to more than the limit of 16 MiB");
        } else if (++count > MAX_FILES) {
            throw new BadFileException("the archive has more than the limit of " + MAX_FILES + " files");
        }
    }

    /** Returns how many more bytes fit. */
    int room() {
        return (int) (Node.MAX_BYTES - bytes);
    }

    /** Adds a file, unless it is hidden, as it would be in a folder. A name that leads outside is refused. */
    void add(String name, byte[] contents) {
        String path = name.replace('\\', '/');
        List<String> parts = new ArrayList<>(List.of(path.split("/", -1)));
        if (path.startsWith("/") || path.contains(":") || parts.contains("..")) {
            throw new BadFileException("the archive names a path outside itself: " + quote(name));
        } else if (path.length() > MAX_PATH) {
            throw new BadFileException("the archive has a name of more than " + MAX_PATH + " characters");
        }
        parts.removeIf(part -> part.isEmpty() || part.equals("."));
        if (!parts.isEmpty() && parts.stream().noneMatch(part -> part.startsWith(".") || part.equals("__MACOSX"))) {
            files.put(String.join("/", parts), contents);
        }
    }

    Set<String> paths() {
        return files.keySet();
    }

    byte[] get(String path) {
        return Objects.requireNonNull(files.get(path));
    }

    Node folderOf(String path) {
        return new Entry(path.substring(0, path.lastIndexOf('/') + 1));
    }

    static String quote(String name) {
        String shown = name.length() > MAX_QUOTE ? name.substring(0, MAX_QUOTE) + "..." : name;
        return '"' + shown.replaceAll("[^ -~]", "?") + '"';
    }

    /** A file, or a directory if its path is empty or ends with a slash. */
    private final class Entry implements Node {
        private final String path;

        Entry(String path) {
            this.path = path;
        }

        @Override
        public String name() {
            String bare = path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
            return bare.substring(bare.lastIndexOf('/') + 1);
        }

        @Override
        public boolean isDirectory() {
            return !files.containsKey(path);
        }

        @Override
        public long size() {
            return contents().length;
        }

        @Override
        public byte[] contents() {
            return files.getOrDefault(path, new byte[0]);
        }

        @Override
        public List<Node> children() {
            if (!isDirectory()) {
                return List.of();
            }
            return files.tailMap(path).keySet().stream()
                    .takeWhile(other -> other.startsWith(path))
                    .map(this::childTowards)
                    .distinct()
                    .<Node>map(Entry::new)
                    .sorted(Comparator.comparing(Node::name))
                    .toList();
        }

        private String childTowards(String file) {
            int slash = file.indexOf('/', path.length());
            return slash < 0 ? file : file.substring(0, slash + 1);
        }
    }
}
