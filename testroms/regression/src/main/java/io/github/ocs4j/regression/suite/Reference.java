package io.github.ocs4j.regression.suite;

import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.Comparison;
import io.github.ocs4j.regression.Difference;
import io.github.ocs4j.regression.Picture;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.explain.Explanation;
import io.github.ocs4j.regression.explain.Write;
import io.github.ocs4j.regression.files.Text;
import io.github.ocs4j.regression.io.UserFiles;
import io.github.ocs4j.regression.settings.Extra;
import io.github.ocs4j.regression.suite.Outcome.Exhibits;
import io.github.ocs4j.regression.suite.Outcome.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The reference picture of one name in a folder: NAME.png, or else a raw dump NAME.raw.
 *
 * @param formerNames names that it may have been recorded under, before a namesake came; they may be another's
 */
public record Reference(Path folder, String name, List<String> formerNames) {
    private static final List<String> EXTENSIONS = List.of(".png", ".PNG", ".raw", ".RAW", ".raw.gz");
    private static final List<String> OTHER_FORMATS = List.of(".jpg", ".jpeg", ".JPG", ".gif", ".bmp", ".webp");
    private static final byte[] ABSENT = {};

    public Reference(Path folder, String name) {
        this(folder, name, List.of());
    }

    public Path png() {
        return folder.resolve(name + ".png");
    }

    public Path file(Extra extra) {
        return folder.resolve(name + extra.suffix());
    }

    Stream<Path> pictures() {
        return EXTENSIONS.stream().map(extension -> folder.resolve(name + extension));
    }

    public Optional<Path> existing() {
        return pictures().filter(Files::exists).findFirst();
    }

    public Optional<Path> existingUnderAnyName() {
        return withFormer().flatMap(each -> each.existing().stream()).findFirst();
    }

    Stream<Reference> withFormer() {
        return Stream.concat(Stream.of(this), formerNames.stream().map(former -> new Reference(folder, former)));
    }

    /** Returns this if it exists, or else one of a former name: one that matches, if any does. */
    Reference inUse(Picture picture, Comparison comparison) {
        List<Reference> found =
                withFormer().filter(each -> each.existing().isPresent()).toList();
        if (found.isEmpty() || found.get(0).equals(this)) {
            return this;
        }
        return found.stream()
                .filter(each -> each.holds(picture, comparison))
                .findFirst()
                .orElse(found.get(0));
    }

    /** Makes a picture the reference. One that already holds it is left alone, so version control sees no change. */
    public Outcome record(Picture picture, Map<Extra, byte[]> extras) {
        Reference old = inUse(picture, Comparison.exact());
        boolean same = old.holds(picture, Comparison.exact());
        List<String> done = new ArrayList<>();
        if (!same) {
            done.add((existing().isPresent() ? "replaced " : "recorded ") + png());
            picture.write(png());
        }
        extras.forEach((extra, content) -> {
            Path file = (same ? old : this).file(extra);
            if (!holds(file, content)) {
                done.add((Files.exists(file) ? "replaced " : "recorded ") + file);
                UserFiles.writeDurably(file, content);
            }
        });
        return done.isEmpty()
                ? Outcome.of(name, Status.PASSED, "", "unchanged")
                : Outcome.of(name, Status.RECORDED, "", String.join(", ", done));
    }

    private boolean holds(Picture picture, Comparison comparison) {
        try {
            return existing()
                    .filter(file ->
                            comparison.compare(Picture.read(file), picture).matches())
                    .isPresent();
        } catch (BadInputException damaged) {
            return false;
        }
    }

    private static boolean holds(Path file, byte[] content) {
        try {
            return Arrays.equals(InputFile.read(file), content);
        } catch (IOException missing) {
            return false;
        }
    }

    /** Is as the other, where no run can be asked for causes. */
    public Outcome verify(
            Picture actual,
            Comparison comparison,
            @Nullable Function<Difference, Explanation> explainer,
            String advice) {
        return verify(actual, comparison, explainer, null, advice);
    }

