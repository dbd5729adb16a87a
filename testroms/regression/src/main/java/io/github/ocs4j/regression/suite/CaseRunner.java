package io.github.ocs4j.regression.suite;

import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.Picture;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.RunException;
import io.github.ocs4j.regression.check.Finding;
import io.github.ocs4j.regression.files.Text;
import io.github.ocs4j.regression.files.Wav;
import io.github.ocs4j.regression.io.UserFiles;
import io.github.ocs4j.regression.settings.Extra;
import io.github.ocs4j.regression.settings.Limits;
import io.github.ocs4j.regression.settings.Settings.Check;
import io.github.ocs4j.regression.suite.Outcome.Status;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes one run through its checkpoints, to record or to verify their references. */
public final class CaseRunner {
    private static final byte[] NOTHING = {};

    private final Run run;
    private final List<Check> checks;
    private final List<Reference> references = new ArrayList<>();
    private final Set<Extra> wanted;
    private final SoundTrack sound = new SoundTrack();
    private long previous;
    private @Nullable RunException ending;

    /**
     * Prepares a run.
     *
     * @param naming gives the reference for a name's ending, which is empty or {@code @CHECKPOINT}
     * @param wanted what each reference is to have beside its picture; what it has already counts too
     */
    public CaseRunner(Run run, List<Check> checks, Function<String, Reference> naming, Set<Extra> wanted) {
        this.run = run;
        this.checks = checks;
        this.wanted = wanted;
        previous = run.frames();
        for (Check check : checks) {
            if (!check.limits().isEmpty() || wanted.contains(Extra.REGISTERS)) {
                run.keepSnapshots();
            }
            String name = check.checkpoint().name();
            references.add(naming.apply(name.isEmpty() ? "" : "@" + name));
        }
    }

    /** Returns what kept the run from a checkpoint, or null if nothing has. */
    public @Nullable RunException ending() {
        return ending;
    }

    private boolean keeps(Reference reference, Extra extra) {
        return wanted.contains(extra) || reference.withFormer().anyMatch(each -> Files.exists(each.file(extra)));
    }

    private List<Outcome> listening(Supplier<List<Outcome>> work) {
        if (references.stream().noneMatch(reference -> keeps(reference, Extra.SOUND))) {
            return work.get();
        }
        run.chipset().ports().addSoundListener(Wav.RATE, sound);
        try {
            return work.get();
        } finally {
            run.chipset().ports().removeSoundListener(sound);
        }
    }

    /** Records every checkpoint, or none if the run does not reach them all. */
    public List<Outcome> record() {
        return listening(() -> {
            List<Supplier<Outcome>> writes = new ArrayList<>();
            for (int i = 0; i < checks.size(); i++) {
                Reference reference = references.get(i);
                try {
                    run.runUntil(checks.get(i).checkpoint());
                } catch (RunException e) {
                    ending = e;
                    return List.of(notReached(reference, e, true));
                }
                // As PNG files, a thousand checkpoints fit in a small heap.
                byte[] png = run.picture().toPng();
                Map<Extra, byte[]> extras = extras(reference);
                writes.add(() -> reference.record(UserFiles.picture(reference.name(), png), extras));
            }
            return writes.stream().map(Supplier::get).toList();
        });
    }

    /** Records a run's last frame, with its registers if those are wanted or were kept before. */
    public static Outcome record(Run run, Reference reference, boolean withRegisters) {
        boolean keeps = withRegisters || Files.exists(reference.file(Extra.REGISTERS));
        return reference.record(
                run.picture(),
                keeps ? Map.of(Extra.REGISTERS, RegisterWatch.of(run).toJson()) : Map.of());
    }

    private Map<Extra, byte[]> extras(Reference reference) {
        Map<Extra, byte[]> extras = new EnumMap<>(Extra.class);
        byte[] wav = sound.take();
        if (keeps(reference, Extra.SOUND)) {
            extras.put(Extra.SOUND, wav);
        }
        if (keeps(reference, Extra.REGISTERS)) {
            extras.put(Extra.REGISTERS, RegisterWatch.of(run).toJson());
        }
        return extras;
    }

