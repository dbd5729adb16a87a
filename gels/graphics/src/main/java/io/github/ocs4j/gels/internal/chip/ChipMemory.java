package io.github.ocs4j.gels.internal.chip;

import io.github.ocs4j.core.ChipBus;
import io.github.ocs4j.gels.GelException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Hands out chip RAM as Exec does, first fit in units of eight bytes, and keeps the CPU's access clear of blits. */
public final class ChipMemory {
    final Set<Lifetime> lifetimes = new HashSet<>();

    private final ChipBus bus;
    private final Blitter blitter;
    private final @Nullable Heap heap;
    private final int start;
    private final int end;
    private int[] addresses = new int[64];
    private int[] sizes = new int[64];
    private int blocks;
    private int used;

    public ChipMemory(ChipBus bus, Blitter blitter, int start, int end) {
        this.bus = bus;
        heap = bus instanceof Heap host ? host : null;
        this.blitter = blitter;
        this.start = start;
        this.end = end;
    }

    /** Returns the address of a new block, or 0. */
    public int tryAllocate(long bytes, boolean fromTop) {
        if (bytes <= 0 || bytes > total()) {
            return 0;
        }
        if (heap != null) {
            int address = heap.allocate((int) bytes);
            if (address != 0) {
                insert(lastFrom(address) + 1, address, (int) bytes);
            }
            return address;
        }
        int size = round((int) bytes);
        for (int i = 0; i <= blocks; i++) {
            int gap = fromTop ? blocks - i : i;
            if (gapEnd(gap) - gapStart(gap) >= size) {
                int address = fromTop ? gapEnd(gap) - size : gapStart(gap);
                insert(gap, address, (int) bytes);
                return address;
            }
        }
        return 0;
    }

    /** Returns the address of a new block, or throws in the name of whatever needs it. */
    public int allocate(long bytes, Object purpose) {
        int address = tryAllocate(bytes, false);
        if (address == 0) {
            throw new GelException("no chip RAM left for " + purpose + ": it needs " + bytes + " bytes"
                    + (heap != null ? "" : ", and the largest free block has " + largest()));
        }
        return address;
    }

    /** Frees a block or a part of one. As in Exec, the range widens to units of eight bytes. */
    public void free(int address, int bytes) {
        int index = lastFrom(address);
        int blockEnd = index < 0 ? 0 : addresses[index] + sizes[index];
        if (index < 0 || address >= round(blockEnd)) {
            throw new GelException(String.format("$%X is in no allocated block; was it freed twice?", address));
        } else if (bytes < 0 || bytes > round(blockEnd) - address) {
            throw new GelException(String.format(
                    "the block has %d bytes from $%X, but %d were freed", blockEnd - address, address, bytes));
        } else if (bytes == 0) {
            return;
        }
        int blockStart = addresses[index];
        int tail = round(address + bytes);
        free(blockStart);
        if (tail < blockEnd) {
            insert(index, tail, blockEnd - tail);
        }
        if ((address & ~7) > blockStart) {
            insert(index, blockStart, (address & ~7) - blockStart);
        }
    }

    /** Frees a whole block. */
    public void free(int address) {
        if (heap != null && Arrays.binarySearch(addresses, 0, blocks, address) < 0) {
            heap.free(address, 0);
            return;
        }
        int index = indexOf(address);
        blitter.beforeWrite(address, sizes[index]);
        if (heap != null) {
            heap.free(address, sizes[index]);
        }
        used -= round(sizes[index]);
        blocks--;
        System.arraycopy(addresses, index + 1, addresses, index, blocks - index);
        System.arraycopy(sizes, index + 1, sizes, index, blocks - index);
    }

    public int total() {
        return end - start;
    }

    public int available() {
        return total() - used;
    }

    public int largest() {
        int largest = 0;
        for (int gap = 0; gap <= blocks; gap++) {
            largest = Math.max(largest, gapEnd(gap) - gapStart(gap));
        }
        return largest;
    }

    /** Returns the bytes from an address to the end of its block. RAM outside the pool is the host's, and trusted. */
    public int bytesAt(int address) {
        if (address <= 0 || (address & 1) != 0) {
            return 0;
        } else if (heap != null) {
            return Math.max(0, bus.chipRamSize() - address);
        } else if (address < start || address >= end) {
            return Math.max(0, (address < start ? start : bus.chipRamSize()) - address);
        }
        int index = lastFrom(address);
        return index < 0 ? 0 : Math.max(0, addresses[index] + sizes[index] - address);
    }

    /** Throws unless a field of a structure points at enough allocated chip RAM. */
    public void require(Object owner, String field, int address, long bytes) {
        int room = bytesAt(address);
        if (room >= bytes) {
            return;
        }
        String at = String.format("at $%X", address);
        String fault = address == 0
                ? "is not set"
                : (address & 1) != 0
                        ? at + " is not on a word boundary"
                        : room == 0 ? at + " is not in allocated chip RAM" : at + " has only " + room + " bytes";
        throw new GelException(owner + ": " + field + " " + fault + "; it needs " + bytes + " bytes");
    }

    /** Requires memory that only the CPU uses, which a host may have outside chip RAM. */
    public void requireReadable(Object owner, String field, int address, long bytes) {
        if (heap == null || address == 0 || (address & 1) != 0 || heap.readableBytes(address) < bytes) {
            require(owner, field, address, bytes);
        }
    }

    public int read(int address) {
        blitter.beforeRead(address, 2);
        return bus.readWord(address);
    }

    public void write(int address, int word) {
        blitter.beforeWrite(address, 2);
        bus.writeWord(address, word & 0xFFFF);
    }

    public void write(int address, int[] words) {
        for (int i = 0; i < words.length; i++) {
            write(address + 2 * i, words[i]);
        }
    }

    public void clear(int address, int bytes) {
        for (int at = 0; at < bytes; at += 2) {
            write(address + at, 0);
        }
    }

    /** Returns the last block that starts at or below an address, or -1. */
    private int lastFrom(int address) {
        int found = Arrays.binarySearch(addresses, 0, blocks, address);
        return found >= 0 ? found : -found - 2;
    }

    private int indexOf(int address) {
        int index = Arrays.binarySearch(addresses, 0, blocks, address);
        if (index < 0) {
            throw new GelException(String.format("no allocated block starts at $%X; was it freed twice?", address));
        }
        return index;
    }

    private void insert(int index, int address, int bytes) {
        if (blocks == addresses.length) {
            addresses = Arrays.copyOf(addresses, 2 * blocks);
            sizes = Arrays.copyOf(sizes, 2 * blocks);
        }
        System.arraycopy(addresses, index, addresses, index + 1, blocks - index);
        System.arraycopy(sizes, index, sizes, index + 1, blocks - index);
        addresses[index] = address;
        sizes[index] = bytes;
        blocks++;
        used += round(bytes);
    }

    private int gapStart(int gap) {
        return gap == 0 ? start : addresses[gap - 1] + round(sizes[gap - 1]);
    }

    private int gapEnd(int gap) {
        return gap == blocks ? end : addresses[gap];
    }

    private static int round(int bytes) {
        return (bytes + 7) & ~7;
    }
}
