package io.github.ocs4j.cli;

import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.RunException;
import io.github.ocs4j.regression.check.Finding;
import io.github.ocs4j.regression.files.Text;
import io.github.ocs4j.regression.settings.Settings;
import io.github.ocs4j.regression.suite.CaseRunner;
import io.github.ocs4j.regression.suite.Outcome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code ocs4j check}. */
final class CheckCommand extends Command {
    private static final int DEFAULT_FRAMES = 250;

    CheckCommand() {
        super("check", "Run files, and report their mistakes with the custom chips. It needs no reference.");
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operands("FILE", "1..*", "A " + RunCommand.INPUTS + ", or a demo's name.")
                .option(
                        "--frames",
                        "N",
                        "How many fields to run (default: to the last checkpoint, or " + DEFAULT_FRAMES + ").");
        Loader.declareRules(syntax);
        SuiteReports.declare(syntax);
        Outputs.declare(syntax, "none");
        Runner.declare(syntax);
        Loader.declare(syntax);
    }

    @Override
    int execute(Arguments arguments, Console console) {
        Loader loader = new Loader(arguments);
        Outputs outputs = new Outputs(arguments);
        List<Path> files = RunCommand.distinct(arguments.files());
        List<String> names = outputs.names(files);
        try (SuiteReports reports = new SuiteReports(arguments, files, files.size(), console)) {
            List<Runner.Job> jobs = new ArrayList<>();
            for (Path file : files) {
                int index = jobs.size();
                String name = names.get(index);
                jobs.add(new Runner.Job(
                        file.toString(), name, () -> load(file, loader), new Verdict(name, index, reports)));
            }
            int status = new Runner(arguments, outputs).run(jobs, console);
            reports.write();
            return status;
        }
    }

    private static Loader.Loaded load(Path file, Loader loader) {
        Loader.Loaded input = loader.loadFileOrDemo(file);
        Settings settings = input.settings();
        int frames = loader.frames(settings.frames(0));
        if (frames == 0 && !settings.checks().isEmpty()) {
            Run scout = input.scenario().start();
            try {
                settings.checks().forEach(check -> scout.runUntil(check.checkpoint()));
            } catch (RunException e) {
                // The checked run gets as far, and may tell why.
            }
            frames = (int) Math.min(Integer.MAX_VALUE, scout.frames() + 1);
        }
        return input.with(input.scenario().checked(), frames == 0 ? DEFAULT_FRAMES : frames);
    }

    /** Prints an input's findings, and keeps them for the reports. */
    private record Verdict(String name, int index, SuiteReports reports) implements Runner.Verdict {
        @Override
        public int judge(Run run, @Nullable RunException failure, double seconds, Console console) {
            List<Finding> findings = run.findings();
            findings.forEach(finding -> console.print("", finding.toString()));
            Outcome outcome = CaseRunner.checked(run, name);
            if (failure != null && (findings.isEmpty() || failure.reason() != RunException.Reason.CRASH)) {
                Outcome.Status status =
                        failure.reason() == RunException.Reason.CRASH ? Outcome.Status.FAILED : Outcome.Status.ERROR;
                outcome = Outcome.of(
                                outcome.name(),
                                status,
                                "The program did not run on",
                                String.valueOf(failure.getMessage()))
                        .noting(outcome.detail());
            } else if (outcome.status() == Outcome.Status.ERROR) {
                console.error(outcome.message());
            } else {
                console.print(run.scenario().name() + ": "
                        + (findings.isEmpty() ? "no findings" : Text.count(findings.size(), "finding")) + " in "
                        + Text.count(run.frames(), "frame"));
            }
            reports.add(index, List.of(outcome), seconds);
            return outcome.status() == Outcome.Status.ERROR ? BAD_INPUT : outcome.isFailure() ? MISMATCH : OK;
        }

        @Override
        public void refuse(String message) {
            reports.add(index, List.of(Outcome.of(name, Outcome.Status.ERROR, "Bad input", message)), 0);
        }
    }
}