    /** Verifies each checkpoint; {@code advice} says how to record a missing reference. */
    public List<Outcome> verify(String advice) {
        return listening(() -> {
            List<Outcome> outcomes = new ArrayList<>();
            for (int i = 0; i < checks.size(); i++) {
                Reference reference = references.get(i);
                try {
                    outcomes.add(
                            ending == null
                                    ? verify(checks.get(i), reference, advice)
                                    : notReached(reference, ending, false));
                } catch (RunException e) {
                    ending = e;
                    outcomes.add(notReached(reference, e, true));
                } catch (BadInputException e) {
                    outcomes.add(
                            Outcome.of(reference.name(), Status.ERROR, "Bad input", String.valueOf(e.getMessage())));
                }
                previous = run.frames();
            }
            return outcomes;
        });
    }

    private Outcome verify(Check check, Reference reference, String advice) {
        Picture picture = run.runUntil(check.checkpoint()).picture();
        byte[] wav = sound.take();
        Outcome outcome = reference.verify(picture, check.comparison(), run::explain, run, advice);
        List<String> broken = new ArrayList<>();
        for (Limits limits : check.limits()) {
            broken.addAll(run.overBudget(limits.count(previous, run.frames()), limits.budgets()));
        }
        if (outcome.isFailure()) {
            // A frame that comes late also looks wrong.
            return broken.isEmpty() ? outcome : outcome.noting("Also over budget: " + String.join("; ", broken));
        }
        if (!broken.isEmpty()) {
            return Outcome.of(reference.name(), Status.FAILED, "Over budget", String.join("; ", broken));
        }
        Path file = reference.inUse(picture, check.comparison()).file(Extra.SOUND);
        Optional<String> wrong = Files.exists(file)
                ? SoundTrack.compare(file, wav, run)
                : Optional.of("there is no reference " + file + "; " + advice)
                        .filter(text -> wanted.contains(Extra.SOUND));
        return wrong.map(message -> new Outcome(
                        reference.name(),
                        Status.FAILED,
                        "Wrong sound",
                        message,
                        "",
                        new Outcome.Exhibits(NOTHING, NOTHING, NOTHING, wav, 0, 0, null)))
                .orElse(outcome);
    }

    /** Returns a failure if a run has findings, or has not come to its program. */
    public static Outcome checked(Run run, String name) {
        List<Finding> findings = run.findings();
        String label = name + " (checks)";
        if (findings.isEmpty()) {
            return run.hasReachedProgram()
                    ? Outcome.of(label, Status.PASSED, "", "no findings")
                    : Outcome.of(
                            label,
                            Status.ERROR,
                            "Nothing was checked",
                            run.scenario().name() + ": nothing was checked, since only the ROM ran in "
                                    + Text.count(run.frames(), "frame") + "; run more frames");
        }
        String rules =
                findings.stream().map(finding -> finding.rule().id()).distinct().collect(Collectors.joining(", "));
        return Outcome.of(label, Status.FAILED, "Findings", Text.count(findings.size(), "finding") + ": " + rules)
                .noting(Diagnosis.join(findings.stream().map(Finding::toString)));
    }

    private Outcome notReached(Reference reference, RunException cause, boolean isFirst) {
        String group = switch (cause.reason()) {
            case EXIT -> "The program ended early";
            case CRASH -> "The program crashed";
            case UNSUPPORTED -> "The program needs a ROM";
            case LIMIT -> "The checkpoint did not come";
        };
        return new Outcome(
                reference.name(),
                Status.FAILED,
                group,
                "not reached: " + cause.getMessage(),
                isFirst ? Diagnosis.ofEnding(run) : "",
                Outcome.Exhibits.of(run.picture()));
    }
}
