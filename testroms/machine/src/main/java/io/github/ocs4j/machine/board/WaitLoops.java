package io.github.ocs4j.machine.board;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.WaitLoop;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.machine.cia.Cia;
import io.github.ocs4j.machine.m68k.M68000;
import java.util.Arrays;

/**
 * A shortcut for a CPU that waits in a loop. It has the CPU rehearse one round, in no time and with no effect. If that
 * round writes nothing and ends in the state in which it began, the chips run further rounds by themselves.
 *
 * <p>It is exact because the CPU's next round depends on its state and on what it reads, and nothing else. The chips stop
 * before anything that they give could change, and all else that a round may read changes only by a write or by the host.
 */
final class WaitLoops {
    private static final int LONGEST_LOOP = 64;
    private static final int MOST_INSTRUCTIONS = 8;

    /** After each round that is no wait, twice as many go by before the next try, up to this. */
    private static final int LONGEST_PAUSE = 256;

    private static final int PRA = 0xBFE000;
    private static final int PRB = 0xBFD100;
    private static final int NO_DRIVE_SELECTED = 0x7800;
    private static final int E_CLOCK = 5;

    private final M68000 cpu;
    private final SystemBus bus;
    private final Chipset chips;
    private final Memory memory;
    private final Peripherals peripherals;
    private final WaitLoop loop = new WaitLoop();

    /** The top of the loop that the CPU last went round, and the bus's count of changes when it was last there. */
    private int top;

    private int changes;
    private int pause;
    private int roundsToPause;

    /** Whether {@link #loop} is what the CPU does from {@link #known}, at an interrupt level. */
    private boolean isKnown;

    private int knownLevel;
    private int[] known;
    private int[] current;
    private int[] other;

    // The rehearsal.
    private boolean isWait;
    private int steps;
    private long idleFrom;
    private boolean readsColumn;
    private int column;

    WaitLoops(M68000 cpu, SystemBus bus, Chipset chips, Memory memory, Peripherals peripherals) {
        this.cpu = cpu;
        this.bus = bus;
        this.chips = chips;
        this.memory = memory;
        this.peripherals = peripherals;
        known = cpu.saveState();
        current = cpu.saveState();
        other = cpu.saveState();
    }

    /** Call this after each instruction. It leaves the CPU short of a clock. */
    void afterStep(long clock) {
        int back = cpu.instructionAddress() - cpu.pc();
        if (back >= 0 && back <= LONGEST_LOOP) {
            afterJumpBack(clock);
        }
    }

    private void afterJumpBack(long clock) {
        if (cpu.pc() != top || bus.changes != changes) {
            pause = cpu.pc() == top ? pause : 0;
            roundsToPause = Math.min(roundsToPause, pause);
            top = cpu.pc();
            changes = bus.changes;
            isKnown = false;
        } else if (--roundsToPause < 0 && bus.now < clock) {
            roundsToPause = 0;
            skip(clock - 1);
        }
    }

    private void skip(long until) {
        int level = bus.interruptLevel();
        if (!bus.hasTimeToRepeat(until)) {
            return;
        }
        current = cpu.saveState(current);
        if (isKnown && level == knownLevel && Arrays.equals(current, known) && bus.repeat(loop, until)) {
            return;
        }
        isKnown = rehearse();
        knownLevel = level;
        changes = bus.changes;
        bus.interruptLevel();
        if (isKnown && bus.repeat(loop, until)) {
            pause = 0;
        } else {
            roundsToPause = pause;
            pause = Math.min(2 * pause + 1, LONGEST_PAUSE);
        }
    }

    /** Returns whether the next round is a wait. */
    private boolean rehearse() {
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

    private void rehearseRound() {
        int changesBefore = bus.changes;
        bus.rehearse(this);
        loop.clear();
        idleFrom = bus.now;
        steps = 0;
        isWait = true;
        readsColumn = false;
        for (int count = 0; isWait && (count == 0 || cpu.pc() != top); count++) {
            int opcode = memory.peekWord(cpu.pc());
            boolean readBefore = readsColumn;
            cpu.step();
            isWait &= count < MOST_INSTRUCTIONS && bus.changes == changesBefore;
            if (readsColumn && !readBefore) {
                dropsColumn(opcode);
            }
        }
        passTime();
        current = cpu.saveState(current);
        isWait &= Arrays.equals(current, known);
    }

    /**
     * The beam's column changes with every read. A loop can still be a wait if it moves VHPOSR to a register and at once
     * masks or shifts the column away. Each bit of that result depends on one bit alone, so it is enough that a column of
     * zeros and one of ones lead to the same state.
     */
    private void dropsColumn(int reader) {
        int next = memory.peekWord(cpu.pc());
        boolean toRegister = (reader & 0xE1C0) == 0x2000;
        boolean masks = (next & 0xFF38) == 0x0200 || (next & 0xF138) == 0xC000 || (next & 0xF13F) == 0xC03C;
        boolean shifts = (next & 0xF130) == 0xE000;
        boolean usesItself = (next & 0xF138) == 0xC000 && (next & 7) == (next >> 9 & 7);
        isWait &= toRegister && (masks || shifts) && !usesItself && (next & 0xC0) != 0xC0;
        if (isWait) {
            cpu.step();
            if (column == 0) {
                other = cpu.saveState(other);
            } else {
                current = cpu.saveState(current);
                isWait = Arrays.equals(current, other);
            }
        }
    }

    private void passTime() {
        loop.idle((int) (bus.now - idleFrom));
        idleFrom = bus.now;
    }

    /** Stands in for a read of which the CPU uses some bits. */
    int rehearseRead(int address, int mask) {
        int kind = memory.kinds[address >> 16 & 0xFF];
        int word = memory.peekWord(address);
        passTime();
        isWait &= ++steps < WaitLoop.MAX_STEPS;
        if (!isWait || kind == Memory.FAST || kind == Memory.READ_ONLY) {
            loop.idle(2);
            return word;
        }
        if (kind == Memory.CIA) {
            return rehearseCia(address);
        }
        loop.idle(1);
        if (kind == Memory.SLOW) {
            loop.waitForSlot();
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
        int word = isWait ? chips.read(offset) : 0;
        if (offset == Register.DMACONR.offset()) {
            word = chips.inspect().peek(Register.DMACONR);
        } else if (offset == Register.VHPOSR.offset() && (mask & 0xFF) != 0) {
            isWait &= mask == 0xFFFF && !readsColumn;
            readsColumn = true;
            word = (word & 0xFF00) | column;
            mask = 0xFF00;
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

    /** CIA-A's port A has the fire buttons, and holds still unless a drive is selected. */
    private int rehearseCia(int address) {
        isWait &= address == PRA && (peripherals.read(PRB, 0) & NO_DRIVE_SELECTED) == NO_DRIVE_SELECTED;
        long shortestWait = Long.MAX_VALUE;
        for (int phase = 0; phase < E_CLOCK; phase++) {
            shortestWait = Math.min(shortestWait, Cia.transferClock(phase) - phase);
        }
        loop.idle((int) shortestWait);
        loop.waitForEClock((int) (Cia.transferClock(0) % E_CLOCK));
        loop.idle(1);
        return isWait ? peripherals.read(PRA, bus.lastWord) : 0;
    }
}
