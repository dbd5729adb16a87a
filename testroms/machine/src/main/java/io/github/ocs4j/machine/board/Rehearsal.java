package io.github.ocs4j.machine.board;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.WaitLoop;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.machine.m68k.M68000;
import java.util.Arrays;

/**
 * Runs a round of a loop off the bus, in no time and with no effect: first to find whether it is a wait and what it
 * reads, and afterwards to take the CPU to the step at which the chips have left it.
 */
final class Rehearsal {
    private static final int MOST_INSTRUCTIONS = 16;
    private static final int MOST_OWN_READS = 64;

    private static final int END_OF_VECTORS = 0x400;
    private static final int BTST = 0x0800;

    final WaitLoop loop = new WaitLoop();
    final PolledCias cias;

    private final M68000 cpu;
    private final LoopCounter counter;
    private final SystemBus bus;
    private final Chipset chips;
    private final Memory memory;
    private final Peripherals peripherals;

    /** What the round reads from ROM and fast RAM, which a listener could change before the replay. */
    private final int[] ownWords = new int[MOST_OWN_READS];

    private int ownReads;
    private int top;
    private int stepsToReplay;
    private int[] known;
    private int[] current;
    private int[] other;
    private boolean isWait;
    private int steps;
    private long idleFrom;
    private int shortestRound;
    private boolean hasWritten;
    private boolean readsColumn;
    private int column;

    Rehearsal(M68000 cpu, SystemBus bus, Chipset chips, Memory memory, Peripherals peripherals) {
        this.cpu = cpu;
        counter = new LoopCounter(cpu);
        cias = new PolledCias(peripherals);
        this.bus = bus;
        this.chips = chips;
        this.memory = memory;
        this.peripherals = peripherals;
        known = cpu.saveState();
        current = cpu.saveState();
        other = cpu.saveState();
    }

    /** Takes the CPU to where the loop stands. The rest of the instruction that it is in runs on the bus. */
    void replay() {
        counter.count(loop.roundsDone());
        ownReads = 0;
        stepsToReplay = loop.stepsDone();
        if (stepsToReplay == 0) {
            bus.endReplay(loop.clock());
            return;
        }
        bus.rehearse(this);
        while (stepsToReplay > 0) {
            cpu.step();
        }
    }

    private int replayRead(int kind) {
        if (kind == Memory.FAST || kind == Memory.READ_ONLY) {
            return ownWords[ownReads++];
        }
        int word = loop.word(loop.stepsDone() - stepsToReplay);
        if (--stepsToReplay == 0) {
            bus.endReplay(loop.clock() + (kind == Memory.CIA ? 1 : 0));
        }
        return word;
    }

    /**
     * Returns whether the round that begins now changes no memory and ends in the state in which it began, but for a
     * counter.
     */
    boolean findsWait() {
        top = cpu.pc();
        long now = bus.now;
        int lastWord = bus.lastWord;
        peripherals.runTo(now);
        known = cpu.saveState(known);
        column = 0;
        rehearseRound();
        if (isWait && readsColumn) {
            bus.endRehearsal(now, lastWord);
            column = 0xFF;
            rehearseRound();
        }
        isWait &= bus.lastWord == lastWord;
        cpu.restoreState(known);
        bus.endRehearsal(now, lastWord);
        return isWait;
    }

    /** Returns for how many clocks from the top of that round its counter cannot run out. */
    long lastsFor() {
        return (counter.roundsLeft() - 1L) * shortestRound;
    }

    private void rehearseRound() {
        int changesBefore = bus.changes;
        bus.rehearse(this);
        loop.clear();
        idleFrom = bus.now;
        counter.startRound();
        cias.startRound();
        shortestRound = 0;
        steps = 0;
        ownReads = 0;
        isWait = true;
        readsColumn = false;
        for (int count = 0; isWait && (count == 0 || cpu.pc() != top); count++) {
            int opcode = memory.peekWord(cpu.pc());
            boolean readBefore = readsColumn;
            step(opcode);
            isWait &= count < MOST_INSTRUCTIONS && bus.changes == changesBefore;
            if (readsColumn && !readBefore) {
                dropsColumn(opcode);
            }
        }
        passTime();
        counter.endRound();
        current = cpu.saveState(current);
        isWait &= Arrays.equals(current, known);
    }

    private void step(int opcode) {
        counter.see(opcode);
        hasWritten = false;
        cpu.step();
    }

