package io.github.ocs4j.regression.suite;

import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.files.FileKind;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The inputs that some files and folders hold, each with the name of its reference. */
public final class Suite {
    private static final int SIGNATURE = 16;

    private final Path references;
    private final Set<Path> excluded;
    private final Map<Path, Found> found = new LinkedHashMap<>();
    private final List<BadInputException> problems = new ArrayList<>();

    private record Found(Path file, String subfolder, List<String> names) {}

    /**
     * One input.
     *
     * @param name the name of its reference, unless there is one by another of its names already
     * @param aliases those other names: the longer ones that tell it from a namesake, and those in its subfolder
     */
    public record Input(Path file, String name, List<String> aliases) {
        /** Returns a checkpoint's reference. */
        public Reference reference(Path folder, String ending) {
            for (String alias : aliases) {
                Reference other = new Reference(folder, alias + ending);
                if (other.existing().isPresent()) {
                    return other;
                }
            }
            return new Reference(folder, name + ending);
        }
    }

    /** Takes the folder of the references, and the files and folders that a scan passes over. */
    public Suite(Path references, Collection<Path> excluded) {
        this.references = references;
        this.excluded = Set.copyOf(excluded.stream().map(Suite::whole).toList());
    }

    /** Adds a file, or the inputs in a folder and its subfolders. */
    public void add(Path path) {
        if (!Files.isDirectory(path)) {
            add("", path);
            return;
        }
        Map<String, Path> files = new TreeMap<>();
        try {
            Files.walkFileTree(path, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new Scan(path, files));
        } catch (IOException e) {
            problems.add(new BadInputException(path, e));
        }
        if (files.isEmpty()) {
            problems.add(new BadInputException(path, "the folder holds nothing to run"));
        }
        files.forEach((relative, file) -> add(relative.substring(0, relative.lastIndexOf('/') + 1), file));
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
        found.putIfAbsent(whole(file), new Found(file, subfolder, names));
    }

    /** Returns what could not be scanned. */
    public List<BadInputException> problems() {
        return problems;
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
        List<Input> part = new ArrayList<>();
        for (int i = shard - 1; i < all.size(); i += shards) {
            Path file = all.get(i).file();
            List<String> own = aliases.get(i).stream()
                    .filter(name -> uses.getOrDefault(name, 0L) == 1 && !isOwnReference(name, file))
                    .toList();
            part.add(new Input(file, chosen.get(i), own));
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

    private static Path whole(Path path) {
        return path.toAbsolutePath().normalize();
    }

    /** PNG files are references. Files with other names are inputs if their content says so. */
    private static boolean isInput(Path file) {
        FileKind kind = FileKind.byName(file.toString());
        if (kind != null) {
            return kind != FileKind.PNG;
        }
        try {
            String extension = InputFile.extension(file.toString());
            if (extension.isEmpty()) {
                kind = FileKind.of(file.toString(), InputFile.read(file), 0x1000);
            } else if (!Set.of("raw", "ram").contains(extension)) {
                kind = FileKind.byContent(InputFile.head(file, SIGNATURE));
            }
        } catch (IOException | IllegalArgumentException notAnInput) {
            return false;
        }
        return kind != null && kind != FileKind.PNG;
    }

    private final class Scan extends SimpleFileVisitor<Path> {
        private final Path root;
        private final Map<String, Path> files;

        Scan(Path root, Map<String, Path> files) {
            this.root = root;
            this.files = files;
        }

        private boolean isPassedOver(Path path) {
            return !path.equals(root)
                    && (String.valueOf(path.getFileName()).startsWith(".") || excluded.contains(whole(path)));
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return isPassedOver(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (!attributes.isOther() && !isPassedOver(file) && isInput(file)) {
                String separator = file.getFileSystem().getSeparator();
                files.put(root.relativize(file).toString().replace(separator, "/"), file);
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            if (!(failure instanceof FileSystemLoopException)) {
                problems.add(new BadInputException(file, failure));
            }
            return FileVisitResult.CONTINUE;
        }
    }
}
