package io.github.ocs4j.machine.standin.exec;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Values by address. A value must never change: a checkpoint refers to it, and so allocates nothing. */
public final class Table<V> implements Stateful {
    private final Ints keys = new Ints();
    private final List<Integer> keyView = Collections.unmodifiableList(keys);
    private final List<V> values = new ArrayList<>();
    private final V blank;
    private final BiFunction<StateCodec, V, V> stored;

    /** Takes what carries a value in a snapshot. On restoring that is given {@code blank}, and returns a new value. */
    public Table(V blank, BiFunction<StateCodec, V, V> stored) {
        this.blank = blank;
        this.stored = stored;
    }

    /** Returns a view of the addresses, in rising order. */
    public List<Integer> keys() {
        return keyView;
    }

    /** Returns a view of the values, in the order of their addresses. */
    public List<V> values() {
        return Collections.unmodifiableList(values);
    }

    public boolean isEmpty() {
        return values.isEmpty();
    }

    public boolean containsKey(int key) {
        return keys.search(key) >= 0;
    }

    public @Nullable V get(int key) {
        int index = keys.search(key);
        return index < 0 ? null : values.get(index);
    }

    /** Returns the blank value for an address that has none. */
    public V getOrBlank(int key) {
        V value = get(key);
        return value == null ? blank : value;
    }

    public void put(int key, V value) {
        int index = keys.search(key);
        if (index >= 0) {
            values.set(index, value);
        } else {
            keys.insert(~index, key);
            values.add(~index, value);
        }
    }

    public @Nullable V remove(int key) {
        int index = keys.search(key);
        if (index < 0) {
            return null;
        }
        keys.remove(index);
        return values.remove(index);
    }

    public void clear() {
        keys.clear();
        values.clear();
    }

    @Override
    public void state(StateCodec codec) {
        int count = codec.range(values.size(), 0, Guest.ADDRESS_BITS);
        if (codec.isRestoring()) {
            clear();
            for (int i = 0; i < count; i++) {
                put(codec.i32(0), carry(codec, blank));
            }
        } else {
            for (int i = 0; i < count; i++) {
                codec.i32(keys.at(i));
                carry(codec, values.get(i));
            }
        }
    }

    private V carry(StateCodec codec, V value) {
        return codec.isCheckpoint() ? codec.reference(value) : stored.apply(codec, value);
    }
}
