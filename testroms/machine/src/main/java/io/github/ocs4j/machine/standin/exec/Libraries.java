package io.github.ocs4j.machine.standin.exec;

import static io.github.ocs4j.machine.standin.exec.Library.EXEC;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The bases and jump tables, made in RAM when they are first opened. Each says that it is of Kickstart 1.3, so that a
 * program that looks takes its simplest path, yet opens for any version, so that one that insists still starts.
 */
public final class Libraries implements Stateful {
    private static final int JMP = 0x4EF9;
    private static final Set<Library> RESIDENT =
            Set.of(Library.EXPANSION, Library.GRAPHICS, Library.INTUITION, Library.LAYERS, Library.MATHFFP);

    private final Guest g;
    private final Lists lists;
    private final Heap heap;
    private final Notes notes;
    private final int[] bases = new int[Library.values().length];

    Libraries(Guest guest, Calls calls, Lists lists, Heap heap, Notes notes) {
        g = guest;
        this.lists = lists;
        this.heap = heap;
        this.notes = notes;
        calls.function(EXEC, -96, () -> g.string(g.a(1)).equals(Library.DOS.title) ? SystemRom.DOS_RESIDENT : 0);
        calls.function(EXEC, -276, () -> findName(g.a(0), g.string(g.a(1))));
        calls.function(EXEC, -420, () -> setFunction(g.a(1) + (short) g.a(0), g.d(0)));
        calls.function(
                EXEC,
                -498,
                () -> find(g.a(1), Library::isResource).map(this::base).orElse(0)); // OpenResource

        calls.ignored(EXEC, -426); // SumLibrary
    }

    /** Builds ExecBase in a region, before there is a list of regions. */
    public void createExec(int header) {
        Arrays.fill(bases, 0);
        int block = heap.allocate(header, size(EXEC), false);
        g.clear(block, size(EXEC));
        g.exec = build(EXEC, block);
        for (int list = Layout.MEM_LIST; list <= Layout.TASK_WAIT; list += Layout.RESOURCE_LIST - Layout.MEM_LIST) {
            lists.init(g.exec + list);
        }
        lists.init(g.exec + Layout.SOFT_INTS);
        lists.init(g.exec + Layout.SEMAPHORE_LIST);
        lists.addTail(g.exec + Layout.LIB_LIST, g.exec);
    }

    public int base(Library library) {
        if (bases[library.ordinal()] == 0) {
            int base = build(library, heap.require(size(library), Heap.PUBLIC));
            lists.addTail(listOf(library), base);
        }
        return bases[library.ordinal()];
    }

    private int listOf(Library library) {
        return g.exec
                + (library.isDevice()
                        ? Layout.DEVICE_LIST
                        : library.isResource() ? Layout.RESOURCE_LIST : Layout.LIB_LIST);
    }

    /** What Kickstart 1.3 holds is in exec's lists from the start, so programs look it up there without opening it. */
    private int findName(int list, String name) {
        for (Library library : Library.values()) {
            boolean isResident = library.isDevice()
                    || library.isResource()
                    || RESIDENT.contains(library)
                    || (library == Library.DOS && dosRuns());
            if (isResident && list == listOf(library) && library.title.equals(name)) {
                base(library);
            }
        }
        return lists.findName(list, name);
    }

    private boolean dosRuns() {
        return g.get8(g.task() + Layout.LN_TYPE) == Layout.NT_PROCESS;
    }

    /** Returns the library with a base. */
    public Optional<Library> at(int base) {
        return Arrays.stream(Library.values())
                .filter(library -> base != 0 && bases[library.ordinal()] == base)
                .findFirst();
    }

    /** Looks up the name at an address, which may have a path before it. */
    public Optional<Library> find(int name, Predicate<Library> kind) {
        String title = title(g.string(name));
        Optional<Library> found = Arrays.stream(Library.values())
                .filter(library -> library.title.equalsIgnoreCase(title) && kind.test(library))
                .findFirst();
        if (found.isEmpty()) {
            notes.refused(Guest.quote(title) + ", which may need --rom");
        }
        return found;
    }

    /** AmigaDOS has not started when a bootblock runs, which is how some programs tell how they were started. */
    public int open(int name) {
        return find(name, library -> !library.isDevice() && !library.isResource())
                .filter(library -> dosRuns() || library != Library.DOS)
                .map(this::base)
                .orElse(0);
    }

    public static String title(String path) {
        return path.replaceFirst("(?s).*[:/]", "");
    }

    public int setFunction(int vector, int code) {
        int old = g.get32(vector + 2);
        g.set16(vector, JMP);
        g.set32(vector + 2, code);
        return old;
    }

    private int build(Library library, int block) {
        int base = block + tableSize(library);
        for (int offset = Library.VECTOR; offset <= library.vectors * Library.VECTOR; offset += Library.VECTOR) {
            setFunction(base - offset, SystemRom.stub(library, offset));
        }
        int type =
                library.isDevice() ? Layout.NT_DEVICE : library.isResource() ? Layout.NT_RESOURCE : Layout.NT_LIBRARY;
        g.set8(base + Layout.LN_TYPE, type);
        g.set32(base + Layout.LN_NAME, SystemRom.name(library));
        g.set16(base + Layout.LIB_NEGSIZE, tableSize(library));
        g.set16(base + Layout.LIB_POSSIZE, library.baseSize);
        g.set16(base + Layout.LIB_VERSION, SystemRom.VERSION);
        g.set32(base + Layout.LIB_IDSTRING, SystemRom.name(library));
        bases[library.ordinal()] = base;
        return base;
    }

    private static int tableSize(Library library) {
        return (library.vectors * Library.VECTOR + 3) & ~3;
    }

    private static int size(Library library) {
        return tableSize(library) + library.baseSize;
    }

    @Override
    public void state(StateCodec codec) {
        int count = codec.range(bases.length, 1, bases.length);
        for (int i = 0; i < bases.length; i++) {
            bases[i] = i < count ? codec.range(bases[i], 0, Guest.ADDRESS_BITS) : 0;
        }
        g.exec = bases[EXEC.ordinal()];
    }
}
