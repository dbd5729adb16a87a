package io.github.ocs4j.benchmarks;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.StateBuffer;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.Machine;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What a host pays for checkpoints and for ARGB, beside the frame of display.chip that is their yardstick. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class HostBenchmark {
    private final Chipset chips = Chipset.builder().build();
    private final Crop crop = chips.video().dump();
    private final int[] argb = new int[crop.width() * crop.height()];

    /** A checkpoint of the chipset, or of an A500 with 512 KiB of slow RAM and a disk. Each has a sound listener. */
    @State(Scope.Thread)
    public static class Checkpoint {
        @Param({"chipset", "machine"})
        public String of = "chipset";

        @Param({"false", "true"})
        public boolean frames;

        private StateBuffer buffer = StateBuffer.withoutFrames();
        private Stateful subject = codec -> {};

        @Setup
        public void setUp(HostBenchmark host) throws IOException {
            Machine machine = Machine.builder()
                    .rom(Workloads.read("game.rom"))
                    .slowRam(512 << 10)
                    .disk(new byte[901_120])
                    .build();
            machine.chipset().ports().openSound(48_000, (samples, count) -> {});
            host.chips.ports().openSound(48_000, (samples, count) -> {});
            for (int frame = 0; frame < 30; frame++) {
                machine.runFrame();
            }
            subject = of.equals("machine") ? machine : host.chips;
            buffer = frames ? StateBuffer.withFrames() : StateBuffer.withoutFrames();
            buffer.save(subject);
        }
    }

    @Setup
    public void setUp() throws IOException {
        chips.chipRam().load(0, Workloads.read("display.chip"));
        chips.writePointer(Register.COP1LCH, 0x1000);
        chips.write(Register.COPCON, 2);
        chips.write(Register.DMACON, Dma.set(Dma.DMAEN, Dma.COPEN));
        for (int frame = 0; frame < 3; frame++) {
            chips.runFrame();
        }
    }

    @Benchmark
    public Frame frame() {
        return chips.runFrame();
    }

    @Benchmark
    public void toArgb() {
        chips.frame().toArgb(crop, argb);
    }

    @Benchmark
    public void save(Checkpoint checkpoint) {
        checkpoint.buffer.save(checkpoint.subject);
    }

    @Benchmark
    public void restore(Checkpoint checkpoint) {
        checkpoint.buffer.restore();
    }
}
