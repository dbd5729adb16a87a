package io.github.ocs4j.machine.standin.exec;

import io.github.ocs4j.core.StateCodec;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.function.UnaryOperator;

/** Saves and restores lists, and tables that are keyed by address. */
public final class Tables {
    private Tables() {}

    /** Carries a table; on restoring, each value is carried into or in place of {@code blank}. */
    public static <V> void carry(StateCodec codec, NavigableMap<Integer, V> table, V blank, UnaryOperator<V> value) {
        int count = codec.range(table.size(), 0, Guest.ADDRESS_BITS);
        if (codec.isRestoring()) {
            table.clear();
            for (int i = 0; i < count; i++) {
                table.put(codec.i32(0), value.apply(blank));
            }
        } else if (count > 0) {
            for (Map.Entry<Integer, V> entry : table.entrySet()) {
                codec.i32(entry.getKey());
                entry.setValue(value.apply(entry.getValue()));
            }
        }
    }

    public static void carry(StateCodec codec, List<Integer> list) {
        int count = codec.range(list.size(), 0, Guest.ADDRESS_BITS);
        if (codec.isRestoring()) {
            list.clear();
            for (int i = 0; i < count; i++) {
                list.add(codec.i32(0));
            }
        } else if (count > 0) {
            list.forEach(codec::i32);
        }
    }
}
