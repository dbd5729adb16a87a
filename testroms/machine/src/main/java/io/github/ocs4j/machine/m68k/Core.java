package io.github.ocs4j.machine.m68k;

import static io.github.ocs4j.machine.m68k.Size.BYTE;
import static io.github.ocs4j.machine.m68k.Size.LONG;

import io.github.ocs4j.machine.m68k.ahead.Headway;

/** The registers, the prefetch queue and single bus cycles: what every instruction is made from. */
final class Core {
    static final int SP = 15;
    static final int TRACE = 0x8000;
    static final int SUPERVISOR = 0x2000;
    static final int ADDRESS_PINS = 0xFFFFFF;

    /** Bits of {@link #pending}: the reasons why the next step is more than an instruction. */
    static final int INTERRUPT = 1;

    static final int TRACING = 2;
    static final int TRACE_DUE = 4;
    static final int STOPPED = 8;
    static final int HALTED = 16;
    static final int REFILL = 32;
    static final int LEVEL_7_EDGE = 64;

    final Bus bus;
    final Headway ahead;
    final AddressError fault = new AddressError();

    /** D0-D7 and A0-A7. */
    final int[] r = new int[16];

    int otherStack;

    /** The address of the word in {@link #irc}, which is two past that of the opcode in {@link #ir}. */
    int pc;

    int ir;
    int irc;

    /** The running instruction. */
    int start;

    int opcode;
    int previousStart;

    /** Each flag is the sign of its field, except that Z is set when {@link #notZ} is zero. */
    int x;

    int n;
    int notZ = 1;
    int v;
    int c;

    /** T, S and the interrupt mask, where the status register has them. */
    int system = SUPERVISOR | 0x700;

    int dataSpace = Bus.SUPERVISOR_DATA;
    int sampledLevel;
    int pending;

    /** Where the last memory operand was read, for writing it back. */
    int operandAddress;

    Core(Bus bus) {
        this.bus = bus;
        ahead = bus instanceof Headway promises ? promises : withoutPromises(bus);
    }

    private static Headway withoutPromises(Bus bus) {
        return new Headway() {
            @Override
            protected int fetchOnBus(int address, int space) {
                return bus.readWord(address, space);
            }
        };
    }

    /** Returns the opcode. */
    int beginInstruction() {
        opcode = ir;
        previousStart = start;
        start = pc - 2;
        return ir;
    }

    int programSpace() {
        return dataSpace + 1;
    }

    boolean isSupervisor() {
        return (system & SUPERVISOR) != 0;
    }

    int mask() {
        return system >> 8 & 7;
    }

    int sr() {
        return system | (x >>> 31) << 4 | (n >>> 31) << 3 | (notZ == 0 ? 4 : 0) | (v >>> 31) << 1 | c >>> 31;
    }

    void setCcr(int value) {
        x = value << 27;
        n = value << 28;
        notZ = ~value & 4;
        v = value << 30;
        c = value << 31;
    }

    void setSr(int value) {
        setCcr(value);
        setSystem(value & 0xA700);
    }

    void setSystem(int value) {
        if (((value ^ system) & SUPERVISOR) != 0) {
            int stack = r[SP];
            r[SP] = otherStack;
            otherStack = stack;
            dataSpace ^= Bus.SUPERVISOR_DATA ^ Bus.USER_DATA;
        }
        system = value;
        pending = (pending & ~TRACING) | ((value & TRACE) != 0 ? TRACING : 0);
        compareLevel();
    }

    /** Sets N and Z from a result, clears V and C, and returns the result. */
    int test(int value, int size) {
        n = value << size;
        notZ = value << size;
        v = 0;
        c = 0;
        return value;
    }

    /** Writes the low part of a data register. */
    void merge(int register, int value, int size) {
        r[register] = Size.merge(r[register], value, size);
    }

    boolean condition(int code) {
        boolean holds = switch (code >> 1 & 7) {
            case 0 -> true;
            case 1 -> c >= 0 && notZ != 0;
            case 2 -> c >= 0;
            case 3 -> notZ != 0;
            case 4 -> v >= 0;
            case 5 -> n >= 0;
            case 6 -> (n ^ v) >= 0;
            default -> (n ^ v) >= 0 && notZ != 0;
        };
        return holds ^ ((code & 1) != 0);
    }

