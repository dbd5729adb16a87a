package io.github.ocs4j.regression.check;

import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.debug.CpuListener;
import io.github.ocs4j.machine.debug.CpuMonitor;
import io.github.ocs4j.machine.m68k.Cpu;

/**
 * Tells how a program stands to the system. One that DOS has started lives in the system's memory. One from a boot
 * block has all of memory once it has left the system's stack or spoiled ExecBase.
 */
final class Takeover implements CpuListener {
    private static final int THIS_TASK = 276;
    private static final int LN_TYPE = 8;
    private static final int NT_PROCESS = 13;
    private static final int TC_TRAP_CODE = 50;
    private static final int STACK_REACH = 0x1000;

    private final CpuMonitor monitor;
    private final Machine machine;
    private boolean started;
    private boolean fromBootBlock;
    private boolean complete;
    private int execBase;
    private int userStack;
    private int systemStack;

    Takeover(CpuMonitor monitor) {
        this.monitor = monitor;
        machine = monitor.machine();
    }

    @Override
    public void beforeStep(CpuMonitor unused) {
        if (complete || monitor.isSystem(monitor.pc())) {
            return;
        }
        Cpu cpu = monitor.cpu();
        // A library's jump table is in RAM, but is not the program.
        if (monitor.opcode() == 0x4EF9 && monitor.isSystem(machine.peekLong(monitor.pc() + 2))) {
            return;
        }
        boolean isProcess = (!started || fromBootBlock) && machine.peekByte(task() + LN_TYPE) == NT_PROCESS;
        if (!started) {
            started = true;
            fromBootBlock = monitor.hasSystemRom() && !isProcess;
            execBase = machine.peekLong(4);
            userStack = cpu.usp();
            systemStack = cpu.ssp();
        } else if (fromBootBlock) {
            boolean intact = machine.peekLong(4) == execBase;
            fromBootBlock = !(intact && isProcess);
            boolean ownStack =
                    Math.abs(cpu.a(7) - userStack) > STACK_REACH && Math.abs(cpu.a(7) - systemStack) > STACK_REACH;
            complete = fromBootBlock && (!intact || ownStack);
        }
    }

    private int task() {
        return machine.peekLong(machine.peekLong(4) + THIS_TASK);
    }

    /** Returns whether any of the program's instructions has run. */
    boolean hasStarted() {
        return started;
    }

    boolean isFromBootBlock() {
        return fromBootBlock;
    }

    boolean isComplete() {
        return complete;
    }

    /** Returns whether the running task has a handler of its own for exceptions. */
    boolean taskHandlesTraps() {
        int handler = machine.peekLong(task() + TC_TRAP_CODE);
        return !complete && machine.isRam(handler) && handler != 0;
    }
}
