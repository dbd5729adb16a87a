package io.github.ocs4j.cli;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.cli.dump.Dumper;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.RunException;
import io.github.ocs4j.regression.Scenario;
import java.nio.file.Path;

/** Runs one scenario for {@code run} or {@code demo}, and writes its dumps. */
final class Runner {
    private final Outputs outputs;
    private final boolean serial;

    Runner(Arguments arguments, Outputs outputs) {
        this.outputs = outputs;
        serial = arguments.has("--serial");
    }

    void run(Scenario scenario, int frames, String name, Console console) {
        try (Dumper dumper = outputs.dumper(name, frames);
                SerialEcho echo = new SerialEcho(console.out())) {
            Run run = scenario.start(chips -> attach(chips, dumper, echo));
            String ending = runToEnd(run, frames);
            echo.endLine();
            // With --serial, the standard output is the program's alone.
            Console notes = serial ? new Console(console.err(), console.err()) : console;
            if (!ending.isEmpty()) {
                notes.print(scenario.name() + ": " + ending);
            }
            for (Path file : dumper.finish(run)) {
                notes.print("wrote " + file);
            }
        }
    }

    private void attach(Chipset chips, Dumper dumper, SerialEcho echo) {
        dumper.attach(chips);
        if (serial) {
            chips.ports().addSerialListener(echo);
        }
    }

    /** Returns a note if the run ended early in good order. */
    private String runToEnd(Run run, int frames) {
        try {
            run.runTo(frames);
            return "";
        } catch (RunException e) {
            if (e.reason() != RunException.Reason.EXIT) {
                throw e;
            }
            return String.valueOf(e.getMessage());
        }
    }
}
