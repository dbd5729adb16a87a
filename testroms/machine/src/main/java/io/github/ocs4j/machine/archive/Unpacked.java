package io.github.ocs4j.machine.archive;

import io.github.ocs4j.core.BadFileException;
import io.github.ocs4j.machine.dos.Node;
import io.github.ocs4j.machine.hunk.HunkFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** The one disk or program of an archive. */
public final class Unpacked {
    /** Where a system keeps executables that are not the program: commands, handlers, libraries, devices and fonts. */
    private static final Pattern HELPER =
            Pattern.compile("(?is)(.*/)?(c|l|libs|devs|fonts)/.*|.*\\.(library|device|font|slave)");

    private static final Pattern DISK_NAME = Pattern.compile("(?is).*\\.(adf|adz|adf\\.gz|dms)");
    private static final int SMALLEST_DISK = 901_120;
    private static final int NAMES_SHOWN = 4;

    private final byte[] content;
    private final @Nullable Node folder;

    private Unpacked(byte[] content, @Nullable Node folder) {
        this.content = content;
        this.folder = folder;
    }

    public static boolean isArchive(byte[] file) {
        return Zip.recognises(file) || Lha.recognises(file) || Dms.recognises(file);
    }

    /** Unpacks an archive, or throws BadFileException with the reason as one line. */
    public static Unpacked of(byte[] file) {
        if (file.length > Node.MAX_BYTES) {
            throw new BadFileException("the archive is larger than the limit of 16 MiB");
        } else if (Dms.recognises(file)) {
            return new Unpacked(Dms.read(file), null);
        } else if (!isArchive(file)) {
            throw new BadFileException("this is not a zip, LhA or DMS archive");
        }
        Entries entries = Zip.recognises(file) ? Zip.read(file) : Lha.read(file);
        List<String> disks = entries.paths().stream()
                .filter(path -> isDisk(path, entries.get(path)))
                .toList();
        if (!disks.isEmpty()) {
            return new Unpacked(plainDisk(entries.get(only("disks", disks))), null);
        }
        String program = only("programs", programs(entries));
        return new Unpacked(entries.get(program), entries.folderOf(program));
    }

    /** Returns the disk image or the executable. */
    public byte[] content() {
        return content;
    }

    /** Returns the folder that a program is in, and nothing for a disk. */
    public Optional<Node> folder() {
        return Optional.ofNullable(folder);
    }

    private static boolean isDisk(String path, byte[] data) {
        return DISK_NAME.matcher(path).matches()
                || Dms.recognises(data)
                || (data.length >= SMALLEST_DISK && Bytes.startsWith(data, "DOS"));
    }

    private static byte[] plainDisk(byte[] data) {
        if (!Bytes.startsWith(data, "\37\u008B")) {
            return Dms.recognises(data) ? Dms.read(data) : data;
        }
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(data))) {
            byte[] plain = in.readNBytes(Node.MAX_BYTES + 1);
            new Entries().reserve(plain.length);
            return plain;
        } catch (IOException e) {
            throw new BadFileException("the gzipped disk in the archive is damaged", e);
        }
    }

    /** Leaves out helpers, and then the executables with no icon, as long as that leaves any. */
    private static List<String> programs(Entries entries) {
        List<String> found = entries.paths().stream()
                .filter(path -> HunkFile.isExecutable(entries.get(path)))
                .toList();
        found = narrow(found, path -> !HELPER.matcher(path).matches());
        return narrow(found, path -> entries.paths().contains(path + ".info"));
    }

    private static List<String> narrow(List<String> paths, Predicate<String> wanted) {
        List<String> kept = paths.stream().filter(wanted).toList();
        return kept.isEmpty() ? paths : kept;
    }

    private static String only(String kind, List<String> paths) {
        if (paths.isEmpty()) {
            throw new BadFileException("the archive holds no disk image and no hunk executable");
        } else if (paths.size() > 1) {
            String names = paths.stream().limit(NAMES_SHOWN).map(Entries::quote).collect(Collectors.joining(", "));
            throw new BadFileException("the archive holds " + paths.size() + " " + kind + " (" + names
                    + (paths.size() > NAMES_SHOWN ? ", ..." : "") + "): unpack it, and name one");
        }
        return paths.get(0);
    }
}
