package io.github.ocs4j.machine.standin.dos;

import static io.github.ocs4j.machine.standin.exec.Library.DOS;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.dos.Node;
import io.github.ocs4j.machine.standin.exec.Calls;
import io.github.ocs4j.machine.standin.exec.Format;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import io.github.ocs4j.machine.standin.exec.Layout;
import io.github.ocs4j.machine.standin.exec.Notes;
import io.github.ocs4j.machine.standin.exec.SystemRom;
import io.github.ocs4j.machine.standin.exec.Table;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** AmigaDOS's file handles: files to read, the console, and NIL:. The volume is write-protected. */
public final class FileCalls implements Stateful {
    private static final int MODE_NEWFILE = 1006;
    private static final int OFFSET_BEGINNING = -1;
    private static final int OFFSET_END = 1;
    private static final int ERROR_NO_FREE_STORE = 103;
    private static final int ERROR_DISK_WRITE_PROTECTED = 214;
    private static final int ERROR_SEEK_ERROR = 219;
    private static final int ERROR_READ_PROTECTED = 224;

    private static final int HANDLE_SIZE = 44;
    private static final int FH_INTERACTIVE = 4;
    private static final int FH_TYPE = 8;
    private static final int FH_ARG1 = 36;

    /** A handle's position is kept in its own memory, in fh_Arg2. */
    private static final int POSITION = 40;

    private static final Logger LOG = LoggerFactory.getLogger(FileCalls.class);

    private enum Kind {
        FILE,
        CONSOLE,
        NIL
    }

    /** A file is read whole when it is opened, and is part of a snapshot while it is open. */
    private static final class Handle {
        final Kind kind;
        final String path;
        final byte[] contents;

        Handle(Kind kind, String path, byte[] contents) {
            this.kind = kind;
            this.path = path;
            this.contents = contents;
        }

        Handle(Kind kind) {
            this(kind, "", new byte[0]);
        }

        static Handle carry(StateCodec codec, Handle old) {
            return new Handle(codec.choice(old.kind), codec.text(old.path), codec.blob(old.contents, Node.MAX_BYTES));
        }
    }

    private final Guest g;
    private final Heap heap;
    private final Locks locks;
    private final Notes notes;
    private final Table<Handle> handles = new Table<>(new Handle(Kind.NIL), Handle::carry);

    FileCalls(Guest guest, Calls calls, Heap heap, Locks locks, Notes notes) {
        g = guest;
        this.heap = heap;
        this.locks = locks;
        this.notes = notes;
        calls.function(DOS, -30, () -> open(g.string(g.d(1)), g.d(2)));
        calls.function(DOS, -36, () -> close(g.d(1)));
        calls.function(DOS, -42, () -> read(g.d(1), g.d(2), g.d(3)));
        calls.function(DOS, -48, () -> write(g.d(1), g.text(g.d(2), Math.max(g.d(3), 0))));
        calls.function(DOS, -54, () -> g.get32(g.task() + Layout.PR_CIS)); // Input
        calls.function(DOS, -60, this::output);
        calls.function(DOS, -66, () -> seek(g.d(1), g.d(2), g.d(3)));
        for (int offset :
                new int[] {-72, -78, -120, -180, -186}) { // DeleteFile, Rename, CreateDir, SetComment and -Protection
            calls.function(DOS, offset, () -> locks.fail(ERROR_DISK_WRITE_PROTECTED));
        }
        calls.constant(DOS, 0, -204); // WaitForChar
        calls.function(DOS, -216, () -> handle(g.d(1)).kind == Kind.CONSOLE ? -1 : 0); // IsInteractive
        calls.function(DOS, -306, () -> getChar(g.d(1))); // FGetC
        calls.function(DOS, -312, () -> write(g.d(1), String.valueOf((char) (g.d(2) & 0xFF))) < 0 ? -1 : g.d(2));
        calls.function(DOS, -324, () -> blocks(read(g.d(1), g.d(2), g.d(3) * g.d(4)))); // FRead
        calls.function(DOS, -330, () -> blocks(write(g.d(1), g.text(g.d(2), g.d(3) * g.d(4))))); // FWrite
        calls.function(DOS, -336, () -> getLine(g.d(1), g.d(2), g.d(3))); // FGets
        calls.function(DOS, -342, () -> Math.min(write(g.d(1), g.string(g.d(2))), 0)); // FPuts
        calls.function(DOS, -354, () -> write(g.d(1), new Format(g, g.d(3)).apply(g.d(2)))); // VFPrintf
        calls.constant(DOS, -1, -360, -426); // Flush, SetMode
        calls.constant(DOS, 0, -366); // SetVBuf
        calls.function(DOS, -390, () -> locks.examine(handle(g.d(1)).path, g.d(2))); // ExamineFH
        calls.function(DOS, -942, () -> write(output(), g.text(g.d(1), g.d(2)))); // WriteChars
        calls.function(DOS, -948, () -> Math.min(write(output(), g.string(g.d(1))), 0)); // PutStr
        calls.function(DOS, -954, () -> write(output(), new Format(g, g.d(2)).apply(g.d(1)))); // VPrintf
    }

    void reset() {
        handles.clear();
    }

