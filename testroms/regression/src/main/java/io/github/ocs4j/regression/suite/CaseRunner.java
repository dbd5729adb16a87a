package io.github.ocs4j.regression.suite;

import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.Picture;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.RunException;
import io.github.ocs4j.regression.io.UserFiles;
import io.github.ocs4j.regression.profile.Budget;
import io.github.ocs4j.regression.profile.FrameProfile;
import io.github.ocs4j.regression.settings.Settings.Check;
import io.github.ocs4j.regression.suite.Outcome.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Takes one run through its checkpoints, to record or to verify their references. */
public final class CaseRunner {
    private final Run run;
    private final List<Check> checks;
    private final Function<String, Reference> references;

    /** Takes what gives the reference for a name's ending, which is empty or {@code @CHECKPOINT}. */
    public CaseRunner(Run run, List<Check> checks, Function<String, Reference> references) {
        this.run = run;
        this.checks = checks;
        this.references = references;
    }

    /** Records every checkpoint, or none if the run does not reach them all. */
    public List<Outcome> record() {
        // As PNG files, a thousand checkpoints fit in a small heap.
        List<byte[]> pictures = new ArrayList<>();
        for (Check check : checks) {
            try {
                pictures.add(reach(check).toPng());
            } catch (RunException e) {
                return List.of(notReached(reference(check), e));
            }
        }
        List<Outcome> outcomes = new ArrayList<>();
        for (int i = 0; i < checks.size(); i++) {
            Reference reference = reference(checks.get(i));
            outcomes.add(reference.record(UserFiles.picture(reference.name(), pictures.get(i))));
        }
        return outcomes;
    }

    /** Verifies each checkpoint; {@code advice} says how to record a missing reference. */
    public List<Outcome> verify(String advice) {
        List<Outcome> outcomes = new ArrayList<>();
        RunException ending = null;
        for (Check check : checks) {
            Reference reference = reference(check);
            try {
                outcomes.add(ending == null ? verify(check, reference, advice) : notReached(reference, ending));
            } catch (RunException e) {
                ending = e;
                outcomes.add(notReached(reference, e));
            }
        }
        return outcomes;
    }

    private Outcome verify(Check check, Reference reference, String advice) {
        Picture picture = reach(check);
        Outcome outcome;
        try {
            outcome = reference.verify(picture, check.comparison(), run::explain, advice);
        } catch (BadInputException e) {
            return Outcome.of(reference.name(), Status.ERROR, "Bad input", String.valueOf(e.getMessage()));
        }
        if (outcome.isFailure() || check.budgets().isEmpty()) {
            return outcome;
        }
        List<String> broken = broken(run.profile(), check.budgets());
        return broken.isEmpty()
                ? outcome
                : Outcome.of(reference.name(), Status.FAILED, "Over budget", String.join("; ", broken));
    }

    /** Returns how a frame breaks each budget that it does. */
    public static List<String> broken(FrameProfile profile, List<Budget> budgets) {
        return budgets.stream()
                .flatMap(budget -> budget.check(profile).stream())
                .toList();
    }

    private Picture reach(Check check) {
        return run.runUntil(check.checkpoint()).picture();
    }

    private Reference reference(Check check) {
        String name = check.checkpoint().name();
        return references.apply(name.isEmpty() ? "" : "@" + name);
    }

    private Outcome notReached(Reference reference, RunException cause) {
        String group = switch (cause.reason()) {
            case EXIT -> "The program ended early";
            case CRASH -> "The program crashed";
            case UNSUPPORTED -> "The program needs a ROM";
            case LIMIT -> "The checkpoint did not come";
        };
        String printed = run.machine().map(Machine::console).orElse("").strip();
        Picture last = run.picture();
        return new Outcome(
                reference.name(),
                Status.FAILED,
                group,
                "not reached: " + cause.getMessage(),
                printed.isEmpty() ? "" : "The program printed:\n" + printed,
                Outcome.Exhibits.of(last));
    }
}
