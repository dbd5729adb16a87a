package io.github.ocs4j.benchmarks;

import io.github.ocs4j.machine.Machine;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Frames a second on the ROM workloads, with the 68000 and the CIAs. With {@code -t 2}, each thread has a machine. */
@State(Scope.Thread)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class MachineBenchmark {
    @Param({"game", "display", "copper", "blitter"})
    public String workload = "display";

    private Machine machine;

    @Setup
    public void setUp() throws IOException {
        machine = Machine.builder().rom(Workloads.read(workload + ".rom")).build();
    }

    @Benchmark
    public void frame() {
        machine.runFrame();
    }
}
