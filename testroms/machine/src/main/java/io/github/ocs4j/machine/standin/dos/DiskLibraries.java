package io.github.ocs4j.machine.standin.dos;

import static io.github.ocs4j.machine.standin.exec.Layout.LIB_IDSTRING;
import static io.github.ocs4j.machine.standin.exec.Layout.LIB_LIST;
import static io.github.ocs4j.machine.standin.exec.Layout.LIB_NEGSIZE;
import static io.github.ocs4j.machine.standin.exec.Layout.LIB_POSSIZE;
import static io.github.ocs4j.machine.standin.exec.Layout.LIB_VERSION;
import static io.github.ocs4j.machine.standin.exec.Layout.LN_NAME;
import static io.github.ocs4j.machine.standin.exec.Layout.LN_TYPE;
import static io.github.ocs4j.machine.standin.exec.Layout.NT_LIBRARY;
import static io.github.ocs4j.machine.standin.exec.Layout.NT_PROCESS;
import static io.github.ocs4j.machine.standin.exec.Library.EXEC;

import io.github.ocs4j.machine.standin.exec.Calls;
import io.github.ocs4j.machine.standin.exec.Exec;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import io.github.ocs4j.machine.standin.exec.Libraries;
import io.github.ocs4j.machine.standin.exec.Library;
import io.github.ocs4j.machine.standin.exec.Routine;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** OpenLibrary, which also loads a library that a program brings along, and the calls with which one sets itself up. */
final class DiskLibraries {
    private static final int MATCH_WORD = 0x4AFC;
    private static final int RT_FLAGS = 10;
    private static final int RT_VERSION = 11;
    private static final int RT_NAME = 14;
    private static final int RT_ID_STRING = 18;
    private static final int RT_INIT = 22;
    private static final int RTF_AUTOINIT = 0x80;
    private static final int MAX_VECTORS = 4096;
    private static final int OPEN = -6;
    private static final int CLOSE = -12;

    private final Guest g;
    private final Exec exec;
    private final Loader loader;
    private final FileCalls files;

    DiskLibraries(Exec exec, Loader loader, FileCalls files) {
        g = exec.guest;
        this.exec = exec;
        this.loader = loader;
        this.files = files;
        Calls calls = exec.calls;
        calls.procedure(EXEC, -78, () -> initStruct(g.a(1), g.a(2), g.d(0) & 0xFFFF));
        calls.procedure(EXEC, -84, () -> init(make(g.a(0), g.a(1), g.d(0)), g.a(2), g.d(1))); // MakeLibrary
        calls.function(EXEC, -90, () -> makeFunctions(g.a(0), functions(g.a(1), g.a(2))));
        calls.procedure(EXEC, -396, () -> exec.lists.addTail(g.exec + LIB_LIST, g.a(1))); // AddLibrary
        calls.procedure(EXEC, -408, () -> open(g.a(1), 0)); // OldOpenLibrary
        calls.procedure(EXEC, -414, () -> enter(g.a(1), CLOSE)); // CloseLibrary
        calls.procedure(EXEC, -552, () -> open(g.a(1), g.d(0)));
        calls.routine(Routine.LIBRARY_LOADED, this::loaded);
        calls.routine(Routine.RESTORE_A6, () -> g.cpu.setA(6, g.pop()));
    }

    private void open(int name, int version) {
        int builtIn = exec.libraries.open(name);
        g.result(builtIn);
        if (builtIn == 0 && !openLoaded(name, version) && g.get8(g.task() + LN_TYPE) == NT_PROCESS) {
            String path = g.string(name);
            Stream.of(path.contains(":") ? path : "LIBS:" + path, path, "PROGDIR:" + path, "PROGDIR:libs/" + path)
                    .filter(files::exists)
                    .findFirst()
                    .ifPresent(found -> load(found, name, version));
        }
    }

    private boolean openLoaded(int name, int version) {
        int base = exec.lists.findName(g.exec + LIB_LIST, Libraries.title(g.string(name)));
        if (base != 0 && g.get16(base + LIB_VERSION) >= (version & 0xFFFF)) {
            g.cpu.setD(0, version);
            enter(base, OPEN);
        }
        return base != 0;
    }

    /** Goes on in a vector of a library that is not built in. */
    private void enter(int base, int offset) {
        if (exec.libraries.at(base).isEmpty()
                && exec.lists.nodes(g.exec + LIB_LIST).contains(base)) {
            g.push(g.a(6));
            g.cpu.setA(6, base);
            g.call(base + offset, Routine.RESTORE_A6);
        }
    }

