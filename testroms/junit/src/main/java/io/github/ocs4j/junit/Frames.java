package io.github.ocs4j.junit;

import io.github.ocs4j.core.Frame;
import io.github.ocs4j.regression.Checkpoint;
import io.github.ocs4j.regression.Comparison;
import io.github.ocs4j.regression.Difference;
import io.github.ocs4j.regression.Picture;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.RunException;
import io.github.ocs4j.regression.Scenario;
import io.github.ocs4j.regression.check.Checker;
import io.github.ocs4j.regression.check.Finding;
import io.github.ocs4j.regression.explain.Explanation;
import io.github.ocs4j.regression.explain.Recorder;
import io.github.ocs4j.regression.profile.Budget;
import io.github.ocs4j.regression.profile.FrameProfile;
import io.github.ocs4j.regression.settings.Extra;
import io.github.ocs4j.regression.settings.Settings;
import io.github.ocs4j.regression.suite.CaseRunner;
import io.github.ocs4j.regression.suite.Outcome;
import io.github.ocs4j.regression.suite.Reference;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/**
 * Asserts that frames match PNG references, which are named after the test: {@code CLASS/METHOD.png}, and {@code
 * METHOD.2.png} for its second assertion. Comparison is exact unless it is widened. A missing reference fails.
 */
public final class Frames {
    private final Album album;
    private final String ending;
    private final Comparison comparison;
    private final Set<Extra> extras;

    Frames(Album album) {
        this(album, "", Comparison.exact(), Set.of());
    }

    private Frames(Album album, String ending, Comparison comparison, Set<Extra> extras) {
        this.extras = extras;
        this.album = album;
        this.ending = ending;
        this.comparison = comparison;
    }

    /** Returns assertions whose reference is {@code METHOD@NAME.png}. A name has letters, digits, spaces, - and _. */
    public Frames named(String name) {
        return new Frames(album, "@" + Checkpoint.frame(1).named(name).name(), comparison, extras);
    }

    /** Returns assertions that ignore a rectangle of the picture. */
    public Frames ignoring(int x, int y, int width, int height) {
        return new Frames(album, ending, comparison.ignoring(x, y, width, height), extras);
    }

    /** Returns assertions that allow up to that many wrong pixels. */
    public Frames allowing(int wrongPixels) {
        return new Frames(album, ending, comparison.allowing(wrongPixels), extras);
    }

    /** Returns assertions on runs that record the registers too, so that a failure can tell which have changed. */
    public Frames withRegisters() {
        return with(Extra.REGISTERS);
    }

    /** Returns assertions whose {@link #assertAt} also holds the sound on the way there to a reference. */
    public Frames withSound() {
        return with(Extra.SOUND);
    }

    private Frames with(Extra extra) {
        Set<Extra> more = EnumSet.of(extra);
        more.addAll(extras);
        return new Frames(album, ending, comparison, more);
    }

    /** Asserts a run's last frame. A failure runs the scenario again, to explain the first wrong pixel. */
    public void assertMatches(Run run) {
        if (extras.contains(Extra.SOUND)) {
            throw new IllegalStateException("the sound has passed: use assertAt, which listens on its way");
        }
        check(album.next(ending), run);
    }

    /** Asserts the last frame that a recorder saw on any host's chipset, and explains a failure. */
    public void assertMatches(Recorder recorder) {
        check(album.next(ending), recorder.picture(), recorder::explain);
    }

    /** Asserts one field. Nothing can explain a failure; a {@link Recorder} could. */
    public void assertMatches(Frame frame) {
        assertMatches(Picture.of(frame));
    }

    /** Asserts a picture from anywhere, such as another emulator. */
    public void assertMatches(Picture picture) {
        check(album.next(ending), picture, null);
    }

    /** Runs until the picture has been the same for {@code stillFrames} frames, and asserts it. */
    public void assertSettles(Run run, int stillFrames, int frameLimit) {
        assertAt(run, Checkpoint.settled(stillFrames, frameLimit));
    }

