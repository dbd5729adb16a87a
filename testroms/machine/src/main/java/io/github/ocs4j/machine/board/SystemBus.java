package io.github.ocs4j.machine.board;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.CpuBus;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.cia.Cia;
import io.github.ocs4j.machine.m68k.Bus;
import io.github.ocs4j.machine.m68k.ahead.Headway;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The 68000's bus cycles on the A500.
 *
 * <p>The CPU has its own clock, and runs ahead of the chips: in ROM and fast RAM, and through the slots that the chips
 * have promised to leave free. That is exact because the chips can affect it in only two ways, and they are brought up
 * to date before either: any other access to their bus or a CIA, and a look at the interrupt level once that may have
 * changed.
 */
final class SystemBus extends Headway implements Bus, Stateful {
    private final Board board;
    private final Chipset chips;
    private final CpuBus chipBus;
    private final Memory memory;
    private final Peripherals peripherals;
    private final boolean takesShortcuts;
    private final byte[][] pages;
    private byte[] kinds;
    private @Nullable Rehearsal rehearsal;

    /** A wait in STOP ends at this clock, so that a replay can stop wherever the first run did. */
    long wakeBy = Long.MAX_VALUE;

    /** Counts the CPU's writes to anything but RAM, and the times that the host may have changed anything. */
    int changes;

    /** A sum over the CPU's writes. It tells which loops may be writing the same again and again. */
    int writes;

    /** The bits that a byte read wants, or 0. */
    private int byteLane;

    SystemBus(Board board, Chipset chips, Memory memory, Peripherals peripherals, boolean takesShortcuts) {
        this.board = board;
        this.chips = chips;
        this.memory = memory;
        this.peripherals = peripherals;
        chipBus = chips.cpuBus();
        pages = memory.bytes;
        kinds = memory.kinds;
        this.takesShortcuts = takesShortcuts;
    }

    /** Starts again from the chips' clock, since the host may have changed them. */
    void resume() {
        now = Math.max(now, chips.clock());
        changes++;
        stepsUntil = 0;
        forgetPromises();
    }

    /** Brings the chips up to the CPU, and chip RAM with them, so that the host or the firmware can use it. */
    void catchUp() {
        peripherals.runTo(now);
        tellWord();
        chips.catchUp();
    }

    @Override
    public void idle(int clocks) {
        now += clocks >> 1;
    }

    @Override
    public int readWord(int address, int space) {
        int page = address >> 16 & 0xFF;
        int kind = kinds[page];
        int word;
        if (kind <= Memory.SLOW && hasSlot()) {
            word = word(pages[page], address);
            takeSlot(word);
        } else {
            word = readUnpromised(address, kind);
        }
        lastWord = word;
        return word;
    }

    @Override
    protected int fetchOnBus(int address, int space) {
        int kind = kinds[address >> 16 & 0xFF];
        if (!isCodePage(address) && Memory.isPlain(kind) && takesShortcuts) {
            enterCodePage(address, memory.page(address), kind <= Memory.SLOW);
        }
        if (kind > Memory.SLOW || hasSlot()) {
            return readWord(address, space);
        }
        lastWord = readChips(address, kind);
        return lastWord;
    }

    private int readUnpromised(int address, int kind) {
        if (kind <= Memory.CUSTOM) {
            return readChips(address, kind);
        }
        if (kind > Memory.READ_ONLY) {
            return readElsewhere(address, kind);
        }
        now += CYCLE;
        return word(memory.page(address), address);
    }

    /** Whatever is selected drives both bytes, and the CPU takes one. */
    @Override
    public int readByte(int address, int space) {
        byteLane = (address & 1) == 0 ? 0xFF00 : 0x00FF;
        int word = readWord(address & ~1, space);
        byteLane = 0;
        return (address & 1) == 0 ? word >> 8 : word & 0xFF;
    }

    private int readChips(int address, int kind) {
        long clock = requestSlot();
        int word;
        if (kind == Memory.SLOW) {
            // Slow RAM is behind Agnus, so it waits for a slot as chip RAM does.
            chipBus.waitForSlotAt(clock);
            word = word(memory.page(address), address);
            untoldWord = word;
        } else {
            word = chipBus.readWordAt(clock, address);
        }
        now = chips.clock();
        if (kind != Memory.CUSTOM) {
            askForSlots();
        } else if ((address & 0x1E0) != 0) {
            // Reading a write-only register writes to it.
            forgetPromises();
        }
        return word;
    }

    private int readElsewhere(int address, int kind) {
        if (kind == Memory.REHEARSED) {
            return Objects.requireNonNull(rehearsal).read(address, byteLane == 0 ? 0xFFFF : byteLane);
        }
        if (kind == Memory.CIA) {
            waitForCia();
            return peripherals.read(address, lastWord);
        }
        now += CYCLE;
        return kind == Memory.AUTOCONFIG ? memory.readConfig(address, floating()) : floating();
    }

    /** Returns the clock at which a cycle on the chips' bus wants its slot. */
    private long requestSlot() {
        if (now + 1 >= peripherals.nextEvent) {
            peripherals.runTo(now + 1);
        }
        tellWord();
        return now + 1;
    }

