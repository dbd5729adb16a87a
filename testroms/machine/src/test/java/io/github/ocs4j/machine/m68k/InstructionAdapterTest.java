package io.github.ocs4j.machine.m68k;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reduces what {@link M68000} does to what a simpler core would tell, and demands the same cycles from the adapter. */
class InstructionAdapterTest {
    private static final int START = 0x1000;
    private static final int HANDLER = 0x2000;

    private record Cycle(int clock, char kind, int address, int value) {}

    private static final class Trace implements Bus {
        final Map<Integer, Integer> words = new HashMap<>(Map.of(2, 0x8000, 6, START, 0x6E, HANDLER));
        final List<Cycle> cycles = new ArrayList<>();
        int clock;
        int level;

        Trace(String code) {
            for (int i = 0; i < code.length() / 4; i++) {
                words.put(START + 2 * i, HexFormat.fromHexDigits(code, 4 * i, 4 * i + 4));
            }
        }

        int word(int address) {
            return words.getOrDefault(address, 0);
        }

        int add(char kind, int address, int value) {
            cycles.add(new Cycle(clock, kind, address, value));
            clock += 4;
            return value;
        }

        void clear() {
            cycles.clear();
            clock = 0;
        }

        @Override
        public int readWord(int address, int space) {
            return add(space == SUPERVISOR_PROGRAM ? 'p' : 'R', address, word(address));
        }

        @Override
        public int readByte(int address, int space) {
            return add('r', address, 0);
        }

        @Override
        public void writeWord(int address, int value, int space) {
            add('W', address, value);
        }

        @Override
        public void writeByte(int address, int value, int space) {
            add('w', address, value);
        }

        @Override
        public void idle(int clocks) {
            clock += clocks;
        }

        @Override
        public int interruptLevel() {
            return level;
        }
    }

    private static final class Script implements InstructionAdapter.Core {
        int pc = START;
        int sr = 0x2700;
        IntSupplier instruction = () -> 4;
        Runnable interrupt = () -> {};

        @Override
        public int execute() {
            return instruction.getAsInt();
        }

        @Override
        public int pc() {
            return pc;
        }

        @Override
        public int sr() {
            return sr;
        }

