package io.github.ocs4j.machine.standin.exec;

import static io.github.ocs4j.machine.standin.exec.Library.EXEC;

import io.github.ocs4j.machine.board.Fitting;
import java.util.ArrayList;
import java.util.List;

/**
 * Exec's memory: a MemHeader for each kind of RAM, with a sorted chain of free chunks kept in the chunks themselves.
 */
public final class Heap {
    public static final int PUBLIC = 1;
    public static final int CHIP = 2;
    public static final int FAST = 4;
    public static final int CLEAR = 1 << 16;
    static final int HEADER_SIZE = 32;

    private static final int LARGEST = 1 << 17;
    private static final int REVERSE = 1 << 18;
    private static final int TOTAL = 1 << 19;

    private static final int MH_ATTRIBUTES = 14;
    private static final int MH_FIRST = 16;
    private static final int MH_LOWER = 20;
    private static final int MH_UPPER = 24;
    private static final int MH_FREE = 28;
    private static final int MC_BYTES = 4;
    private static final int GRAIN = 8;

    /** A pool is a list of its blocks, then its flags; each block starts with its node. */
    private static final int POOL_FLAGS = 12;

    private static final int POOL_NODE = 12;

    private static final int ML_NUM_ENTRIES = 14;
    private static final int ML_ME = 16;

    private final Guest g;
    private final Lists lists;

    private final Notes notes;

    Heap(Guest guest, Calls calls, Lists lists, Notes notes) {
        g = guest;
        this.lists = lists;
        this.notes = notes;
        calls.function(EXEC, -186, () -> allocate(g.a(0), g.d(0), false));
        calls.procedure(EXEC, -192, () -> deallocate(g.a(0), g.a(1), g.d(0)));
        calls.function(EXEC, -198, () -> allocMem(g.d(0), g.d(1)));
        calls.function(EXEC, -204, () -> allocAbs(g.a(1), g.d(0)));
        calls.procedure(EXEC, -210, () -> freeMem(g.a(1), g.d(0)));
        calls.function(EXEC, -216, () -> availMem(g.d(1)));
        calls.function(EXEC, -222, () -> allocEntry(g.a(0)));
        calls.procedure(EXEC, -228, () -> freeEntry(g.a(0)));
        calls.function(EXEC, -534, () -> typeOfMem(g.a(1)));
        calls.procedure(EXEC, -624, this::copyMem);
        calls.procedure(EXEC, -630, this::copyMem); // CopyMemQuick
        calls.function(EXEC, -684, () -> allocVec(g.d(0), g.d(1)));
        calls.procedure(EXEC, -690, () -> freeVec(g.a(1)));
        calls.function(EXEC, -696, () -> createPool(g.d(0)));
        calls.procedure(EXEC, -702, () -> deletePool(g.a(0)));
        calls.function(EXEC, -708, () -> allocPooled(g.a(0), g.d(0)));
        calls.procedure(EXEC, -714, () -> freePooled(g.a(1)));
    }

    /** Makes a region free, behind a header at its start. The header is in no list yet. */
    public void format(int start, int end, int attributes, int priority) {
        int first = start + HEADER_SIZE;
        g.clear(start, HEADER_SIZE);
        g.set8(start + Layout.LN_TYPE, Layout.NT_MEMORY);
        g.set8(start + Layout.LN_PRI, priority);
        g.set16(start + MH_ATTRIBUTES, attributes);
        g.set32(start + MH_LOWER, first);
        g.set32(start + MH_UPPER, end);
        g.set32(start + MH_FREE, end - first);
        link(start + MH_FIRST, first, end - first, 0);
    }

    public int allocMem(int size, int flags) {
        for (int header : headers(flags)) {
            int block = allocate(header, size, (flags & REVERSE) != 0);
            if (block != 0) {
                g.clear(block, (flags & CLEAR) != 0 ? size : 0);
                return block;
            }
        }
        if (size > 0) {
            notes.refused(size + " bytes of " + describe(flags));
        }
        return 0;
    }

    /** Allocates cleared memory that the system cannot do without. */
    public int require(int size, int flags) {
        int block = allocMem(size, flags | CLEAR);
        if (block == 0) {
            throw g.crash("the system has run out of memory; " + advice(flags));
        }
        return block;
    }

    public void freeMem(int block, int size) {
        int header = headerOf(block);
        if (header != 0) {
            deallocate(header, block, size);
        }
    }

