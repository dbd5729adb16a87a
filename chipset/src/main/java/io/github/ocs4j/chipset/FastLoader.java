package io.github.ocs4j.chipset;

import io.github.ocs4j.chipset.paula.Paula;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.Register;
import java.util.function.LongSupplier;

/** Stores the words of a hurried disk read as each line starts, as the host's writes. */
final class FastLoader implements BeamListener {
    /** The disk itself gives two. */
    private static final int WORDS_A_LINE = 64;

    private final Chipset chips;
    private final Paula paula;
    private final LongSupplier paulaClock;

    FastLoader(Chipset chips, Paula paula, LongSupplier paulaClock) {
        this.chips = chips;
        this.paula = paula;
        this.paulaClock = paulaClock;
    }

    @Override
    public void onLine(long clock, int line) {
        int word = paula.hurriedDiskWord(paulaClock.getAsLong());
        if (word < 0) {
            return;
        }
        chips.catchUp();
        int pointer =
                chips.inspect().peek(Register.DSKPTH) << 16 | chips.inspect().peek(Register.DSKPTL);
        for (int stored = 1; word >= 0; stored++) {
            chips.writeWord(pointer & (chips.chipRamSize() - 2), word);
            pointer += 2;
            word = stored < WORDS_A_LINE ? paula.hurriedDiskWord(clock) : -1;
        }
        chips.writePointer(Register.DSKPTH, pointer & (chips.chipRamSize() - 2));
    }
}
