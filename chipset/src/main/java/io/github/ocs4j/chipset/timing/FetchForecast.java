package io.github.ocs4j.chipset.timing;

import io.github.ocs4j.chipset.agnus.FetchSequencer;
import java.util.Arrays;

/** What the fetch sequencer will do in the rest of a line if its inputs stay as they are, found by running it. */
final class FetchForecast {
    /** A slot beyond any line. */
    static final int NO_FETCH = 1000;

    private static final int SLOTS = 256;
    private static final int LAST_WHOLE_UNIT = 0xD8;

    /** The result of each slot's step. */
    final byte[] fetches = new byte[SLOTS];

    /** For each slot, the first from there that fetches. */
    final short[] nextFetches = new short[SLOTS];

    /** The sequencer's progress before each slot. */
    final byte[] progress = new byte[SLOTS];

    /** A bit for each slot that fetches. */
    final long[] slots = new long[4];

    boolean fetchesPlanes;

    /** A bit for each of the first 64 slots that a sprite cannot have. */
    long blocksSprites;

    /** The slots of the last run's whole units. */
    int unitsFrom;

    int unitsTo;

    /** The sequencer's inputs and the line's length. */
    int conditions = -1;

    int from;

    static int conditions(FetchSequencer sequencer, int lineLength) {
        return sequencer.inputs() << 1 | (lineLength & 1);
    }

    boolean holdsFrom(int slot, int wantedConditions, int wantedProgress) {
        return conditions == wantedConditions && slot >= from && progress[slot] == wantedProgress;
    }

    void make(FetchSequencer sequencer, int first, int lineLength) {
        conditions = conditions(sequencer, lineLength);
        from = first;
        Arrays.fill(slots, 0);
        blocksSprites = 0;
        unitsFrom = 0;
        unitsTo = 0;
        for (int slot = first; slot < lineLength; slot++) {
            progress[slot] = (byte) sequencer.progress();
            int fetch = sequencer.step(slot, (lineLength & 1) == 0);
            fetches[slot] = (byte) fetch;
            slots[slot >> 6] |= fetch == 0 ? 0 : 1L << slot;
            blocksSprites |= slot < Long.SIZE && sequencer.blocksSprite(slot) ? 1L << slot : 0;
            if ((slot & 1) == 0 && slot <= LAST_WHOLE_UNIT && sequencer.isStartingUnit()) {
                unitsFrom = slot == unitsTo ? unitsFrom : slot;
                unitsTo = slot + FetchSequencer.UNIT;
            }
        }
        nextFetches[lineLength] = NO_FETCH;
        for (int slot = lineLength - 1; slot >= first; slot--) {
            nextFetches[slot] = fetches[slot] == 0 ? nextFetches[slot + 1] : (short) slot;
        }
        fetchesPlanes = nextFetches[first] != NO_FETCH;
        progress[lineLength] = (byte) sequencer.progress();
        sequencer.setProgress(progress[first]);
    }
}
