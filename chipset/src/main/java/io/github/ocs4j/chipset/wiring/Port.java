package io.github.ocs4j.chipset.wiring;

import io.github.ocs4j.chipset.bus.Offsets;

/** Who listens to a register's offset. */
public enum Port {
    NOBODY,
    COLOUR,
    /** BPLCON1, BPLCON2 and CLXCON, which only Denise hears. */
    DENISE,
    /** BPLCON0, DIWSTRT and DIWSTOP, which Denise and Agnus both hear. */
    DISPLAY,
    FETCH_WINDOW,
    /** The modulos and the pointers of fixed DMA. */
    POINTER,
    PLANE_DATA,
    SPRITE,
    BLITTER,
    BLITTER_START,
    COPPER,
    COPPER_JUMP,
    DMA_CONTROL,
    BEAM,
    COUNTERS,
    PAULA;

    /** The bits of the blitter's two ports. */
    public static final int BLITTERS = BLITTER.bit() | BLITTER_START.bit();

    private static final Port[] AT = new Port[256];

    static {
        NOBODY.listen(0, Offsets.NOOP);
        PAULA.listen(Offsets.DSKLEN, Offsets.POTGO);
        PAULA.listen(Offsets.DSKSYNC, Offsets.BPL1PTH - 2);
        POINTER.listen(Offsets.DSKPTH, Offsets.DSKPTL);
        BEAM.listen(Offsets.VPOSW, Offsets.VHPOSW);
        COPPER.listen(Offsets.COPCON, Offsets.COPCON);
        COUNTERS.listen(Offsets.JOYTEST, Offsets.JOYTEST);
        BLITTER.listen(Offsets.BLTCON0, Offsets.BLTADAT);
        BLITTER_START.listen(Offsets.BLTSIZE, Offsets.BLTSIZE);
        COPPER.listen(Offsets.COP1LCH, Offsets.COP2LCL);
        COPPER_JUMP.listen(Offsets.COPJMP1, Offsets.COPJMP2);
        NOBODY.listen(Offsets.COPINS, Offsets.COPINS);
        DISPLAY.listen(Offsets.DIWSTRT, Offsets.DIWSTOP);
        FETCH_WINDOW.listen(Offsets.DDFSTRT, Offsets.DDFSTOP);
        DMA_CONTROL.listen(Offsets.DMACON, Offsets.DMACON);
        DENISE.listen(Offsets.CLXCON, Offsets.CLXCON);
        for (int location = Offsets.AUD0LCH; location < Offsets.BPL1PTH; location += 16) {
            POINTER.listen(location, location + 2);
        }
        POINTER.listen(Offsets.BPL1PTH, Offsets.BPL6PTL);
        DISPLAY.listen(Offsets.BPLCON0, Offsets.BPLCON0);
        DENISE.listen(Offsets.BPLCON1, Offsets.BPLCON2);
        POINTER.listen(Offsets.BPL1MOD, Offsets.BPL2MOD);
        PLANE_DATA.listen(Offsets.BPL1DAT, Offsets.BPL6DAT);
        POINTER.listen(Offsets.SPR0PTH, Offsets.SPR0POS - 2);
        SPRITE.listen(Offsets.SPR0POS, Offsets.COLOR00 - 2);
        COLOUR.listen(Offsets.COLOR00, Offsets.COLOR31);
    }

    public static Port at(int offset) {
        return AT[offset >> 1 & 0xFF];
    }

    public int bit() {
        return 1 << ordinal();
    }

    private void listen(int first, int last) {
        for (int offset = first; offset <= last; offset += 2) {
            AT[offset >> 1] = this;
        }
    }
}