    /**
     * Compares a picture with the reference.
     *
     * @param explainer null where nothing can explain the picture
     * @param run the run that made it, if it can be repeated to look for causes
     * @param advice how to record a missing reference
     */
    public Outcome verify(
            Picture actual,
            Comparison comparison,
            @Nullable Function<Difference, Explanation> explainer,
            @Nullable Run run,
            String advice) {
        Reference used = inUse(actual, comparison);
        Optional<Path> file = used.existing();
        if (file.isEmpty()) {
            String other = OTHER_FORMATS.stream()
                    .map(extension -> folder.resolve(name + extension))
                    .filter(Files::exists)
                    .map(found -> ", and " + found + " cannot be one, since only a PNG or a raw dump can be compared")
                    .findFirst()
                    .orElse("");
            String message = "there is no reference " + png() + other + "; " + advice;
            return new Outcome(name, Status.FAILED, "No reference", message, "", Exhibits.of(actual));
        }
        Difference difference = comparison.compare(Picture.read(file.get()), actual);
        if (difference.matches()) {
            return Outcome.of(name, Status.PASSED, "", "matches");
        }
        String group = difference.count() == 0 ? "Another size" : "Wrong pixels";
        String detail = "";
        if (difference.count() > 0 && explainer != null) {
            try {
                Explanation explanation = explainer.apply(difference);
                group = group(explanation);
                detail = explanation.toString();
            } catch (RuntimeException e) {
                // The mismatch is the news, even if a program cannot be run twice.
                detail = "No explanation: " + e.getMessage();
            }
        }
        Exhibits exhibits = new Exhibits(
                difference.reference().toPng(),
                actual.toPng(),
                difference.count() == 0 ? ABSENT : difference.picture().toPng(),
                ABSENT,
                actual.width(),
                actual.height(),
                difference.bounds().orElse(null));
        return new Outcome(name, Status.FAILED, group, difference.toString(), detail, exhibits)
                .noting(run == null ? "" : Diagnosis.ofPicture(run, used, difference))
                .noting(
                        used.equals(this)
                                ? ""
                                : "There is no " + png() + ", so this is against " + file.get()
                                        + ", which may be a namesake's; if so, " + advice);
    }

    /**
     * Writes a failure's NAME.actual.png, NAME.diff.png or NAME.actual.wav into a folder; a pass removes any from an
     * earlier run.
     */
    public static List<Path> saveExhibits(Outcome outcome, Path folder) {
        Path actual = folder.resolve(outcome.name() + ".actual.png");
        Path diff = folder.resolve(outcome.name() + ".diff.png");
        UserFiles.writeOrDelete(actual, outcome.exhibits().actual());
        UserFiles.writeOrDelete(diff, outcome.exhibits().difference());
        Path sound = folder.resolve(outcome.name() + ".actual.wav");
        UserFiles.writeOrDelete(sound, outcome.exhibits().sound());
        return Stream.of(actual, diff, sound).filter(Files::exists).toList();
    }

    /** Failures are alike when the same layer goes wrong with data and colour from the same kinds of writer. */
    private static String group(Explanation explanation) {
        String writers = explanation.words().stream()
                .flatMap(word -> word.source().stream())
                .map(Write::owner)
                .distinct()
                .sorted()
                .map(Reference::kind)
                .collect(Collectors.joining(" and "));
        String layer = explanation.layer().name().toLowerCase(Locale.ROOT).replaceAll("\\d", " $0");
        return "Wrong " + layer + " pixels" + (writers.isEmpty() ? "" : ", data from " + writers)
                + explanation
                        .colourWrite()
                        .map(write -> ", colour from " + kind(write.owner()))
                        .orElse("");
    }

    private static String kind(SlotOwner owner) {
        return Text.actor(owner, -1, null);
    }
}
