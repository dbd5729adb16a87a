package io.github.ocs4j.regression.suite;

import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.machine.Archive;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.files.FileKind;
import io.github.ocs4j.regression.io.UserFiles;
import io.github.ocs4j.regression.settings.Settings;
import io.github.ocs4j.regression.settings.SettingsFiles;
import io.github.ocs4j.regression.settings.SettingsReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The inputs that some files and folders hold, each with the name of its reference. */
public final class Suite {
    private static final int SIGNATURE = 64;

    private final Path references;
    private final Set<Path> excluded;
    private final Map<Path, Found> found = new LinkedHashMap<>();
    private final List<BadInputException> problems = new ArrayList<>();

    private final List<Path> others = new ArrayList<>();
    private final List<Path> named = new ArrayList<>();
    private boolean hasFolder;

    private record Found(Path file, String subfolder, List<String> names) {}

    /**
     * One input.
     *
     * @param name the name of its reference, unless there is one by another of its names already
     * @param aliases those other names: the longer ones that tell it from a namesake, and those in its subfolder
     * @param shared the names that a namesake has too
     */
    public record Input(Path file, String name, List<String> aliases, List<String> shared) {
        /** Returns a checkpoint's reference. */
        public Reference reference(Path folder, String ending) {
            for (String alias : aliases) {
                Reference other = new Reference(folder, alias + ending);
                if (other.existing().isPresent()) {
                    return other;
                }
            }
            return new Reference(
                    folder,
                    name + ending,
                    shared.stream().map(former -> former + ending).toList());
        }
    }

    /** Takes the folder of the references, and the files and folders that a scan passes over. */
    public Suite(Path references, Collection<Path> excluded) {
        this.references = references;
        this.excluded = Set.copyOf(excluded.stream().map(FolderScan::whole).toList());
    }

    /** Adds a file, or the inputs in a folder and its subfolders. */
    public void add(Path path) {
        if (!Files.isDirectory(path)) {
            named.add(path);
            add("", path);
            return;
        }
        hasFolder = true;
        Map<String, Path> files = FolderScan.of(path, excluded, problems);
        Map<String, Path> rest = new TreeMap<>();
        Set<String> stems = new HashSet<>();
        int inputs = 0;
        Set<Path> parts = partsOf(files.values());
        for (Map.Entry<String, Path> file : files.entrySet()) {
            if (parts.contains(FolderScan.whole(file.getValue()))
                    && !hasTest(subfolder(file.getKey()), file.getValue())) {
                continue;
            }
            if (isInput(file.getValue())) {
                add(subfolder(file.getKey()), file.getValue());
                stems.add(InputFile.stem(file.getKey()));
                inputs++;
            } else {
                rest.put(file.getKey(), file.getValue());
            }
        }
        for (Map.Entry<String, Path> file : rest.entrySet()) {
            if (!stems.contains(InputFile.stem(file.getKey()))
                    && wasAnInput(subfolder(file.getKey()), file.getValue())) {
                add(subfolder(file.getKey()), file.getValue());
                inputs++;
            } else {
                others.add(file.getValue());
            }
        }
        if (inputs == 0) {
            problems.add(new BadInputException(path, "the folder holds nothing to run"));
        }
    }

    private static String subfolder(String relative) {
        return relative.substring(0, relative.lastIndexOf('/') + 1);
    }

    /** A program that only its content gave away, and that has been emptied or damaged, still has its reference. */
    private boolean wasAnInput(String subfolder, Path file) {
        String extension = InputFile.extension(file.toString());
        if (SettingsFiles.isMeant(file) || Set.of("png", "raw", "wav").contains(extension)) {
            return false;
        }
        try {
            byte[] head = InputFile.head(file, SIGNATURE);
            if (!extension.isEmpty()
                    && head.length > 0
                    && FileKind.unusableProgram(file.toString(), head).isEmpty()) {
                return false;
            }
        } catch (IOException unreadable) {
            // Running it will tell why.
        }
        return hasTest(subfolder, file);
    }

    /** Returns the ROMs, further disks and symbol files that some files' settings name. */
    private static Set<Path> partsOf(Collection<Path> files) {
        Set<Path> parts = new HashSet<>();
        for (Path file : files) {
            try {
                if (SettingsFiles.isMeant(file)) {
                    SettingsReader.read(file, UserFiles.read(file, Settings.MAX_SIZE))
                            .parts()
                            .forEach(part -> parts.add(FolderScan.whole(part)));
                }
            } catch (BadInputException e) {
                // Its input's run will report it.
            }
        }
        return parts;
    }