    /**
     * The beam's column changes with every read. A loop can still be a wait if it moves VHPOSR to a register and at
     * once masks or shifts the column away. Each bit of that result depends on one bit alone, so it is enough that a
     * column of zeros and one of ones lead to the same state.
     */
    private void dropsColumn(int reader) {
        int next = memory.peekWord(cpu.pc());
        boolean toRegister = (reader & 0xE1C0) == 0x2000;
        boolean masks = (next & 0xFF38) == 0x0200 || (next & 0xF138) == 0xC000 || (next & 0xF13F) == 0xC03C;
        boolean shifts = (next & 0xF130) == 0xE000;
        boolean usesItself = (next & 0xF138) == 0xC000 && (next & 7) == (next >> 9 & 7);
        isWait &= toRegister && (masks || shifts) && !usesItself && (next & 0xC0) != 0xC0;
        if (isWait) {
            step(next);
            if (column == 0) {
                other = cpu.saveState(other);
            } else {
                current = cpu.saveState(current);
                isWait = Arrays.equals(current, other);
            }
        }
    }

    private void passTime() {
        idle((int) (bus.now - idleFrom));
        idleFrom = bus.now;
    }

    private void idle(int clocks) {
        loop.idle(clocks);
        shortestRound += clocks;
    }

    /** Stands in for a read of which the CPU uses some bits. */
    int read(int address, int mask) {
        int kind = memory.kinds[address >> 16 & 0xFF];
        if (stepsToReplay > 0) {
            return replayRead(kind);
        }
        // An exception writes its frame and then reads its vector. It is not the instruction that was seen.
        isWait &= !hasWritten || address >= END_OF_VECTORS;
        return rehearseRead(address, kind, mask);
    }

    /**
     * Stands in for a write. One that leaves RAM as it is, as a call's return address does from the second round on,
     * takes the same slot and leaves the same word on the bus as a read.
     */
    void write(int address, int word, boolean oneByte) {
        int kind = memory.kinds[address >> 16 & 0xFF];
        if (stepsToReplay > 0) {
            replayRead(kind);
            return;
        }
        hasWritten = true;
        isWait &= !oneByte && memory.isRam(address);
        int held = rehearseRead(address, kind, 0xFFFF);
        isWait &= held == word;
    }

    private int rehearseRead(int address, int kind, int mask) {
        int word = memory.peekWord(address);
        passTime();
        isWait &= steps < WaitLoop.MAX_STEPS && ownReads < MOST_OWN_READS;
        if (!isWait) {
            return word;
        }
        if (kind == Memory.FAST || kind == Memory.READ_ONLY) {
            ownWords[ownReads++] = word;
            idle(2);
            return word;
        }
        steps++;
        if (kind == Memory.CIA) {
            return rehearseCia(address);
        }
        idle(1);
        shortestRound++;
        if (kind == Memory.SLOW) {
            loop.waitForSlot(word);
        } else if (kind == Memory.CHIP) {
            word = chips.readWord(address & (chips.chipRamSize() - 2));
            loop.read(address, word, mask);
        } else if (kind == Memory.CUSTOM) {
            word = rehearseRegister(address, mask);
        } else {
            isWait = false;
        }
        return word;
    }

    private int rehearseRegister(int address, int mask) {
        int offset = address & 0x1FE;
        isWait &= holdsStill(offset);
        if (!isWait) {
            return 0;
        }
        int word = offset == Register.DMACONR.offset() ? chips.inspect().peek(Register.DMACONR) : chips.read(offset);
        if (offset == Register.VHPOSR.offset()) {
            if ((mask & 0xFF) != 0) {
                isWait &= mask == 0xFFFF && !readsColumn;
                readsColumn = true;
                word = (word & 0xFF00) | column;
            }
            mask = 0xFF00;
        } else if (memory.kinds[cpu.instructionAddress() >> 16 & 0xFF] > Memory.SLOW) {
            // No prefetch takes the word off the chips' bus again.
            mask = 0xFFFF;
        } else if ((memory.peekWord(cpu.instructionAddress()) & 0xFFC0) == BTST) {
            mask &= 0x101 << (memory.peekWord(cpu.instructionAddress() + 2) & 7);
        }
        loop.read(address, word, mask);
        return word;
    }

    private static boolean holdsStill(int offset) {
        return (offset >= Register.DMACONR.offset() && offset <= Register.VHPOSR.offset())
                || offset == Register.POTGOR.offset()
                || offset == Register.INTENAR.offset()
                || offset == Register.INTREQR.offset();
    }

    private int rehearseCia(int address) {
        isWait = cias.add(address, chips.clock());
        int word = isWait ? peripherals.read(address, bus.lastWord) : 0;
        idle(PolledCias.SHORTEST_WAIT);
        loop.waitForEClock(PolledCias.PHASE, word);
        idle(1);
        return word;
    }
}