    /** Returns a handle that prints to the console, and from which nothing can be read. */
    int openConsole() {
        return add(new Handle(Kind.CONSOLE));
    }

    /** Returns a handle at a position in an executable that has been loaded, or 0 if there is no room. */
    int openExecutable(byte[] contents, int position) {
        int file = add(new Handle(Kind.FILE, "", contents));
        if (file != 0) {
            seek(file, position, OFFSET_BEGINNING);
        }
        return file;
    }

    boolean exists(String name) {
        return locks.resolve(name).flatMap(locks::node).isPresent();
    }

    /** Reads a file by a program's name for it, or sets IoErr. */
    public Optional<byte[]> contents(String name) {
        Node node = locks.resolve(name).flatMap(locks::node).orElse(null);
        if (node == null || node.isDirectory()) {
            notes.refused("the file " + Guest.quote(name));
            locks.fail(node == null ? Locks.ERROR_OBJECT_NOT_FOUND : Locks.ERROR_OBJECT_WRONG_TYPE);
            return Optional.empty();
        }
        try {
            byte[] contents = node.contents();
            LOG.debug("read the file {}: {} bytes", Guest.quote(name), contents.length);
            return Optional.of(contents);
        } catch (IOException e) {
            notes.refused("the file " + Guest.quote(name) + ", which is unreadable or over 16 MiB");
            locks.fail(ERROR_READ_PROTECTED);
            return Optional.empty();
        }
    }

    private int open(String name, int mode) {
        if (name.matches("(?is)\\*|(CON|RAW|CONSOLE):.*")) {
            return openConsole();
        }
        if (name.matches("(?is)NIL:.*")) {
            return add(new Handle(Kind.NIL));
        }
        if (mode == MODE_NEWFILE) {
            notes.refused("a new file " + Guest.quote(name));
            return locks.fail(ERROR_DISK_WRITE_PROTECTED);
        }
        return contents(name)
                .map(bytes -> add(new Handle(Kind.FILE, locks.resolve(name).orElseThrow(), bytes)))
                .orElse(0);
    }

    private int add(Handle handle) {
        long open = handles.values().stream().mapToLong(h -> h.contents.length).sum();
        int block = open + handle.contents.length > Node.MAX_BYTES ? 0 : heap.allocMem(HANDLE_SIZE, Heap.CLEAR);
        if (block == 0) {
            return locks.fail(ERROR_NO_FREE_STORE);
        }
        g.set32(block + FH_INTERACTIVE, handle.kind == Kind.CONSOLE ? -1 : 0);
        g.set32(block + FH_TYPE, handle.kind == Kind.NIL ? 0 : SystemRom.FILE_HANDLER);
        g.set32(block + FH_ARG1, block / 4);
        handles.put(block / 4, handle);
        return block / 4;
    }

    private int close(int file) {
        if (handles.remove(file) != null) {
            heap.freeMem(4 * file, HANDLE_SIZE);
        }
        return -1;
    }

    int read(int file, int buffer, int wanted) {
        int position = position(file);
        int length = Math.max(0, Math.min(wanted, handle(file).contents.length - position));
        g.put(buffer, handle(file).contents, position, length);
        g.set32(4 * file + POSITION, position + length);
        return length;
    }

    private int getChar(int file) {
        int position = position(file);
        if (position == handle(file).contents.length) {
            return -1;
        }
        g.set32(4 * file + POSITION, position + 1);
        return handle(file).contents[position] & 0xFF;
    }

    private int getLine(int file, int buffer, int size) {
        byte[] contents = handle(file).contents;
        int start = position(file);
        int end = start;
        while (end < contents.length && end - start < size - 1 && (end == start || contents[end - 1] != '\n')) {
            end++;
        }
        g.putString(buffer, new String(contents, start, end - start, StandardCharsets.ISO_8859_1));
        g.set32(4 * file + POSITION, end);
        return end == start ? 0 : buffer;
    }

    private int write(int file, String text) {
        Kind kind = handle(file).kind;
        if (kind == Kind.FILE) {
            locks.fail(ERROR_DISK_WRITE_PROTECTED);
            return -1;
        }
        notes.print(kind == Kind.CONSOLE ? text : "");
        return text.length();
    }

    int seek(int file, int offset, int mode) {
        int old = position(file);
        int size = handle(file).contents.length;
        long position = (long) offset + (mode == OFFSET_BEGINNING ? 0 : mode == OFFSET_END ? size : old);
        if (position < 0 || position > size) {
            locks.fail(ERROR_SEEK_ERROR);
            return -1;
        }
        g.set32(4 * file + POSITION, (int) position);
        locks.fail(0);
        return old;
    }

    private int blocks(int bytes) {
        return g.d(3) <= 0 ? 0 : Math.max(bytes, 0) / g.d(3);
    }

    private int output() {
        return g.get32(g.task() + Layout.PR_COS);
    }

    private int position(int file) {
        return Math.max(0, Math.min(g.get32(4 * file + POSITION), handle(file).contents.length));
    }

    private Handle handle(int file) {
        Handle handle = handles.get(file);
        if (handle == null) {
            throw g.crash("the program used a file that is not open" + notes.clues());
        }
        return handle;
    }

    @Override
    public void state(StateCodec codec) {
        handles.state(codec);
    }
}
