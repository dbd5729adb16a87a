package io.github.ocs4j.gels;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The linked list between two sentinels, and what it has drawn. */
final class GelList {
    private static final VSprite[] NONE = {};

    final VSprite head;
    final VSprite tail;

    /** What stands in each of two bitmaps. The next DrawGList erases the layer of {@link #turn}. */
    final BobLayer[] layers = {new BobLayer(), new BobLayer()};

    int turn;

    /** The stand-ins of removed VSprites, which are freed once erased. */
    final List<StandIn> retiring = new ArrayList<>();

    /** The entries as of the last {@link #collect}. */
    VSprite[] gels = NONE;

    private VSprite[] spare = NONE;
    private final GelsInfo info;
    private int size;

    GelList(GelsInfo info, VSprite head, VSprite tail) {
        this.info = info;
        this.head = head;
        this.tail = tail;
        head.moveTo(Short.MIN_VALUE, Short.MIN_VALUE);
        tail.moveTo(Short.MAX_VALUE, Short.MAX_VALUE);
        head.previous = null;
        head.drawPath = null;
        head.clearPath = null;
        tail.next = null;
        link(head, tail);
    }

    void add(VSprite gel) {
        if (gel == head || gel == tail) {
            throw new GelException("a sentinel of the GEL list cannot be added to it");
        }
        VSprite before = head;
        VSprite after = Objects.requireNonNull(head.next);
        while (after != tail && precedes(after, gel)) {
            before = after;
            after = Objects.requireNonNull(after.next);
        }
        link(before, gel);
        link(gel, after);
        gel.list = info;
        size++;
    }

    void remove(VSprite gel) {
        link(Objects.requireNonNull(gel.previous), Objects.requireNonNull(gel.next));
        gel.next = null;
        gel.previous = null;
        gel.list = null;
        gel.channel = -1;
        size--;
    }

    /** Copies the entries to {@link #gels}, and returns their number. */
    int collect() {
        if (gels.length < size) {
            gels = new VSprite[2 * size];
            spare = new VSprite[size];
        }
        int count = 0;
        for (VSprite gel = head.next; gel != null && gel != tail; gel = gel.next) {
            gels[count++] = gel;
        }
        return count;
    }

    /** A merge sort of our own, since the JDK's allocates. A list that is nearly in order costs little. */
    void sort() {
        int count = collect();
        sort(0, count);
        VSprite before = head;
        for (int i = 0; i < count; i++) {
            link(before, gels[i]);
            before = gels[i];
        }
        link(before, tail);
    }

    private void sort(int from, int to) {
        if (to - from < 2) {
            return;
        }
        int middle = (from + to) >>> 1;
        sort(from, middle);
        sort(middle, to);
        if (!precedes(gels[middle], gels[middle - 1])) {
            return;
        }
        int leftCount = middle - from;
        System.arraycopy(gels, from, spare, 0, leftCount);
        for (int left = 0, right = middle, at = from; left < leftCount; at++) {
            gels[at] = right < to && precedes(gels[right], spare[left]) ? gels[right++] : spare[left++];
        }
    }

    private static boolean precedes(VSprite a, VSprite b) {
        return a.y != b.y ? a.y < b.y : a.x < b.x;
    }

    private static void link(VSprite before, VSprite after) {
        before.next = after;
        after.previous = before;
    }
}
