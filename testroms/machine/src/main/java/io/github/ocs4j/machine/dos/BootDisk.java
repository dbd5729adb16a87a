package io.github.ocs4j.machine.dos;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A floppy on which a real system finds an executable, runs it, and gives it the files of its folder. */
public final class BootDisk {
    private static final String PROGRAM = "ocs4j-program";

    /** A folder is searched breadth first, up to this many entries. */
    private static final int MAX_ENTRIES = 2000;

    private record File(String path, Node node, boolean mentioned) {}

    private BootDisk() {}

    /** Returns the ADF. If the folder does not fit, the files that the program names come first, then small ones. */
    public static byte[] of(byte[] executable, @Nullable Path folder) {
        return write(executable, folder == null ? null : HostNode.of(folder));
    }

    /** Does the same for a folder that is not the host's. */
    public static byte[] withFiles(byte[] executable, Node folder) {
        return write(executable, folder);
    }

    private static byte[] write(byte[] executable, @Nullable Node folder) {
        DiskWriter disk = new DiskWriter("Program");
        disk.add("s/startup-sequence", (PROGRAM + "\n").getBytes(StandardCharsets.US_ASCII));
        if (!disk.accepts(PROGRAM, executable.length)) {
            throw new IllegalArgumentException("with a ROM an executable boots from a floppy, and its "
                    + executable.length + " bytes do not fit on one; run it with no ROM");
        }
        disk.add(PROGRAM, executable);
        if (folder != null) {
            String text = new String(executable, StandardCharsets.ISO_8859_1).toLowerCase(Locale.ROOT);
            List<File> files = list(folder, text);
            files.sort(Comparator.comparing((File file) -> !file.mentioned())
                    .thenComparingLong(file -> file.node().size()));
            files.forEach(file -> copy(file, disk));
        }
        return disk.finish();
    }

    private static List<File> list(Node folder, String programText) {
        List<File> files = new ArrayList<>();
        Queue<File> directories = new ArrayDeque<>(List.of(new File("", folder, false)));
        int entries = 0;
        while (!directories.isEmpty() && entries < MAX_ENTRIES) {
            File directory = directories.remove();
            for (Node child : directory.node().children()) {
                entries++;
                if (child.isDirectory()) {
                    directories.add(new File(directory.path() + child.name() + "/", child, false));
                } else {
                    boolean mentioned = programText.contains(child.name().toLowerCase(Locale.ROOT));
                    files.add(new File(directory.path() + child.name(), child, mentioned));
                }
            }
        }
        return files;
    }

    private static void copy(File file, DiskWriter disk) {
        if (!disk.accepts(file.path(), file.node().size())) {
            return;
        }
        try {
            byte[] contents = file.node().contents();
            if (disk.accepts(file.path(), contents.length)) {
                disk.add(file.path(), contents);
            }
        } catch (IOException e) {
            if (file.mentioned()) {
                throw new IllegalArgumentException(file.path() + ", in the program's folder, cannot be read", e);
            }
        }
    }
}
