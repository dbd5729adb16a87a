package io.github.ocs4j.cli;

import io.github.ocs4j.cli.dump.Dumper;
import io.github.ocs4j.cli.logging.RunLog;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.settings.Extra;
import io.github.ocs4j.regression.settings.Settings;
import io.github.ocs4j.regression.suite.CaseRunner;
import io.github.ocs4j.regression.suite.Outcome;
import io.github.ocs4j.regression.suite.Reference;
import io.github.ocs4j.regression.suite.Suite;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What {@code record} and {@code verify} do for each input, on any thread. */
final class SuiteJob {
    final Outputs outputs;
    final Path references;

    private final boolean recording;
    private final Loader loader;
    private final Tolerance tolerance;
    private final Set<Extra> kept = EnumSet.noneOf(Extra.class);
    private final boolean serial;
    private final boolean savesExhibits;
    private final boolean checks;

    SuiteJob(Arguments arguments, boolean recording) {
        this.recording = recording;
        loader = new Loader(arguments);
        outputs = new Outputs(arguments);
        tolerance = new Tolerance(arguments);
        references = arguments.path("--refs", "");
        serial = arguments.has("--serial");
        savesExhibits = !recording && arguments.has("--out");
        checks = arguments.has("--check");
        arguments
                .values(
                        "--keep",
                        list -> Arrays.stream(list.split(",", -1))
                                .map(Extra::of)
                                .toList())
                .forEach(kept::addAll);
        outputs.keepOutOf(references);
    }

    List<Outcome> run(Suite.Input input, Progress progress, Console console) {
        List<Outcome> outcomes = new ArrayList<>();
        try {
            run(input, progress, console, outcomes);
        } catch (RuntimeException | OutOfMemoryError e) {
            outcomes.add(Outcome.of(
                    input.name(),
                    Outcome.Status.ERROR,
                    "Bad input",
                    Console.describe(input.file().toString(), e)));
        }
        return outcomes;
    }

    private void run(Suite.Input input, Progress progress, Console console, List<Outcome> outcomes) {
        Loader.Loaded loaded = loader.loadForCheckpoints(input.file()).telling(console);
        Settings settings = loaded.settings();
        boolean checked = !recording && (checks || settings.checked());
        Set<Extra> extras = new HashSet<>(kept);
        extras.addAll(settings.kept());
        try (Dumper dumper = outputs.dumper(outputs.nameFor(input), loaded.frames(), Long.MAX_VALUE);
                SerialEcho echo = new SerialEcho(console.out(), serial)) {
            Run run = (checked ? loaded.scenario().checked() : loaded.scenario())
                    .start(echo::attach)
                    .keepSnapshots();
            dumper.attach(run);
            progress.follow(input.name(), run.chipset(), settings.checks().isEmpty() ? loaded.frames() : 0);
            CaseRunner runner = new CaseRunner(
                    run,
                    tolerance.widen(settings.checks(loaded.frames())),
                    ending -> input.reference(references, ending),
                    extras);
            outcomes.addAll(recording ? runner.record() : runner.verify("ocs4j record makes it"));
            RunLog.ended(input.file().toString(), run, runner.ending());
            if (savesExhibits) {
                outcomes.forEach(outcome -> Reference.saveExhibits(outcome, outputs.folder()));
            }
            if (checked) {
                outcomes.add(CaseRunner.checked(run, input.name()));
            }
            dumper.finish(run);
        }
    }
}
