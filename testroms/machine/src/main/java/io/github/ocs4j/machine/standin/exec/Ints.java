package io.github.ocs4j.machine.standin.exec;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;

/** A list that holds no boxes and never shrinks its array, so that a checkpoint of it allocates nothing. */
public final class Ints extends AbstractList<Integer> implements RandomAccess, Stateful {
    private int[] values = new int[8];
    private int size;

    @Override
    public int size() {
        return size;
    }

    @Override
    public Integer get(int index) {
        return at(index);
    }

    @Override
    public Integer set(int index, Integer value) {
        int old = at(index);
        values[index] = value;
        return old;
    }

    @Override
    public void add(int index, Integer value) {
        insert(index, value);
    }

    @Override
    public Integer remove(int index) {
        int old = at(index);
        removeRange(index, index + 1);
        return old;
    }

    @Override
    protected void removeRange(int from, int to) {
        System.arraycopy(values, to, values, from, size - to);
        size -= to - from;
        modCount++;
    }

    int at(int index) {
        return values[Objects.checkIndex(index, size)];
    }

    void insert(int index, int value) {
        values = size < values.length ? values : Arrays.copyOf(values, 2 * size);
        System.arraycopy(values, index, values, index + 1, size - index);
        values[index] = value;
        size++;
        modCount++;
    }

    /** Answers as {@link Arrays#binarySearch}, for a list that is in order. */
    int search(int value) {
        return Arrays.binarySearch(values, 0, size, value);
    }

    @Override
    public void state(StateCodec codec) {
        int count = codec.range(size, 0, Guest.ADDRESS_BITS);
        if (codec.isRestoring()) {
            clear();
            for (int i = 0; i < count; i++) {
                insert(i, codec.i32(0));
            }
        } else {
            for (int i = 0; i < count; i++) {
                codec.i32(values[i]);
            }
        }
    }
}
