package io.github.ocs4j.benchmarks;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.CpuBus;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Frames a second on the chip RAM workloads. */
@State(Scope.Thread)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class FrameBenchmark {
    @Param({"display", "copper", "blitter"})
    public String workload = "display";

    private final Chipset chips = Chipset.builder().build();

    @Setup
    public void setUp() throws IOException {
        chips.chipRam().load(0, Workloads.read(workload + ".chip"));
        chips.writePointer(Register.COP1LCH, 0x1000);
        chips.write(Register.COPCON, 2);
        chips.write(Register.DMACON, Dma.set(Dma.DMAEN, Dma.COPEN));
    }

    @Benchmark
    public Frame alone() {
        return chips.runFrame();
    }

    /** A stand-in CPU asks for the bus every second clock, and polls DMACONR with every fourth access. */
    @Benchmark
    public int withCpu() {
        CpuBus cpu = chips.cpuBus();
        int sum = 0;
        long frame = chips.frameCount();
        for (int access = 0; chips.frameCount() == frame; access++) {
            chips.advance(1);
            sum += cpu.readWord((access & 3) == 0 ? Register.BASE + Register.DMACONR.offset() : 2 * (access & 0xFF));
        }
        return sum;
    }
}
