package io.github.ocs4j.cli;

import io.github.ocs4j.cli.dump.Dumper;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.RunException;
import io.github.ocs4j.regression.Scenario;
import io.github.ocs4j.regression.profile.Breakpoint;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the scenarios of {@code run} or {@code demo}, and writes their dumps. */
final class Runner {
    private final Outputs outputs;
    private final Batch batch;
    private final boolean serial;
    private final @Nullable Breakpoint breakpoint;

    /** One run: its name in messages, the name of its dumps, and how to load it. */
    record Job(String label, String name, Supplier<Loader.Loaded> input) {}

    Runner(Arguments arguments, Outputs outputs) {
        this.outputs = outputs;
        batch = new Batch(arguments);
        serial = arguments.has("--serial");
        if (arguments.all("--break").size() > 1) {
            throw new IllegalArgumentException("--break: a run takes one breakpoint");
        }
        breakpoint = arguments.value("--break", Breakpoints::parse);
    }

    static void declare(Syntax syntax) {
        syntax.option("--break", "WHERE", "Stop at " + Breakpoints.FORMS + ", and print the clock.");
        Batch.declare(syntax);
    }

    /** Does every job, whatever becomes of the others, and returns the worst exit code. */
    int run(List<Job> jobs, Console console) {
        AtomicInteger worst = new AtomicInteger(Command.OK);
        batch.run(
                jobs,
                job -> {
                    Transcript transcript = new Transcript();
                    worst.accumulateAndGet(
                            run(job, batch.isSequential(jobs) ? console : transcript.console()), Math::max);
                    return transcript;
                },
                transcript -> transcript.replay(console));
        return worst.get();
    }

    private int run(Job job, Console console) {
        try {
            Loader.Loaded input = job.input().get();
            return run(input.scenario(), input.frames(), job.name(), console);
        } catch (RuntimeException | OutOfMemoryError e) {
            console.error(Console.describe(job.label(), e));
            return Command.BAD_INPUT;
        }
    }

    /** Returns the exit code, which is a mismatch if a breakpoint was not hit. */
    private int run(Scenario scenario, int frames, String name, Console console) {
        // With --serial, the standard output is the program's alone.
        Console notes = serial ? new Console(console.err(), console.err()) : console;
        try (Dumper dumper = outputs.dumper(name, frames, frames);
                SerialEcho echo = new SerialEcho(console.out(), serial)) {
            Run run = scenario.start(echo::attach);
            dumper.attach(run.chipset());
            int status = Command.OK;
            String ending = "";
            try {
                if (breakpoint == null) {
                    run.runTo(frames);
                } else {
                    ending = "stopped at " + run.runUntil(breakpoint, frames);
                }
            } catch (RunException e) {
                if (e.reason() == RunException.Reason.CRASH || e.reason() == RunException.Reason.UNSUPPORTED) {
                    throw e;
                }
                ending = String.valueOf(e.getMessage());
                status = breakpoint == null ? Command.OK : Command.MISMATCH;
            } finally {
                echo.endLine();
                if (run.machine().isPresent()) {
                    console.print("", run.machine().get().console());
                }
            }
            if (!ending.isEmpty()) {
                notes.print(scenario.name() + ": " + ending);
            }
            for (Path file : dumper.finish(run)) {
                notes.print("wrote " + file);
            }
            return status;
        }
    }
}
