package io.github.ocs4j.gels;

/** A Copper list in chip RAM that MrgCop made. The next MrgCop of its View may reuse it. */
public final class CprList {
    final CopperBuffers owner;
    int start;
    int count;

    CprList(CopperBuffers owner) {
        this.owner = owner;
    }

    /** Returns the address of the first instruction. */
    public int start() {
        return start;
    }

    /** Returns the number of instructions, with the closing WAIT. */
    public int count() {
        return count;
    }
}
