package io.github.ocs4j.benchmarks;

/** The kinds of blit that are measured. */
public enum Blit {
    CLEAR(0x0100, 0),
    COPY(0x09F0, 0),
    COOKIE_CUT(0x5FCA, 0x5000),
    FILL(0x09F0, 0x000A),
    /** A horizontal line, in which a pixel counts as a word. */
    LINE(0x0BCA, 0x0051);

    static final int A = 0x20000;
    static final int B = 0x30000;
    static final int D = 0x40000;

    final int con0;
    final int con1;

    Blit(int con0, int con1) {
        this.con0 = con0;
        this.con1 = con1;
    }

    /** A small blit is 3 words by 16 rows, and a large one 40 by 256. A line is 48 or 1,000 pixels long. */
    int width(boolean large) {
        return this == LINE ? 1 : large ? 40 : 3;
    }

    int rows(boolean large) {
        return this == LINE ? (large ? 1000 : 48) : large ? 256 : 16;
    }
}
