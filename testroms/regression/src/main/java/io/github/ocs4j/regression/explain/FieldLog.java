package io.github.ocs4j.regression.explain;

import io.github.ocs4j.core.Beam;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The register writes of one field, and the last write to each register before it. */
final class FieldLog {
    /** A field that VPOSW keeps from ending must not fill the heap. */
    private static final int MAX_WRITES = 1 << 19;

    /** An instruction that the Copper fetched, and the last write to its first word. */
    record Fetch(
            int address,
            int first,
            int second,
            Beam beam,
            @Nullable Write writer) {
        boolean isWait() {
            return (first & 1) != 0 && (second & 1) == 0;
        }
    }

    final long number;
    final long start;
    final Write[] before;
    final List<Write> writes = new ArrayList<>();
    /** By the clock of their fetch. */
    final NavigableMap<Long, Write.Wait> waits = new TreeMap<>();

    /** NTSC's lines are long and short in turn, so the first one's length places all the others. */
    int firstLineLength;

    @Nullable
    FieldLog next;

    /** The clock from which the field was watched. */
    long watchedFrom;

    boolean isWhole = true;

    @Nullable
    Fetch lastFetch;

    /** The MOVE that halted the Copper. */
    @Nullable
    Fetch halt;

    /** The first instruction whose kind or register a blit or the disk had written. */
    @Nullable
    Fetch spoiled;

    /** The first blit that was disturbed or cut short. */
    @Nullable
    BlitSetup disturbed;

    FieldLog(long number, long start, Write[] before) {
        this.number = number;
        this.start = start;
        this.before = before;
    }

    void add(Write write) {
        if (writes.size() < MAX_WRITES) {
            writes.add(write);
        }
    }

    void add(long clock, Write.Wait wait) {
        if (waits.size() < MAX_WRITES) {
            waits.put(clock, wait);
        }
    }

    /** Returns a register's last write up to and at a clock. */
    Write lastWrite(int register, long clock) {
        for (int i = writes.size() - 1; i >= 0; i--) {
            Write write = writes.get(i);
            if (write.clock <= clock && write.register() == register) {
                return write;
            }
        }
        return before[register / 2];
    }

    /** Returns the field's first write to the same register after another. */
    @Nullable
    Write writeAfter(Write earlier) {
        for (Write write : writes) {
            if (write.clock > earlier.clock && write.register() == earlier.register()) {
                return write;
            }
        }
        return null;
    }
}
