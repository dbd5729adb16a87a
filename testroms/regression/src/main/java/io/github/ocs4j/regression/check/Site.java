package io.github.ocs4j.regression.check;

import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.SlotOwner;
import org.jspecify.annotations.Nullable;

/**
 * Who made a transfer.
 *
 * @param address the CPU's or the Copper's instruction, or {@link BusEvent#NONE}
 * @param tag the host's tag as text, where there is no address
 * @param author for a Copper MOVE, whoever wrote its value into the list
 * @param isSystem whether it is not the program's doing
 */
record Site(
        SlotOwner owner, int address, String tag, @Nullable Site author, boolean isSystem) {
    static final Site SYSTEM = new Site(SlotOwner.HOST, BusEvent.NONE, "", null, true);
    static final Site UNKNOWN = new Site(SlotOwner.HOST, BusEvent.NONE, "", null, false);

    /** Returns whom to blame for the value that was written. */
    Site valueSource() {
        return author == null || author.isSystem || isSystem ? this : author;
    }

    Site withoutAuthor() {
        return author == null ? this : new Site(owner, address, tag, null, isSystem);
    }
}
