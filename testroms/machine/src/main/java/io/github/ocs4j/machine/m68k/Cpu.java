package io.github.ocs4j.machine.m68k;

/** A 68000 core that runs on a {@link Bus}. {@link M68000} is ours; a machine accepts any other. */
public interface Cpu {
    /** Takes the reset exception: reads the stack pointer and PC from addresses 0 and 4, and fills the queue. */
    void reset();

    /** Runs one instruction, or takes one pending trace or interrupt, or waits while stopped or halted. */
    void step();

    /** Returns data register 0 to 7. */
    int d(int register);

    /** Sets data register 0 to 7. */
    void setD(int register, int value);

    /** Returns address register 0 to 7, where 7 is the stack pointer in use. */
    int a(int register);

    /** Sets address register 0 to 7, where 7 is the stack pointer in use. */
    void setA(int register, int value);

    /** Returns the user stack pointer. */
    int usp();

    /** Sets the user stack pointer. */
    void setUsp(int value);

    /** Returns the supervisor stack pointer. */
    int ssp();

    /** Sets the supervisor stack pointer. */
    void setSsp(int value);

    /** Returns the status register. */
    int sr();

    /** Sets the status register, and changes stacks if S changes. */
    void setSr(int value);

    /** Returns the address of the next instruction. */
    int pc();

    /** Makes the next step refill the queue from this address, as a jump does. This also ends a STOP. */
    void setPc(int address);

    /** Returns the address of the instruction that is running, or ran last. */
    int instructionAddress();

    /** Returns the address of the instruction before that one, for blame. A core need not keep it. */
    default int previousInstructionAddress() {
        return instructionAddress();
    }

    /** Tells whether the CPU is waiting in STOP. */
    boolean isStopped();

    /** Tells whether a double fault has halted the CPU, which only a reset ends. */
    boolean isHalted();

    /** Returns everything that the core holds between two steps, in a layout of its own. */
    int[] saveState();

    /**
     * As {@link #saveState()}, but a core may fill and return the given array, so that checkpoints allocate nothing.
     */
    default int[] saveState(int[] reusable) {
        return saveState();
    }

    /**
     * Puts back a state from {@link #saveState}.
     *
     * @throws IllegalArgumentException if it is not one of this core's, in which case nothing changes
     */
    void restoreState(int[] state);
}
