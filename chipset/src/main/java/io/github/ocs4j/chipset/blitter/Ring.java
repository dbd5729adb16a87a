package io.github.ocs4j.chipset.blitter;

/**
 * The shift register that paces the blitter. A token goes round it once for each word, a stage each cycle:
 *
 * <pre>
 *   +-> A -+-> B -+-> X -+-> Y -+-> out        B is passed by unless channel B is on
 *   |      +------+      +------+    |         Y is passed by unless C and D are both on, or D fills
 *   +--------------------------------+
 * </pre>
 *
 * <p>Nothing keeps the number of tokens at one. A stage is switched at once, but the way round it a cycle later. So
 * taking a stage out can lose the token, and the blit freezes; bringing one in can make two. docs/timing.md has the
 * cases, as traced from WinUAE.
 */
final class Ring {
    static final int A = 1;
    static final int B = 2;
    static final int X = 4;
    static final int Y = 8;

    /** The stages that hold a token. */
    int tokens;

    /** Which of B and Y are in the ring, and which were in the last cycle. */
    int stages;

    int usedStages;

    /** The stages whose channels are on: A, B, and X for C. */
    int fetchingStages;

    void select(Channels c) {
        boolean needsY = !c.isLine() && c.uses(Channels.USED) && (c.uses(Channels.USEC) || c.fills);
        stages = (c.uses(Channels.USEB) ? B : 0) | (needsY ? Y : 0);
        fetchingStages = (c.con0 >> 11 & A) | (c.con0 >> 9 & B) | (c.con0 >> 7 & X);
    }

    boolean uses(int stage) {
        return (stages & stage) != 0;
    }

    /** Moves every token on, and returns whether one came out. It is for the caller to feed that back. */
    boolean shift() {
        int entering = (tokens & (A | X)) << 1;
        int moved = (entering & stages) | ((entering & ~usedStages) | (tokens & stages)) << 1;
        usedStages = stages;
        tokens = moved & (B | X | Y);
        return moved > tokens;
    }

    int length() {
        return 2 + Integer.bitCount(stages);
    }

    /** Returns the cycles that a lone token has had in this round. */
    int position() {
        return Integer.bitCount((A | X | stages) & (tokens - 1));
    }
}
