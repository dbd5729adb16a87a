package io.github.ocs4j.machine.standin.intuition;

/** Offsets and flags of Intuition's public structures, as the include files have them. */
final class Fields {
    static final int IB_VIEW_LORD = 34;
    static final int IB_ACTIVE_WINDOW = 52;
    static final int IB_ACTIVE_SCREEN = 56;
    static final int IB_FIRST_SCREEN = 60;
    static final int IB_MOUSE_Y = 68;
    static final int IB_MOUSE_X = 70;
    static final int IB_SECONDS = 72;

    static final int SC_NEXT_SCREEN = 0;
    static final int SC_FIRST_WINDOW = 4;
    static final int SC_LEFT_EDGE = 8;
    static final int SC_TOP_EDGE = 10;
    static final int SC_WIDTH = 12;
    static final int SC_HEIGHT = 14;
    static final int SC_MOUSE_Y = 16;
    static final int SC_MOUSE_X = 18;
    static final int SC_FLAGS = 20;
    static final int SC_TITLE = 22;
    static final int SC_DEFAULT_TITLE = 26;
    static final int SC_BAR_HEIGHT = 30;
    static final int SC_FONT = 40;
    static final int SC_VIEW_PORT = 44;
    static final int SC_RAST_PORT = 84;
    static final int SC_BIT_MAP = 184;
    static final int SC_DETAIL_PEN = 330;
    static final int SC_BLOCK_PEN = 331;
    static final int SC_BAR_LAYER = 334;
    static final int SC_SIZE = 346;

    static final int WBENCHSCREEN = 1;
    static final int CUSTOMSCREEN = 15;
    static final int SHOWTITLE = 0x10;
    static final int CUSTOMBITMAP = 0x40;
    static final int SCREENBEHIND = 0x80;
    static final int SCREENQUIET = 0x100;

    static final int WD_NEXT_WINDOW = 0;
    static final int WD_LEFT_EDGE = 4;
    static final int WD_TOP_EDGE = 6;
    static final int WD_WIDTH = 8;
    static final int WD_HEIGHT = 10;
    static final int WD_MOUSE_Y = 12;
    static final int WD_MOUSE_X = 14;
    static final int WD_MIN_WIDTH = 16;
    static final int WD_FLAGS = 24;
    static final int WD_MENU_STRIP = 28;
    static final int WD_TITLE = 32;
    static final int WD_SCREEN = 46;
    static final int WD_RPORT = 50;
    static final int WD_BORDER_LEFT = 54;
    static final int WD_BORDER_TOP = 55;
    static final int WD_BORDER_RIGHT = 56;
    static final int WD_BORDER_BOTTOM = 57;
    static final int WD_FIRST_GADGET = 62;
    static final int WD_POINTER = 74;
    static final int WD_PTR_HEIGHT = 78;
    static final int WD_PTR_WIDTH = 79;
    static final int WD_X_OFFSET = 80;
    static final int WD_Y_OFFSET = 81;
    static final int WD_IDCMP_FLAGS = 82;
    static final int WD_USER_PORT = 86;
    static final int WD_WINDOW_PORT = 90;
    static final int WD_MESSAGE_KEY = 94;
    static final int WD_DETAIL_PEN = 98;
    static final int WD_BLOCK_PEN = 99;
    static final int WD_GZZ_MOUSE_X = 108;
    static final int WD_GZZ_MOUSE_Y = 110;
    static final int WD_GZZ_WIDTH = 112;
    static final int WD_GZZ_HEIGHT = 114;
    static final int WD_LAYER = 124;
    static final int WD_FONT = 128;
    static final int WD_SIZE = 136;

    static final int WFLG_GADGETS = 0x0E;
    static final int WFLG_CLOSEGADGET = 8;
    static final int WFLG_BACKDROP = 0x100;
    static final int WFLG_REPORTMOUSE = 0x200;
    static final int WFLG_GIMMEZEROZERO = 0x400;
    static final int WFLG_BORDERLESS = 0x800;
    static final int WFLG_ACTIVATE = 0x1000;
    static final int WFLG_WINDOWACTIVE = 0x2000;
    static final int WFLG_RMBTRAP = 0x10000;

    static final int IDCMP_MOUSEBUTTONS = 8;
    static final int IDCMP_MOUSEMOVE = 0x10;
    static final int IDCMP_CLOSEWINDOW = 0x200;
    static final int IDCMP_RAWKEY = 0x400;
    static final int IDCMP_ACTIVEWINDOW = 0x40000;
    static final int IDCMP_INACTIVEWINDOW = 0x80000;
    static final int IDCMP_DELTAMOVE = 0x100000;
    static final int IDCMP_VANILLAKEY = 0x200000;
    static final int IDCMP_INTUITICKS = 0x400000;

    private Fields() {}
}
