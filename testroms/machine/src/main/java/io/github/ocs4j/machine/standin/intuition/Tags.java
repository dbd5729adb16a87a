package io.github.ocs4j.machine.standin.intuition;

import io.github.ocs4j.machine.standin.exec.Guest;
import java.util.HashMap;
import java.util.Map;

/** The tags of one family that a call was given, by their distance from the family's first. */
final class Tags {
    private static final int TAG_DONE = 0;
    private static final int TAG_MORE = 2;
    private static final int TAG_SKIP = 3;
    private static final int MAX_ITEMS = 4096;

    private final Map<Integer, Integer> values = new HashMap<>();

    /** Reads lists, any of which may be 0. A later tag overrides an earlier one. */
    Tags(Guest g, int family, int... lists) {
        for (int list : lists) {
            for (int at = list, count = 0; at != 0 && g.get32(at) != TAG_DONE && count < MAX_ITEMS; count++) {
                int tag = g.get32(at);
                int data = g.get32(at + 4);
                values.put(tag - family, data);
                at = tag == TAG_MORE ? data : at + 8 + (tag == TAG_SKIP ? 8 * data : 0);
            }
        }
    }

    boolean has(int tag) {
        return values.containsKey(tag);
    }

    int get(int tag, int otherwise) {
        return values.getOrDefault(tag, otherwise);
    }

    /** Sets or clears a flag as a tag says, if it is there. */
    int flag(int flags, int tag, int flag) {
        return get(tag, flags & flag) != 0 ? flags | flag : flags & ~flag;
    }
}
