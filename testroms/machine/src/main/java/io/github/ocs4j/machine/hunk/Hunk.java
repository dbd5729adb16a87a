package io.github.ocs4j.machine.hunk;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One section of an executable: its memory, its initial bytes, and the places that hold addresses. */
public final class Hunk {
    /** Places in this hunk to which another hunk's address is added; a relative one also has its own taken away. */
    private record Relocations(int target, boolean relative, List<Integer> offsets) {}

    /** A name of an offset. */
    public record Label(int offset, String name) {}

    /** The line of source whose bytes start at an offset. */
    public record SourceLine(int offset, String file, int number) {}

    private final int size;
    private final List<Label> labels = new ArrayList<>();
    private final List<SourceLine> lines = new ArrayList<>();
    private final List<Relocations> relocations = new ArrayList<>();
    private final Map<Integer, String> symbols = new TreeMap<>();
    private int memoryFlags;
    private byte[] contents = {};
    private boolean isCode;

    Hunk(int size, int memoryFlags) {
        this.size = size;
        this.memoryFlags = memoryFlags;
    }

    /** Returns the bytes of memory that the hunk needs, which can be more than the file holds. */
    public int size() {
        return size;
    }

    /** Returns the AllocMem flags that the hunk asks for. */
    public int memoryFlags() {
        return memoryFlags;
    }

    /** Returns the names of offsets in the hunk. */
    public Map<Integer, String> symbols() {
        return symbols;
    }

    /** Returns every name, also the second of an offset and one of the hunk's end. */
    public List<Label> labels() {
        return labels;
    }

    public List<SourceLine> lines() {
        return lines;
    }

    public boolean isCode() {
        return isCode;
    }

    /** Returns the bytes that the file holds, before relocation. */
    public byte[] contents() {
        return contents.clone();
    }

    /** Returns the hunk as it is in memory, given its own address and every hunk's. */
    public byte[] relocated(int address, int[] addresses) {
        ByteBuffer image = ByteBuffer.allocate(size).put(contents);
        for (Relocations group : relocations) {
            for (int offset : group.offsets()) {
                int origin = group.relative() ? address + offset : 0;
                image.putInt(offset, image.getInt(offset) + addresses[group.target()] - origin);
            }
        }
        return image.array();
    }

    /** Takes the contents. Some linkers put the memory flags only on the block that holds them. */
    void fill(byte[] bytes, int blockFlags, boolean code) {
        isCode = code;
        contents = bytes;
        memoryFlags = memoryFlags == 0 ? blockFlags : memoryFlags;
    }

    void relocate(int target, boolean relative, List<Integer> offsets) {
        relocations.add(new Relocations(target, relative, offsets));
    }
}
