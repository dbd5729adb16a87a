package io.github.ocs4j.machine.standin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.MachineException;
import io.github.ocs4j.machine.dos.Bootblock;
import io.github.ocs4j.machine.hunk.HunkWriter;
import io.github.ocs4j.machine.standin.exec.Layout;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Writes position-independent 68000 code for tests. Results go to a row of longs in chip RAM, and a6 holds the library
 * that was last selected.
 */
final class Program {
    static final int RESULTS = 0x70000;
    static final int SCRATCH = 0x71000;
    static final int RTS = 0x4E75;

    private final ByteBuffer code = ByteBuffer.allocate(16_384);
    private int results;

    Program words(int... words) {
        Arrays.stream(words).forEach(word -> code.putShort((short) word));
        return this;
    }

    Program d(int register, int value) {
        return words(0x203C | (register << 9), value >> 16, value);
    }

    Program a(int register, int value) {
        return words(0x207C | (register << 9), value >> 16, value);
    }

    /** Points an address register at bytes that are put in line. */
    Program a(int register, byte[] data) {
        int length = (data.length + 1) & ~1;
        words(0x41FA | (register << 9), 6, 0x6000, length + 2).code.put(Arrays.copyOf(data, length));
        return this;
    }

    Program a(int register, String text) {
        return a(register, (text + "\0").getBytes(StandardCharsets.ISO_8859_1));
    }

    Program d(int register, String text) {
        return a(0, text).words(0x2008 | (register << 9));
    }

    Program copy(int from, int to) {
        return words(0x2000 | (to << 9) | from);
    }

    Program d0ToA(int register) {
        return words(0x2040 | (register << 9));
    }

    Program poke(int address, int value) {
        return words(0x23FC, value >> 16, value, address >> 16, address);
    }

    Program write(Register register, int value) {
        return words(0x33FC, value, 0x00DF, 0xF000 + register.offset());
    }

    Program exec() {
        return words(0x2C78, 4);
    }

    Program call(int offset) {
        return words(0x4EAE, offset);
    }

    Program open(String library) {
        return exec().a(1, library).d(0, 0).call(-552).d0ToA(6);
    }

    /** Stores d0 as the next result. */
    Program keep() {
        int address = RESULTS + 4 * results++;
        return words(0x23C0, address >> 16, address);
    }

    /** Stores a long of the selected library's base as the next result. */
    Program keepField(int offset) {
        return words(0x202E, offset).keep();
    }

    /** Fills an Interrupt structure whose code adds 1 to the long at its data, does more, and returns 0. */
    Program counter(int interrupt, int count, int... more) {
        byte[] handler =
                new Program().words(0x5291).words(more).words(0x7000, RTS).bytes();
        int code = interrupt + Layout.IS_CODE;
        return poke(interrupt + Layout.IS_DATA, count)
                .a(0, handler)
                .words(0x23C8, code >> 16, code)
                .a(1, interrupt);
    }

    /** Stores the address of bytes that are put in line. It uses a0. */
    Program poke(int address, byte[] data) {
        return a(0, data).words(0x23C8, address >> 16, address);
    }

    Program pokeWord(int address, int value) {
        return words(0x33FC, value, address >> 16, address);
    }

    /** Adds 1 to a long. */
    Program count(int address) {
        return words(0x52B9, address >> 16, address);
    }

    /** Stores a long of memory as the next result. */
    Program keep(int address) {
        return words(0x2039, address >> 16, address).keep();
    }

    /** Repeats all of the program from an offset. */
    Program loopFrom(int offset) {
        return words(0x6000, offset - size() - 2);
    }

    Program hang() {
        return words(0x60FE);
    }

    int size() {
        return code.position();
    }

    byte[] bytes() {
        return Arrays.copyOf(code.array(), size());
    }

    byte[] executable() {
        return new HunkWriter((size() + 3) / 4)
                .longs(HunkWriter.CODE)
                .counted(bytes())
                .symbol("main", 0)
                .longs(HunkWriter.END)
                .bytes();
    }

    /** Returns a disk with this as its bootblock, and each later long holding its own offset. */
    byte[] disk() {
        ByteBuffer adf = ByteBuffer.allocate(901_120);
        for (int offset = Bootblock.SIZE; offset < adf.capacity(); offset += 4) {
            adf.putInt(offset, offset);
        }
        Bootblock.install(adf.array(), bytes());
        return adf.array();
    }

    Machine start() {
        return Machine.builder().executable(executable()).build();
    }

    /** Ends the program with a loop, runs it for some frames, and returns its results. */
    int[] run(int frames) {
        return results(runFrames(hang().start(), frames));
    }

    int[] results(Machine machine) {
        return IntStream.range(0, results)
                .map(i -> machine.peekLong(RESULTS + 4 * i))
                .toArray();
    }

    static Machine runFrames(Machine machine, int frames) {
        for (int i = 0; i < frames; i++) {
            machine.runFrame();
        }
        return machine;
    }

    static MachineException end(Machine machine) {
        MachineException end = catchThrowableOfType(MachineException.class, () -> runFrames(machine, 5));
        assertThat(end).as("the end of the run").isNotNull();
        return end;
    }
}