    private void load(String path, int name, int version) {
        int segments;
        try {
            segments = files.contents(path).map(loader::load).orElse(0);
        } catch (IllegalArgumentException e) {
            exec.notes.refused(Guest.quote(path) + ": " + e.getMessage());
            return;
        }
        int resident = findResident(segments);
        if (resident == 0) {
            loader.unload(segments);
            return;
        }
        int table = g.get32(resident + RT_INIT);
        boolean automatic = (g.get8(resident + RT_FLAGS) & RTF_AUTOINIT) != 0;
        int base = automatic ? make(g.get32(table + 4), g.get32(table + 8), g.get32(table)) : 0;
        if (base != 0) {
            g.set8(base + LN_TYPE, NT_LIBRARY);
            g.set32(base + LN_NAME, g.get32(resident + RT_NAME));
            g.set16(base + LIB_VERSION, g.get8(resident + RT_VERSION));
            g.set32(base + LIB_IDSTRING, g.get32(resident + RT_ID_STRING));
        }
        g.push(name);
        g.push(version);
        g.push(base);
        g.call(Routine.RETURN.address(), Routine.LIBRARY_LOADED);
        init(base, automatic ? g.get32(table + 12) : table, segments);
    }

    private int findResident(int segments) {
        int end = segments == 0 ? 0 : 4 * segments - 4 + g.get32(4 * segments - 4);
        for (int at = Loader.entry(segments); at < end; at += 2) {
            if (g.get16(at) == MATCH_WORD && g.get32(at + 2) == at) {
                return at;
            }
        }
        return 0;
    }

    /** Returns a base, or goes on in the code that is to return it. */
    private void init(int base, int code, int segments) {
        g.result(base);
        if (code != 0) {
            g.cpu.setA(0, segments);
            g.cpu.setA(6, g.exec);
            g.cpu.setPc(code);
        }
    }

    /** A library that is not set up automatically has added itself. */
    private void loaded() {
        if (g.pop() != 0 && g.d(0) != 0) {
            exec.lists.addTail(g.exec + LIB_LIST, g.d(0));
        }
        int version = g.pop();
        int name = g.pop();
        g.cpu.setA(6, g.exec);
        g.result(0);
        openLoaded(name, version);
    }

    private int make(int vectors, int structure, int size) {
        boolean relative = g.get16(vectors) == 0xFFFF;
        List<Integer> functions = functions(relative ? vectors + 2 : vectors, relative ? vectors : 0);
        int below = (functions.size() * Library.VECTOR + 3) & ~3;
        int base = exec.heap.require(below + (size & 0xFFFF), Heap.PUBLIC) + below;
        makeFunctions(base, functions);
        g.set16(base + LIB_NEGSIZE, below);
        g.set16(base + LIB_POSSIZE, size);
        if (structure != 0) {
            initStruct(structure, base, 0);
        }
        return base;
    }

    /** Reads a table that ends with -1: addresses, or words that count from an origin. */
    private List<Integer> functions(int table, int origin) {
        return IntStream.range(0, MAX_VECTORS)
                .map(i -> origin == 0 ? g.get32(table + 4 * i) : g.signed(table + 2 * i))
                .takeWhile(entry -> entry != -1)
                .mapToObj(entry -> origin + entry)
                .toList();
    }

    private int makeFunctions(int base, List<Integer> functions) {
        for (int i = 0; i < functions.size(); i++) {
            exec.libraries.setFunction(base - Library.VECTOR * (i + 1), functions.get(i));
        }
        return Library.VECTOR * functions.size();
    }

    /**
     * Each command's byte says where to write (on, on with one value, at a byte's offset, at three), a size and a
     * count.
     */
    private void initStruct(int table, int memory, int bytesToClear) {
        g.clear(memory, bytesToClear);
        int from = table;
        int to = memory;
        for (int commands = 0; g.get8(from) != 0 && commands < MAX_VECTORS; commands++) {
            int command = g.get8(from);
            int size = Math.max(1, 4 >> (command >> 4 & 3));
            int place = command >> 6;
            to = place == 2
                    ? memory + g.get8(from + 1)
                    : place == 3 ? memory + (g.get32(from) & Guest.ADDRESS_BITS) : to;
            from += place == 3 ? 4 : place == 2 || size > 1 ? 2 : 1;
            to += size > 1 ? to & 1 : 0;
            for (int i = 0; i <= (command & 15); i++, to += size) {
                g.put(to, g.bytes(from + (place == 1 ? 0 : i * size), size));
            }
            from = (from + size * (place == 1 ? 1 : (command & 15) + 1) + 1) & ~1;
        }
    }
}
