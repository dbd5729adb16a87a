package io.github.ocs4j.gels.figure;

import io.github.ocs4j.gels.GelException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Blocks of chip RAM by key. Those that nothing uses are freed, least recently used first, to meet a budget. */
final class ChipCache {
    private final Map<Object, Block> blocks = new LinkedHashMap<>(16, 0.75f, true);
    private int bytes;

    /** What the cache holds. */
    abstract static class Block {
        /** The Bobs that show this. */
        int users;

        abstract int bytes();

        abstract void free();
    }

    <T extends Block> @Nullable T get(Object key, Class<T> type) {
        return type.cast(blocks.get(key));
    }

    void put(Object key, Block block) {
        blocks.put(key, block);
        bytes += block.bytes();
    }

    int bytes() {
        return bytes;
    }

    void trim(int budget) {
        for (Iterator<Block> oldest = blocks.values().iterator(); bytes > budget && oldest.hasNext(); ) {
            Block block = oldest.next();
            if (block.users == 0) {
                oldest.remove();
                bytes -= block.bytes();
                block.free();
            }
        }
    }

    /** Runs something that allocates chip RAM. If there is none, the cache gives up its own and it runs again. */
    <T> T withRoom(Supplier<T> allocation) {
        try {
            return allocation.get();
        } catch (GelException full) {
            trim(0);
            return allocation.get();
        }
    }
}
