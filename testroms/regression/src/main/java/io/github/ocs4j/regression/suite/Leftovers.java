package io.github.ocs4j.regression.suite;

import io.github.ocs4j.core.BadFileException;
import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.machine.Archive;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.files.FileKind;
import io.github.ocs4j.regression.settings.Extra;
import io.github.ocs4j.regression.settings.Settings;
import io.github.ocs4j.regression.settings.SettingsFiles;
import io.github.ocs4j.regression.suite.Outcome.Status;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Accounts for the files of a suite that no test uses, since each may be a test that has silently gone. */
public final class Leftovers {
    private static final int MOST_NAMED = 10;
    private static final int SIGNATURE = 64;
    private static final Pattern PICTURE = Pattern.compile("(?i)(.*)\\.(png|raw|raw\\.gz)");
    private static final Pattern NOT_A_REFERENCE = Pattern.compile("(?i).*\\.(actual|diff|dma)\\.png");

    private final Suite suite;
    private final List<Suite.Input> inputs;
    private final List<Outcome> outcomes = new ArrayList<>();
    private final Map<Path, List<Path>> settingsByFolder = new HashMap<>();

    private Leftovers(Suite suite) {
        this.suite = suite;
        inputs = suite.shard(1, 1);
    }

    /** Returns an error for each settings file that fits no input, and notices of whatever else is not used. */
    public static List<Outcome> of(Suite suite) {
        Leftovers leftovers = new Leftovers(suite);
        leftovers.findSettings();
        leftovers.findSkipped();
        leftovers.findReferences();
        return leftovers.outcomes;
    }

    private List<Path> settingsNear(Path file) {
        return settingsByFolder.computeIfAbsent(file.resolveSibling(""), folder -> SettingsFiles.near(file));
    }

    private void findSettings() {
        Set<Path> unused = new TreeSet<>();
        suite.others().stream().filter(SettingsFiles::isMeant).forEach(unused::add);
        for (Path file : suite.named()) {
            String stem = InputFile.stem(file.toString()).toLowerCase(Locale.ROOT) + ".";
            settingsNear(file).stream()
                    .filter(other -> String.valueOf(other.getFileName())
                            .toLowerCase(Locale.ROOT)
                            .startsWith(stem))
                    .filter(other -> !fitsSibling(other, file))
                    .forEach(unused::add);
        }
        Set<Path> used = new HashSet<>();
        Map<Path, Path> outranked = new HashMap<>();
        for (Suite.Input input : inputs) {
            List<Path> fitting = SettingsFiles.fitting(input.file(), settingsNear(input.file()));
            fitting.stream().limit(1).map(FolderScan::whole).forEach(used::add);
            fitting.stream().skip(1).forEach(other -> outranked.put(FolderScan.whole(other), fitting.get(0)));
        }
        for (Path file : unused) {
            Path better = outranked.get(FolderScan.whole(file));
            if (used.contains(FolderScan.whole(file))) {
                continue;
            }
            outcomes.add(
                    better != null
                            ? notice(file, "Skipped", "skipped " + file + ", since " + better + " comes first")
                            : Outcome.of(
                                    file.toString(),
                                    Status.ERROR,
                                    "Settings with no input",
                                    file
                                            + ": these settings fit no input: its program is missing, or it is not called NAME"
                                            + Settings.SUFFIX));
        }
    }

    private boolean fitsSibling(Path settings, Path input) {
        try (Stream<Path> siblings = Files.list(input.resolveSibling(""))) {
            return siblings.anyMatch(other -> !FolderScan.whole(other).equals(FolderScan.whole(input))
                    && !SettingsFiles.fitting(other, List.of(settings)).isEmpty()
                    && Suite.isInput(other));
        } catch (IOException | UncheckedIOException e) {
            return true;
        }
    }

