package io.github.ocs4j.cli;

import io.github.ocs4j.cli.dump.Dumper;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.settings.Quantities;
import io.github.ocs4j.regression.suite.CaseRunner;
import io.github.ocs4j.regression.suite.HtmlReport;
import io.github.ocs4j.regression.suite.JUnitXml;
import io.github.ocs4j.regression.suite.Outcome;
import io.github.ocs4j.regression.suite.Outcome.Status;
import io.github.ocs4j.regression.suite.Reference;
import io.github.ocs4j.regression.suite.Suite;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** {@code ocs4j record} and {@code ocs4j verify}. */
final class SuiteCommand extends Command {
    private final boolean recording;

    private record Result(List<Outcome> outcomes, double seconds, Transcript transcript) {}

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
                .option("--report", "FILE", "Write an HTML page with every failure.")
                .option("--junit-xml", "FILE", "Write a JUnit XML report.");
        if (!recording) {
            Tolerance.declare(syntax);
        }
        Outputs.declare(syntax, "none");
        Loader.declare(syntax);
        Batch.declare(syntax);
    }

    @Override
    int execute(Arguments arguments, Console console) {
        Job job = new Job(arguments);
        Batch batch = new Batch(arguments);
        int[] shard = arguments.value("--shard", SuiteCommand::shard);
        if (Files.exists(job.references) && !Files.isDirectory(job.references)) {
            throw new BadInputException(job.references, "is a file, and --refs needs a folder");
        }
        List<Path> excluded = new ArrayList<>(List.of(job.outputs.folder()));
        List.of("--rom", "--ext").forEach(option -> excluded.addAll(arguments.values(option, Path::of)));
        Suite suite = new Suite(job.references, excluded);
        arguments.files().forEach(suite::add);
        List<Suite.Input> inputs = shard == null ? suite.shard(1, 1) : suite.shard(shard[0], shard[1]);

        List<Outcome> outcomes = new ArrayList<>();
        JUnitXml xml = new JUnitXml();
        try (Progress progress = Progress.start(name(), inputs.size(), console)) {
            for (BadInputException problem : suite.problems()) {
                Outcome outcome = badInput("scan", String.valueOf(problem.getMessage()));
                outcomes.add(outcome);
                xml.add(List.of(outcome), 0);
                progress.interrupt(() -> print(outcome, console));
            }
            Function<Suite.Input, Result> counted = input -> {
                Result result = job.run(input);
                progress.step();
                return result;
            };
            batch.run(inputs, counted, result -> {
                // Only a report needs the pictures, and those of many failures would fill the heap.
                result.outcomes()
                        .forEach(outcome ->
                                outcomes.add(arguments.has("--report") ? outcome : outcome.withoutExhibits()));
                xml.add(result.outcomes(), result.seconds());
                progress.interrupt(() -> {
                    result.transcript().replay(console);
                    result.outcomes().forEach(outcome -> print(outcome, console));
                });
            });
        }
        console.print(summary(outcomes));
        if (arguments.has("--junit-xml")) {
            xml.write(arguments.path("--junit-xml", ""));
        }
        if (arguments.has("--report")) {
            HtmlReport.write(outcomes, arguments.path("--report", ""));
            console.print("wrote " + arguments.path("--report", ""));
        }
        return count(outcomes, Status.ERROR) > 0 ? BAD_INPUT : count(outcomes, Status.FAILED) > 0 ? MISMATCH : OK;
    }

    private static int[] shard(String text) {
        String[] parts = text.split("/", -1);
        if (parts.length != 2) {
            throw new IllegalArgumentException("\"" + text + "\" does not have the form 2/8");
        }
        int shards = Quantities.number(parts[1], 1, 1_000_000);
        return new int[] {Quantities.number(parts[0], 1, shards), shards};
    }

    private static Outcome badInput(String name, String message) {
        return Outcome.of(name, Status.ERROR, "Bad input", message);
    }

    private static void print(Outcome outcome, Console console) {
        switch (outcome.status()) {
            case PASSED -> {}
            case RECORDED -> console.print(outcome.message());
            case ERROR -> console.error(outcome.message());
            case FAILED -> {
                console.print("FAILED " + outcome.name() + ": " + outcome.message());
                console.print("    ", outcome.detail());
            }
        }
    }

    private String summary(List<Outcome> outcomes) {
        long errors = count(outcomes, Status.ERROR);
        return (recording ? count(outcomes, Status.RECORDED) + " recorded, " : "")
                + count(outcomes, Status.PASSED) + (recording ? " unchanged, " : " passed, ")
                + count(outcomes, Status.FAILED) + " failed"
                + (errors == 0 ? "" : ", " + errors + " with bad input");
    }

    private static long count(List<Outcome> outcomes, Status status) {
        return outcomes.stream().filter(outcome -> outcome.status() == status).count();
    }

    /** What is done for each input, on any thread. */
    private final class Job {
        private final Loader loader;
        private final Outputs outputs;
        private final Tolerance tolerance;
        private final Path references;
        private final boolean serial;
        private final boolean savesExhibits;

        Job(Arguments arguments) {
            loader = new Loader(arguments);
            outputs = new Outputs(arguments);
            tolerance = new Tolerance(arguments);
            references = arguments.path("--refs", "");
            serial = arguments.has("--serial");
            savesExhibits = !recording && arguments.has("--out");
            outputs.keepOutOf(references);
        }

        Result run(Suite.Input input) {
            long start = System.nanoTime();
            Transcript transcript = new Transcript();
            List<Outcome> outcomes = new ArrayList<>();
            try {
                run(input, transcript.console(), outcomes);
            } catch (RuntimeException | OutOfMemoryError e) {
                outcomes.add(
                        badInput(input.name(), Console.describe(input.file().toString(), e)));
            }
            return new Result(outcomes, (System.nanoTime() - start) / 1e9, transcript);
        }

        private void run(Suite.Input input, Console console, List<Outcome> outcomes) {
            Loader.Loaded loaded = loader.load(input.file());
            try (Dumper dumper = outputs.dumper(outputs.nameFor(input), loaded.frames(), Long.MAX_VALUE);
                    SerialEcho echo = new SerialEcho(console.out(), serial)) {
                Run run = loaded.scenario().start(echo::attach);
                dumper.attach(run.chipset());
                CaseRunner runner = new CaseRunner(
                        run,
                        tolerance.widen(loaded.settings().checks(loaded.frames())),
                        ending -> input.reference(references, ending));
                outcomes.addAll(recording ? runner.record() : runner.verify("ocs4j record makes it"));
                if (savesExhibits) {
                    outcomes.forEach(outcome -> Reference.saveExhibits(outcome, outputs.folder()));
                }
                dumper.finish(run);
            }
        }
    }
}
