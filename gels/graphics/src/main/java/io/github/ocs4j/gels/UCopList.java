package io.github.ocs4j.gels;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.structure.Links;
import io.github.ocs4j.gels.internal.structure.MoveList;

/** A program's own Copper instructions for a ViewPort. The methods are the macros CINIT, CWAIT, CMOVE and CEND. */
public final class UCopList extends CStructure {
    private static final int END_LINE = 10_000;

    private final MoveList moves = Links.moves(this);
    private int position;
    private boolean waited;

    /** Makes an empty list, which grows as needed. */
    public UCopList() {
        super(new MoveList());
    }

    /** Empties the list, to build it anew. */
    public UCopList cinit() {
        moves.clear();
        position = 0;
        waited = false;
        return this;
    }

    /**
     * Waits for a beam position. As on the Copper, one that has passed does not wait.
     *
     * @param v non-interlaced lines from the ViewPort's top, which may be negative
     * @param h colour clocks, 0 to 222
     */
    public UCopList cwait(int v, int h) {
        Check.range("v", v, -512, END_LINE);
        Check.range("h", h, 0, v == END_LINE ? 255 : 222);
        int wanted = MoveList.position(v, h & 0xFE);
        position = waited || moves.size > 0 ? Math.max(position, wanted) : wanted;
        waited = true;
        return this;
    }

    /** Writes a word to a register from COP1LCH up. Before any wait, that happens at the ViewPort's top. */
    public UCopList cmove(Register register, int value) {
        if (register.offset() < Register.COP1LCH.offset()) {
            throw new IllegalArgumentException("a user Copper list cannot write " + register);
        }
        return cmove(register.offset(), value);
    }

    /** Writes a word to a register given by its offset from $DFF000, as a list read from a file has it. */
    public UCopList cmove(int offset, int value) {
        Check.range("offset", offset, Register.COP1LCH.offset(), 0x1FE);
        moves.add(position, offset & ~1, Check.range("value", value, Short.MIN_VALUE, 0xFFFF), null);
        return this;
    }

    /** Ends the list: nothing added later is ever reached. */
    public UCopList cend() {
        return cwait(END_LINE, 255);
    }
}
