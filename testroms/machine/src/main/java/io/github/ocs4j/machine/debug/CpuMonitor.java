package io.github.ocs4j.machine.debug;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.m68k.Cpu;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Steps a machine one instruction at a time, and tells listeners of each. To hear of bus cycles, interrupts and
 * exceptions too, the machine must have been built with a {@link BusTap}.
 */
public final class CpuMonitor {
    public static final int SUPERVISOR = 0x2000;
    /** What {@link #vector} is after an ordinary instruction. */
    public static final int NO_VECTOR = 0;

    private static final int LONGEST_INSTRUCTION = 10;

    private final Machine machine;
    private final Symbols symbols;
    private final @Nullable BusTap tap;
    private final boolean hasSystemRom;
    private CpuListener[] listeners = {};
    private int pc;
    private int opcode;
    private boolean wasStopped;
    private long startClock;
    private int vector;

    /** {@code hasSystemRom} says that the ROM is not the program, but only starts it. */
    public CpuMonitor(Machine machine, Symbols symbols, @Nullable BusTap tap, boolean hasSystemRom) {
        this.machine = machine;
        this.symbols = symbols;
        this.tap = tap;
        this.hasSystemRom = hasSystemRom;
    }

    public Machine machine() {
        return machine;
    }

    public Cpu cpu() {
        return machine.cpu();
    }

    public Symbols symbols() {
        return symbols;
    }

    public boolean hearsBus() {
        return tap != null;
    }

    /** Returns whether an address is in a ROM that is not the program. */
    public boolean isSystem(int address) {
        return hasSystemRom && Memories.isRom(address);
    }

    public boolean hasSystemRom() {
        return hasSystemRom;
    }

    public void add(CpuListener listener) {
        setListeners(Stream.concat(Arrays.stream(listeners), Stream.of(listener)));
    }

    public void remove(CpuListener listener) {
        setListeners(Arrays.stream(listeners).filter(other -> !other.equals(listener)));
    }

    private void setListeners(Stream<CpuListener> wanted) {
        listeners = wanted.toArray(CpuListener[]::new);
        if (tap != null) {
            tap.listeners = listeners;
        }
    }

    /** Returns the address of the instruction of this step. An interrupt comes before it, and in its place. */
    public int pc() {
        return pc;
    }

    /** Returns the address of the next instruction. */
    public int nextPc() {
        return machine.cpu().pc() & Memories.ADDRESS_BITS;
    }

    public int opcode() {
        return opcode;
    }

    /** Returns the vector of the interrupt or exception that this step took. */
    public int vector() {
        return vector;
    }

    /** Returns the level of the interrupt that this step took, or 0. */
    public int interrupt() {
        return tap == null ? 0 : tap.interrupt;
    }

    /** Returns whether this step ran an instruction, and was neither an interrupt nor a wait in STOP. */
    public boolean ranInstruction() {
        return !wasStopped && interrupt() == 0;
    }

    /** Returns the colour clocks that this step took. */
    public long clocks() {
        return machine.chipset().clock() - startClock;
    }

    /** Returns the address of the bus cycle under way, which a chipset's observer sees only in part, or -1. */
    public int cycleAddress() {
        return tap == null ? -1 : tap.address;
    }

    public void runFrame() {
        if (listeners.length == 0) {
            machine.runFrame();
            return;
        }
        Chipset chips = machine.chipset();
        long frame = chips.frameCount();
        try {
            while (chips.frameCount() == frame) {
                step();
            }
        } finally {
            // The chips go on under a halted CPU, as they do in the machine's own loop.
            if (machine.cpu().isHalted() && chips.frameCount() == frame) {
                chips.runFrame();
            }
        }
    }

    public void step() {
        pc = nextPc();
        opcode = machine.peekWord(pc);
        wasStopped = machine.cpu().isStopped();
        startClock = machine.chipset().clock();
        vector = NO_VECTOR;
        if (tap != null) {
            tap.beginInstruction(pc, opcode);
        }
        for (CpuListener listener : listeners) {
            listener.beforeStep(this);
        }
        try {
            machine.step();
        } finally {
            finishStep();
        }
    }

    private void finishStep() {
        int next = nextPc();
        if (next < pc || next > pc + LONGEST_INSTRUCTION) {
            symbols.noticeJump(next, pc);
        }
        if (tap != null && tap.vectorRead != 0 && next == (machine.peekLong(tap.vectorRead) & Memories.ADDRESS_BITS)) {
            vector = tap.vectorRead / 4;
        }
        for (CpuListener listener : listeners) {
            listener.afterStep(this);
        }
    }

    /** Returns whether an opcode is BSR or JSR. */
    static boolean isCall(int opcode) {
        return (opcode & 0xFF00) == 0x6100 || (opcode & 0xFFC0) == 0x4E80;
    }
}
