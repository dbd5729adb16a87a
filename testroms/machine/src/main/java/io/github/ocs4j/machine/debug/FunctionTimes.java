package io.github.ocs4j.machine.debug;

import io.github.ocs4j.machine.m68k.Cpu;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Adds up the CPU's time by function: by symbol, or in a program with none by the routine that was last called. */
public final class FunctionTimes implements CpuListener {
    private static final int MOST_DEPTH = 1024;
    private static final int JMP_LONG = 0x4EF9;

    /** A function's own colour clocks, how many of them it spent waiting, and how often it was called. */
    public record Total(String function, long clocks, long waiting, long calls) {}

    private record Routine(int entry, int stackPointer, boolean isSupervisor) {}

    private record Place(int pc, int entry) {}

    private final CpuMonitor monitor;
    private final Waits waits;
    private final Deque<Routine> routines = new ArrayDeque<>();
    /** Clocks, waiting clocks, calls and executions. */
    private final Map<Place, long[]> counts = new HashMap<>();

    public FunctionTimes(CpuMonitor monitor) {
        this.monitor = monitor;
        waits = new Waits(monitor, (loop, from, to) -> at(monitor.pc())[1] += to - from);
    }

    @Override
    public void onData(int address, int bytes, int value, boolean isWrite) {
        waits.onData(address, bytes, value, isWrite);
    }

    @Override
    public void afterStep(CpuMonitor unused) {
        waits.afterStep(monitor);
        long[] count = at(monitor.pc());
        count[0] += monitor.clocks();
        count[3] += monitor.ranInstruction() ? 1 : 0;
        Cpu cpu = monitor.cpu();
        while (!routines.isEmpty()
                && routines.getFirst().stackPointer() < (routines.getFirst().isSupervisor() ? cpu.ssp() : cpu.usp())) {
            routines.pop();
        }
        boolean called = monitor.ranInstruction() && CpuMonitor.isCall(monitor.opcode());
        if ((called || monitor.vector() != CpuMonitor.NO_VECTOR) && routines.size() < MOST_DEPTH) {
            routines.push(new Routine(monitor.nextPc(), cpu.a(7), (cpu.sr() & CpuMonitor.SUPERVISOR) != 0));
            at(monitor.nextPc())[2]++;
        }
    }

    private long[] at(int pc) {
        int entry = routines.isEmpty() ? -1 : routines.getFirst().entry();
        return counts.computeIfAbsent(new Place(pc, entry), place -> new long[4]);
    }

    /** Forgets the times, but not which routines are running. */
    public void restart() {
        counts.clear();
    }

    /** Returns how often each instruction ran, by its address. */
    public Map<Integer, Long> executions() {
        Map<Integer, Long> executions = new HashMap<>();
        counts.forEach((place, count) -> executions.merge(place.pc(), count[3], Long::sum));
        return executions;
    }

    /** Returns the totals, the greatest first. */
    public List<Total> totals() {
        Map<String, long[]> sums = new TreeMap<>();
        counts.forEach((place, count) -> {
            long[] sum = sums.computeIfAbsent(name(place), name -> new long[4]);
            Arrays.setAll(sum, i -> sum[i] + count[i]);
        });
        List<Total> totals = new ArrayList<>();
        sums.forEach((name, sum) -> totals.add(new Total(name, sum[0], Math.min(sum[0], sum[1]), sum[2])));
        totals.sort(Comparator.comparingLong(Total::clocks).reversed());
        return totals;
    }

    private String name(Place place) {
        // A library's jump table is in RAM.
        boolean leadsToSystem = monitor.machine().peekWord(place.pc()) == JMP_LONG
                && monitor.isSystem(monitor.machine().peekLong(place.pc() + 2));
        if (leadsToSystem || monitor.isSystem(place.pc())) {
            return "(the system)";
        }
        String symbol = monitor.symbols().symbol(place.pc()).replaceFirst("\\+\\$\\p{XDigit}+$", "");
        if (!symbol.isEmpty() && !symbol.matches("hunk\\d+|bootblock")) {
            return symbol;
        }
        return place.entry() < 0 ? "(the outermost code)" : monitor.symbols().spell(place.entry());
    }
}
