package io.github.ocs4j.machine.standin.dos;

import static io.github.ocs4j.machine.standin.exec.Library.DOS;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.dos.Node;
import io.github.ocs4j.machine.standin.exec.Calls;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import io.github.ocs4j.machine.standin.exec.Layout;
import io.github.ocs4j.machine.standin.exec.Notes;
import io.github.ocs4j.machine.standin.exec.Table;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** AmigaDOS's names and locks. A lock stands for a path, as {@link Assigns} has them. */
final class Locks implements Stateful {
    static final int ERROR_OBJECT_NOT_FOUND = 205;
    static final int ERROR_OBJECT_WRONG_TYPE = 212;

    private static final int ERROR_NO_MORE_ENTRIES = 232;
    private static final int MAX_PATH = 1024;
    private static final int LOCK_SIZE = 20;

    private static final int FIB_DIR_ENTRY_TYPE = 4;
    private static final int FIB_FILE_NAME = 8;
    private static final int FIB_MAX_NAME = 107;
    private static final int FIB_ENTRY_TYPE = 120;
    private static final int FIB_SIZE = 124;
    private static final int FIB_NUM_BLOCKS = 128;
    private static final int FIB_BYTES = 260;
    private static final int DOS_FIB = 2;

    private final Guest g;
    private final Heap heap;
    private final Notes notes;
    private final Assigns assigns;
    private final Table<String> paths = new Table<>("", StateCodec::text);

    Locks(Guest guest, Calls calls, Heap heap, Notes notes, Assigns assigns) {
        g = guest;
        this.heap = heap;
        this.notes = notes;
        this.assigns = assigns;
        calls.function(DOS, -84, () -> lock(g.string(g.d(1))));
        calls.procedure(DOS, -90, () -> unLock(g.d(1)));
        calls.function(DOS, -96, () -> g.d(1) == 0 ? 0 : add(path(g.d(1)))); // DupLock
        calls.function(DOS, -102, () -> examine(path(g.d(1)), g.d(2)));
        calls.function(DOS, -108, () -> exNext(path(g.d(1)), g.d(2)));
        calls.function(DOS, -126, () -> exchange(Layout.PR_CURRENT_DIR, g.d(1))); // CurrentDir
        calls.function(DOS, -132, () -> g.get32(g.task() + Layout.PR_RESULT2)); // IoErr
        calls.function(DOS, -210, () -> parent(path(g.d(1))).map(this::add).orElse(0)); // ParentDir
        calls.function(DOS, -228, this::allocDosObject);
        calls.procedure(DOS, -234, () -> heap.freeVec(g.d(2))); // FreeDosObject
        calls.function(DOS, -462, () -> exchange(Layout.PR_RESULT2, g.d(1))); // SetIoErr
        calls.function(DOS, -594, () -> exchange(Layout.PR_HOME_DIR, g.d(1))); // SetProgramDir
        calls.function(DOS, -600, () -> g.get32(g.task() + Layout.PR_HOME_DIR)); // GetProgramDir
        calls.function(DOS, -612, () -> assign(g.string(g.d(1)), g.d(2) == 0 ? null : path(g.d(2)))); // AssignLock
        calls.function(DOS, -618, () -> assignName(g.string(g.d(1)), g.string(g.d(2)))); // AssignLate
        calls.function(DOS, -624, () -> assignName(g.string(g.d(1)), g.string(g.d(2)))); // AssignPath
    }

    void reset() {
        paths.clear();
    }

    /** Sets IoErr, and returns the 0 with which most calls fail. */
    int fail(int error) {
        exchange(Layout.PR_RESULT2, error);
        return 0;
    }

    /** Returns the path that a name means, unless it leads above the root. An extra slash is the parent directory. */
    Optional<String> resolve(String name) {
        int colon = name.indexOf(':');
        Optional<String> path = Optional.of(start(name.substring(0, colon + 1)));
        String[] parts = name.substring(colon + 1).split("/", -1);
        for (int i = 0; i < parts.length; i++) {
            String part = parts[i];
            if (part.isEmpty() && i < parts.length - 1) {
                path = path.flatMap(Locks::parent);
            } else if (!part.isEmpty() && !part.equals(".")) {
                path = path.filter(any -> !part.contains(":"))
                        .map(above -> above.isEmpty() ? part : above + "/" + part);
            }
        }
        return path.filter(found -> found.length() <= MAX_PATH);
    }

