package io.github.ocs4j.regression.suite;

import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.files.FileKind;
import io.github.ocs4j.regression.files.InputFile;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The inputs that some files and folders hold, each with the name of its reference. */
public final class Suite {
    private static final int SIGNATURE = 16;

    private final Path references;
    private final Set<Path> excluded;
    private final Map<Path, Input> found = new LinkedHashMap<>();
    private final List<BadInputException> problems = new ArrayList<>();

    /**
     * One input.
     *
     * @param names the names that its reference may have, the shortest first
     */
    public record Input(Path file, List<String> names) {
        public String name() {
            return names.get(0);
        }

        /**
         * Returns a checkpoint's reference. It keeps any longer name that it was given when it was recorded together
         * with another input of the same stem.
         */
        public Reference reference(Path folder, String ending) {
            for (int i = names.size() - 1; i > 0; i--) {
                Reference longer = new Reference(folder, names.get(i) + ending);
                if (longer.existing().isPresent()) {
                    return longer;
                }
            }
            return new Reference(folder, name() + ending);
        }
    }

    /** Takes the folder of the references, and the files and folders that a scan passes over. */
    public Suite(Path references, Collection<Path> excluded) {
        this.references = references;
        this.excluded = Set.copyOf(excluded.stream().map(Suite::whole).toList());
    }

    /** Adds a file, or the inputs in a folder and its subfolders, whose references are in like subfolders. */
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
        List<String> names = new ArrayList<>(Names.candidates(subfolder, file));
        // A picture that is an input must not become its own reference.
        names.removeIf(name -> isSame(new Reference(references, name).png(), file));
        found.putIfAbsent(whole(file), new Input(file, names));
    }

    /** Returns what could not be scanned. */
    public List<BadInputException> problems() {
        return problems;
    }

    /** Returns one of {@code shards} equal parts, from 1, by name: every machine splits the same suite alike. */
    public List<Input> shard(int shard, int shards) {
        List<Input> all = new ArrayList<>(found.values());
        all.sort(Comparator.comparing(Input::name).thenComparing(input -> input.file().toString()));
        List<String> chosen = Names.choose(all.stream().map(Input::names).toList());
        Set<String> taken = Set.copyOf(chosen);
        List<Input> part = new ArrayList<>();
        for (int i = shard - 1; i < all.size(); i += shards) {
            List<String> names = all.get(i).names();
            int at = names.indexOf(chosen.get(i));
            List<String> usable = new ArrayList<>(at < 0 ? List.of(chosen.get(i)) : names.subList(at, names.size()));
            String own = chosen.get(i);
            usable.removeIf(name -> taken.contains(name) && !name.equals(own));
            part.add(new Input(all.get(i).file(), usable));
        }
        return part;
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.exists(one) && Files.isSameFile(one, other);
        } catch (IOException missing) {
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
        } catch (BadInputException | IllegalArgumentException notAnInput) {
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
