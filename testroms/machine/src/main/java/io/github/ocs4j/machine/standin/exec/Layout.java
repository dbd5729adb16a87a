package io.github.ocs4j.machine.standin.exec;

/** Offsets in exec's and AmigaDOS's public structures, under their usual names. */
public final class Layout {
    static final int LN_PRED = 4;
    public static final int LN_TYPE = 8;
    public static final int LN_PRI = 9;
    public static final int LN_NAME = 10;

    public static final int NT_TASK = 1;
    static final int NT_INTERRUPT = 2;
    static final int NT_DEVICE = 3;
    static final int NT_MSGPORT = 4;
    public static final int NT_MESSAGE = 5;
    public static final int NT_REPLYMSG = 7;
    static final int NT_RESOURCE = 8;
    public static final int NT_LIBRARY = 9;
    static final int NT_MEMORY = 10;
    static final int NT_SOFTINT = 11;
    public static final int NT_PROCESS = 13;

    public static final int LIB_NEGSIZE = 16;
    public static final int LIB_POSSIZE = 18;
    public static final int LIB_VERSION = 20;
    public static final int LIB_IDSTRING = 24;

    public static final int IS_DATA = 14;
    public static final int IS_CODE = 18;
    static final int IS_SIZE = 22;

    public static final int IV_DATA = 0;
    public static final int IV_CODE = 4;
    public static final int IV_NODE = 8;
    public static final int IV_SIZE = 12;

    public static final int SOFT_VER = 34;
    public static final int CHK_BASE = 38;
    public static final int SYS_STK_UPPER = 54;
    public static final int SYS_STK_LOWER = 58;
    public static final int MAX_LOC_MEM = 62;
    public static final int MAX_EXT_MEM = 78;
    static final int INT_VECTS = 84;
    public static final int THIS_TASK = 276;
    static final int ID_NEST_CNT = 294;
    public static final int TD_NEST_CNT = 295;
    public static final int MEM_LIST = 322;
    static final int RESOURCE_LIST = 336;
    static final int DEVICE_LIST = 350;
    public static final int LIB_LIST = 378;
    static final int PORT_LIST = 392;
    static final int TASK_READY = 406;
    static final int TASK_WAIT = 420;
    static final int SOFT_INTS = 434;
    public static final int VBLANK_FREQUENCY = 530;
    public static final int POWER_SUPPLY_FREQUENCY = 531;
    static final int SEMAPHORE_LIST = 532;
    public static final int ECLOCK_FREQUENCY = 568;

    static final int TC_STATE = 15;
    static final int TC_ID_NEST_CNT = 16;
    static final int TC_TD_NEST_CNT = 17;
    static final int TC_SIG_ALLOC = 18;
    static final int TC_SIG_WAIT = 22;
    static final int TC_SIG_RECVD = 26;
    public static final int TC_TRAP_CODE = 50;
    public static final int TC_SP_REG = 54;
    public static final int TC_SP_LOWER = 58;
    public static final int TC_SP_UPPER = 62;
    static final int TC_MEM_ENTRY = 74;

    public static final int PR_MSG_PORT = 92;
    public static final int PR_SEG_LIST = 128;
    public static final int PR_STACK_SIZE = 132;
    public static final int PR_TASK_NUM = 140;
    public static final int PR_STACK_BASE = 144;
    public static final int PR_RESULT2 = 148;
    public static final int PR_CURRENT_DIR = 152;
    public static final int PR_CIS = 156;
    public static final int PR_COS = 160;
    public static final int PR_CLI = 172;
    public static final int PR_RETURN_ADDR = 176;
    public static final int PR_HOME_DIR = 188;
    public static final int PR_ARGUMENTS = 204;
    static final int PR_LOCAL_VARS = 208;
    static final int PR_SIZE = 228;

    public static final int CLI_COMMAND_NAME = 16;
    public static final int CLI_STANDARD_INPUT = 28;
    public static final int CLI_CURRENT_INPUT = 32;
    public static final int CLI_CURRENT_OUTPUT = 48;
    public static final int CLI_DEFAULT_STACK = 52;
    public static final int CLI_STANDARD_OUTPUT = 56;
    public static final int CLI_MODULE = 60;
    public static final int CLI_SIZE = 64;

    public static final int MP_FLAGS = 14;
    static final int MP_SIG_BIT = 15;
    static final int MP_SIG_TASK = 16;
    public static final int MP_MSG_LIST = 20;
    public static final int MP_SIZE = 34;

    public static final int MN_REPLY_PORT = 14;
    public static final int MN_LENGTH = 18;

    public static final int IO_DEVICE = 20;
    public static final int IO_UNIT = 24;
    public static final int IO_COMMAND = 28;
    public static final int IO_FLAGS = 30;
    public static final int IO_ERROR = 31;
    public static final int IO_ACTUAL = 32;
    public static final int IO_LENGTH = 36;
    public static final int IO_DATA = 40;
    public static final int IO_OFFSET = 44;

    private Layout() {}

    /** Returns where ExecBase has the handler for a bit of INTREQ. */
    public static int intVector(int bit) {
        return INT_VECTS + IV_SIZE * bit;
    }
}
