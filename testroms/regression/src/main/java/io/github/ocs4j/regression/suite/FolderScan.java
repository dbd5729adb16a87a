package io.github.ocs4j.regression.suite;

import io.github.ocs4j.regression.BadInputException;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Finds the files in a folder and its subfolders, but for hidden and excluded ones. */
final class FolderScan extends SimpleFileVisitor<Path> {
    private final Path root;
    private final Set<Path> excluded;
    private final List<BadInputException> problems;
    private final Map<String, Path> files = new TreeMap<>();

    private FolderScan(Path root, Set<Path> excluded, List<BadInputException> problems) {
        this.root = root;
        this.excluded = excluded;
        this.problems = problems;
    }

    /** Returns the files by their relative names, with / between folders. */
    static Map<String, Path> of(Path root, Set<Path> excluded, List<BadInputException> problems) {
        FolderScan scan = new FolderScan(root, excluded, problems);
        try {
            Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, scan);
        } catch (IOException e) {
            problems.add(new BadInputException(root, e));
        }
        return scan.files;
    }

    static Path whole(Path path) {
        return path.toAbsolutePath().normalize();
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
        if (!attributes.isOther() && !isPassedOver(file)) {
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
