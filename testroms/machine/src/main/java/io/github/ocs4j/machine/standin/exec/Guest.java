package io.github.ocs4j.machine.standin.exec;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.machine.board.Board;
import io.github.ocs4j.machine.floppy.Disk;
import io.github.ocs4j.machine.m68k.Bus;
import io.github.ocs4j.machine.m68k.Cpu;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The machine as a system call sees it. Memory takes no time; the custom chips and CIAs take their bus cycles. */
public final class Guest {
    public static final int ADDRESS_BITS = 0xFF_FFFF;
    public static final String ADVICE = "pass --rom with a Kickstart or AROS ROM to run it";

    private static final long MICROS = 1_000_000;
    private static final int MAX_STRING = 4096;
    private static final int MAX_QUOTE = 120;

    public final Board board;
    public final Cpu cpu;
    public final Chipset chips;

    /** ExecBase. A program may well have overwritten address 4. */
    public int exec;

    Guest(Board board) {
        this.board = board;
        cpu = board.cpu();
        chips = board.chipset();
    }

    public int d(int register) {
        return cpu.d(register);
    }

    public int a(int register) {
        return cpu.a(register);
    }

    /** Returns a register's low word with its sign: callers leave anything in the high word of a WORD argument. */
    public int word(int register) {
        return (short) cpu.d(register);
    }

    public int task() {
        return get32(exec + Layout.THIS_TASK);
    }

    public int framesASecond() {
        return chips.video() == VideoStandard.PAL ? 50 : 60;
    }

    /** Returns the time since power-on. */
    public long micros() {
        int hz = chips.video().colourClockHz();
        return chips.clock() / hz * MICROS + chips.clock() % hz * MICROS / hz;
    }

    /** Writes the time since power-on as seconds and microseconds. */
    public void putTime(int address) {
        set32(address, (int) (micros() / MICROS));
        set32(address + 4, (int) (micros() % MICROS));
    }

    public int drives() {
        return board.peripherals().cable().drives();
    }

    @Nullable
    public Disk disk(int drive) {
        return drive < drives() ? board.peripherals().disk(drive) : null;
    }

    /** Counts the changes since the first disk. */
    public int diskChanges(int drive) {
        return drive < drives()
                ? Math.max(0, board.peripherals().cable().drive(drive).changes() - 1)
                : 0;
    }

    public int get8(int address) {
        return board.memory().peekByte(address);
    }

    public int get16(int address) {
        return board.memory().peekWord(address);
    }

    /** Reads a WORD. */
    public int signed(int address) {
        return (short) get16(address);
    }

    public int get32(int address) {
        return board.memory().peekLong(address);
    }

    public void set8(int address, int value) {
        board.memory().pokeByte(address, value);
    }

    public void set16(int address, int value) {
        board.memory().pokeWord(address, value);
    }

    public void set32(int address, int value) {
        board.memory().pokeLong(address, value);
    }

    /** Reads memory. A length beyond the address space can only be the program's mistake. */
    public byte[] bytes(int address, int length) {
        if (length < 0 || length > ADDRESS_BITS) {
            throw crash("a system call was given a length of " + Integer.toUnsignedString(length) + " bytes");
        }
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) get8(address + i);
        }
        return bytes;
    }

    public void put(int address, byte[] bytes, int from, int length) {
        for (int i = 0; i < length; i++) {
            set8(address + i, bytes[from + i]);
        }
    }

    public void put(int address, byte[] bytes) {
        put(address, bytes, 0, bytes.length);
    }

    public void clear(int address, int length) {
        for (int i = 0; i < length; i++) {
            set8(address + i, 0);
        }
    }

    public String text(int address, int length) {
        return new String(bytes(address, length), StandardCharsets.ISO_8859_1);
    }

    /** Reads a C string; a null pointer is an empty one. */
    public String string(int address) {
        int length = 0;
        while (address != 0 && length < MAX_STRING && get8(address + length) != 0) {
            length++;
        }
        return text(address, length);
    }

    /** Reads a BCPL string, which starts with its length, from its BPTR. */
    public String bcplString(int pointer) {
        return pointer == 0 ? "" : text(4 * pointer + 1, get8(4 * pointer));
    }

    public void putString(int address, String text) {
        put(address, (text + "\0").getBytes(StandardCharsets.ISO_8859_1));
    }

    public void push(int value) {
        cpu.setA(7, a(7) - 4);
        set32(a(7), value);
    }

    public int pop() {
        cpu.setA(7, a(7) + 4);
        return get32(a(7) - 4);
    }

    /** Takes back d0-d1/a0-a1/a5-a6, which exec saves for an interrupt. */
    void popScratchRegisters() {
        cpu.setD(0, pop());
        cpu.setD(1, pop());
        for (int register : new int[] {0, 1, 5, 6}) {
            cpu.setA(register, pop());
        }
    }

    public void write(Register register, int value) {
        board.bus().writeWord(Register.BASE + register.offset(), value & 0xFFFF, Bus.SUPERVISOR_DATA);
    }

    public void writePointer(Register high, int address) {
        write(high, address >>> 16);
        write(high.low(), address);
    }

    public int readCia(int address) {
        return board.bus().readByte(address, Bus.SUPERVISOR_DATA);
    }

    public void writeCia(int address, int value) {
        board.bus().writeByte(address, value & 0xFF, Bus.SUPERVISOR_DATA);
    }

    /** Sets d0, and N and Z with it: sloppy programs branch without a test. */
    public void result(int value) {
        cpu.setD(0, value);
        cpu.setSr((cpu.sr() & ~0x0F) | (value < 0 ? 8 : 0) | (value == 0 ? 4 : 0));
    }

    public void jump(Routine routine) {
        cpu.setPc(routine.address());
    }

    /** Runs the program's code, which returns to a routine. */
    public void call(int code, Routine then) {
        push(then.address());
        cpu.setPc(code);
    }

    /** Lets the CPU idle for some colour clocks. */
    public void spend(int clocks) {
        board.bus().idle(2 * clocks);
    }

    /** Runs an interrupt handler with its data, and then the present call once more. */
    public void callAndRepeat(int code, int data) {
        push(cpu.instructionAddress());
        cpu.setA(0, Register.BASE);
        cpu.setA(1, data);
        cpu.setA(5, code);
        cpu.setA(6, exec);
        cpu.setPc(code);
    }

    /** Idles as STOP does, for a line at most, and makes the present call again. Interrupts are taken in between. */
    public void waitAndRepeat() {
        if (board.bus().interruptLevel() <= ((cpu.sr() >> 8) & 7)) {
            board.bus().idleWhileStopped();
        }
        cpu.setPc(cpu.instructionAddress());
    }

    /** Returns the instruction that made the present call, as far as the stack tells. */
    public int caller() {
        int after = get32(a(7)) & ADDRESS_BITS;
        boolean jsrWithOffset = (get16(after - 4) & 0xFFF8) == 0x4EA8;
        return (after - (jsrWithOffset ? 4 : 2)) & ADDRESS_BITS;
    }

    public RunEnd crash(String problem) {
        return new RunEnd(RunEnd.Kind.CRASH, caller(), problem);
    }

    public RunEnd unsupported(String what) {
        return new RunEnd(RunEnd.Kind.UNSUPPORTED, caller(), "unsupported call: " + what + "; " + ADVICE);
    }

    /** Makes a program's text safe to show in a one-line message. */
    public static String quote(String text) {
        String shown = text.length() > MAX_QUOTE ? text.substring(0, MAX_QUOTE) + "..." : text;
        return '"' + shown.replaceAll("[^ -~]", "?") + '"';
    }
}
