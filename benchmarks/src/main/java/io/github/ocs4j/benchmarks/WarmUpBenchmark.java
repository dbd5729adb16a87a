package io.github.ocs4j.benchmarks;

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
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time that a new JVM takes for its first frames. It grows when a change gives the JIT compiler more to inline. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(5)
public class WarmUpBenchmark {
    @Param({"100", "2000"})
    public int frames;

    @Benchmark
    public long withNoFlags() throws IOException {
        return run();
    }

    /** Run this from the top of the checkout. */
    @Benchmark
    @Fork(
            value = 5,
            jvmArgsAppend = {"-XX:+UseSerialGC", "@testroms/cli/jvm.options"})
    public long withTheLaunchersFlags() throws IOException {
        return run();
    }

    private long run() throws IOException {
        Machine machine = Machine.builder().rom(Workloads.read("game.rom")).build();
        for (int frame = 0; frame < frames; frame++) {
            machine.runFrame();
        }
        return machine.chipset().clock();
    }
}
