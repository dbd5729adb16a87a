package io.github.ocs4j.machine.debug;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A hunk or an ELF section, with what its file says of the offsets in it. */
public final class Section {
    /** A name, and its size in bytes if the file gives one, or else 0. */
    record Symbol(String name, int size) {}

    /** A line of source. Number 0 says that what follows has none. */
    record Line(String file, int number) {
        static final Line NONE = new Line("", 0);

        @Override
        public String toString() {
            return file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf(':')) + 1) + ":" + number;
        }
    }

    final String name;
    final int linkAddress;
    final int size;
    final boolean isCode;
    final byte[] contents;
    final NavigableMap<Integer, Symbol> labels = new TreeMap<>();
    /** Also holds the second names of an offset. */
    final Map<String, Integer> offsets = new HashMap<>();

    final NavigableMap<Integer, Line> lines = new TreeMap<>();

    Section(String name, int linkAddress, int size, boolean isCode, byte[] contents) {
        this.name = name;
        this.linkAddress = linkAddress;
        this.size = size;
        this.isCode = isCode;
        this.contents = contents;
    }

    public String name() {
        return name;
    }

    public int linkAddress() {
        return linkAddress;
    }

    public int size() {
        return size;
    }

    public boolean isCode() {
        return isCode;
    }

    /** Returns a word as the file has it, before relocation. */
    public int word(int offset) {
        return offset + 1 < contents.length ? (contents[offset] & 0xFF) << 8 | (contents[offset + 1] & 0xFF) : 0;
    }

    void addSymbol(int offset, String symbol, int bytes) {
        offsets.putIfAbsent(symbol, offset);
        Symbol other = labels.get(offset);
        // The label of an end, or a linker's mark, shares its address with what starts there.
        if (offset < size && (other == null || bytes > other.size() || (other.size() == 0 && isMark(other.name())))) {
            labels.put(offset, new Symbol(symbol, bytes));
        }
    }

    private static boolean isMark(String symbol) {
        return symbol.startsWith("__") || symbol.toLowerCase(Locale.ROOT).endsWith("end");
    }

    void addLine(int offset, String file, int number) {
        if (offset >= 0 && offset < size) {
            lines.put(offset, new Line(file.replace('\\', '/'), number));
        }
    }
}
