package io.github.ocs4j.machine.standin.exec;

import static io.github.ocs4j.machine.standin.exec.Layout.LN_NAME;
import static io.github.ocs4j.machine.standin.exec.Layout.LN_PRED;
import static io.github.ocs4j.machine.standin.exec.Layout.LN_PRI;
import static io.github.ocs4j.machine.standin.exec.Library.EXEC;

import java.util.ArrayList;
import java.util.List;

/** Exec's doubly linked lists, in the machine's memory, where programs expect to find them. */
public final class Lists {
    /** A walk that is longer than this is going round in circles. */
    public static final int MAX_NODES = 1 << 18;

    private static final int LH_TAIL = 4;
    private static final int LH_TAIL_PRED = 8;

    private final Guest g;

    Lists(Guest guest, Calls calls) {
        g = guest;
        calls.procedure(EXEC, -234, () -> insert(g.a(2) == 0 ? g.a(0) : g.a(2), g.a(1))); // Insert
        calls.procedure(EXEC, -240, () -> insert(g.a(0), g.a(1))); // AddHead
        calls.procedure(EXEC, -246, () -> addTail(g.a(0), g.a(1)));
        calls.procedure(EXEC, -252, () -> remove(g.a(1)));
        calls.function(EXEC, -258, () -> remHead(g.a(0)));
        calls.function(EXEC, -264, () -> remTail(g.a(0)));
        calls.procedure(EXEC, -270, () -> enqueue(g.a(0), g.a(1)));
    }

    public void init(int list) {
        g.set32(list, list + LH_TAIL);
        g.set32(list + LH_TAIL, 0);
        g.set32(list + LH_TAIL_PRED, list);
    }

    /** Returns the first node, or 0. */
    public int head(int list) {
        int node = g.get32(list);
        return g.get32(node) == 0 ? 0 : node;
    }

    public List<Integer> nodes(int list) {
        List<Integer> nodes = new ArrayList<>();
        for (int node = head(list); node != 0; node = head(node)) {
            if (nodes.size() == MAX_NODES) {
                throw g.crash("a list of the system has been overwritten");
            }
            nodes.add(node);
        }
        return nodes;
    }

    public void addTail(int list, int node) {
        insert(g.get32(list + LH_TAIL_PRED), node);
    }

    /** Adds a node behind all that have at least its priority. */
    void enqueue(int list, int node) {
        int before = list;
        for (int other : nodes(list)) {
            if ((byte) g.get8(other + LN_PRI) < (byte) g.get8(node + LN_PRI)) {
                break;
            }
            before = other;
        }
        insert(before, node);
    }

    public void remove(int node) {
        g.set32(g.get32(node + LN_PRED), g.get32(node));
        g.set32(g.get32(node) + LN_PRED, g.get32(node + LN_PRED));
    }

    /** Removes a node only if a list has it. */
    public void removeFrom(int list, int node) {
        if (nodes(list).contains(node)) {
            remove(node);
        }
    }

    public int remHead(int list) {
        int node = head(list);
        if (node != 0) {
            remove(node);
        }
        return node;
    }

    public int findName(int list, String name) {
        for (int node : nodes(list)) {
            if (g.string(g.get32(node + LN_NAME)).equals(name)) {
                return node;
            }
        }
        return 0;
    }

    private int remTail(int list) {
        int node = g.get32(list + LH_TAIL_PRED);
        return head(list) == 0 ? 0 : remHead(g.get32(node + LN_PRED));
    }

    private void insert(int before, int node) {
        int after = g.get32(before);
        g.set32(node, after);
        g.set32(node + LN_PRED, before);
        g.set32(after + LN_PRED, node);
        g.set32(before, node);
    }
}
