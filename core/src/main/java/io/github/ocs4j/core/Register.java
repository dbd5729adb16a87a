package io.github.ocs4j.core;

import org.jspecify.annotations.Nullable;

/** The OCS custom registers, by the Hardware Reference Manual's names. */
public enum Register {
    /** Blitter destination data, on the bus only. */
    BLTDDAT(0x000),
    /** DMA control and blitter status. */
    DMACONR(0x002),
    /** Long frame flag, chip identity and line bit 8. */
    VPOSR(0x004),
    /** Line and slot of the beam. */
    VHPOSR(0x006),
    /** Disk data, on the bus only. */
    DSKDATR(0x008),
    /** Counters of port 0. */
    JOY0DAT(0x00A),
    /** Counters of port 1. */
    JOY1DAT(0x00C),
    /** Collisions; reading clears it. */
    CLXDAT(0x00E),
    /** Audio, disk and UART control. */
    ADKCONR(0x010),
    /** Pot counters of port 0. */
    POT0DAT(0x012),
    /** Pot counters of port 1. */
    POT1DAT(0x014),
    /** Pot pin levels. */
    POTGOR(0x016),
    /** Serial data and status. */
    SERDATR(0x018),
    /** Disk byte and status. */
    DSKBYTR(0x01A),
    /** Enabled interrupts. */
    INTENAR(0x01C),
    /** Requested interrupts. */
    INTREQR(0x01E),
    /** Disk pointer, high word. */
    DSKPTH(0x020),
    /** Disk pointer, low word. */
    DSKPTL(0x022),
    /** Disk transfer length. */
    DSKLEN(0x024),
    /** Disk data to write. */
    DSKDAT(0x026),
    /** Refresh pointer. */
    REFPTR(0x028),
    /** Sets the long frame flag and line bit 8. */
    VPOSW(0x02A),
    /** Sets the line and slot. */
    VHPOSW(0x02C),
    /** The Copper danger bit. */
    COPCON(0x02E),
    /** Serial data to send. */
    SERDAT(0x030),
    /** Serial period. */
    SERPER(0x032),
    /** Pot pin control and start. */
    POTGO(0x034),
    /** Sets all four mouse counters. */
    JOYTEST(0x036),
    /** Line strobe during equalisation. */
    STREQU(0x038),
    /** Line strobe during vertical blank. */
    STRVBL(0x03A),
    /** Line strobe. */
    STRHOR(0x03C),
    /** Long line strobe. */
    STRLONG(0x03E),
    /** A shift, channels and minterm. */
    BLTCON0(0x040),
    /** B shift, fill, direction and line mode. */
    BLTCON1(0x042),
    /** First word mask of A. */
    BLTAFWM(0x044),
    /** Last word mask of A. */
    BLTALWM(0x046),
    /** Blitter C pointer, high word. */
    BLTCPTH(0x048),
    /** Blitter C pointer, low word. */
    BLTCPTL(0x04A),
    /** Blitter B pointer, high word. */
    BLTBPTH(0x04C),
    /** Blitter B pointer, low word. */
    BLTBPTL(0x04E),
    /** Blitter A pointer, high word. */
    BLTAPTH(0x050),
    /** Blitter A pointer, low word. */
    BLTAPTL(0x052),
    /** Blitter D pointer, high word. */
    BLTDPTH(0x054),
    /** Blitter D pointer, low word. */
    BLTDPTL(0x056),
    /** Rows and words; starts the blit. */
    BLTSIZE(0x058),
    /** Blitter C modulo. */
    BLTCMOD(0x060),
    /** Blitter B modulo. */
    BLTBMOD(0x062),
    /** Blitter A modulo. */
    BLTAMOD(0x064),
    /** Blitter D modulo. */
    BLTDMOD(0x066),
    /** Blitter C data. */
    BLTCDAT(0x070),
    /** Blitter B data. */
    BLTBDAT(0x072),
    /** Blitter A data. */
    BLTADAT(0x074),
    /** Disk sync word. */
    DSKSYNC(0x07E),
    /** First Copper list, high word. */
    COP1LCH(0x080),
    /** First Copper list, low word. */
    COP1LCL(0x082),
    /** Second Copper list, high word. */
    COP2LCH(0x084),
    /** Second Copper list, low word. */
    COP2LCL(0x086),
    /** Restarts the Copper at its first list. */
    COPJMP1(0x088),
    /** Restarts the Copper at its second list. */
    COPJMP2(0x08A),
    /** Copper instruction, on the bus only. */
    COPINS(0x08C),
    /** Top left corner of the display window. */
    DIWSTRT(0x08E),
    /** Bottom right corner of the display window. */
    DIWSTOP(0x090),
    /** Start of bitplane fetching. */
    DDFSTRT(0x092),
    /** End of bitplane fetching. */
    DDFSTOP(0x094),
    /** Sets or clears {@link Dma} bits. */
    DMACON(0x096),
    /** Collision control. */
    CLXCON(0x098),
    /** Enables or disables {@link Interrupt} bits. */
    INTENA(0x09A),
    /** Requests or clears {@link Interrupt} bits. */
    INTREQ(0x09C),
    /** Sets or clears audio, disk and UART control bits. */
    ADKCON(0x09E),
    /** Audio 0 location, high word. */
    AUD0LCH(0x0A0),
    /** Audio 0 location, low word. */
    AUD0LCL(0x0A2),
    /** Audio 0 length. */
    AUD0LEN(0x0A4),
    /** Audio 0 period. */
    AUD0PER(0x0A6),
    /** Audio 0 volume. */
    AUD0VOL(0x0A8),
    /** Audio 0 data. */
    AUD0DAT(0x0AA),
    /** Audio 1 location, high word. */
    AUD1LCH(0x0B0),
    /** Audio 1 location, low word. */
    AUD1LCL(0x0B2),
    /** Audio 1 length. */
    AUD1LEN(0x0B4),
    /** Audio 1 period. */
    AUD1PER(0x0B6),
    /** Audio 1 volume. */
    AUD1VOL(0x0B8),
    /** Audio 1 data. */
    AUD1DAT(0x0BA),
    /** Audio 2 location, high word. */
    AUD2LCH(0x0C0),
    /** Audio 2 location, low word. */
    AUD2LCL(0x0C2),
    /** Audio 2 length. */
    AUD2LEN(0x0C4),
    /** Audio 2 period. */
    AUD2PER(0x0C6),
    /** Audio 2 volume. */
    AUD2VOL(0x0C8),
    /** Audio 2 data. */
    AUD2DAT(0x0CA),
    /** Audio 3 location, high word. */
    AUD3LCH(0x0D0),
    /** Audio 3 location, low word. */
    AUD3LCL(0x0D2),
    /** Audio 3 length. */
    AUD3LEN(0x0D4),
    /** Audio 3 period. */
    AUD3PER(0x0D6),
    /** Audio 3 volume. */
    AUD3VOL(0x0D8),
    /** Audio 3 data. */
    AUD3DAT(0x0DA),
    /** Plane 1 pointer, high word. */
    BPL1PTH(0x0E0),
    /** Plane 1 pointer, low word. */
    BPL1PTL(0x0E2),
    /** Plane 2 pointer, high word. */
    BPL2PTH(0x0E4),
    /** Plane 2 pointer, low word. */
    BPL2PTL(0x0E6),
    /** Plane 3 pointer, high word. */
    BPL3PTH(0x0E8),
    /** Plane 3 pointer, low word. */
    BPL3PTL(0x0EA),
    /** Plane 4 pointer, high word. */
    BPL4PTH(0x0EC),
    /** Plane 4 pointer, low word. */
    BPL4PTL(0x0EE),
    /** Plane 5 pointer, high word. */
    BPL5PTH(0x0F0),
    /** Plane 5 pointer, low word. */
    BPL5PTL(0x0F2),
    /** Plane 6 pointer, high word. */
    BPL6PTH(0x0F4),
    /** Plane 6 pointer, low word. */
    BPL6PTL(0x0F6),
    /** Resolution, depth and display mode. */
    BPLCON0(0x100),
    /** Scroll delays. */
    BPLCON1(0x102),
    /** Priorities. */
    BPLCON2(0x104),
    /** Modulo of the odd planes. */
    BPL1MOD(0x108),
    /** Modulo of the even planes. */
    BPL2MOD(0x10A),
    /** Plane 1 data. */
    BPL1DAT(0x110),
    /** Plane 2 data. */
    BPL2DAT(0x112),
    /** Plane 3 data. */
    BPL3DAT(0x114),
    /** Plane 4 data. */
    BPL4DAT(0x116),
    /** Plane 5 data. */
    BPL5DAT(0x118),
    /** Plane 6 data. */
    BPL6DAT(0x11A),
    /** Sprite 0 pointer, high word. */
    SPR0PTH(0x120),
    /** Sprite 0 pointer, low word. */
    SPR0PTL(0x122),
    /** Sprite 1 pointer, high word. */
    SPR1PTH(0x124),
    /** Sprite 1 pointer, low word. */
    SPR1PTL(0x126),
    /** Sprite 2 pointer, high word. */
    SPR2PTH(0x128),
    /** Sprite 2 pointer, low word. */
    SPR2PTL(0x12A),
    /** Sprite 3 pointer, high word. */
    SPR3PTH(0x12C),
    /** Sprite 3 pointer, low word. */
    SPR3PTL(0x12E),
    /** Sprite 4 pointer, high word. */
    SPR4PTH(0x130),
    /** Sprite 4 pointer, low word. */
    SPR4PTL(0x132),
    /** Sprite 5 pointer, high word. */
    SPR5PTH(0x134),
    /** Sprite 5 pointer, low word. */
    SPR5PTL(0x136),
    /** Sprite 6 pointer, high word. */
    SPR6PTH(0x138),
    /** Sprite 6 pointer, low word. */
    SPR6PTL(0x13A),
    /** Sprite 7 pointer, high word. */
    SPR7PTH(0x13C),
    /** Sprite 7 pointer, low word. */
    SPR7PTL(0x13E),
    /** Sprite 0 start position. */
    SPR0POS(0x140),
    /** Sprite 0 stop line and control; disarms it. */
    SPR0CTL(0x142),
    /** Sprite 0 low colour bits; arms it. */
    SPR0DATA(0x144),
    /** Sprite 0 high colour bits. */
    SPR0DATB(0x146),
    /** Sprite 1 start position. */
    SPR1POS(0x148),
    /** Sprite 1 stop line and control; disarms it. */
    SPR1CTL(0x14A),
    /** Sprite 1 low colour bits; arms it. */
    SPR1DATA(0x14C),
    /** Sprite 1 high colour bits. */
    SPR1DATB(0x14E),
    /** Sprite 2 start position. */
    SPR2POS(0x150),
    /** Sprite 2 stop line and control; disarms it. */
    SPR2CTL(0x152),
    /** Sprite 2 low colour bits; arms it. */
    SPR2DATA(0x154),
    /** Sprite 2 high colour bits. */
    SPR2DATB(0x156),
    /** Sprite 3 start position. */
    SPR3POS(0x158),
    /** Sprite 3 stop line and control; disarms it. */
    SPR3CTL(0x15A),
    /** Sprite 3 low colour bits; arms it. */
    SPR3DATA(0x15C),
    /** Sprite 3 high colour bits. */
    SPR3DATB(0x15E),
    /** Sprite 4 start position. */
    SPR4POS(0x160),
    /** Sprite 4 stop line and control; disarms it. */
    SPR4CTL(0x162),
    /** Sprite 4 low colour bits; arms it. */
    SPR4DATA(0x164),
    /** Sprite 4 high colour bits. */
    SPR4DATB(0x166),
    /** Sprite 5 start position. */
    SPR5POS(0x168),
    /** Sprite 5 stop line and control; disarms it. */
    SPR5CTL(0x16A),
    /** Sprite 5 low colour bits; arms it. */
    SPR5DATA(0x16C),
    /** Sprite 5 high colour bits. */
    SPR5DATB(0x16E),
    /** Sprite 6 start position. */
    SPR6POS(0x170),
    /** Sprite 6 stop line and control; disarms it. */
    SPR6CTL(0x172),
    /** Sprite 6 low colour bits; arms it. */
    SPR6DATA(0x174),
    /** Sprite 6 high colour bits. */
    SPR6DATB(0x176),
    /** Sprite 7 start position. */
    SPR7POS(0x178),
    /** Sprite 7 stop line and control; disarms it. */
    SPR7CTL(0x17A),
    /** Sprite 7 low colour bits; arms it. */
    SPR7DATA(0x17C),
    /** Sprite 7 high colour bits. */
    SPR7DATB(0x17E),
    /** Colour 0. */
    COLOR00(0x180),
    /** Colour 1. */
    COLOR01(0x182),
    /** Colour 2. */
    COLOR02(0x184),
    /** Colour 3. */
    COLOR03(0x186),
    /** Colour 4. */
    COLOR04(0x188),
    /** Colour 5. */
    COLOR05(0x18A),
    /** Colour 6. */
    COLOR06(0x18C),
    /** Colour 7. */
    COLOR07(0x18E),
    /** Colour 8. */
    COLOR08(0x190),
    /** Colour 9. */
    COLOR09(0x192),
    /** Colour 10. */
    COLOR10(0x194),
    /** Colour 11. */
    COLOR11(0x196),
    /** Colour 12. */
    COLOR12(0x198),
    /** Colour 13. */
    COLOR13(0x19A),
    /** Colour 14. */
    COLOR14(0x19C),
    /** Colour 15. */
    COLOR15(0x19E),
    /** Colour 16. */
    COLOR16(0x1A0),
    /** Colour 17. */
    COLOR17(0x1A2),
    /** Colour 18. */
    COLOR18(0x1A4),
    /** Colour 19. */
    COLOR19(0x1A6),
    /** Colour 20. */
    COLOR20(0x1A8),
    /** Colour 21. */
    COLOR21(0x1AA),
    /** Colour 22. */
    COLOR22(0x1AC),
    /** Colour 23. */
    COLOR23(0x1AE),
    /** Colour 24. */
    COLOR24(0x1B0),
    /** Colour 25. */
    COLOR25(0x1B2),
    /** Colour 26. */
    COLOR26(0x1B4),
    /** Colour 27. */
    COLOR27(0x1B6),
    /** Colour 28. */
    COLOR28(0x1B8),
    /** Colour 29. */
    COLOR29(0x1BA),
    /** Colour 30. */
    COLOR30(0x1BC),
    /** Colour 31. */
    COLOR31(0x1BE),
    /** No register: a write does nothing. */
    NOOP(0x1FE);