    public int allocVec(int size, int flags) {
        int block = size <= 0 ? 0 : allocMem(size + 4, flags);
        if (block == 0) {
            return 0;
        }
        g.set32(block, size + 4);
        return block + 4;
    }

    public void freeVec(int block) {
        if (block != 0) {
            freeMem(block - 4, g.get32(block - 4));
        }
    }

    public int availMem(int flags) {
        int bytes = 0;
        for (int header : headers(flags)) {
            if ((flags & LARGEST) != 0) {
                for (int link : links(header)) {
                    bytes = Math.max(bytes, g.get32(g.get32(link) + MC_BYTES));
                }
            } else if ((flags & TOTAL) != 0) {
                bytes += g.get32(header + MH_UPPER) - g.get32(header + MH_LOWER);
            } else {
                bytes += g.get32(header + MH_FREE);
            }
        }
        return bytes;
    }

    public static String describe(int flags) {
        return (flags & CHIP) != 0 ? "chip RAM" : (flags & FAST) != 0 ? "fast RAM" : "memory";
    }

    /** Names the options that would give more of a kind of memory, leaving out what the machine has already. */
    public String advice(int flags) {
        Fitting fitting = g.board.fitting();
        boolean onlyChip = fitting.slowRam + fitting.fastRam == 0;
        if ((flags & CHIP) == 0) {
            return onlyChip
                    ? "pass --slow 512k or --fast"
                    : fitting.fastRam < 8 << 20 ? "pass --fast 8m" : "the machine can have no more fast RAM";
        }
        String more = fitting.chipRam < 1 << 20 ? "--chip 1m" : fitting.chipRam < 2 << 20 ? "--chip 2m" : "";
        if (onlyChip) {
            return "pass --slow 512k to free chip RAM" + (more.isEmpty() ? "" : ", or " + more);
        }
        return more.isEmpty() ? "the machine can have no more chip RAM" : "pass " + more;
    }

    /** Takes the first chunk that fits, or the end of the last. */
    int allocate(int header, int size, boolean fromTop) {
        if (size <= 0 || size > Guest.ADDRESS_BITS) {
            return 0;
        }
        int bytes = roundUp(size);
        int found = 0;
        for (int link : links(header)) {
            if (g.get32(g.get32(link) + MC_BYTES) >= bytes && (found == 0 || fromTop)) {
                found = link;
            }
        }
        if (found == 0) {
            return 0;
        }
        int chunk = g.get32(found);
        return carve(header, found, fromTop ? chunk + g.get32(chunk + MC_BYTES) - bytes : chunk, bytes);
    }

    private int allocAbs(int address, int size) {
        int header = headerOf(address);
        if (header == 0 || size <= 0 || size > Guest.ADDRESS_BITS) {
            return 0;
        }
        int block = address & -GRAIN;
        int bytes = roundUp(address + size) - block;
        for (int link : links(header)) {
            int chunk = g.get32(link);
            if (chunk <= block && block + bytes <= chunk + g.get32(chunk + MC_BYTES)) {
                return carve(header, link, block, bytes);
            }
        }
        return 0;
    }

    /** Takes a block out of the chunk that a link leads to. */
    private int carve(int header, int link, int block, int bytes) {
        int chunk = g.get32(link);
        int next = g.get32(chunk);
        int end = chunk + g.get32(chunk + MC_BYTES);
        int before = link(link, chunk, block - chunk, next);
        link(before, block + bytes, end - block - bytes, next);
        g.set32(header + MH_FREE, g.get32(header + MH_FREE) - bytes);
        return block;
    }

    private void deallocate(int header, int address, int size) {
        if (size <= 0) {
            return;
        }
        int block = address & -GRAIN;
        int end = roundUp(address + size);
        int link = header + MH_FIRST;
        for (int other : links(header)) {
            link = g.get32(other) < block ? g.get32(other) : link;
        }
        int next = g.get32(link);
        int previousEnd = link == header + MH_FIRST ? -1 : link + g.get32(link + MC_BYTES);
        if (previousEnd > block || (next != 0 && next < end)) {
            throw g.crash(String.format("the program freed memory at $%06X that was already free", address));
        }
        g.set32(header + MH_FREE, g.get32(header + MH_FREE) + end - block);
        if (next == end) {
            end += g.get32(next + MC_BYTES);
            next = g.get32(next);
        }
        if (previousEnd == block) {
            g.set32(link, next);
            g.set32(link + MC_BYTES, end - link);
        } else {
            link(link, block, end - block, next);
        }
    }

