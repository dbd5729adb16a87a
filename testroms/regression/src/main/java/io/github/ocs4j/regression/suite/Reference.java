package io.github.ocs4j.regression.suite;

import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.Comparison;
import io.github.ocs4j.regression.Difference;
import io.github.ocs4j.regression.Picture;
import io.github.ocs4j.regression.explain.Explanation;
import io.github.ocs4j.regression.explain.Write;
import io.github.ocs4j.regression.files.Text;
import io.github.ocs4j.regression.io.UserFiles;
import io.github.ocs4j.regression.suite.Outcome.Exhibits;
import io.github.ocs4j.regression.suite.Outcome.Status;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The reference picture of one name in a folder: NAME.png, or else a raw dump NAME.raw. */
public record Reference(Path folder, String name) {
    private static final List<String> EXTENSIONS = List.of(".png", ".PNG", ".raw", ".RAW", ".raw.gz");
    private static final byte[] ABSENT = {};

    public Path png() {
        return folder.resolve(name + ".png");
    }

    public Optional<Path> existing() {
        return EXTENSIONS.stream()
                .map(extension -> folder.resolve(name + extension))
                .filter(Files::exists)
                .findFirst();
    }

    /** Makes a picture the reference. One that already holds it is left alone, so version control sees no change. */
    public Outcome record(Picture picture) {
        Optional<Path> old = existing();
        if (old.isPresent() && holds(old.get(), picture)) {
            return Outcome.of(name, Status.PASSED, "", "unchanged");
        }
        picture.write(png());
        return Outcome.of(name, Status.RECORDED, "", (old.isPresent() ? "replaced " : "recorded ") + png());
    }

    private static boolean holds(Path file, Picture picture) {
        try {
            return Picture.read(file).equals(picture);
        } catch (BadInputException damaged) {
            return false;
        }
    }

    /**
     * Compares a picture with the reference.
     *
     * @param explainer null where nothing can explain the picture
     * @param advice how to record a missing reference
     */
    public Outcome verify(
            Picture actual,
            Comparison comparison,
            @Nullable Function<Difference, Explanation> explainer,
            String advice) {
        Optional<Path> file = existing();
        if (file.isEmpty()) {
            String message = "there is no reference " + png() + "; " + advice;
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
                actual.width(),
                actual.height(),
                difference.bounds().orElse(null));
        return new Outcome(name, Status.FAILED, group, difference.toString(), detail, exhibits);
    }

    /** Writes a failure's NAME.actual.png and NAME.diff.png into a folder; a pass removes any from an earlier run. */
    public static List<Path> saveExhibits(Outcome outcome, Path folder) {
        Path actual = folder.resolve(outcome.name() + ".actual.png");
        Path diff = folder.resolve(outcome.name() + ".diff.png");
        UserFiles.writeOrDelete(actual, outcome.exhibits().actual());
        UserFiles.writeOrDelete(diff, outcome.exhibits().difference());
        return List.of(actual, diff).stream().filter(Files::exists).toList();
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
