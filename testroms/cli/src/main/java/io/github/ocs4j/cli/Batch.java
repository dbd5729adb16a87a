package io.github.ocs4j.cli;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import org.slf4j.LoggerFactory;

/** Does many inputs at once, and hands back their results in order. */
final class Batch {
    /** What one job can need: the largest input, its copies, a machine with all its RAM and some pictures. */
    private static final long HEAP_PER_JOB = 80L << 20;

    private final int jobs;

    Batch(Arguments arguments) {
        Runtime runtime = Runtime.getRuntime();
        long fitting = Math.max(1, runtime.maxMemory() / HEAP_PER_JOB);
        jobs = arguments.number("--jobs", 1, 1024, (int) Math.min(runtime.availableProcessors(), fitting));
    }

    static void declare(Syntax syntax) {
        syntax.option("--jobs", "N", "How many inputs to run at once (default: one for each core).");
    }

    boolean isSequential(List<?> inputs) {
        return jobs == 1 || inputs.size() <= 1;
    }

    <T, R> void run(List<T> inputs, Function<T, R> job, Consumer<R> report) {
        if (isSequential(inputs)) {
            for (T input : inputs) {
                report.accept(job.apply(input));
            }
            return;
        }
        // What is logged while SLF4J starts on another thread would only get a warning.
        LoggerFactory.getILoggerFactory();
        ExecutorService pool = Executors.newFixedThreadPool(Math.min(jobs, inputs.size()));
        try {
            Deque<CompletableFuture<R>> results = new ArrayDeque<>();
            for (T input : inputs) {
                results.add(CompletableFuture.supplyAsync(() -> job.apply(input), pool));
            }
            while (!results.isEmpty()) {
                report.accept(results.removeFirst().join());
            }
        } finally {
            pool.shutdownNow();
        }
    }
}
