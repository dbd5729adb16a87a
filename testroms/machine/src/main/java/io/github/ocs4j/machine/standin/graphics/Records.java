package io.github.ocs4j.machine.standin.graphics;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.standin.exec.Table;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What the library keeps to itself between calls, as arrays by the address that they belong to. None is ever changed.
 */
final class Records implements Stateful {
    private static final int[] NONE = {};
    private static final int MAX_LENGTH = 1 << 20;

    /** Programs reuse their structures' memory, so only a runaway has more records. */
    private static final int MAX_RECORDS = 1024;

    private final Table<int[]> records = new Table<>(NONE, (codec, old) -> {
        int[] values = Arrays.copyOf(old, codec.range(old.length, 0, MAX_LENGTH));
        codec.ints(values);
        return values;
    });

    /** Returns a record to read from its start, which is empty if there is none. */
    IntBuffer get(int address) {
        return IntBuffer.wrap(records.getOrBlank(address));
    }

    void put(int address, IntStream.Builder values) {
        if (addresses().size() >= MAX_RECORDS && !records.containsKey(address)) {
            records.remove(addresses().get(0));
        }
        records.put(address, values.build().toArray());
    }

    void remove(int address) {
        records.remove(address);
    }

    List<Integer> addresses() {
        return records.keys();
    }

    void reset() {
        records.clear();
    }

    @Override
    public void state(StateCodec codec) {
        records.state(codec);
    }
}