    void tellWord() {
        if (untoldWord != NO_WORD) {
            chipBus.leaveOnBus(untoldWord);
            untoldWord = NO_WORD;
        }
    }

    private void askForSlots() {
        long slots = chipBus.freeSlots();
        if (slots != 0) {
            takePromise(slots);
        }
    }

    /** A CIA's event that falls inside a wait for the bus arrives late, so no promise reaches past one. */
    private void takePromise(long slots) {
        long room = peripherals.nextEvent - now;
        if (takesShortcuts && room > 0) {
            promise(room >= Long.SIZE ? slots : slots & ~(-1L << room));
        }
    }

    /** A register has been written, which may have changed the slots and what interrupts can come. */
    private void renewPromises() {
        takeBackSlots();
        askForSlots();
        levelValidUntil = Math.min(levelValidUntil, Math.min(chips.nextInterruptClock(), peripherals.nextEvent));
    }

    private void forgetPromises() {
        takeBackSlots();
        leaveCodePage();
        levelValidUntil = 0;
    }

    @Override
    public void writeWord(int address, int value, int space) {
        write(address, value, false);
    }

    /** The 68000 puts a byte on both halves of the bus. */
    @Override
    public void writeByte(int address, int value, int space) {
        write(address, value << 8 | value, true);
    }

    private void write(int address, int word, boolean oneByte) {
        int kind = kinds[address >> 16 & 0xFF];
        writes += address ^ word << 16;
        if (kind == Memory.CHIP || kind == Memory.CUSTOM) {
            if (oneByte) {
                chipBus.writeByteAt(requestSlot(), address, word & 0xFF);
            } else {
                chipBus.writeWordAt(requestSlot(), address, word);
            }
            now = chips.clock();
            if (kind == Memory.CUSTOM) {
                changes++;
                renewPromises();
            }
        } else if (kind == Memory.SLOW || kind == Memory.FAST) {
            writeOwnRam(address, word, oneByte, kind);
        } else if (kind == Memory.REHEARSED) {
            Objects.requireNonNull(rehearsal).write(address, word, oneByte);
        } else {
            writeElsewhere(address, word, kind);
        }
    }

    private void writeOwnRam(int address, int word, boolean oneByte, int kind) {
        if (kind == Memory.FAST) {
            now += CYCLE;
        } else if (hasSlot()) {
            takeSlot(word);
        } else {
            chipBus.waitForSlotAt(requestSlot());
            now = chips.clock();
            askForSlots();
            untoldWord = word;
        }
        byte[] page = memory.page(address);
        if (oneByte) {
            page[address & (page.length - 1)] = (byte) word;
        } else {
            Memory.setWord(page, address, word);
        }
    }

    private void writeElsewhere(int address, int word, int kind) {
        changes++;
        if (kind == Memory.CIA) {
            waitForCia();
            peripherals.write(address, word);
            return;
        }
        now += CYCLE;
        if (kind == Memory.AUTOCONFIG) {
            memory.writeConfig(address, word);
            leaveCodePage();
        }
    }

    /**
     * Sends every read and write to a {@link Rehearsal}. No time may pass until {@link #endRehearsal} or
     * {@link #endReplay}.
     */
    void rehearse(Rehearsal reader) {
        rehearsal = reader;
        kinds = Memory.ALL_REHEARSED;
        leaveCodePage();
        levelValidUntil = Long.MAX_VALUE;
    }

    void endRehearsal(long clock, int word) {
        kinds = memory.kinds;
        levelValidUntil = 0;
        now = clock;
        lastWord = word;
    }

    /**
     * Goes on from a clock, at which the chips may be ahead. Up to theirs, the interrupt level has been the last one
     * seen.
     */
    void endReplay(long clock) {
        kinds = memory.kinds;
        takeBackSlots();
        levelValidUntil = chips.clock();
        now = clock;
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
        forgetPromises();
    }

    @Override
    public int interruptLevel() {
        if (now >= levelValidUntil) {
            peripherals.runTo(now);
            level = chips.interruptLevel();
            levelValidUntil = Math.min(chips.nextInterruptClock(), peripherals.nextEvent);
        }
        return level;
    }

    @Override
    public void idleWhileStopped() {
        if (spoilsRehearsal()) {
            return;
        }
        catchUp();
        chips.advanceUntilInterrupt(Math.min(peripherals.nextEvent, wakeBy));
        now = chips.clock();
        levelValidUntil = 0;
    }

    @Override
    public void resetDevices() {
        if (spoilsRehearsal()) {
            return;
        }
        catchUp();
        chips.reset();
        peripherals.reset();
        memory.reset();
        forgetPromises();
    }

    @Override
    public boolean emulateLineA(int opcode) {
        return spoilsRehearsal() || board.callFirmware(opcode);
    }

    /** Counts a change, and returns whether it must not be made. */
    private boolean spoilsRehearsal() {
        changes++;
        return kinds == Memory.ALL_REHEARSED;
    }

    @Override
    public void state(StateCodec codec) {
        lastWord = codec.u16(lastWord);
        now = chips.clock();
        untoldWord = NO_WORD;
        forgetPromises();
    }
}
