package io.github.ocs4j.cli;

import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.files.Text;
import io.github.ocs4j.regression.settings.Quantities;
import io.github.ocs4j.regression.suite.Leftovers;
import io.github.ocs4j.regression.suite.Outcome;
import io.github.ocs4j.regression.suite.Outcome.Status;
import io.github.ocs4j.regression.suite.Suite;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** {@code ocs4j record} and {@code ocs4j verify}. */
final class SuiteCommand extends Command {
    private final boolean recording;

    private SuiteCommand(String name, String summary, boolean recording) {
        super(name, summary);
        this.recording = recording;
    }

    static Command record() {
        return new SuiteCommand("record", "Run files or folders, and save their frames as references.", true);
    }

    static Command verify() {
        return new SuiteCommand(
                "verify", "Run files or folders, and explain each frame that differs from its reference.", false);
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operands("PATH", "1..*", "A " + RunCommand.INPUTS + ", or a folder of them.")
                .required("--refs", "DIR", "The folder of the references.")
                .option("--frames", "N", "The frame of an input that has no checkpoints (default: 30).")
                .option("--shard", "I/N", "Do only the I-th of N parts of the suite, such as 2/8.")
                .flag(
                        "--strict",
                        "Fail on a reference that no test uses, and on a skipped file that may be a program.");
        SuiteReports.declare(syntax);
        if (recording) {
            syntax.option("--keep", "EXTRAS", "Also record registers, sound or both, with a comma.");
            Outputs.declare(syntax, "none");
        } else {
            syntax.flag("--check", "Also fail on the mistakes that the check command finds.");
            Loader.declareRules(syntax);
            Tolerance.declare(syntax);
            Outputs.declare(
                    syntax,
                    "none",
                    "The folder for a failure's pictures, which are not saved without it, and for --dump (default for that: out).");
        }
        Loader.declare(syntax);
        Batch.declare(syntax);
    }

    @Override
    int execute(Arguments arguments, Console console) {
        SuiteJob job = new SuiteJob(arguments, recording);
        Batch batch = new Batch(arguments);
        int[] shard = arguments.value("--shard", SuiteCommand::shard);
        if (Files.exists(job.references) && !Files.isDirectory(job.references)) {
            throw new BadInputException(job.references, "is a file, and --refs needs a folder");
        }
        List<Path> excluded = new ArrayList<>(List.of(job.outputs.folder()));
        excluded.addAll(Loader.parts(arguments));
        List.of("--report", "--junit-xml").forEach(option -> excluded.addAll(arguments.values(option, Path::of)));
        Suite suite = new Suite(job.references, excluded);
        arguments.files().forEach(suite::add);
        List<Suite.Input> inputs = shard == null ? suite.shard(1, 1) : suite.shard(shard[0], shard[1]);
        List<Path> used = new ArrayList<>(arguments.files());
        used.addAll(Loader.parts(arguments));

        try (SuiteReports reports = new SuiteReports(arguments, used, inputs.size(), console)) {
            List<Outcome> problems = suite.problems().stream()
                    .map(problem -> Outcome.of("scan", Status.ERROR, "Bad input", String.valueOf(problem.getMessage())))
                    .toList();
            addOthers(problems, reports, console);
            try (Progress progress = Progress.start(inputs.size(), console, true)) {
                List<Integer> places = IntStream.range(0, inputs.size()).boxed().toList();
                Function<Integer, Transcript> work = place -> {
                    long start = System.nanoTime();
                    Transcript transcript = new Transcript();
                    List<Outcome> outcomes = job.run(inputs.get(place), progress, transcript.console());
                    outcomes.forEach(outcome -> print(outcome, transcript.console()));
                    reports.add(place, outcomes, (System.nanoTime() - start) / 1e9);
                    progress.step();
                    return transcript;
                };
                batch.run(places, work, transcript -> progress.replay(transcript, console));
            }
            // One shard tells of the whole suite's leftovers.
            if (shard == null || shard[0] == 1) {
                addOthers(
                        Leftovers.of(suite).stream()
                                .map(each -> arguments.has("--strict") ? strict(each) : each)
                                .toList(),
                        reports,
                        console);
            }
            console.print(summary(reports));
            reports.write();
            return reports.exitCode();
        }
    }

    private static Outcome strict(Outcome notice) {
        return notice.status() == Status.SKIPPED
                ? Outcome.of(notice.name(), Status.ERROR, notice.group(), notice.message())
                : notice;
    }

    private static void addOthers(List<Outcome> outcomes, SuiteReports reports, Console console) {
        outcomes.forEach(outcome -> print(outcome, console));
        reports.addOthers(outcomes);
    }

    private static int[] shard(String text) {
        String[] parts = text.split("/", -1);
        if (parts.length != 2) {
            throw new IllegalArgumentException("\"" + text + "\" does not have the form 2/8");
        }
        int shards = Quantities.number(parts[1], 1, 1_000_000);
        return new int[] {Quantities.number(parts[0], 1, shards), shards};
    }

    private static void print(Outcome outcome, Console console) {
        switch (outcome.status()) {
            case PASSED -> {}
            case RECORDED -> console.print(outcome.message());
            case ERROR, SKIPPED, NOTED -> console.error(outcome.message());
            case FAILED -> {
                console.print("FAILED " + outcome.name() + ": " + outcome.message());
                console.print("    ", outcome.detail());
            }
        }
    }

    private String summary(SuiteReports reports) {
        long errors = reports.count(Status.ERROR);
        long unused = reports.count(Status.SKIPPED);
        return (recording ? reports.count(Status.RECORDED) + " recorded, " : "")
                + reports.count(Status.PASSED) + (recording ? " unchanged, " : " passed, ")
                + reports.count(Status.FAILED) + " failed"
                + (errors == 0 ? "" : ", " + errors + " with bad input")
                + (unused == 0 ? "" : ", " + Text.count(unused, "file") + " not used");
    }
}
