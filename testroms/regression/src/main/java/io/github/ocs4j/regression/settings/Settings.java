package io.github.ocs4j.regression.settings;

import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.regression.Checkpoint;
import io.github.ocs4j.regression.Comparison;
import io.github.ocs4j.regression.Scenario;
import io.github.ocs4j.regression.io.UserFiles;
import io.github.ocs4j.regression.profile.Budget;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What the file beside an input says about its test.
 *
 * @param frames 0 if it does not say
 * @param changes its options and events
 */
public record Settings(
        int frames,
        List<UnaryOperator<Scenario>> changes,
        Comparison comparison,
        List<Check> checks,
        List<Budget> budgets) {
    public static final String SUFFIX = ".ocs4j.json";
    /** The frames of a run that nothing else limits. */
    public static final int DEFAULT_FRAMES = 30;

    public static final int MAX_SIZE = 1 << 20;
    public static final Settings NONE = new Settings(0, List.of(), Comparison.exact(), List.of(), List.of());

    /** A checkpoint, with the rule for its picture and the budgets for its frame. */
    public record Check(Checkpoint checkpoint, Comparison comparison, List<Budget> budgets) {}

    /** Reads NAME.EXT.ocs4j.json or else NAME.ocs4j.json, if there is one. */
    public static Settings beside(Path input) {
        for (String name : List.of(InputFile.unpackedName(input.toString()), InputFile.stem(input.toString()))) {
            Path file = input.resolveSibling(name + SUFFIX);
            if (Files.exists(file)) {
                return SettingsReader.read(file, UserFiles.read(file, MAX_SIZE));
            }
        }
        return NONE;
    }

    public Scenario applyTo(Scenario plain) {
        Scenario scenario = plain;
        for (UnaryOperator<Scenario> change : changes) {
            scenario = change.apply(scenario);
        }
        return scenario;
    }

    public int frames(int absent) {
        return frames == 0 ? absent : frames;
    }

    /** Returns the named checkpoints, or else one with no name at that frame. */
    public List<Check> checks(int lastFrame) {
        return checks.isEmpty() ? List.of(new Check(Checkpoint.frame(lastFrame), comparison, budgets)) : checks;
    }
}