        @Override
        public void interrupt(int level) {
            interrupt.run();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4E71             | nop
            3D7C0F000180     | move.w #n,d(a6)
            2AD8             | move.l (a0)+,(a5)+
            3121             | move.w -(a1),-(a0)
            2100             | move.l d0,-(a0)
            31B110041002     | move.w d(a1,d1),d(a0,d1)
            33D000DFF180     | move.w (a0),abs.l
            33C000DFF180     | move.w d0,abs.l
            D390             | add.l d1,(a0)
            067000011002     | addi.w #n,d(a0,d1)
            4260             | clr.w -(a0)
            42A80004         | clr.l d(a0)
            082E00060002     | btst #n,d(a6)
            C0C1             | mulu d1,d0
            E988             | lsl.l #4,d0
            4CD8000F         | movem.l (a0)+,d0-d3
            48E0F000         | movem.l d0-d3,-(a0)
            6010             | bra.s
            60FE             | bra.s *
            6710             | beq.s, not taken
            67000010         | beq.w, not taken
            61000010         | bsr.w
            51C9FFFE         | dbf, taken
            56C9FFFE         | dbne, true
            4EA80010         | jsr d(a0)
            4EF900004000     | jmp abs.l
            4E75             | rts
            4E56FFF0         | link
            46FC2700         | move #n,sr
            """)
    void instructionHasThe68000sCycles(String code, String name) {
        Trace real = new Trace(code);
        Cpu cpu = new M68000(real);
        cpu.reset();
        for (int register = 0; register < 7; register++) {
            cpu.setA(register, 0x4000 + 0x100 * register);
            cpu.setD(register, 6);
        }
        real.clear();
        cpu.step();

        Trace adapted = new Trace(code);
        InstructionAdapter adapter = new InstructionAdapter(adapted);
        Script core = new Script();
        core.instruction = () -> {
            adapted.clear();
            List<Cycle> operands = operands(real.cycles, name);
            // A MOVE reads its source before the words of its destination.
            int destination = code.length() / 2 - (name.endsWith("),abs.l") ? 4 : name.endsWith("),d(a0,d1)") ? 2 : 0);
            for (int at = 0; at < code.length() / 2; at += 2) {
                if (at == destination) {
                    repeat(operands.remove(0), adapter);
                }
                assertThat(adapter.readWord(START + at)).isEqualTo(adapted.word(START + at));
            }
            operands.forEach(cycle -> repeat(cycle, adapter));
            core.pc = cpu.pc();
            return real.clock;
        };
        adapter.step(core);

        assertThat(adapted.cycles).isEqualTo(real.cycles);
        assertThat(adapted.clock).isEqualTo(real.clock);
    }

    /** A simple core makes no read that it does not use, and writes a long's high word first. */
    private static List<Cycle> operands(List<Cycle> cycles, String name) {
        List<Cycle> data = new ArrayList<>(cycles);
        data.removeIf(cycle -> cycle.kind() == 'p' || (name.startsWith("clr") && cycle.kind() == 'R'));
        int last = data.size() - 1;
        if (name.startsWith("movem.l (")) {
            data.remove(last);
        } else if (!name.startsWith("movem")
                && last > 0
                && data.get(last - 1).kind() == 'W'
                && data.get(last - 1).address() > data.get(last).address()) {
            data.add(data.remove(last - 1));
        }
        return data;
    }

    private static void repeat(Cycle cycle, InstructionAdapter adapter) {
        switch (cycle.kind()) {
            case 'R' -> adapter.readWord(cycle.address());
            case 'r' -> adapter.readByte(cycle.address());
            case 'W' -> adapter.writeWord(cycle.address(), cycle.value());
            default -> adapter.writeByte(cycle.address(), cycle.value());
        }
    }

    @Test
    void stopWaitsForAnInterruptWhoseCyclesAreThe68000s() {
        Trace real = new Trace("4E722000");
        Cpu cpu = new M68000(real);
        cpu.reset();
        Trace adapted = new Trace("4E722000");
        InstructionAdapter adapter = new InstructionAdapter(adapted);
        Script core = new Script();
        core.instruction = () -> {
            core.sr = adapter.readLong(START) & 0xFFFF;
            core.pc = START + 4;
            return 4;
        };
        core.interrupt = () -> {
            real.cycles.stream().filter(cycle -> cycle.kind() == 'W').forEach(cycle -> repeat(cycle, adapter));
            core.pc = adapter.readLong(0x6C);
        };
        for (int step = 0; step < 5; step++) {
            cpu.step();
            adapter.step(core);
        }
        assertThat(adapter.isStopped()).isTrue();

        real.level = adapted.level = 3;
        real.clear();
        adapted.clear();
        while (cpu.pc() != HANDLER) {
            cpu.step();
        }
        while (core.pc != HANDLER) {
            adapter.step(core);
        }

        assertThat(adapted.cycles).isEqualTo(real.cycles);
    }

    @Test
    void longIsWrittenAsThe68000WritesIt() {
        Trace real = new Trace("21C00400"); // move.l d0,$400.w
        Cpu cpu = new M68000(real);
        cpu.reset();
        cpu.setD(0, 0x89AB_CDEF);
        cpu.step();
        Trace adapted = new Trace("21C00400");
        InstructionAdapter adapter = new InstructionAdapter(adapted);
        Script core = new Script();
        core.instruction = () -> {
            adapter.writeLong(adapter.readLong(START) & 0xFFFF, 0x89AB_CDEF);
            core.pc = START + 4;
            return 16;
        };
        adapter.step(core);

        assertThat(adapted.cycles)
                .filteredOn(cycle -> cycle.kind() == 'W')
                .hasSize(2)
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("clock")
                .isEqualTo(real.cycles.stream()
                        .filter(cycle -> cycle.kind() == 'W')
                        .toList());
    }
}
