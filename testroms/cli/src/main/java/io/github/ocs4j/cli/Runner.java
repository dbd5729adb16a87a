package io.github.ocs4j.cli;

import io.github.ocs4j.cli.dump.Dumper;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.RunException;
import io.github.ocs4j.regression.Scenario;
import io.github.ocs4j.regression.profile.Breakpoint;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Runs one scenario for {@code run} or {@code demo}, and writes its dumps. */
final class Runner {
    private final Outputs outputs;
    private final boolean serial;
    private final @Nullable Breakpoint breakpoint;

    Runner(Arguments arguments, Outputs outputs) {
        this.outputs = outputs;
        serial = arguments.has("--serial");
        if (arguments.all("--break").size() > 1) {
            throw new IllegalArgumentException("--break: a run takes one breakpoint");
        }
        breakpoint = arguments.value("--break", Breakpoints::parse);
    }

    static void declare(Syntax syntax) {
        syntax.option("--break", "WHERE", "Stop at " + Breakpoints.FORMS + ", and print the clock.");
    }

    /** Returns the exit code, which is a mismatch if a breakpoint was not hit. */
    int run(Scenario scenario, int frames, String name, Console console) {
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
