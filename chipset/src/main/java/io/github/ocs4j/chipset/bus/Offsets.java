package io.github.ocs4j.chipset.bus;

/** Register offsets as constants, which a switch on the hot path needs and an enum cannot give. */
public final class Offsets {
    public static final int BLTDDAT = 0x000;
    public static final int DMACONR = 0x002;
    public static final int VPOSR = 0x004;
    public static final int VHPOSR = 0x006;
    public static final int DSKDATR = 0x008;
    public static final int JOY0DAT = 0x00A;
    public static final int JOY1DAT = 0x00C;
    public static final int CLXDAT = 0x00E;
    public static final int ADKCONR = 0x010;
    public static final int POT0DAT = 0x012;
    public static final int POT1DAT = 0x014;
    public static final int POTGOR = 0x016;
    public static final int SERDATR = 0x018;
    public static final int DSKBYTR = 0x01A;
    public static final int INTENAR = 0x01C;
    public static final int INTREQR = 0x01E;
    public static final int DSKPTH = 0x020;
    public static final int DSKPTL = 0x022;
    public static final int DSKLEN = 0x024;
    public static final int DSKDAT = 0x026;
    public static final int REFPTR = 0x028;
    public static final int VPOSW = 0x02A;
    public static final int VHPOSW = 0x02C;
    public static final int COPCON = 0x02E;
    public static final int SERDAT = 0x030;
    public static final int SERPER = 0x032;
    public static final int POTGO = 0x034;
    public static final int JOYTEST = 0x036;
    public static final int STRHOR = 0x03C;
    public static final int BLTCON0 = 0x040;
    public static final int BLTCON1 = 0x042;
    public static final int BLTAFWM = 0x044;
    public static final int BLTALWM = 0x046;
    public static final int BLTCPTH = 0x048;
    public static final int BLTCPTL = 0x04A;
    public static final int BLTBPTH = 0x04C;
    public static final int BLTBPTL = 0x04E;
    public static final int BLTAPTH = 0x050;
    public static final int BLTAPTL = 0x052;
    public static final int BLTDPTH = 0x054;
    public static final int BLTDPTL = 0x056;
    public static final int BLTSIZE = 0x058;
    public static final int BLTCMOD = 0x060;
    public static final int BLTBMOD = 0x062;
    public static final int BLTAMOD = 0x064;
    public static final int BLTDMOD = 0x066;
    public static final int BLTCDAT = 0x070;
    public static final int BLTBDAT = 0x072;
    public static final int BLTADAT = 0x074;
    public static final int DSKSYNC = 0x07E;
    public static final int COP1LCH = 0x080;
    public static final int COP1LCL = 0x082;
    public static final int COP2LCH = 0x084;
    public static final int COP2LCL = 0x086;
    public static final int COPJMP1 = 0x088;
    public static final int COPJMP2 = 0x08A;
    public static final int COPINS = 0x08C;
    public static final int DIWSTRT = 0x08E;
    public static final int DIWSTOP = 0x090;
    public static final int DDFSTRT = 0x092;
    public static final int DDFSTOP = 0x094;
    public static final int DMACON = 0x096;
    public static final int CLXCON = 0x098;
    public static final int INTENA = 0x09A;
    public static final int INTREQ = 0x09C;
    public static final int ADKCON = 0x09E;
    public static final int AUD0LCH = 0x0A0;
    public static final int AUD0DAT = 0x0AA;
    public static final int BPL1PTH = 0x0E0;
    public static final int BPL6PTL = 0x0F6;
    public static final int BPLCON0 = 0x100;
    public static final int BPLCON1 = 0x102;
    public static final int BPLCON2 = 0x104;
    public static final int BPL1MOD = 0x108;
    public static final int BPL2MOD = 0x10A;
    public static final int BPL1DAT = 0x110;
    public static final int BPL6DAT = 0x11A;
    public static final int SPR0PTH = 0x120;
    public static final int SPR0POS = 0x140;
    public static final int SPR0CTL = 0x142;
    public static final int SPR0DATA = 0x144;
    public static final int SPR0DATB = 0x146;
    public static final int COLOR00 = 0x180;
    public static final int COLOR31 = 0x1BE;
    public static final int NOOP = 0x1FE;

    /** Stands where a slot moves no word. */
    public static final int NONE = -1;

    private Offsets() {}

    /** Returns the high half of the pointer through which DMA fills or empties a data register, or {@link #NONE}. */
    public static int pointerOf(int data) {
        if (data >= SPR0POS && data < COLOR00) {
            return SPR0PTH + 4 * ((data - SPR0POS) >> 3);
        }
        if (data >= BPL1DAT && data <= BPL6DAT) {
            return BPL1PTH + 2 * (data - BPL1DAT);
        }
        return switch (data) {
            case BLTADAT -> BLTAPTH;
            case BLTBDAT -> BLTBPTH;
            case BLTCDAT -> BLTCPTH;
            case BLTDDAT -> BLTDPTH;
            case DSKDAT, DSKDATR -> DSKPTH;
            default -> NONE;
        };
    }
}
