package io.github.ocs4j.regression.settings;

import io.github.ocs4j.regression.Checkpoint;
import io.github.ocs4j.regression.Comparison;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.RunException;
import io.github.ocs4j.regression.Scenario;
import io.github.ocs4j.regression.io.UserFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.slf4j.LoggerFactory;

/**
 * What the file beside an input says about its test.
 *
 * @param frames 0 if it does not say
 * @param changes its options and events
 * @param checked whether a finding fails the test
 * @param awaited how many of the checkpoints must be reached before every event has a frame
 * @param parts the other files that it names
 */
public record Settings(
        int frames,
        List<UnaryOperator<Scenario>> changes,
        Comparison comparison,
        List<Check> checks,
        List<Limits> limits,
        Set<Extra> kept,
        boolean checked,
        int awaited,
        List<Path> parts) {
    public static final String SUFFIX = ".ocs4j.json";
    /** The frames of a run that nothing else limits. */
    public static final int DEFAULT_FRAMES = 30;

    public static final int MAX_SIZE = 1 << 20;
    public static final Settings NONE =
            new Settings(0, List.of(), Comparison.exact(), List.of(), List.of(), Set.of(), false, 0, List.of());

    /** A checkpoint, with the rule for its picture and the budgets for its frames. */
    public record Check(Checkpoint checkpoint, Comparison comparison, List<Limits> limits) {}

    /** Reads the settings file that fits an input best, if there is one. */
    public static Settings beside(Path input) {
        List<Path> files = SettingsFiles.fitting(input, SettingsFiles.near(input));
        if (files.isEmpty()) {
            return NONE;
        }
        LoggerFactory.getLogger(Settings.class).info("{} has the settings {}", input, files.get(0));
        return SettingsReader.read(files.get(0), UserFiles.read(files.get(0), MAX_SIZE));
    }

    public Scenario applyTo(Scenario plain) {
        Scenario scenario = plain;
        for (UnaryOperator<Scenario> change : changes) {
            scenario = change.apply(scenario);
        }
        return scenario;
    }

    /** For a run that does not go by checkpoints, finds the frames of the events that count from them. */
    public Scenario withTimedEvents(Scenario scenario) {
        if (awaited == 0) {
            return scenario;
        }
        Run scout = scenario.start();
        try {
            checks.subList(0, awaited).forEach(check -> scout.runUntil(check.checkpoint()));
        } catch (RunException e) {
            LoggerFactory.getLogger(Settings.class)
                    .warn("{}: events after a checkpoint are left out: {}", scenario.name(), e.getMessage());
        }
        return scout.scenario();
    }

    public int frames(int absent) {
        return frames == 0 ? absent : frames;
    }

    /** Returns the named checkpoints, or else one with no name at that frame. */
    public List<Check> checks(int lastFrame) {
        return checks.isEmpty() ? List.of(new Check(Checkpoint.frame(lastFrame), comparison, limits)) : checks;
    }
}
