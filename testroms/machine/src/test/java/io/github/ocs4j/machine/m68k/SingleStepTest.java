package io.github.ocs4j.machine.m68k;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.ocs4j.machine.m68k.RecordingBus.Cycle;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs SingleStepTests/m68000 on registers, the queue, RAM and the time and contents of every bus cycle.
 * {@code -Docs4j.m68000=DIR} names another folder of {@code .json.bin} files, gzipped or not.
 */
class SingleStepTest {
    private static final int USP = 15;
    private static final int SSP = 16;
    private static final int SR = 17;
    private static final int PC = 18;
    private static final int IR = 19;
    private static final int IRC = 20;

    @TestFactory
    Stream<DynamicTest> everyInstructionMatchesTheMicrocodedCore() throws IOException {
        Path folder =
                Path.of(System.getProperty("ocs4j.m68000", System.getProperty("ocs4j.shared", "") + "/outside/m68000"));
        if (!Files.isDirectory(folder)) {
            // Surefire counts an aborted test, but not an aborted factory.
            return Stream.of(dynamicTest("suite", () -> abort("no SingleStepTests in " + folder)));
        }
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> suites = files.filter(file -> file.toString().contains(".json.bin"))
                    .sorted()
                    .toList();
            assertThat(suites).isNotEmpty();
            return suites.stream().map(file -> dynamicTest(file.getFileName().toString(), () -> runFile(file)));
        }
    }

    private static void runFile(Path file) throws IOException {
        ByteBuffer in;
        try (InputStream raw = Files.newInputStream(file);
                InputStream stream = file.toString().endsWith(".gz") ? new GZIPInputStream(raw) : raw) {
            in = ByteBuffer.wrap(stream.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN);
        }
        assertThat(in.getInt()).isEqualTo(0x1A3F5D71);
        int count = in.getInt();
        RecordingBus bus = new RecordingBus();
        M68000 cpu = new M68000(bus);
        List<String> failures = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            runOne(in, bus, cpu, failures);
        }
        assertThat(count).isPositive();
        assertThat(failures.stream().limit(3).toList())
                .as("%d of %d fail", failures.size(), count)
                .isEmpty();
    }

    private static void runOne(ByteBuffer in, RecordingBus bus, M68000 cpu, List<String> failures) {
        skipHeader(in);
        skipHeader(in);
        byte[] name = new byte[in.getInt()];
        in.get(name);
        bus.words.clear();
        bus.cycles.clear();
        bus.clock = 0;
        load(cpu, readState(in, bus.words));
        Map<Integer, Integer> ram = new HashMap<>();
        int[] expected = readState(in, ram);
        skipHeader(in);
        int clocks = in.getInt();
        List<Cycle> cycles = readCycles(in);

        cpu.step();

        int[] actual = registers(cpu);
        String problem = "";
        if (!Arrays.equals(actual, expected)) {
            int at = Arrays.mismatch(actual, expected);
            problem = "register %d is %x, not %x".formatted(at, actual[at], expected[at]);
        } else if (!bus.cycles.equals(cycles) || bus.clock != clocks) {
            problem = "%s in %d clocks, not %s in %d".formatted(bus.cycles, bus.clock, cycles, clocks);
        } else if (!ram.entrySet().stream().allMatch(word -> bus.word(word.getKey()) == word.getValue())) {
            problem = "RAM differs";
        }
        if (!problem.isEmpty()) {
            failures.add(new String(name, StandardCharsets.UTF_8) + ": " + problem);
        }
    }

    private static void skipHeader(ByteBuffer in) {
        in.position(in.position() + 8);
    }

    private static int[] readState(ByteBuffer in, Map<Integer, Integer> ram) {
        skipHeader(in);
        int[] registers = new int[IRC + 1];
        Arrays.setAll(registers, i -> in.getInt());
        for (int words = in.getInt(); words > 0; words--) {
            ram.put(in.getInt(), (int) in.getChar());
        }
        return registers;
    }

    /** Idle time and the cycles that an address error keeps off the bus show only as gaps. */
    private static List<Cycle> readCycles(ByteBuffer in) {
        List<Cycle> cycles = new ArrayList<>();
        int clock = 0;
        for (int left = in.getInt(); left > 0; left--) {
            int kind = in.get();
            int length = in.getInt();
            if (kind != 0) {
                int space = in.getInt();
                int address = in.getInt();
                int data = in.getInt();
                boolean upper = in.getInt() != 0;
                boolean lower = in.getInt() != 0;
                boolean word = upper && lower;
                int value = word ? data : upper ? data >> 8 : data & 0xFF;
                if (kind < 4) {
                    cycles.add(new Cycle(clock, kind == 1, space, upper ? address : address | 1, value, word));
                }
            }
            clock += length;
        }
        return cycles;
    }

    private static void load(M68000 cpu, int[] state) {
        cpu.core.pending = 0;
        cpu.setSr(state[SR]);
        System.arraycopy(state, 0, cpu.core.r, 0, USP);
        cpu.setUsp(state[USP]);
        cpu.setSsp(state[SSP]);
        cpu.core.pc = state[PC] - 2;
        cpu.core.ir = state[IR];
        cpu.core.irc = state[IRC];
    }

    private static int[] registers(M68000 cpu) {
        int[] state = Arrays.copyOf(cpu.core.r, IRC + 1);
        state[USP] = cpu.usp();
        state[SSP] = cpu.ssp();
        state[SR] = cpu.sr();
        state[PC] = cpu.core.pc + 2;
        state[IR] = cpu.core.ir;
        state[IRC] = cpu.core.irc;
        return state;
    }
}
