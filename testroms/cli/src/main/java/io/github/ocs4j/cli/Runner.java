package io.github.ocs4j.cli;

import io.github.ocs4j.cli.dump.Dumper;
import io.github.ocs4j.cli.logging.DiskLog;
import io.github.ocs4j.cli.logging.RunLog;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.RunException;
import io.github.ocs4j.regression.Scenario;
import io.github.ocs4j.regression.gdb.GdbServer;
import io.github.ocs4j.regression.profile.Breakpoint;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the scenarios of {@code run}, {@code check} or {@code demo}, and writes their dumps. */
final class Runner {
    private final Outputs outputs;
    private final Batch batch;
    private final boolean serial;
    private final @Nullable Breakpoint breakpoint;
    private final int gdbPort;
    private final boolean hasFrameLimit;

    /** What a command makes of a run that is over. */
    interface Verdict {
        /** Returns the exit code; {@code failure} is a crash or an unsupported call, and has been printed. */
        int judge(Run run, @Nullable RunException failure, double seconds, Console console);

        /** Hears of an input that could not be run. */
        void refuse(String message);
    }

    /** One run: its name in messages, the name of its dumps, and how to load it. */
    record Job(
            String label,
            String name,
            Supplier<Loader.Loaded> input,
            @Nullable Verdict verdict) {
        Job(String label, String name, Supplier<Loader.Loaded> input) {
            this(label, name, input, null);
        }
    }

    Runner(Arguments arguments, Outputs outputs) {
        this.outputs = outputs;
        batch = new Batch(arguments);
        serial = arguments.has("--serial");
        Breakpoint any = null;
        for (Breakpoint each : arguments.values("--break", Breakpoints::parse)) {
            any = any == null ? each : any.or(each);
        }
        breakpoint = any;
        gdbPort = arguments.number("--gdb", 0, 0xFFFF, -1);
        hasFrameLimit = arguments.has("--frames");
        if (gdbPort >= 0 && (breakpoint != null || arguments.operands().size() > 1)) {
            throw new IllegalArgumentException("--gdb takes one file, and GDB sets its own breakpoints");
        }
    }

    static void declare(Syntax syntax) {
        syntax.option(
                "--break",
                "WHERE",
                "Stop at " + Breakpoints.FORMS + ". A PLACE is an address, a symbol, FILE:LINE or a range A..B. Add"
                        + " ,from=FRAME or ,hit=N to stop later. Give it once for each.");
        Batch.declare(syntax);
    }

    /** Does every job, whatever becomes of the others, and returns the worst exit code. */
    int run(List<Job> jobs, Console console) {
        AtomicInteger worst = new AtomicInteger(Command.OK);
        try (Progress progress = Progress.start(jobs.size(), console, !serial && gdbPort < 0)) {
            // Serial output and GDB's address cannot wait for the end of the run.
            boolean direct = batch.isSequential(jobs) && !progress.isShown();
            batch.run(
                    jobs,
                    job -> {
                        Transcript transcript = new Transcript();
                        worst.accumulateAndGet(run(job, progress, direct ? console : transcript.console()), Math::max);
                        progress.step();
                        return transcript;
                    },
                    transcript -> progress.replay(transcript, console));
        }
        return worst.get();
    }

    private int run(Job job, Progress progress, Console console) {
        try {
            return run(job, job.input().get().telling(console), progress, console);
        } catch (RuntimeException | OutOfMemoryError e) {
            String message = Console.describe(job.label(), e);
            console.error(message);
            if (job.verdict() != null) {
                job.verdict().refuse(message);
            }
            return Command.BAD_INPUT;
        }
    }

    /** Returns the exit code, which is a mismatch if a breakpoint was not hit. */
    private int run(Job job, Loader.Loaded input, Progress progress, Console console) {
        long start = System.nanoTime();
        Scenario scenario = breakpoint == null && gdbPort < 0
                ? input.scenario()
                : input.scenario().debuggable();
        // With --serial, the standard output is the program's alone.
        Console notes = serial ? new Console(console.err(), console.err()) : console;
        try (Dumper dumper = outputs.dumper(
                        job.name(), gdbPort < 0 ? input.frames() : 0, gdbPort < 0 ? input.frames() : Long.MAX_VALUE);
                SerialEcho echo = new SerialEcho(console.out(), serial)) {
            Run run = scenario.start(echo::attach);
            dumper.attach(run);
            DiskLog.attachIfWanted(run.chipset());
            progress.follow(job.label(), run.chipset(), input.frames());
            RunException ending = null;
            Breakpoint.Hit hit = null;
            try {
                if (gdbPort >= 0) {
                    debug(run, hasFrameLimit ? input.frames() : Long.MAX_VALUE, notes);
                } else if (breakpoint == null) {
                    run.runTo(input.frames());
                } else {
                    hit = run.keepSnapshots().runUntil(breakpoint, input.frames());
                }
            } catch (RunException e) {
                ending = e;
            } finally {
                echo.endLine();
                if (run.machine().isPresent()) {
                    console.print("", run.machine().get().console());
                }
            }
            if (hit != null) {
                RunLog.stopped(job.label(), run, "a breakpoint was hit");
            } else {
                RunLog.ended(job.label(), run, ending);
            }
            boolean failed = ending != null
                    && (ending.reason() == RunException.Reason.CRASH
                            || ending.reason() == RunException.Reason.UNSUPPORTED);
            int status = tell(run, hit, ending, failed, notes);
            for (Path file : dumper.finish(run)) {
                notes.print("wrote " + file);
            }
            if (job.verdict() == null) {
                return failed ? Command.BAD_INPUT : status;
            }
            return Math.max(
                    status, job.verdict().judge(run, failed ? ending : null, (System.nanoTime() - start) / 1e9, notes));
        }
    }

    private int tell(
            Run run, Breakpoint.@Nullable Hit hit, @Nullable RunException ending, boolean failed, Console notes) {
        String name = run.scenario().name();
        if (hit != null) {
            notes.print(name + ": stopped at " + hit);
            notes.print("    ", run.report());
        } else if (ending != null && failed) {
            notes.error(Console.describe(name, ending));
            notes.print("    ", run.report());
        } else if (ending != null) {
            notes.print(name + ": " + ending.getMessage());
            notes.print("    ", ending.reason() == RunException.Reason.LIMIT ? run.report() : "");
            return breakpoint == null ? Command.OK : Command.MISMATCH;
        }
        return Command.OK;
    }

    private void debug(Run run, long frames, Console notes) {
        if (run.machine().isEmpty()) {
            throw new IllegalArgumentException("--gdb needs a CPU, and this runs on the chips alone");
        }
        try (GdbServer server = new GdbServer(gdbPort)) {
            notes.print("waiting for GDB: target remote " + server.address());
            notes.out().flush();
            server.serve(run, frames);
        } catch (IOException e) {
            throw new IllegalStateException("--gdb " + gdbPort + ": " + e.getMessage(), e);
        }
        run.runTo(run.timeline().completed());
    }
}
