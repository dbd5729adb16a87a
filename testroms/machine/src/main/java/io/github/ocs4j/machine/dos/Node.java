package io.github.ocs4j.machine.dos;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A file or directory that an emulated program may read. */
public interface Node {
    /** No larger file is read. */
    int MAX_BYTES = 16 << 20;

    String name();

    boolean isDirectory();

    long size();

    byte[] contents() throws IOException;

    /** Returns what a directory holds, always in the same order, and nothing for a file. */
    List<Node> children();

    /** Finds an entry as AmigaDOS does, whatever its case; an exact match comes first. */
    default Optional<Node> child(String name) {
        List<Node> matches = children().stream()
                .filter(child -> child.name().equalsIgnoreCase(name))
                .toList();
        return matches.stream()
                .filter(child -> child.name().equals(name))
                .findFirst()
                .or(() -> matches.stream().findFirst());
    }

    /** Follows names with slashes between them; the empty path is this node. */
    default Optional<Node> find(String path) {
        Optional<Node> node = Optional.of(this);
        for (String name : path.split("/", -1)) {
            node = name.isEmpty() ? node : node.flatMap(parent -> parent.child(name));
        }
        return node;
    }
}