    /** Puts a chunk, unless it is empty, between a link and the next chunk, and returns the link that follows. */
    private int link(int link, int chunk, int bytes, int next) {
        g.set32(link, bytes == 0 ? next : chunk);
        if (bytes == 0) {
            return link;
        }
        g.set32(chunk, next);
        g.set32(chunk + MC_BYTES, bytes);
        return chunk;
    }

    /** Returns the address of the pointer to each free chunk. */
    private List<Integer> links(int header) {
        List<Integer> links = new ArrayList<>();
        for (int link = header + MH_FIRST; g.get32(link) != 0; link = g.get32(link)) {
            int chunk = g.get32(link);
            boolean ascending = links.isEmpty() || chunk > link;
            if (!ascending || !g.board.memory().isRam(chunk) || links.size() == Lists.MAX_NODES) {
                throw g.crash("the list of free memory has been overwritten");
            }
            links.add(link);
        }
        return links;
    }

    private List<Integer> headers(int flags) {
        int wanted = flags & (CHIP | FAST);
        List<Integer> headers = lists.nodes(g.exec + Layout.MEM_LIST);
        headers.removeIf(header -> (g.get16(header + MH_ATTRIBUTES) & wanted) != wanted);
        return headers;
    }

    private int headerOf(int address) {
        for (int header : headers(0)) {
            if (address >= g.get32(header + MH_LOWER) && address < g.get32(header + MH_UPPER)) {
                return header;
            }
        }
        return 0;
    }

    private int typeOfMem(int address) {
        int header = headerOf(address);
        return header == 0 ? 0 : g.get16(header + MH_ATTRIBUTES);
    }

    private void copyMem() {
        g.put(g.a(1), g.bytes(g.a(0), g.d(0)));
    }

    /** Allocates all that a MemList asks for, or nothing; failure is the flags with bit 31 set. */
    private int allocEntry(int request) {
        int count = g.get16(request + ML_NUM_ENTRIES);
        int list = allocMem(ML_ME + 8 * count, CLEAR);
        if (list == 0) {
            return Integer.MIN_VALUE;
        }
        g.set16(list + ML_NUM_ENTRIES, count);
        for (int i = 0; i < count; i++) {
            int flags = g.get32(request + ML_ME + 8 * i);
            int size = g.get32(request + ML_ME + 8 * i + 4);
            int block = allocMem(size, flags);
            if (block == 0 && size != 0) {
                freeEntry(list, i);
                return Integer.MIN_VALUE | flags;
            }
            g.set32(list + ML_ME + 8 * i, block);
            g.set32(list + ML_ME + 8 * i + 4, size);
        }
        return list;
    }

    /** Frees a MemList and all that it lists. */
    void freeEntry(int list) {
        freeEntry(list, g.get16(list + ML_NUM_ENTRIES));
    }

    private void freeEntry(int list, int filled) {
        for (int i = 0; i < filled; i++) {
            freeMem(g.get32(list + ML_ME + 8 * i), g.get32(list + ML_ME + 8 * i + 4));
        }
        freeMem(list, ML_ME + 8 * g.get16(list + ML_NUM_ENTRIES));
    }

    private int createPool(int flags) {
        int pool = allocVec(POOL_FLAGS + 4, 0);
        if (pool != 0) {
            lists.init(pool);
            g.set32(pool + POOL_FLAGS, flags);
        }
        return pool;
    }

    private void deletePool(int pool) {
        if (pool != 0) {
            lists.nodes(pool).forEach(this::freeVec);
            freeVec(pool);
        }
    }

    private int allocPooled(int pool, int size) {
        int node = size <= 0 ? 0 : allocVec(POOL_NODE + size, g.get32(pool + POOL_FLAGS));
        if (node == 0) {
            return 0;
        }
        lists.addTail(pool, node);
        return node + POOL_NODE;
    }

    private void freePooled(int block) {
        if (block != 0) {
            lists.remove(block - POOL_NODE);
            freeVec(block - POOL_NODE);
        }
    }

    private static int roundUp(int bytes) {
        return (bytes + GRAIN - 1) & -GRAIN;
    }
}
