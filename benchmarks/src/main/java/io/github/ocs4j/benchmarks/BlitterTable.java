package io.github.ocs4j.benchmarks;

import java.io.PrintStream;
import java.util.Locale;
import java.util.Objects;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the blitter's benchmarks briefly, with no display, and prints a row for each kind of blit. */
final class BlitterTable {
    private static final String ROW = "%-11s %7s %8s %7s %8s %11s%n";

    private BlitterTable() {}

    static void print(PrintStream out) throws RunnerException {
        out.println("Millions of words a second, and the multiple of the real chip");
        out.printf(Locale.ROOT, ROW, "blit", "small", "x real", "large", "x real", "plain loop");
        for (Blit blit : Blit.values()) {
            RunResult small = measure(blit, false);
            RunResult large = measure(blit, true);
            out.printf(
                    Locale.ROOT,
                    ROW,
                    blit.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                    Math.round(counter(small, "words") / 1e6),
                    Math.round(counter(small, "timesReal")),
                    Math.round(counter(large, "words") / 1e6),
                    Math.round(counter(large, "timesReal")),
                    blit == Blit.LINE ? "-" : Math.round(plainLoop(blit) / 1e6));
        }
    }

    private static RunResult measure(Blit blit, boolean large) throws RunnerException {
        return run(brief(BlitterBenchmark.class, blit)
                .param("large", String.valueOf(large))
                .param("planes", "0"));
    }

    private static double plainLoop(Blit blit) throws RunnerException {
        return run(brief(PlainLoopBenchmark.class, blit)).getPrimaryResult().getScore();
    }

    private static double counter(RunResult result, String name) {
        return Objects.requireNonNull(result.getSecondaryResults().get(name)).getScore();
    }

    private static ChainedOptionsBuilder brief(Class<?> benchmark, Blit blit) {
        return new OptionsBuilder()
                .include(benchmark.getName())
                .param("blit", blit.name())
                .warmupIterations(1)
                .warmupTime(TimeValue.milliseconds(1800))
                .measurementIterations(1)
                .measurementTime(TimeValue.milliseconds(700))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
    }

    private static RunResult run(ChainedOptionsBuilder options) throws RunnerException {
        return new Runner(options.build()).runSingle();
    }
}
