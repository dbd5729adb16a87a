package io.github.ocs4j.machine.board;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.CpuBus;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.cia.Cia;
import io.github.ocs4j.machine.m68k.Bus;
import org.jspecify.annotations.Nullable;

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

    private static final int READ = 0;
    private static final int WRITE_WORD = 1;
    private static final int WRITE_BYTE = 2;

    private final Board board;
    private final Chipset chips;
    private final CpuBus chipBus;
    private final Memory memory;
    private final Peripherals peripherals;
    private final byte[] kinds;
    private final byte[] @Nullable [] unshared;

    /** The CPU's time in colour clocks, never behind the chips'. */
    long now;

    /** A wait in STOP ends at this clock, so that a replay can stop wherever the first run did. */
    long wakeBy = Long.MAX_VALUE;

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
        unshared = memory.unshared;
    }

    /** Starts again from the chips' clock, since the host may have changed them. */
    void resume() {
        now = Math.max(now, chips.clock());
        levelValidUntil = 0;
    }

    /** Brings the chips up to the CPU, and chip RAM with them, so that the host or the firmware can use it. */
    void catchUp() {
        peripherals.runTo(now);
        chips.advance(0);
    }

    @Override
    public void idle(int clocks) {
        now += clocks >> 1;
    }

    @Override
    public int readWord(int address, int space) {
        byte[] page = unshared[address >> 16 & 0xFF];
        int word;
        if (page != null) {
            now += CYCLE;
            word = Memory.word(page, address);
        } else {
            word = cycle(READ, address, 0);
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
        cycle(WRITE_WORD, address, value);
    }

    /** The 68000 puts a byte on both halves of the bus. */
    @Override
    public void writeByte(int address, int value, int space) {
        cycle(WRITE_BYTE, address, value << 8 | value);
    }

    /**
     * Every cycle but a read of ROM or fast RAM. This is one method on purpose: HotSpot never inlines one of more than
     * 325 bytes, so the chips are compiled once, here, and not again inside each instruction.
     */
    private int cycle(int transfer, int address, int word) {
        int kind = kinds[address >> 16 & 0xFF];
        int result = lastWord;
        if (kind <= Memory.SLOW) {
            // The first colour clock carries only the address.
            long clock = now + 1;
            if (clock >= peripherals.nextEvent) {
                peripherals.runTo(clock);
            }
            if (kind == Memory.SLOW) {
                // Slow RAM is behind Agnus, so it waits for a slot as chip RAM does.
                chipBus.waitForSlotAt(clock);
            } else if (transfer == READ) {
                result = chipBus.readWordAt(clock, address);
            } else if (transfer == WRITE_WORD) {
                chipBus.writeWordAt(clock, address, word);
            } else {
                chipBus.writeByteAt(clock, address, word & 0xFF);
            }
            now = chips.clock();
        } else if (kind == Memory.CIA) {
            waitForCia();
        } else {
            now += CYCLE;
        }
        switch (kind) {
            case Memory.CUSTOM -> {
                // Reading a write-only register writes to it too.
                if (transfer != READ || (address & 0x1E0) != 0) {
                    levelValidUntil = 0;
                }
            }
            case Memory.SLOW, Memory.FAST -> {
                if (transfer == READ) {
                    result = Memory.word(memory.page(address), address);
                } else if (transfer == WRITE_WORD) {
                    Memory.setWord(memory.page(address), address, word);
                } else {
                    memory.pokeByte(address, word);
                }
            }
            case Memory.CIA -> {
                if (transfer == READ) {
                    result = peripherals.read(address, lastWord);
                } else {
                    peripherals.write(address, word);
                }
            }
            case Memory.AUTOCONFIG -> {
                if (transfer == READ) {
                    result = memory.readConfig(address, floating());
                } else {
                    memory.writeConfig(address, word);
                }
            }
            case Memory.NOTHING -> result = floating();
            default -> {}
        }
        return result;
    }

    /**
     * Returns what lines that nothing drives read as. To code in ROM they are zeros, by a measurement in WinUAE's
     * changelog; a search for a word would otherwise find its own operand, which has just been prefetched.
     */
    private int floating() {
        return memory.isRom(board.cpu().instructionAddress()) ? 0 : lastWord;
    }

    private void waitForCia() {
        long transfer = Cia.transferClock(now);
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
        peripherals.runTo(now);
        level = chips.interruptLevel();
        levelValidUntil = Math.min(chips.nextInterruptClock(), peripherals.nextEvent);
    }

    @Override
    public void idleWhileStopped() {
        catchUp();
        chips.advanceUntilInterrupt(Math.min(peripherals.nextEvent, wakeBy));
        now = chips.clock();
        levelValidUntil = 0;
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
