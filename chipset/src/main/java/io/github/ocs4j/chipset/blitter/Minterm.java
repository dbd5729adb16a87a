package io.github.ocs4j.chipset.blitter;

/** The logic function and the fill circuit, without branches. */
final class Minterm {
    // The function as an exclusive-or of products (its algebraic normal form): each is all ones if that term is in it.
    private long one;
    private long termC;
    private long termB;
    private long termBc;
    private long termA;
    private long termAc;
    private long termAb;
    private long termAbc;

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

    long apply(long a, long b, long c) {
        long withoutA = one ^ (c & termC) ^ (b & (termB ^ (c & termBc)));
        long withA = termA ^ (c & termAc) ^ (b & (termAb ^ (c & termAbc)));
        return withoutA ^ (a & withA);
    }

    int applyToWord(int a, int b, int c) {
        return (int) apply(a, b, c) & 0xFFFF;
    }

    /** Returns the fill carry after each bit, from right to left. That is the exclusive fill itself. */
    static long carries(long bits, int carryIn) {
        long parity = bits ^ bits << 1;
        parity ^= parity << 2;
        parity ^= parity << 4;
        parity ^= parity << 8;
        parity ^= parity << 16;
        parity ^= parity << 32;
        return parity ^ -carryIn;
    }
}
