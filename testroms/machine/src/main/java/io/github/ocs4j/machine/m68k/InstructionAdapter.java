package io.github.ocs4j.machine.m68k;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/**
 * Puts a core that runs whole instructions, and returns how many clocks each took, on a {@link Bus}. The core uses this
 * as its memory and the host calls {@link #step}.
 *
 * <p>Such a core reads an instruction as it needs it and has no time between its accesses. The adapter keeps the
 * 68000's queue of two words, holds writes back until the instruction has ended, and then knows enough to make the
 * prefetches, the writes and the idle clocks in the 68000's order. It also samples interrupts, waits in STOP and pulls
 * the reset line, so the core need only move past those two instructions. It cannot mend a wrong count of clocks.
 */
public final class InstructionAdapter implements Stateful {
    /** What the adapter needs of a core. */
    public interface Core {
        /** Runs one instruction, reading its words in order, and returns its CPU clocks with no wait states. */
        int execute();

        /** Returns the address of the next instruction. */
        int pc();

        /** Returns the status register. */
        int sr();

        /** Takes the autovectored interrupt of a level that the mask lets through. */
        void interrupt(int level);
    }

    private static final int ADDRESS_BITS = 0xFFFFFF;
    private static final int SUPERVISOR = 0x2000;
    private static final int RESET = 0x4E70;
    private static final int STOP = 0x4E72;
    private static final int NOWHERE = -1;
    private static final int CYCLE = 4;

    /** MOVEM can write 32 words. */
    private static final int MAX_WRITES = 32;

    private static final int BYTE = 1 << 24;

    private final Bus bus;
    private final int[] writeAddresses = new int[MAX_WRITES];
    private final int[] writeValues = new int[MAX_WRITES];
    private int writes;

    /** The address of the next word that the core will want, and that word and the one after as far as fetched. */
    private int next = NOWHERE;

    private int queue;
    private int queued;
    private int level;
    private boolean edgeOfLevel7;
    private boolean stopped;

    /** These last for one step. */
    private boolean stepping;

    private InstructionShape shape = InstructionShape.EXCEPTION;
    private int opcode;
    private int spaces;
    private int clocks;
    private int lastRead;
    private int acknowledging;
    private boolean sampled;
    private boolean samplesBeforeLastWrite;

    /** Takes the bus on which the cycles are made. */
    public InstructionAdapter(Bus bus) {
        this.bus = bus;
    }

    /** Forgets the queue and ends a STOP. Call it when the core has been reset or its PC has been set. */
    public void restart() {
        next = NOWHERE;
        stopped = false;
    }

    /** Tells whether the CPU is waiting in STOP. */
    public boolean isStopped() {
        return stopped;
    }

    /** Runs one instruction of the core, or takes one interrupt, or waits a little in STOP. */
    public void step(Core core) {
        setSpaces(core.sr());
        if (next != (core.pc() & ADDRESS_BITS)) {
            sampled = false;
            jump(core.pc(), 0);
        }
        clocks = 0;
        sampled = samplesBeforeLastWrite = false;
        lastRead = NOWHERE;
        stepping = true;
        try {
            if (isInterrupted(core)) {
                interrupt(core);
            } else if (stopped) {
                sample();
                if (isInterrupted(core)) {
                    idle(4);
                } else {
                    bus.idleWhileStopped();
                }
            } else {
                opcode = queue >>> 16;
                shape = InstructionShape.of(opcode);
                finish(core, core.execute());
            }
        } finally {
            stepping = false;
            writes = 0;
        }
    }

    private boolean isInterrupted(Core core) {
        return level > (core.sr() >> 8 & 7) || edgeOfLevel7;
    }

    private void interrupt(Core core) {
        stopped = edgeOfLevel7 = false;
        shape = InstructionShape.EXCEPTION;
        next = NOWHERE;
        acknowledging = level;
        setSpaces(SUPERVISOR);
        idle(6);
        core.interrupt(level);
        flushWrites();
        jump(core.pc(), 2);
    }

    private void finish(Core core, int wanted) {
        boolean straightOn = (core.pc() & ADDRESS_BITS) == next;
        setSpaces(core.sr());
        if (opcode == STOP && straightOn) {
            stopped = true;
            sample();
            idle(wanted);
            return;
        }
        if (opcode == RESET && straightOn) {
            bus.resetDevices();
        }
        if (shape == InstructionShape.BRANCH || shape == InstructionShape.JUMP) {
            finishJump(core.pc(), wanted);
        } else if (!straightOn || shape == InstructionShape.STATUS) {
            if (straightOn) {
                refill();
            }
            flushWrites();
            idle(wanted - clocks - 2 * CYCLE);
            jump(core.pc(), 0);
        } else {
            finishStraightOn();
        }
        idle(wanted - clocks);
    }

    private void finishJump(int target, int wanted) {
        int fetches = 2;
        if (shape == InstructionShape.BRANCH && InstructionShape.fellThrough(opcode, wanted)) {
            fetches = (target & ADDRESS_BITS) == next && queued == 1 ? 1 : 2;
        } else if (shape == InstructionShape.BRANCH && InstructionShape.ranOut(opcode, wanted)) {
            fetches = 3;
        }
        idle(wanted - clocks - CYCLE * (fetches + writes));
        if (fetches == 1) {
            lastFetch();
            return;
        }
        if (fetches == 3) {
            fetchWord(target);
        }
        if (shape == InstructionShape.BRANCH) {
            flushWrites();
        }
        jump(target, 0);
    }

