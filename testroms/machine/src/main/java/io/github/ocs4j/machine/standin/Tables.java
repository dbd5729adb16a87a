package io.github.ocs4j.machine.standin;

import io.github.ocs4j.core.StateCodec;
import java.util.NavigableMap;
import java.util.function.UnaryOperator;

/** Saves and restores tables that are keyed by address. */
final class Tables {
    private Tables() {}

    /** Carries a table; on restoring, each value is carried into or in place of {@code blank}. */
    static <V> void carry(StateCodec codec, NavigableMap<Integer, V> table, V blank, UnaryOperator<V> value) {
        int count = codec.range(table.size(), 0, Guest.ADDRESS_BITS);
        if (codec.isRestoring()) {
            table.clear();
            for (int i = 0; i < count; i++) {
                table.put(codec.i32(0), value.apply(blank));
            }
        } else {
            table.replaceAll((key, old) -> {
                codec.i32(key);
                return value.apply(old);
            });
        }
    }
}
