package io.github.ocs4j.machine.standin.graphics;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.standin.exec.Tables;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** What the library keeps to itself between calls, as arrays by the address that they belong to. None is ever changed. */
final class Records implements Stateful {
    private static final int[] NONE = {};
    private static final int MAX_LENGTH = 1 << 20;

    /** Programs reuse their structures' memory, so only a runaway has more records. */
    private static final int MAX_RECORDS = 1024;

    private final NavigableMap<Integer, int[]> records = new TreeMap<>();

    /** Returns a record to read from its start, which is empty if there is none. */
    IntBuffer get(int address) {
        return IntBuffer.wrap(records.getOrDefault(address, NONE));
    }

    void put(int address, IntStream.Builder values) {
        if (records.size() >= MAX_RECORDS && !records.containsKey(address)) {
            records.pollFirstEntry();
        }
        records.put(address, values.build().toArray());
    }

    void remove(int address) {
        records.remove(address);
    }

    Set<Integer> addresses() {
        return records.keySet();
    }

    void reset() {
        records.clear();
    }

    @Override
    public void state(StateCodec codec) {
        Tables.carry(codec, records, NONE, old -> {
            if (codec.isCheckpoint()) {
                return codec.reference(old);
            }
            int[] values = Arrays.copyOf(old, codec.range(old.length, 0, MAX_LENGTH));
            codec.ints(values);
            return values;
        });
    }
}
