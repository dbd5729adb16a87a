package io.github.ocs4j.machine.debug;

/** Hears what the CPU does under a {@link CpuMonitor}. It must not change the machine. */
public interface CpuListener {
    /** Called for each data cycle, of one or two bytes, when it is over. Instruction fetches are left out. */
    default void onData(int address, int bytes, int value, boolean isWrite) {}

    /** Called for each bus cycle when it is over, fetches included. */
    default void onCycle(int address, int value) {}

    /** Called before an instruction, an interrupt or a wait in STOP. */
    default void beforeStep(CpuMonitor monitor) {}

    /** Called after it, also if it ended the run. */
    default void afterStep(CpuMonitor monitor) {}
}
