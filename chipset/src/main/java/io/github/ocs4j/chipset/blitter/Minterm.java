package io.github.ocs4j.chipset.blitter;

/** The logic function and the fill circuit, without branches. */
final class Minterm {
    // The function as an exclusive-or of products (its algebraic normal form): each is all ones if that term is in it.
    private int one;
    private int termC;
    private int termB;
    private int termBc;
    private int termA;
    private int termAc;
    private int termAb;
    private int termAbc;

    /** Takes LF7 to LF0, the truth table indexed by ABC. */
    void select(int truthTable) {
        int terms = truthTable & 0xFF;
        terms ^= terms << 1 & 0xAA;
        terms ^= terms << 2 & 0xCC;
        terms ^= terms << 4 & 0xF0;
        one = -(terms & 1);
        termC = -(terms >> 1 & 1);
        termB = -(terms >> 2 & 1);
        termBc = -(terms >> 3 & 1);
        termA = -(terms >> 4 & 1);
        termAc = -(terms >> 5 & 1);
        termAb = -(terms >> 6 & 1);
        termAbc = -(terms >> 7 & 1);
    }

    int apply(int a, int b, int c) {
        int withoutA = one ^ (c & termC) ^ (b & (termB ^ (c & termBc)));
        int withA = termA ^ (c & termAc) ^ (b & (termAb ^ (c & termAbc)));
        return (withoutA ^ (a & withA)) & 0xFFFF;
    }

    /** Returns the fill carry after each bit, from right to left. That is the exclusive fill itself. */
    static int carries(int word, int carryIn) {
        int parity = word ^ word << 1;
        parity ^= parity << 2;
        parity ^= parity << 4;
        parity ^= parity << 8;
        return (parity ^ -carryIn) & 0xFFFF;
    }
}