    /** Where a 68000 finds offset 0. */
    public static final int BASE = 0xDFF000;

    private static final @Nullable Register[] BY_WORD = new Register[256];

    static {
        for (Register register : values()) {
            BY_WORD[register.offset >> 1] = register;
        }
    }

    private final int offset;

    Register(int offset) {
        this.offset = offset;
    }

    /** Returns the byte offset from {@link #BASE}. */
    public int offset() {
        return offset;
    }

    /** Returns whether this is read; every other register is write-only. */
    public boolean isReadable() {
        return offset <= INTREQR.offset;
    }

    /** Returns the low word of the pointer whose high word this is. */
    public Register low() {
        if (!name().endsWith("PTH") && !name().endsWith("LCH")) {
            throw new IllegalArgumentException("register " + this + " is not the high word of a pointer");
        }
        return nth(this, 2, "word", 1, 2);
    }

    /** Returns the register at an even offset from 0 to $1FE, or null where OCS has none. */
    public static @Nullable Register at(int offset) {
        if ((offset & ~0x1FE) != 0) {
            throw new IllegalArgumentException("offset must be even and from 0 to $1FE, not " + offset);
        }
        return BY_WORD[offset >> 1];
    }

    /** Returns COLORnn, for 0 to 31. */
    public static Register color(int index) {
        return nth(COLOR00, 2, "index", index, 32);
    }

