package io.github.ocs4j.machine.archive;

/**
 * The adaptive Huffman code of LHarc and of DMS's Deep: 256 literals, and then the lengths from 3 to 60. The nodes
 * are kept in rising order of weight, with siblings side by side and the root last.
 */
final class AdaptiveCode {
    private static final int SYMBOLS = 314;
    private static final int ROOT = 2 * SYMBOLS - 2;
    private static final int HEAVIEST = 0x8000;

    private final int[] weight = new int[ROOT + 1];

    /** What each node holds: its first child, or the complement of its symbol. */
    private final int[] content = new int[ROOT + 1];

    private final int[] parent = new int[ROOT + 1];

    AdaptiveCode() {
        for (int symbol = 0; symbol < SYMBOLS; symbol++) {
            weight[symbol] = 1;
            content[symbol] = ~symbol;
        }
        joinLeaves();
    }

    int read(BitReader in) {
        int node = ROOT;
        while (content[node] >= 0) {
            node = content[node] + in.bit();
        }
        int symbol = ~content[node];
        if (weight[ROOT] == HEAVIEST) {
            halve();
            node = 0;
            while (content[node] != ~symbol) {
                node++;
            }
        }
        for (; node != ROOT; node = parent[node]) {
            node = promote(node);
        }
        weight[ROOT]++;
        return symbol;
    }

    /** Adds one to a node, which first changes places with the last of the same weight. Returns its new place. */
    private int promote(int node) {
        int last = node;
        while (weight[last + 1] == weight[node]) {
            last++;
        }
        int displaced = content[last];
        put(last, content[node]);
        put(node, displaced);
        weight[last]++;
        return last;
    }

    private void put(int node, int held) {
        content[node] = held;
        if (held >= 0) {
            parent[held] = node;
            parent[held + 1] = node;
        }
    }

    private void halve() {
        int leaves = 0;
        for (int node = 0; node < ROOT; node++) {
            if (content[node] < 0) {
                weight[leaves] = (weight[node] + 1) / 2;
                content[leaves++] = content[node];
            }
        }
        joinLeaves();
    }

    /** Builds the tree over the leaves at the start. A new node goes behind all that weigh as much. */
    private void joinLeaves() {
        for (int size = SYMBOLS, pair = 0; size <= ROOT; size++, pair += 2) {
            int sum = weight[pair] + weight[pair + 1];
            int at = size;
            for (; weight[at - 1] > sum; at--) {
                weight[at] = weight[at - 1];
                content[at] = content[at - 1];
            }
            weight[at] = sum;
            content[at] = pair;
        }
        for (int node = 0; node <= ROOT; node++) {
            put(node, content[node]);
        }
    }
}