    /** Runs to a checkpoint, and asserts the picture there. The checkpoint's name, if any, names the reference. */
    public void assertAt(Run run, Checkpoint checkpoint) {
        check(run, List.of(new Settings.Check(checkpoint, comparison, List.of())), extras);
    }

    /**
     * Runs until the picture matches the reference; a failure shows the frame at the limit. Recording keeps a reference
     * that still comes, and otherwise takes the frame at the limit.
     */
    public void assertMatchesWithin(Run run, int frameLimit) {
        Reference reference = album.next(ending);
        Optional<Path> file = reference.existingUnderAnyName();
        try {
            if (file.isEmpty()) {
                run.runFrames(frameLimit);
            } else {
                run.runUntil(Checkpoint.matching(Picture.read(file.get()), comparison, frameLimit));
                if (album.isRecording()) {
                    return;
                }
            }
        } catch (RunException e) {
            if (e.reason() != RunException.Reason.LIMIT) {
                throw new AssertionFailedError(
                        reference.name() + ": not reached: " + e.getMessage() + "\n" + run.report(), e);
            }
        }
        check(reference, run);
    }

    /**
     * Runs an input as {@code ocs4j verify} does, with the options, events, checkpoints and budgets of the settings
     * file beside it. That file, not this object, says what may differ.
     */
    public void assertCheckpoints(Path input) {
        Scenario scenario = Scenario.of(input);
        Settings settings = Settings.beside(input);
        scenario = settings.applyTo(settings.checked() ? scenario.checked() : scenario);
        Set<Extra> kept = new HashSet<>(extras);
        kept.addAll(settings.kept());
        Run run = scenario.start();
        check(run, settings.checks(settings.frames(Settings.DEFAULT_FRAMES)), kept);
        if (settings.checked() && !album.isRecording()) {
            assertNoFindings(run);
        }
    }

    /** Asserts that a run's last frame keeps to some budgets. */
    public void assertWithin(Run run, Budget... budgets) {
        assertWithin(run.profile(), budgets);
    }

    /** Asserts that each of a run's last so many frames keeps to some budgets, and that few enough are dropped. */
    public void assertWithin(Run run, int lastFrames, Budget... budgets) {
        fail(run.overBudget(lastFrames, List.of(budgets)));
    }

    /** Asserts that a run has broken no rule so far. Unless its scenario is checked, it is run again for that. */
    public void assertNoFindings(Run run) {
        Outcome outcome = CaseRunner.checked(run, run.scenario().name());
        fail(outcome.isFailure() ? List.of(outcome.text()) : List.of());
    }

    /** Asserts that a checker on any host's chipset has found nothing. */
    public void assertNoFindings(Checker checker) {
        fail(checker.findings().stream().map(Finding::toString).toList());
    }

    /** Asserts that a profiled frame keeps to some budgets. */
    public void assertWithin(FrameProfile profile, Budget... budgets) {
        fail(Arrays.stream(budgets)
                .flatMap(budget -> budget.check(profile).stream())
                .toList());
    }

    private static void fail(List<String> broken) {
        if (!broken.isEmpty()) {
            throw new AssertionFailedError(String.join("\n", broken));
        }
    }

    private void check(Run run, List<Settings.Check> checks, Set<Extra> kept) {
        CaseRunner runner = new CaseRunner(run, checks, checkpoint -> album.next(ending + checkpoint), kept);
        album.conclude(album.isRecording() ? runner.record() : runner.verify(Album.ADVICE));
    }

    private void check(Reference reference, Run run) {
        album.conclude(List.of(
                album.isRecording()
                        ? CaseRunner.record(run, reference, extras.contains(Extra.REGISTERS))
                        : reference.verify(run.picture(), comparison, run::explain, run, Album.ADVICE)));
    }

    private void check(Reference reference, Picture picture, @Nullable Function<Difference, Explanation> explainer) {
        album.conclude(List.of(
                album.isRecording()
                        ? reference.record(picture, Map.of())
                        : reference.verify(picture, comparison, explainer, Album.ADVICE)));
    }
}