    /** Returns BPLxPTH; plane 0 is BPL1PTH. */
    public static Register bplPt(int plane) {
        return nth(BPL1PTH, 4, "plane", plane, 6);
    }

    /** Returns BPLxDAT; plane 0 is BPL1DAT. */
    public static Register bplDat(int plane) {
        return nth(BPL1DAT, 2, "plane", plane, 6);
    }

    /** Returns SPRxPTH, for 0 to 7. */
    public static Register sprPt(int sprite) {
        return nth(SPR0PTH, 4, "sprite", sprite, 8);
    }

    /** Returns SPRxPOS, for 0 to 7. */
    public static Register sprPos(int sprite) {
        return nth(SPR0POS, 8, "sprite", sprite, 8);
    }

    /** Returns SPRxCTL, for 0 to 7. */
    public static Register sprCtl(int sprite) {
        return nth(SPR0CTL, 8, "sprite", sprite, 8);
    }

    /** Returns SPRxDATA, for 0 to 7. */
    public static Register sprDatA(int sprite) {
        return nth(SPR0DATA, 8, "sprite", sprite, 8);
    }

    /** Returns SPRxDATB, for 0 to 7. */
    public static Register sprDatB(int sprite) {
        return nth(SPR0DATB, 8, "sprite", sprite, 8);
    }

    private static Register nth(Register first, int stride, String name, int index, int count) {
        Register register = index >= 0 && index < count ? at(first.offset + stride * index) : null;
        if (register == null) {
            throw new IllegalArgumentException(name + " must be from 0 to " + (count - 1) + ", not " + index);
        }
        return register;
    }
}
