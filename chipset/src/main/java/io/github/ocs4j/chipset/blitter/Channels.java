package io.github.ocs4j.chipset.blitter;

import io.github.ocs4j.chipset.bus.Bus;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/** The blitter's registers, and the data path from channels A, B and C to D. */
final class Channels implements Stateful {
    static final int USEA = 0x800;
    static final int USEB = 0x400;
    static final int USEC = 0x200;
    static final int USED = 0x100;
    static final int LINE = 0x01;
    private static final int DESC = 0x02;
    private static final int FCI = 0x04;
    private static final int IFE = 0x08;
    private static final int EFE = 0x10;

    final Minterm minterm = new Minterm();

    int con0;
    int con1;
    int firstMask;
    int lastMask;
    int aPointer;
    int bPointer;
    int cPointer;
    int dPointer;
    int aModulo;
    int bModulo;
    int cModulo;
    int dModulo;
    int aData;
    int bData;
    int cData;
    int aOld;
    int bOld;
    int bHold;
    int dHold;

    /** The fill carry. */
    int carry;

    /** Every result of this blit ORed together. BZERO is clear at power-on, as in WinUAE. */
    int resultBits = 1;

    /** The adder hears of a change of direction a colour clock after the shifters do. */
    int addressDirection = 1;

    // Decoded from BLTCON0 and BLTCON1.
    int direction = 1;
    int aRotation;
    int bRotation;
    boolean fills;
    private int keptEdges;

    boolean uses(int channel) {
        return (con0 & channel) != 0;
    }

    boolean isLine() {
        return (con1 & LINE) != 0;
    }

    /** Returns whether every further word of an area blit must be zero, as in a clear. */
    boolean givesOnlyZeros() {
        boolean constant = !uses(USEA | USEB | USEC) && (aData | aOld) == 0;
        return !isLine()
                && !fills
                && dHold == 0
                && ((con0 & 0xFF) == 0 || (constant && minterm.applyToWord(0, bHold, cData) == 0));
    }

    void write(int offset, int value) {
        switch (offset) {
            case Offsets.BLTCON0 -> {
                con0 = value;
                decode();
            }
            case Offsets.BLTCON1 -> {
                con1 = value;
                decode();
            }
            case Offsets.BLTAFWM -> firstMask = value;
            case Offsets.BLTALWM -> lastMask = value;
            case Offsets.BLTAPTH, Offsets.BLTAPTL -> aPointer = Bus.withHalf(aPointer, offset, value);
            case Offsets.BLTBPTH, Offsets.BLTBPTL -> bPointer = Bus.withHalf(bPointer, offset, value);
            case Offsets.BLTCPTH, Offsets.BLTCPTL -> cPointer = Bus.withHalf(cPointer, offset, value);
            case Offsets.BLTDPTH, Offsets.BLTDPTL -> dPointer = Bus.withHalf(dPointer, offset, value);
            case Offsets.BLTAMOD -> aModulo = (short) value & ~1;
            case Offsets.BLTBMOD -> bModulo = (short) value & ~1;
            case Offsets.BLTCMOD -> cModulo = (short) value & ~1;
            case Offsets.BLTDMOD -> dModulo = (short) value & ~1;
            case Offsets.BLTADAT -> aData = value;
            case Offsets.BLTBDAT -> {
                // B is shifted as it is loaded, so with channel B off a later BSH has no effect.
                bData = value;
                shiftB();
            }
            case Offsets.BLTCDAT -> cData = value;
            default -> {}
        }
    }

    int peek(int offset, int written, Bus bus) {
        return switch (offset) {
            case Offsets.BLTCON0 -> con0;
            case Offsets.BLTCON1 -> con1;
            case Offsets.BLTAPTH, Offsets.BLTAPTL -> bus.half(aPointer, offset);
            case Offsets.BLTBPTH, Offsets.BLTBPTL -> bus.half(bPointer, offset);
            case Offsets.BLTCPTH, Offsets.BLTCPTL -> bus.half(cPointer, offset);
            case Offsets.BLTDPTH, Offsets.BLTDPTL -> bus.half(dPointer, offset);
            case Offsets.BLTADAT -> aData;
            case Offsets.BLTBDAT -> bData;
            case Offsets.BLTCDAT -> cData;
            default -> written;
        };
    }

    void decode() {
        direction = (con1 & DESC) == 0 ? 1 : -1;
        decodeShifts();
        fills = (con1 & (IFE | EFE)) != 0;
        keptEdges = (con1 & EFE) == 0 ? -1 : 0;
        minterm.select(con0);
    }

    void decodeShifts() {
        aRotation = (con0 >> 12) * direction;
        bRotation = (con1 >> 12) * direction;
    }

    /** The barrel shifter: the old word supplies the bits that enter, from either side. */
    static int shift(int old, int word, int rotation) {
        return Integer.rotateRight(old << 16 | word, rotation) & 0xFFFF;
    }

    void shiftB() {
        bHold = shift(bOld, bData, bRotation);
        bOld = bData;
    }

    /** Returns the bits of A that count in a word, which may be a row's first, its last, or both. */
    int aMask(boolean rowStarts, boolean rowEnds) {
        return (rowStarts ? firstMask : 0xFFFF) & (rowEnds ? lastMask : 0xFFFF);
    }

    /** Makes one word of D from the words just fetched. */
    void combine(int mask) {
        int a = aData & mask;
        int d = minterm.applyToWord(shift(aOld, a, aRotation), bHold, cData);
        aOld = a;
        if (fills) {
            d = fill(d);
        }
        dHold = d;
    }

    int fill(int word) {
        return (int) fill(word, 16) & 0xFFFF;
    }

    long fill(long bits, int count) {
        long carries = Minterm.carries(bits, carry);
        carry = (int) (carries >>> (count - 1)) & 1;
        return carries | (bits & keptEdges);
    }

    void startRow() {
        carry = (con1 & FCI) == 0 ? 0 : 1;
    }

    /** Returns how far a pointer moves after a word, which may be the last of its row. */
    int stride(int modulo, boolean rowEnds) {
        return (rowEnds ? 2 + modulo : 2) * addressDirection;
    }

    @Override
    public void state(StateCodec codec) {
        con0 = codec.u16(con0);
        con1 = codec.u16(con1);
        firstMask = codec.u16(firstMask);
        lastMask = codec.u16(lastMask);
        aPointer = codec.i32(aPointer);
        bPointer = codec.i32(bPointer);
        cPointer = codec.i32(cPointer);
        dPointer = codec.i32(dPointer);
        aModulo = (short) codec.u16(aModulo);
        bModulo = (short) codec.u16(bModulo);
        cModulo = (short) codec.u16(cModulo);
        dModulo = (short) codec.u16(dModulo);
        aData = codec.u16(aData);
        bData = codec.u16(bData);
        cData = codec.u16(cData);
        aOld = codec.u16(aOld);
        bOld = codec.u16(bOld);
        bHold = codec.u16(bHold);
        dHold = codec.u16(dHold);
        carry = codec.range(carry, 0, 1);
        resultBits = codec.u16(resultBits);
        decode();
    }
}
