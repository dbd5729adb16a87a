package io.github.ocs4j.machine.board;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.CpuBus;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.m68k.Bus;

/**
 * The 68000's bus cycles on the A500.
 *
 * <p>The CPU has its own clock, and in ROM and fast RAM it runs ahead of the chips. That is exact because the chips can
 * affect it in only two ways, and they are brought up to date before either: an access to their bus or a CIA, and a
 * look at the interrupt level once that may have changed.
 */
final class SystemBus implements Bus, Stateful {
    /** The colour clocks of a bus cycle with no wait. */
    private static final int CYCLE = 2;

    /** The shortest wait for a CIA, and the phase of the E clock at which its data is taken. */
    private static final int CIA_WAIT = 3;

    private static final int CIA_PHASE = 2;

    private final Board board;
    private final Chipset chips;
    private final CpuBus chipBus;
    private final Memory memory;
    private final Peripherals peripherals;
    private final byte[] kinds;

    /** The CPU's time in colour clocks, never behind the chips'. */
    long now;

    private int level;
    private long levelValidUntil;

    /** What the data bus still holds, and so what an address with nothing behind it reads as. */
    private int lastWord;

    SystemBus(Board board, Chipset chips, Memory memory, Peripherals peripherals) {
        this.board = board;
        this.chips = chips;
        this.memory = memory;
        this.peripherals = peripherals;
        chipBus = chips.cpuBus();
        kinds = memory.kinds;
    }

    /** Starts again from the chips' clock, since the host may have changed them. */
    void resume() {
        now = Math.max(now, chips.clock());
        levelValidUntil = 0;
    }

    void catchUp() {
        peripherals.runTo(now);
    }

    @Override
    public void idle(int clocks) {
        now += clocks >> 1;
    }

    @Override
    public int readWord(int address, int space) {
        int kind = kinds[address >> 16 & 0xFF];
        int word;
        if (kind == Memory.CHIP) {
            word = chipBus.readWordAt(dataClock(), address);
            now = chips.clock();
        } else if (kind >= Memory.SLOW && kind <= Memory.READ_ONLY) {
            passMemoryCycle(kind);
            word = memory.word(address);
        } else {
            word = readDevice(address, kind);
        }
        lastWord = word;
        return word;
    }

    /** Whatever is selected drives both bytes, and the CPU takes one. */
    @Override
    public int readByte(int address, int space) {
        int word = readWord(address & ~1, space);
        return (address & 1) == 0 ? word >> 8 : word & 0xFF;
    }

    @Override
    public void writeWord(int address, int value, int space) {
        int kind = kinds[address >> 16 & 0xFF];
        if (kind == Memory.CHIP) {
            chipBus.writeWordAt(dataClock(), address, value);
            now = chips.clock();
        } else if (kind == Memory.SLOW || kind == Memory.FAST) {
            passMemoryCycle(kind);
            memory.setWord(address, value);
        } else {
            writeDevice(address, value, kind);
        }
    }

    @Override
    public void writeByte(int address, int value, int space) {
        int kind = kinds[address >> 16 & 0xFF];
        if (kind == Memory.CHIP || kind == Memory.CUSTOM) {
            chipBus.writeByteAt(dataClock(), address, value);
            now = chips.clock();
            levelValidUntil = kind == Memory.CUSTOM ? 0 : levelValidUntil;
        } else if (kind == Memory.SLOW || kind == Memory.FAST) {
            passMemoryCycle(kind);
            memory.pokeByte(address, value);
        } else {
            // The 68000 puts a byte on both halves of the bus.
            writeDevice(address, value << 8 | value, kind);
        }
    }

    /** Returns the clock at which to ask for a slot: the first of a bus cycle carries only the address. */
    private long dataClock() {
        long clock = now + 1;
        if (clock >= peripherals.nextEvent) {
            peripherals.runTo(clock);
        }
        return clock;
    }

    /** Slow RAM is behind Agnus, so it waits for a slot as chip RAM does. */
    private void passMemoryCycle(int kind) {
        if (kind == Memory.SLOW) {
            chipBus.waitForSlotAt(dataClock());
            now = chips.clock();
        } else {
            now += CYCLE;
        }
    }

    private int readDevice(int address, int kind) {
        if (kind == Memory.CUSTOM) {
            int word = chipBus.readWordAt(dataClock(), address);
            now = chips.clock();
            // Reading a write-only register writes to it.
            levelValidUntil = (address & 0x1E0) != 0 ? 0 : levelValidUntil;
            return word;
        }
        if (kind == Memory.CIA) {
            waitForCia();
            return peripherals.read(address, lastWord);
        }
        now += CYCLE;
        return kind == Memory.AUTOCONFIG ? memory.readConfig(address) : lastWord;
    }

    private void writeDevice(int address, int word, int kind) {
        if (kind == Memory.CUSTOM) {
            chipBus.writeWordAt(dataClock(), address, word);
            now = chips.clock();
            levelValidUntil = 0;
        } else if (kind == Memory.CIA) {
            waitForCia();
            peripherals.write(address, word);
        } else {
            now += CYCLE;
            if (kind == Memory.AUTOCONFIG) {
                memory.writeConfig(address, word);
            }
        }
    }

    /** A CIA is a 6800 peripheral, so the cycle is stretched to meet the E clock: 10 to 18 CPU clocks in all. */
    private void waitForCia() {
        long earliest = now + 1 + CIA_WAIT;
        long transfer = earliest + Math.floorMod(CIA_PHASE - earliest, Peripherals.E_CLOCK);
        peripherals.runTo(transfer);
        now = transfer + 1;
        levelValidUntil = 0;
    }

    @Override
    public int interruptLevel() {
        if (now >= levelValidUntil) {
            refreshLevel();
        }
        return level;
    }

    private void refreshLevel() {
        catchUp();
        level = chips.interruptLevel();
        levelValidUntil = Math.min(chips.nextInterruptClock(), peripherals.nextEvent);
    }

    @Override
    public void idleWhileStopped() {
        now = Math.max(now + 1, levelValidUntil);
    }

    @Override
    public void resetDevices() {
        catchUp();
        chips.reset();
        peripherals.reset();
        memory.reset();
        levelValidUntil = 0;
    }

    @Override
    public boolean emulateLineA(int opcode) {
        return board.callFirmware(opcode);
    }

    @Override
    public void state(StateCodec codec) {
        lastWord = codec.u16(lastWord);
        now = chips.clock();
    }
}
