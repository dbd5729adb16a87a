package io.github.ocs4j.machine.standin.exec;

/**
 * The entry points of the stand-in's ROM. Those that {@link SystemRom} gives no code are one opcode that enters Java,
 * and an RTS. A snapshot holds addresses of these, so new ones go last.
 */
public enum Routine {
    BOOT,
    BOOTBLOCK_RETURNED,
    START_DOS,
    PROGRAM_RETURNED,
    CRASH,
    VERTICAL_BLANK,
    CIAA_SERVER,
    CIAB_SERVER,
    SOFT_INTERRUPT,
    AWAIT_FRAME,
    RETURN,
    RETURN_FROM_EXCEPTION,
    SERVER_CHAIN,
    ACKNOWLEDGE,
    KEYBOARD,
    WAIT_BLIT,
    PUT_CHARS,
    LEVEL1,
    LEVEL2,
    LEVEL3,
    LEVEL4,
    LEVEL5,
    LEVEL6,
    TASK_RETURNED,
    TIMER,
    AUDIO,
    HANDLER_RETURNED,
    LIBRARY_LOADED,
    RESTORE_A6,
    FREE_TEXT,
    PLAY_BLITS,
    AWAIT_LINE,
    NEXT_COLLISION,
    NEXT_ANIMATION,
    NEXT_QUEUED_BLIT;

    /** Returns where the routine starts; each has 256 bytes. */
    public int address() {
        return SystemRom.BASE + 0x1000 + 0x100 * ordinal();
    }
}
