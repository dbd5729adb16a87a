package io.github.ocs4j.gels.internal.structure;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Copper MOVEs, each with the beam position that it waits for, kept in beam order. MrgCop adds the WAITs. */
public final class MoveList {
    public int size;
    public int[] positions = new int[64];
    public int[] registers = new int[64];
    public int[] values = new int[64];

    /** The GEL that each MOVE serves. */
    public @Nullable Object[] tags = new Object[64];

    public static int position(int line, int column) {
        return line << 8 | column;
    }

    public void clear() {
        size = 0;
    }

    /** Adds a MOVE after all others up to the same position. */
    public void add(int position, int register, int value, @Nullable Object tag) {
        if (size == positions.length) {
            reserve(2 * size);
        }
        int at = size++;
        for (; at > 0 && positions[at - 1] > position; at--) {
            positions[at] = positions[at - 1];
            registers[at] = registers[at - 1];
            values[at] = values[at - 1];
            tags[at] = tags[at - 1];
        }
        positions[at] = position;
        registers[at] = register;
        values[at] = value;
        tags[at] = tag;
    }

    public void reserve(int capacity) {
        if (capacity > positions.length) {
            positions = Arrays.copyOf(positions, capacity);
            registers = Arrays.copyOf(registers, capacity);
            values = Arrays.copyOf(values, capacity);
            tags = Arrays.copyOf(tags, capacity);
        }
    }

    /** Returns whether a MOVE needs a WAIT before it. */
    public boolean waits(int index) {
        return index == 0 || positions[index] != positions[index - 1];
    }

    /** Returns the Copper instructions that this takes. */
    public int instructions() {
        int count = size;
        for (int i = 0; i < size; i++) {
            count += waits(i) ? 1 : 0;
        }
        return count;
    }
}