    private void findSkipped() {
        Map<String, List<Path>> byExtension = new TreeMap<>();
        for (Path file : suite.others()) {
            if (SettingsFiles.isMeant(file) || isInReferences(file)) {
                continue;
            }
            Optional<String> reason = reason(file);
            if (reason.isPresent()) {
                outcomes.add(notice(file, "Skipped", "skipped " + file + ": " + reason.get()));
            } else {
                byExtension
                        .computeIfAbsent(InputFile.extension(file.toString()), extension -> new ArrayList<>())
                        .add(file);
            }
        }
        List<String> names = new ArrayList<>();
        byExtension.forEach((extension, files) -> {
            int named = extension.isEmpty() ? files.size() : MOST_NAMED;
            files.stream().limit(named).forEach(file -> names.add(file.toString()));
            if (files.size() > named) {
                names.add((files.size() - named) + " more ." + extension + " files");
            }
        });
        if (!names.isEmpty()) {
            outcomes.add(Outcome.of(
                    "other files",
                    Status.NOTED,
                    "Other files",
                    "skipped, as not programs: " + String.join(", ", names)));
        }
    }

    private boolean isInReferences(Path file) {
        String name = String.valueOf(file.getFileName());
        return FolderScan.whole(file).startsWith(FolderScan.whole(suite.references()))
                && (PICTURE.matcher(name).matches()
                        || Arrays.stream(Extra.values()).anyMatch(extra -> name.endsWith(extra.suffix())));
    }

    /** Says what is wrong with a file that may well have been meant to run. */
    private static Optional<String> reason(Path file) {
        try {
            byte[] head = InputFile.head(file, SIGNATURE);
            if (Archive.isArchive(head)) {
                var unused = Archive.unpack(InputFile.read(file));
            }
            return head.length == 0
                    ? Optional.of("the file is empty")
                    : FileKind.unusableProgram(file.toString(), head);
        } catch (IOException e) {
            return Optional.of(InputFile.describe(e));
        } catch (BadFileException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    private void findReferences() {
        if (!Files.isDirectory(suite.references())) {
            return;
        }
        Set<Path> used = new HashSet<>();
        Set<String> stems = new HashSet<>();
        Set<String> unreadable = new HashSet<>();
        for (Suite.Input input : inputs) {
            used.add(FolderScan.whole(input.file()));
            List<String> names = input.reference(suite.references(), "")
                    .withFormer()
                    .map(Reference::name)
                    .toList();
            stems.addAll(names);
            try {
                for (Settings.Check check : Settings.beside(input.file()).checks(1)) {
                    String name = check.checkpoint().name();
                    Reference own = input.reference(suite.references(), name.isEmpty() ? "" : "@" + name);
                    (own.existing().isPresent() ? Stream.of(own) : own.withFormer())
                            .flatMap(Reference::pictures)
                            .forEach(file -> used.add(FolderScan.whole(file)));
                }
            } catch (BadInputException e) {
                unreadable.addAll(names);
            }
        }
        FolderScan.of(suite.references(), suite.excluded(), new ArrayList<>()).forEach((relative, file) -> {
            Matcher picture = PICTURE.matcher(relative);
            if (!picture.matches() || NOT_A_REFERENCE.matcher(relative).matches() || isUsed(file, used)) {
                return;
            }
            String stem = picture.group(1).replaceFirst("@[^@]*$", "");
            // Files that are named one by one need not be the whole suite.
            if ((suite.hasFolder() || stems.contains(stem)) && !unreadable.contains(stem)) {
                outcomes.add(notice(file, "Reference with no test", "no test uses the reference " + file));
            }
        });
    }

    /** A file system may ignore case. */
    private static boolean isUsed(Path file, Set<Path> used) {
        return used.contains(FolderScan.whole(file))
                || used.stream().anyMatch(other -> {
                    try {
                        return other.toString()
                                        .equalsIgnoreCase(FolderScan.whole(file).toString())
                                && Files.isSameFile(other, file);
                    } catch (IOException missing) {
                        return false;
                    }
                });
    }

    private static Outcome notice(Path file, String group, String message) {
        return Outcome.of(file.toString(), Status.SKIPPED, group, message);
    }
}