    /**
     * Decides whether an interrupt follows this instruction. The 68000 does so as IRC moves to IR, which most
     * instructions do at the start of their last prefetch.
     */
    void sampleInterrupts() {
        if (!ahead.keepsLevel(sampledLevel)) {
            askForLevel();
        }
    }

    private void askForLevel() {
        int level = bus.interruptLevel();
        if (level != sampledLevel) {
            levelChanged(level);
        }
    }

    private void levelChanged(int level) {
        sampledLevel = level;
        pending = (pending & ~LEVEL_7_EDGE) | (level == 7 ? LEVEL_7_EDGE : 0);
        compareLevel();
    }

    void compareLevel() {
        boolean wanted = sampledLevel > mask() || (pending & LEVEL_7_EDGE) != 0;
        pending = (pending & ~INTERRUPT) | (wanted ? INTERRUPT : 0);
    }

    void idle(int clocks) {
        bus.idle(clocks);
    }

    /** Takes a word from the queue, and reads the next. */
    int nextWord() {
        int word = irc;
        fetch(pc + 2);
        return word;
    }

    void fetch(int address) {
        pc = address;
        irc = ahead.fetch(address, programSpace());
    }

    /** The last program read of an instruction. */
    void prefetch() {
        sampleInterrupts();
        ir = nextWord();
    }

    /** The same, in an instruction that has sampled the interrupt level earlier. */
    void prefetchAfterSample() {
        ir = nextWord();
    }

    /** Refills the whole queue. An odd target faults with {@code faultPc} in the frame. */
    void jump(int target, int faultPc) {
        checkTarget(target, faultPc);
        fetch(target);
        prefetch();
    }

    /** Call this for a branch or a JMP. One that leads back may close a wait loop, which the board must see. */
    void noteLoop(int target) {
        if (target <= start) {
            ahead.stepsUntil = 0;
        }
    }

    void checkTarget(int target, int faultPc) {
        if ((target & 1) != 0) {
            throw fault.at(target, AddressError.READ | programSpace(), faultPc);
        }
    }

    /** Faults at an odd address. By then the PC of most instructions has moved on to the next prefetch. */
    void checkRead(int address) {
        if ((address & 1) != 0) {
            throw fault.at(address, AddressError.READ | dataSpace, pc + 2);
        }
    }

    void checkWrite(int address) {
        if ((address & 1) != 0) {
            throw fault.at(address, dataSpace, pc + 2);
        }
    }

    int readByte(int address) {
        return bus.readByte(address & ADDRESS_PINS, dataSpace);
    }

    int readWord(int address) {
        return bus.readWord(address & ADDRESS_PINS, dataSpace);
    }

    int readLong(int address) {
        return readWord(address) << 16 | readWord(address + 2);
    }

    int read(int address, int size, int space) {
        if (size == BYTE) {
            return bus.readByte(address & ADDRESS_PINS, space);
        }
        int word = bus.readWord(address & ADDRESS_PINS, space);
        return size == LONG ? word << 16 | bus.readWord((address + 2) & ADDRESS_PINS, space) : word;
    }

    void writeByte(int address, int value) {
        bus.writeByte(address & ADDRESS_PINS, value & 0xFF, dataSpace);
    }

    void writeWord(int address, int value) {
        bus.writeWord(address & ADDRESS_PINS, value & 0xFFFF, dataSpace);
    }

    /** Writes an operand, low word first, as -(An) and every read-modify-write instruction do. */
    void writeDownwards(int address, int value, int size) {
        if (size == BYTE) {
            writeByte(address, value);
            return;
        }
        if (size == LONG) {
            writeWord(address + 2, value);
        }
        writeWord(address, size == LONG ? value >> 16 : value);
    }

    void push(int value) {
        int address = r[SP] - 4;
        r[SP] = address;
        checkWrite(address);
        writeWord(address, value >> 16);
        writeWord(address + 2, value);
    }
}
