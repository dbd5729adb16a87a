package io.github.ocs4j.machine.debug;

import io.github.ocs4j.machine.m68k.Bus;
import io.github.ocs4j.machine.m68k.Cpu;
import io.github.ocs4j.machine.m68k.M68000;

/** Stands between a 68000 and its bus for a {@link CpuMonitor}. A machine that is built without one pays nothing. */
public final class BusTap {
    private static final int VECTORS_END = 0xC0;

    CpuListener[] listeners = {};
    int address = -1;
    int interrupt;
    /** The last vector that this step may have read. */
    int vectorRead;

    private boolean writing;
    private int instruction;
    private int instructionLength;
    private boolean readsFromPc;

    /** Makes the core for {@code Machine.Builder.cpu}. */
    public Cpu core(Bus bus) {
        return new M68000(new Tapped(bus));
    }

    private final class Tapped implements Bus {
        private final Bus bus;

        Tapped(Bus bus) {
            this.bus = bus;
        }

        @Override
        public int readWord(int at, int space) {
            begin(at, false);
            if (at < VECTORS_END && at % 4 == 0 && space == SUPERVISOR_DATA) {
                vectorRead = at;
            }
            return end(2, bus.readWord(at, space), space);
        }

        @Override
        public int readByte(int at, int space) {
            begin(at, false);
            return end(1, bus.readByte(at, space), space);
        }

        @Override
        public void writeWord(int at, int value, int space) {
            begin(at, true);
            bus.writeWord(at, value, space);
            end(2, value, space);
        }

        @Override
        public void writeByte(int at, int value, int space) {
            begin(at, true);
            bus.writeByte(at, value, space);
            end(1, value, space);
        }

        private void begin(int at, boolean isWrite) {
            address = at & Memories.ADDRESS_BITS;
            writing = isWrite;
        }

        private int end(int bytes, int value, int space) {
            // An operand that is addressed from the PC is in program space too.
            boolean isData = space == USER_DATA || space == SUPERVISOR_DATA || isOperand();
            for (CpuListener listener : listeners) {
                listener.onCycle(address, value);
                if (isData) {
                    listener.onData(address, bytes, value, writing);
                }
            }
            address = -1;
            return value;
        }

        @Override
        public void idle(int clocks) {
            bus.idle(clocks);
        }

        @Override
        public int interruptLevel() {
            return bus.interruptLevel();
        }

        @Override
        public int acknowledgeInterrupt(int level) {
            interrupt = level;
            return bus.acknowledgeInterrupt(level);
        }

        @Override
        public void idleWhileStopped() {
            bus.idleWhileStopped();
        }

        @Override
        public void resetDevices() {
            bus.resetDevices();
        }

        @Override
        public boolean emulateLineA(int opcode) {
            return bus.emulateLineA(opcode);
        }
    }

    /** Tells a PC-relative operand from a fetch: the instruction has such an operand, and this is not its stream. */
    private boolean isOperand() {
        int offset = address - instruction;
        return readsFromPc && interrupt == 0 && (offset < 0 || offset > instructionLength + 2);
    }

    void beginInstruction(int pc, int opcode) {
        interrupt = 0;
        vectorRead = 0;
        instruction = pc;
        int line = opcode >> 12;
        boolean jumps = line == 6 || (opcode & 0xFF80) == 0x4E80;
        readsFromPc = (opcode & 0x3E) == 0x3A && !jumps && line != 0xA && line != 0xF;
        // Only MOVE, MOVEM and BTST have more words than the displacement.
        int destination = opcode >> 6 & 7;
        boolean isMove = line >= 1 && line <= 3;
        instructionLength = 4
                + (isMove && (opcode & 0xFC0) == 0x3C0
                        ? 4
                        : (isMove && destination >= 5) || (opcode & 0xFF80) == 0x4C80 || (opcode & 0xFF00) == 0x0800
                                ? 2
                                : 0);
    }
}
