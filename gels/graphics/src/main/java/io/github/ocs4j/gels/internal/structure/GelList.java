package io.github.ocs4j.gels.internal.structure;

import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.VSprite;
import java.util.Objects;

/** The linked list between two sentinels. */
public final class GelList extends Structure {
    private static final VSprite[] NONE = {};

    public final VSprite head;
    public final VSprite tail;

    /** The entries as of the last {@link #collect}. */
    public VSprite[] gels = NONE;

    private VSprite[] spare = NONE;
    private final GelsInfo info;
    private int size;

    public GelList(GelsInfo info, VSprite head, VSprite tail) {
        super(null);
        this.info = info;
        this.head = head;
        this.tail = tail;
        head.moveTo(Short.MIN_VALUE, Short.MIN_VALUE);
        tail.moveTo(Short.MAX_VALUE, Short.MAX_VALUE);
        links(head).previous = null;
        links(head).drawPath = null;
        links(head).clearPath = null;
        links(tail).next = null;
        link(head, tail);
    }

    /** Returns a GelsInfo's list, which it must have. */
    public static GelList of(GelsInfo info) {
        GelList list = links(info).list;
        if (list == null) {
            throw new GelException("the GelsInfo is not set up: call initGels first");
        }
        return list;
    }

    public void add(VSprite gel) {
        if (gel == head || gel == tail) {
            throw new GelException("a sentinel of the GEL list cannot be added to it");
        }
        VSprite before = head;
        VSprite after = Objects.requireNonNull(links(head).next);
        while (after != tail && precedes(after, gel)) {
            before = after;
            after = Objects.requireNonNull(links(after).next);
        }
        link(before, gel);
        link(gel, after);
        links(gel).list = info;
        size++;
    }

    /** Links a GEL in ahead of the tail, whatever its place. */
    public void append(VSprite gel) {
        link(Objects.requireNonNull(links(tail).previous), gel);
        link(gel, tail);
        links(gel).list = info;
        size++;
    }

    public void remove(VSprite gel) {
        link(Objects.requireNonNull(links(gel).previous), Objects.requireNonNull(links(gel).next));
        links(gel).next = null;
        links(gel).previous = null;
        links(gel).list = null;
        links(gel).channel = -1;
        size--;
    }

    /** Copies the entries to {@link #gels}, and returns their number. */
    public int collect() {
        if (gels.length < size) {
            gels = new VSprite[2 * size];
            spare = new VSprite[size];
        }
        int count = 0;
        for (VSprite gel = links(head).next; gel != null && gel != tail; gel = links(gel).next) {
            gels[count++] = gel;
        }
        return count;
    }

    /** A merge sort of our own, since the JDK's allocates. A list that is nearly in order costs little. */
    public void sort() {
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
        links(before).next = after;
        links(after).previous = before;
    }
}