    private boolean hasTest(String subfolder, Path file) {
        try {
            String stem = InputFile.stem(file.toString());
            return Stream.concat(Names.candidates(file).stream(), Stream.of(subfolder + stem))
                            .anyMatch(name ->
                                    new Reference(references, name).existing().isPresent())
                    || !SettingsFiles.fitting(file, SettingsFiles.near(file)).isEmpty();
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private void add(String subfolder, Path file) {
        List<String> names = Names.candidates(file);
        try {
            var unused = references.resolve(subfolder + names.get(1));
        } catch (InvalidPathException e) {
            problems.add(new BadInputException(file, "Java cannot spell its name in this locale; use a UTF-8 one"));
            return;
        }
        names.removeIf(name -> isOwnReference(name, file));
        found.putIfAbsent(FolderScan.whole(file), new Found(file, subfolder, names));
    }

    /** Returns what could not be scanned. */
    public List<BadInputException> problems() {
        return problems;
    }

    Path references() {
        return references;
    }

    Set<Path> excluded() {
        return excluded;
    }

    boolean hasFolder() {
        return hasFolder;
    }

    /** Returns the inputs that were named one by one. */
    List<Path> named() {
        return named;
    }

    /** Returns the files in the folders that are not inputs. */
    List<Path> others() {
        return others.stream()
                .filter(file -> !found.containsKey(FolderScan.whole(file)))
                .toList();
    }

    /** Returns one of {@code shards} equal parts, from 1, by name: every machine splits the same suite alike. */
    public List<Input> shard(int shard, int shards) {
        List<Found> all = new ArrayList<>(found.values());
        all.sort(Comparator.comparing((Found input) -> input.names().get(0))
                .thenComparing(input -> input.file().toString()));
        List<String> chosen = Names.choose(all.stream().map(Found::names).toList());
        List<List<String>> aliases = all.stream().map(Suite::aliases).toList();
        Map<String, Long> uses = Stream.concat(chosen.stream(), aliases.stream().flatMap(List::stream))
                .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        Set<String> taken = Set.copyOf(chosen);
        List<Input> part = new ArrayList<>();
        for (int i = shard - 1; i < all.size(); i += shards) {
            Path file = all.get(i).file();
            List<String> own = aliases.get(i).stream()
                    .filter(name -> uses.getOrDefault(name, 0L) == 1 && !isOwnReference(name, file))
                    .toList();
            String name = chosen.get(i);
            List<String> shared = Stream.concat(
                            aliases.get(i).stream(),
                            Stream.of(all.get(i).names().get(0)))
                    .filter(other -> !other.equals(name)
                            && !own.contains(other)
                            && !taken.contains(other)
                            && !isOwnReference(other, file))
                    .distinct()
                    .toList();
            part.add(new Input(file, name, own, shared));
        }
        return part;
    }

    private static List<String> aliases(Found input) {
        List<String> aliases =
                new ArrayList<>(input.names().subList(1, input.names().size()));
        if (!input.subfolder().isEmpty()) {
            aliases.add(input.subfolder() + InputFile.stem(input.file().toString()));
            aliases.add(input.subfolder() + InputFile.unpackedName(input.file().toString()));
        }
        Collections.reverse(aliases);
        return aliases.stream().distinct().toList();
    }

    /** A picture that is an input must not be replaced by its own reference. */
    private boolean isOwnReference(String name, Path file) {
        try {
            Path png = new Reference(references, name).png();
            return Files.exists(png) && Files.isSameFile(png, file);
        } catch (IOException | InvalidPathException missing) {
            return false;
        }
    }

    /** PNG files are references. Files with other names are inputs if their content says so. */
    static boolean isInput(Path file) {
        FileKind kind = FileKind.byName(file.toString());
        if (kind != null) {
            return kind != FileKind.PNG;
        }
        try {
            String extension = InputFile.extension(file.toString());
            if (Archive.isArchive(InputFile.head(file, SIGNATURE))) {
                return Archive.unpack(InputFile.read(file)).length > 0;
            } else if (extension.isEmpty()) {
                kind = FileKind.of(file.toString(), InputFile.read(file), 0x1000);
            } else if (!Set.of("raw", "ram").contains(extension)) {
                kind = FileKind.byContent(InputFile.head(file, SIGNATURE));
            }
        } catch (IOException | IllegalArgumentException notAnInput) {
            return false;
        }
        return kind != null && kind != FileKind.PNG;
    }
}
