package io.github.ocs4j.regression.suite;

import io.github.ocs4j.core.Crop;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.Difference;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.check.Finding;
import io.github.ocs4j.regression.files.DumpGeometry;
import io.github.ocs4j.regression.files.Text;
import io.github.ocs4j.regression.settings.Extra;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** Gathers what may have caused a failure. Each part needs another run, and a failure is news even if that fails. */
final class Diagnosis {
    /** Checking is slow, so a longer run is checked only when that was asked for. */
    private static final int MOST_FRAMES_CHECKED = 1000;

    private static final int MOST_FINDINGS = 5;

    private Diagnosis() {}

    /** Returns the lines to put before a wrong picture's explanation. */
    static String ofPicture(Run run, Reference reference, Difference difference) {
        return join(Stream.of(attempt(() -> registers(run, reference, difference)), attempt(() -> findings(run))));
    }

    static String ofEnding(Run run) {
        String printed = run.machine().map(Machine::console).orElse("").strip();
        return join(Stream.of(
                printed.isEmpty() ? "" : "The program printed:\n" + printed,
                attempt(() -> findings(run)),
                attempt(run::report)));
    }

    static String join(Stream<String> parts) {
        return parts.filter(part -> !part.isEmpty()).collect(Collectors.joining("\n"));
    }

    private static String attempt(Supplier<String> part) {
        try {
            return part.get();
        } catch (BadInputException e) {
            return "Not used: " + e.getMessage();
        } catch (RuntimeException e) {
            LoggerFactory.getLogger(Diagnosis.class).debug("A failure could not be looked into", e);
            return "";
        }
    }

    private static String registers(Run run, Reference reference, Difference difference) {
        Path file = reference.file(Extra.REGISTERS);
        DumpGeometry geometry = DumpGeometry.ofSize(
                difference.actual().width(), difference.actual().height());
        if (!Files.exists(file) || geometry == null) {
            return "";
        }
        int wrongLine = geometry.line(difference.bounds().map(Crop::y).orElse(0));
        List<String> changes = RegisterWatch.of(run).changesFrom(RegisterSet.read(file), geometry.line(0), wrongLine);
        return changes.isEmpty()
                ? "The registers are as they were recorded, so the data differs"
                : "Changed since the reference was recorded:\n  " + String.join("\n  ", changes);
    }

    private static String findings(Run run) {
        if (run.frames() > MOST_FRAMES_CHECKED) {
            return "";
        }
        List<Finding> findings = run.findings();
        Stream<String> lines = findings.stream().limit(MOST_FINDINGS).map(finding -> "  " + finding.headline());
        return findings.isEmpty()
                ? ""
                : "The checks have " + Text.count(findings.size(), "finding") + ", which may be the cause:\n"
                        + join(lines);
    }
}