    Optional<Node> node(String path) {
        return assigns.node(path);
    }

    static Optional<String> parent(String path) {
        return path.equals(Assigns.rootOf(path))
                ? Optional.empty()
                : Optional.of(path.substring(0, Math.max(path.lastIndexOf('/'), 0)));
    }

    /** Returns the BPTR of a new lock on a path. */
    int add(String path) {
        int lock = heap.require(LOCK_SIZE, Heap.PUBLIC) / 4;
        paths.put(lock, path);
        return lock;
    }

    int lock(String name) {
        Optional<String> path = resolve(name).filter(found -> node(found).isPresent());
        if (path.isEmpty()) {
            notes.refused("the file " + Guest.quote(name));
        }
        return path.map(this::add).orElseGet(() -> fail(ERROR_OBJECT_NOT_FOUND));
    }

    int examine(String path, int info) {
        return node(path).map(node -> describe(node, info, 0)).orElseGet(() -> fail(ERROR_OBJECT_NOT_FOUND));
    }

    /** Makes a name stand for what another means now, or for nothing if that is empty. */
    int assignName(String name, String target) {
        return assign(name, target.isEmpty() ? null : resolve(target).orElse(null));
    }

    private int assign(String name, @Nullable String path) {
        assigns.assign(name, Optional.ofNullable(path));
        return -1;
    }

    /** Returns where a name starts that has this before it. A colon alone is the root of the current volume. */
    private String start(String device) {
        String current = path(g.get32(g.task() + Layout.PR_CURRENT_DIR));
        if (device.equalsIgnoreCase("PROGDIR:")) {
            return path(g.get32(g.task() + Layout.PR_HOME_DIR));
        } else if (device.length() > 1) {
            return assigns.path(device.substring(0, device.length() - 1));
        }
        return device.isEmpty() ? current : Assigns.rootOf(current);
    }

    private void unLock(int lock) {
        if (paths.remove(lock) != null) {
            heap.freeMem(4 * lock, LOCK_SIZE);
        }
    }

    /** The block's fib_DiskKey counts the entries seen so far. */
    private int exNext(String path, int info) {
        List<Node> entries = node(path).map(Node::children).orElse(List.of());
        int seen = g.get32(info);
        return seen < 0 || seen >= entries.size()
                ? fail(ERROR_NO_MORE_ENTRIES)
                : describe(entries.get(seen), info, seen + 1);
    }

    private int describe(Node node, int info, int key) {
        int type = node.isDirectory() ? 2 : -3;
        int size = (int) Math.min(node.size(), Integer.MAX_VALUE);
        g.clear(info, FIB_BYTES);
        g.set32(info, key);
        g.set32(info + FIB_DIR_ENTRY_TYPE, type);
        g.putString(
                info + FIB_FILE_NAME,
                node.name().substring(0, Math.min(node.name().length(), FIB_MAX_NAME)));
        g.set32(info + FIB_ENTRY_TYPE, type);
        g.set32(info + FIB_SIZE, size);
        g.set32(info + FIB_NUM_BLOCKS, size / 512 + 1);
        return -1;
    }

    private int allocDosObject() {
        if (g.d(1) != DOS_FIB) {
            throw g.unsupported("dos.library offset -228 (-$E4) with type " + g.d(1));
        }
        return heap.allocVec(FIB_BYTES, Heap.CLEAR);
    }

    /** A lock of 0 is the root. */
    private String path(int lock) {
        return paths.getOrBlank(lock);
    }

    private int exchange(int field, int value) {
        int old = g.get32(g.task() + field);
        g.set32(g.task() + field, value);
        return old;
    }

    @Override
    public void state(StateCodec codec) {
        paths.state(codec);
    }
}
