package io.github.ocs4j.machine.standin.dos;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.dos.DiskNode;
import io.github.ocs4j.machine.dos.Node;
import io.github.ocs4j.machine.standin.exec.Guest;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * What the names before a colon stand for. A path is relative to the boot volume's root: the program's folder, or the
 * disk in DF0. On another drive it starts with a colon and the drive's number.
 */
public final class Assigns implements Stateful {
    private static final Set<String> STANDARD = Set.of("C", "S", "L", "LIBS", "DEVS", "FONTS");
    private static final int MAX_ASSIGNS = 256;

    private final Guest g;
    private final Supplier<Optional<Node>> bootVolume;

    /** By names in upper case. Checkpoints share this, so it is copied before each change. */
    private NavigableMap<String, String> assigned = new TreeMap<>();

    Assigns(Guest guest, Supplier<Optional<Node>> bootVolume) {
        g = guest;
        this.bootVolume = bootVolume;
    }

    public void reset() {
        assigned = new TreeMap<>();
    }

    /** Makes a name, with or without its colon, stand for a path; with none it stands for nothing again. */
    void assign(String name, Optional<String> path) {
        String key = name.replace(":", "").toUpperCase(Locale.ROOT);
        assigned = new TreeMap<>(assigned);
        assigned.remove(key);
        path.filter(any -> assigned.size() < MAX_ASSIGNS).ifPresent(found -> assigned.put(key, found));
    }

    /** Returns the path of a name. Any that is not known is the boot volume, as the program may be away from home. */
    String path(String name) {
        String key = name.toUpperCase(Locale.ROOT);
        if (assigned.containsKey(key)) {
            return assigned.get(key);
        } else if (STANDARD.contains(key)) {
            return node(key).filter(Node::isDirectory).isPresent() ? key : "";
        }
        for (int drive = 1; drive < g.drives(); drive++) {
            if (key.equals("DF" + drive) || (isNamed(":" + drive, name) && !isNamed("", name))) {
                return ":" + drive;
            }
        }
        return "";
    }

    Optional<Node> node(String path) {
        String root = rootOf(path);
        Optional<Node> volume = root.isEmpty()
                ? bootVolume.get()
                : Optional.ofNullable(g.disk(root.charAt(1) - '0')).map(disk -> DiskNode.root(disk.toAdf()));
        return volume.flatMap(top -> top.find(path.substring(root.length())));
    }

    /** Returns the root of the volume that a path is on. */
    static String rootOf(String path) {
        return path.matches("(?s):[1-3](/.*)?") ? path.substring(0, 2) : "";
    }

    private boolean isNamed(String root, String name) {
        return node(root).filter(volume -> volume.name().equalsIgnoreCase(name)).isPresent();
    }

    @Override
    public void state(StateCodec codec) {
        if (codec.isCheckpoint()) {
            assigned = codec.reference(assigned);
            return;
        }
        List<String> names = new ArrayList<>(assigned.keySet());
        int count = codec.range(names.size(), 0, MAX_ASSIGNS);
        if (codec.isRestoring()) {
            reset();
        }
        for (int i = 0; i < count; i++) {
            String name = codec.text(codec.isRestoring() ? "" : names.get(i));
            assigned.put(name, codec.text(assigned.getOrDefault(name, "")));
        }
    }
}