    private void finishStraightOn() {
        if (InstructionShape.endsWithIndex(opcode, lastRead != NOWHERE)) {
            idle(2);
        }
        if (writes > 0 && lastRead == NOWHERE && InstructionShape.readsBeforeWriting(opcode)) {
            readWhatIsToBeWritten();
        }
        if (lastRead != NOWHERE && InstructionShape.writesBeforeItsAddressIsReplaced(opcode)) {
            flushWrites();
        }
        refill();
        if (shape == InstructionShape.STORE) {
            samplesBeforeLastWrite = InstructionShape.isMove(opcode);
            flushWrites();
            if (lastRead != NOWHERE && InstructionShape.readsOneWordTooMany(opcode)) {
                read(lastRead + 2, false);
            }
        } else if (writes == 2) {
            swapWrites();
        }
        lastFetch();
        flushWrites();
    }

    private void readWhatIsToBeWritten() {
        int count = writes;
        writes = 0;
        for (int i = 0; i < count; i++) {
            read(writeAddresses[i] & ADDRESS_BITS, (writeAddresses[i] & BYTE) != 0);
        }
        writes = count;
    }

    /** A long that is written after the prefetch goes out low word first. */
    private void swapWrites() {
        int address = writeAddresses[0];
        int value = writeValues[0];
        if (writeAddresses[1] == address + 2) {
            writeAddresses[0] = address + 2;
            writeValues[0] = writeValues[1];
            writeAddresses[1] = address;
            writeValues[1] = value;
        }
    }

    private void jump(int target, int pause) {
        next = target & ADDRESS_BITS;
        queued = 0;
        refill();
        if (writes > 0) {
            sample();
        }
        flushWrites();
        idle(pause);
        lastFetch();
    }

    /** Fetches the next word, if the core has used the one before. */
    private void refill() {
        if (queued == 0) {
            queue = fetchWord(next) << 16;
            queued = 1;
        }
    }

    private void lastFetch() {
        if (!sampled) {
            sample();
        }
        queue = (queue & 0xFFFF0000) | fetchWord(next + 2);
        queued = 2;
    }

    private int fetchWord(int address) {
        clocks += CYCLE;
        return bus.readWord(address & (ADDRESS_BITS - 1), spaces + Bus.USER_PROGRAM);
    }

    private void sample() {
        sampled = true;
        int before = level;
        level = bus.interruptLevel();
        edgeOfLevel7 |= level == 7 && before != 7;
    }

    private void setSpaces(int sr) {
        spaces = (sr & SUPERVISOR) != 0 ? Bus.SUPERVISOR_DATA - Bus.USER_DATA : 0;
    }

    private void idle(int count) {
        if (count > 1) {
            clocks += count & ~1;
            bus.idle(count & ~1);
        }
    }

    /** Reads an unsigned byte for the core. */
    public int readByte(int address) {
        return read(address & ADDRESS_BITS, true);
    }

    /** Reads an unsigned word for the core, of an instruction or of data. */
    public int readWord(int address) {
        if (!stepping || (address & ADDRESS_BITS) != next) {
            return read(address & ADDRESS_BITS, false);
        }
        refill();
        int word = queue >>> 16;
        queue <<= 16;
        queued--;
        next = (next + 2) & ADDRESS_BITS;
        return word;
    }

    /** Reads a long for the core. */
    public int readLong(int address) {
        return readWord(address) << 16 | readWord(address + 2);
    }

    private int read(int address, boolean isByte) {
        flushWrites();
        if (stepping && lastRead == NOWHERE && shape != InstructionShape.EXCEPTION) {
            idle(InstructionShape.pausesBeforeReading(opcode) ? 2 : 0);
            refill();
        }
        lastRead = address;
        clocks += CYCLE;
        int space = spaces + Bus.USER_DATA;
        return isByte ? bus.readByte(address, space) : bus.readWord(address & (ADDRESS_BITS - 1), space);
    }

    /** Writes a byte for the core. */
    public void writeByte(int address, int value) {
        hold((address & ADDRESS_BITS) | BYTE, value & 0xFF);
    }

    /** Writes a word for the core. */
    public void writeWord(int address, int value) {
        hold(address & (ADDRESS_BITS - 1), value & 0xFFFF);
    }

    /** Writes a long for the core. */
    public void writeLong(int address, int value) {
        writeWord(address, value >>> 16);
        writeWord(address + 2, value);
    }

    private void hold(int address, int value) {
        if (writes == MAX_WRITES) {
            flushWrites();
        }
        writeAddresses[writes] = address;
        writeValues[writes++] = value;
        if (!stepping) {
            flushWrites();
        }
    }

    private void flushWrites() {
        for (int i = 0; i < writes; i++) {
            if (samplesBeforeLastWrite && i == writes - 1) {
                sample();
            }
            clocks += CYCLE;
            if ((writeAddresses[i] & BYTE) != 0) {
                bus.writeByte(writeAddresses[i] & ADDRESS_BITS, writeValues[i], spaces + Bus.USER_DATA);
            } else {
                bus.writeWord(writeAddresses[i], writeValues[i], spaces + Bus.USER_DATA);
            }
            if (acknowledging != 0) {
                bus.acknowledgeInterrupt(acknowledging);
                acknowledging = 0;
                idle(4);
            }
        }
        writes = 0;
    }

    /** Carries what it holds between two steps. */
    @Override
    public void state(StateCodec codec) {
        codec.begin("ADAP", 1);
        next = codec.range(next, NOWHERE, ADDRESS_BITS);
        queue = codec.i32(queue);
        queued = codec.range(queued, 0, 2);
        level = codec.range(level, 0, 7);
        edgeOfLevel7 = codec.bool(edgeOfLevel7);
        stopped = codec.bool(stopped);
        codec.end();
    }
}
