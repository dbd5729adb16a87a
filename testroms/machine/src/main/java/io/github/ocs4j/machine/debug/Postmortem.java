package io.github.ocs4j.machine.debug;

import io.github.ocs4j.chipset.inspect.Inspector;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.machine.m68k.Cpu;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Keeps the CPU's recent past, to tell how it came to crash, stop or hang. */
public final class Postmortem implements CpuListener {
    private static final int KEPT = 256;
    private static final int LISTED = 12;
    /** Most of a frame, in colour clocks. */
    private static final int SHORTEST_SPIN = 50_000;

    private static final int SR = 16;
    private static final int USP = 17;
    private static final int PC = 18;
    private static final int VECTOR = 19;

    private final CpuMonitor monitor;
    private final Symbols symbols;
    private final CallStack calls;
    /** The registers before each of the last steps, and the vector that it took. */
    private final int[][] ring = new int[KEPT][VECTOR + 1];

    private final Map<Integer, long[]> clocksAt = new HashMap<>();
    private final StrayRun stray = new StrayRun();
    private long steps;

    public Postmortem(CpuMonitor monitor) {
        this.monitor = monitor;
        symbols = monitor.symbols();
        calls = new CallStack(monitor);
    }

    @Override
    public void beforeStep(CpuMonitor unused) {
        capture(entry(steps));
    }

    @Override
    public void afterStep(CpuMonitor unused) {
        calls.follow();
        stray.afterStep(monitor);
        int at = monitor.ranInstruction() ? monitor.pc() : monitor.cpu().instructionAddress() & Memories.ADDRESS_BITS;
        clocksAt.computeIfAbsent(at, pc -> new long[1])[0] += monitor.clocks();
        if (monitor.ranInstruction() || monitor.interrupt() != 0) {
            entry(steps++)[VECTOR] = monitor.vector();
        }
    }

    private int[] entry(long step) {
        return ring[(int) (step % KEPT)];
    }

    private int[] capture(int[] registers) {
        Cpu cpu = monitor.cpu();
        for (int i = 0; i < 8; i++) {
            registers[i] = cpu.d(i);
            registers[8 + i] = cpu.a(i);
        }
        registers[SR] = cpu.sr();
        registers[USP] = cpu.usp();
        registers[PC] = monitor.nextPc();
        return registers;
    }

    /** Returns whether the CPU had left its program before this began to listen, so that the cause lies earlier. */
    public boolean beganTooLate() {
        return stray.beganTooLate();
    }

    /** Tells where the CPU is now, and where its time has gone. */
    public List<String> reportStop() {
        List<String> lines = report(capture(new int[VECTOR + 1]), steps);
        lines.addAll(spin());
        return lines;
    }

    /** Tells how the CPU came to an instruction that ended the run, with the registers as that one found them. */
    public List<String> reportCrash(int pc) {
        for (long step = steps - 1; step >= 0 && step > steps - KEPT + LISTED; step--) {
            if (entry(step)[PC] == (pc & Memories.ADDRESS_BITS)) {
                return report(entry(step), step);
            }
        }
        return report(capture(new int[VECTOR + 1]), steps);
    }

    private List<String> report(int[] registers, long step) {
        List<String> lines = new ArrayList<>(List.of("Registers:"));
        for (int row = 0; row < 16; row += 4) {
            StringBuilder text = new StringBuilder();
            for (int i = row; i < row + 4; i++) {
                text.append(String.format("  %c%d $%08X", i < 8 ? 'D' : 'A', i % 8, registers[i]));
            }
            for (int i = Math.max(8, row); i < row + 4; i++) {
                String name = symbols.symbol(registers[i]);
                text.append(name.isEmpty() ? "" : "  A" + (i - 8) + "=" + name);
            }
            lines.add(text.toString());
        }
        lines.add(String.format(
                "  SR $%04X  USP $%08X  PC %s", registers[SR], registers[USP], symbols.spell(registers[PC])));
        lines.add("Last instructions:");
        for (long earlier = Math.max(0, step - LISTED); earlier < step; earlier++) {
            int vector = entry(earlier)[VECTOR];
            lines.add(
                    vector > 24 && vector < 32
                            ? "    (an interrupt of level " + (vector - 24) + ")"
                            : "    " + instruction(entry(earlier)[PC]));
        }
        lines.add("  > " + instruction(registers[PC]));
        StrayRun.Jump jump = stray.jumpTo(registers[PC], symbols);
        if (jump != null) {
            lines.add("The CPU left its code for " + symbols.spell(jump.to()) + " here:");
            lines.add("    " + instruction(jump.from()));
        }
        lines.add("Call stack:");
        lines.add("  at " + symbols.spell(registers[PC]));
        lines.addAll(calls.callers(registers[15], (registers[SR] & CpuMonitor.SUPERVISOR) != 0, registers[USP]));
        return lines;
    }

    private String instruction(int pc) {
        String text = pc % 2 == 0 ? monitor.machine().disassemble(pc).text() : "(an odd address)";
        return String.format("$%06X  %-32s %s", pc, text, symbols.describe(pc)).stripTrailing();
    }

    /** Lists the neighbouring instructions that took most of the time, if some did. */
    private List<String> spin() {
        long all = clocksAt.values().stream().mapToLong(clocks -> clocks[0]).sum();
        NavigableMap<Integer, long[]> hot = new TreeMap<>(clocksAt);
        hot.values().removeIf(clocks -> clocks[0] * 100 < all);
        NavigableMap<Integer, long[]> best = new TreeMap<>();
        long most = 0;
        for (int start : hot.keySet()) {
            NavigableMap<Integer, long[]> loop = hot.subMap(start, true, start + 4 * LISTED, false);
            long clocks = loop.values().stream().mapToLong(each -> each[0]).sum();
            if (clocks > most) {
                most = clocks;
                best = loop;
            }
        }
        if (2 * most <= all || all < SHORTEST_SPIN) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        lines.add("The CPU spins here, for " + 100 * most / all + "% of its recent time:");
        best.keySet().forEach(pc -> lines.add("    " + instruction(pc)));
        Inspector chips = monitor.machine().chipset().inspect();
        lines.add(String.format(
                "  with DMACONR $%04X, INTENAR $%04X and INTREQR $%04X",
                chips.peek(Register.DMACONR), chips.peek(Register.INTENAR), chips.peek(Register.INTREQR)));
        return lines;
    }
}
