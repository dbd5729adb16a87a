package io.github.ocs4j.machine.standin.graphics;

/** Offsets in graphics.library's public structures, as the include files have them. */
public final class Structs {
    public static final int GB_ACTI_VIEW = 34;
    static final int GB_COPINIT = 38;
    static final int GB_LOF_LIST = 50;
    static final int GB_SHF_LIST = 54;
    static final int GB_TEXT_FONTS = 140;
    static final int GB_DEFAULT_FONT = 154;
    static final int GB_SPRITE_RESERVED = 166;
    static final int GB_BLIT_OWNER = 188;

    public static final int V_VIEW_PORT = 0;
    static final int V_LOF_CPR_LIST = 4;
    static final int V_SHF_CPR_LIST = 8;
    public static final int V_DY_OFFSET = 12;
    static final int V_DX_OFFSET = 14;
    static final int V_MODES = 16;
    static final int V_SIZE = 18;

    static final int CRL_START = 4;
    static final int CRL_MAX_COUNT = 8;
    static final int CRL_SIZE = 10;

    static final int VP_NEXT = 0;
    public static final int VP_COLOR_MAP = 4;
    static final int VP_DSP_INS = 8;
    static final int VP_UCOP_INS = 20;
    public static final int VP_DWIDTH = 24;
    public static final int VP_DHEIGHT = 26;
    static final int VP_DX_OFFSET = 28;
    public static final int VP_DY_OFFSET = 30;
    public static final int VP_MODES = 32;
    static final int VP_SPRITE_PRIORITIES = 34;
    public static final int VP_RAS_INFO = 36;
    static final int VP_SIZE = 40;

    static final int RI_NEXT = 0;
    public static final int RI_BIT_MAP = 4;
    static final int RI_RX_OFFSET = 8;
    static final int RI_RY_OFFSET = 10;
    public static final int RI_SIZE = 12;

    static final int CM_COUNT = 2;
    static final int CM_COLOR_TABLE = 4;
    static final int CM_SIZE = 8;

    static final int BM_BYTES_PER_ROW = 0;
    static final int BM_ROWS = 2;
    public static final int BM_DEPTH = 5;
    static final int BM_PLANES = 8;
    public static final int BM_SIZE = 40;

    public static final int RP_LAYER = 0;
    public static final int RP_BIT_MAP = 4;
    static final int RP_AREA_PTRN = 8;
    static final int RP_AREA_INFO = 16;
    static final int RP_GELS_INFO = 20;
    static final int RP_MASK = 24;
    static final int RP_FG_PEN = 25;
    static final int RP_BG_PEN = 26;
    static final int RP_AOL_PEN = 27;
    static final int RP_DRAW_MODE = 28;
    static final int RP_AREA_PT_SZ = 29;
    static final int RP_LIN_PAT_CNT = 30;
    static final int RP_FLAGS = 32;
    static final int RP_LINE_PTRN = 34;
    static final int RP_CP_X = 36;
    static final int RP_CP_Y = 38;
    public static final int RP_FONT = 52;
    static final int RP_ALGO_STYLE = 56;
    static final int RP_TX_HEIGHT = 58;
    static final int RP_TX_WIDTH = 60;
    static final int RP_TX_BASELINE = 62;
    static final int RP_TX_SPACING = 64;
    public static final int RP_SIZE = 100;

    public static final int LR_FRONT = 0;
    public static final int LR_RAST_PORT = 12;
    public static final int LR_MIN_X = 16;
    public static final int LR_MIN_Y = 18;
    public static final int LR_MAX_X = 20;
    public static final int LR_MAX_Y = 22;
    public static final int LR_WINDOW = 40;
    static final int LR_CLIP_REGION = 126;
    public static final int LR_SIZE = 160;

    public static final int TF_Y_SIZE = 20;
    static final int TF_STYLE = 22;
    static final int TF_FLAGS = 23;
    static final int TF_X_SIZE = 24;
    static final int TF_BASELINE = 26;
    static final int TF_ACCESSORS = 30;
    static final int TF_SIZE = 52;

    static final int TA_NAME = 0;
    static final int TA_Y_SIZE = 4;
    public static final int TA_STYLE = 6;
    public static final int TA_SIZE = 8;

    static final int GI_SPR_RSRVD = 0;
    static final int GI_GEL_HEAD = 2;
    static final int GI_GEL_TAIL = 6;
    static final int GI_NEXT_LINE = 10;
    static final int GI_LAST_COLOR = 14;
    static final int GI_COLL_HANDLER = 18;
    static final int GI_LEFTMOST = 22;
    static final int GI_RIGHTMOST = 24;
    static final int GI_TOPMOST = 26;
    static final int GI_BOTTOMMOST = 28;

    static final int VS_NEXT = 0;
    static final int VS_PREV = 4;
    static final int VS_DRAW_PATH = 8;
    static final int VS_CLEAR_PATH = 12;
    static final int VS_OLD_Y = 16;
    static final int VS_OLD_X = 18;
    static final int VS_FLAGS = 20;
    static final int VS_Y = 22;
    static final int VS_X = 24;
    static final int VS_HEIGHT = 26;
    static final int VS_WIDTH = 28;
    static final int VS_DEPTH = 30;
    static final int VS_ME_MASK = 32;
    static final int VS_HIT_MASK = 34;
    static final int VS_IMAGE_DATA = 36;
    static final int VS_BORDER_LINE = 40;
    static final int VS_COLL_MASK = 44;
    static final int VS_SPR_COLORS = 48;
    static final int VS_BOB = 52;
    static final int VS_PLANE_PICK = 56;
    static final int VS_PLANE_ON_OFF = 57;

    static final int BOB_FLAGS = 0;
    static final int BOB_SAVE_BUFFER = 2;
    static final int BOB_IMAGE_SHADOW = 6;
    static final int BOB_BEFORE = 10;
    static final int BOB_AFTER = 14;
    static final int BOB_VSPRITE = 18;
    static final int BOB_COMP = 22;
    static final int BOB_DBUFFER = 26;

    static final int DBP_BUF_Y = 0;
    static final int DBP_BUF_X = 2;
    static final int DBP_BUF_PATH = 4;
    static final int DBP_BUF_BUFFER = 8;
    static final int DBP_SIZE = 12;

    static final int AC_FLAGS = 0;
    static final int AC_TIMER = 2;
    static final int AC_TIME_SET = 4;
    static final int AC_NEXT_COMP = 6;
    static final int AC_PREV_COMP = 10;
    static final int AC_NEXT_SEQ = 14;
    static final int AC_PREV_SEQ = 18;
    static final int AC_ROUTINE = 22;
    static final int AC_Y_TRANS = 26;
    static final int AC_X_TRANS = 28;
    static final int AC_HEAD_OB = 30;
    static final int AC_ANIM_BOB = 34;

    static final int AO_NEXT_OB = 0;
    static final int AO_PREV_OB = 4;
    static final int AO_CLOCK = 8;
    static final int AO_OLD_Y = 12;
    static final int AO_OLD_X = 14;
    static final int AO_Y = 16;
    static final int AO_X = 18;
    static final int AO_Y_VEL = 20;
    static final int AO_X_VEL = 22;
    static final int AO_Y_ACCEL = 24;
    static final int AO_X_ACCEL = 26;
    static final int AO_RING_Y_TRANS = 28;
    static final int AO_RING_X_TRANS = 30;
    static final int AO_ROUTINE = 32;
    static final int AO_HEAD_COMP = 36;

    private Structs() {}
}
