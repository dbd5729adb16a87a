package io.github.ocs4j.gels.internal.chip;

/** Another system's memory, which the library draws on in place of a pool of its own. */
public interface Heap {
    /** Returns the address of a new block of chip RAM, a multiple of eight, or 0. */
    int allocate(int bytes);

    /** Frees a block. For one that an earlier {@link ChipMemory} allocated, {@code bytes} is 0. */
    void free(int address, int bytes);

    /** Returns the bytes from an address that the CPU can read, in any kind of memory. */
    int readableBytes(int address);
}
