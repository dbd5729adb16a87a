package io.github.ocs4j.gels.hosted;

import io.github.ocs4j.core.ChipBus;
import io.github.ocs4j.gels.internal.chip.Heap;

/**
 * A machine with an allocator of its own. Its {@code readWord} and {@code writeWord} reach all memory that
 * {@link #readableBytes} tells of, and any address in chip RAM is trusted.
 */
@SuppressWarnings("exports")
public interface Host extends ChipBus, Heap {
    @Override
    int allocate(int bytes);

    @Override
    void free(int address, int bytes);

    @Override
    int readableBytes(int address);
}
