package io.github.ocs4j.machine.m68k;

/**
 * The pins of a 68000, as seen from the CPU. The bus owns time: each read or write lasts four CPU clocks plus its wait
 * states, and {@link #idle} accounts for the rest.
 *
 * <p>Addresses have 24 bits, and those of words are even. {@code space} is the function code on FC2-FC0.
 */
public interface Bus {
    /** The function code of an operand in user mode. */
    int USER_DATA = 1;

    /** The function code of an instruction or PC-relative operand in user mode. */
    int USER_PROGRAM = 2;

    /** The function code of an operand in supervisor mode. */
    int SUPERVISOR_DATA = 5;

    /** The function code of an instruction or PC-relative operand in supervisor mode. */
    int SUPERVISOR_PROGRAM = 6;

    /** Runs a read cycle and returns the word, 0 to $FFFF. */
    int readWord(int address, int space);

    /** Runs a read cycle and returns the byte, 0 to $FF. */
    int readByte(int address, int space);

    /** Runs a write cycle for a word, 0 to $FFFF. */
    void writeWord(int address, int value, int space);

    /** Runs a write cycle for a byte, 0 to $FF. */
    void writeByte(int address, int value, int space);

    /** Lets an even number of CPU clocks pass with no bus cycle. */
    void idle(int clocks);

    /**
     * Returns the level on the IPL pins, 0 to 7. The CPU asks once in each instruction, at the start of the bus cycle
     * in which it decides whether an interrupt comes next.
     */
    int interruptLevel();

    /** Runs the acknowledge cycle and returns the vector number: by default the autovector, after four clocks. */
    default int acknowledgeInterrupt(int level) {
        idle(4);
        return 24 + level;
    }

    /**
     * Lets two clocks pass in STOP, after which the CPU looks at the interrupt level again. A bus may add as many more
     * as it knows will leave the level the same.
     */
    default void idleWhileStopped() {
        idle(2);
    }

    /** Reports that the RESET instruction has begun to pull the reset line. */
    default void resetDevices() {}

    /**
     * Offers the host an opcode $Axxx before the CPU takes the line A exception. {@link Cpu#pc} is the word after it.
     *
     * @return true if the host has dealt with it, so that the CPU goes on from {@link Cpu#pc}
     */
    default boolean emulateLineA(int opcode) {
        return false;
    }
}
