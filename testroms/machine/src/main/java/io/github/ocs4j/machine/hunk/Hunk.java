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

    private final int size;
    private final List<Relocations> relocations = new ArrayList<>();
    private final Map<Integer, String> symbols = new TreeMap<>();
    private int memoryFlags;
    private byte[] contents = {};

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
    void fill(byte[] bytes, int blockFlags) {
        contents = bytes;
        memoryFlags = memoryFlags == 0 ? blockFlags : memoryFlags;
    }

    void relocate(int target, boolean relative, List<Integer> offsets) {
        relocations.add(new Relocations(target, relative, offsets));
    }
}
