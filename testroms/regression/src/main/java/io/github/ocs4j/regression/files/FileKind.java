package io.github.ocs4j.regression.files;

import static io.github.ocs4j.files.InputFile.has;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.Snapshot;
import io.github.ocs4j.files.InputFile;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an input is. Content decides where it can; a name that claims something else is an error, not a guess. */
public enum FileKind {
    CHIP("a chip RAM image", "chip"),
    ROM("a ROM", "rom", "kick"),
    DISK("a disk image", "adf", "adz"),
    EXECUTABLE("a hunk executable", "exe", "hunk"),
    SNAPSHOT("a snapshot", "state"),
    ILBM("an IFF picture", "iff", "ilbm", "lbm", "ham", "brush"),
    PNG("a PNG picture", "png");

    private static final int CYLINDER = 2 * 11 * 512;
    private static final int SMALL_ROM = 256 * 1024;

    private static final String LFS_POINTER = "version https://git-lfs.";
    private static final String LFS_ADVICE = "is a Git LFS pointer, not the file itself: run git lfs pull";
    private static final Set<String> ARCHIVES =
            Set.of("zip", "lha", "lzh", "lzx", "dms", "7z", "rar", "ipf", "hdf", "tar", "xz");

    /** Pairs of a signature and what to say of it. */
    private static final List<String> UNSUPPORTED = List.of(
            "7z\u00BC\u00AF",
            "is a 7-Zip archive: unpack it first",
            "CAPS",
            "is an IPF disk image, which is not supported",
            "AMIROMTYPE1",
            "is an encrypted ROM: decrypt it first",
            "\177ELF",
            "is an ELF file: run the executable or ROM that is made of it, with this after --symbols",
            "\0\0\3\u00E7",
            "is a hunk object file: link it first",
            LFS_POINTER,
            LFS_ADVICE,
            "\37\u008B\10",
            "is gzipped twice: unpack it first");

    private final String description;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    FileKind(String description, String... extensions) {
        this.description = description;
        this.extensions = List.of(extensions);
    }

    public String description() {
        return description;
    }

    /** Returns the kind that a file's name claims, if any. */
    public static @Nullable FileKind byName(String file) {
        String extension = InputFile.extension(file);
        for (FileKind kind : values()) {
            if (kind.extensions.contains(extension)) {
                return kind;
            }
        }
        return null;
    }

    /** Returns the kind that content evidently is, if any. A chip RAM image has no signature. */
    public static @Nullable FileKind byContent(byte[] data) {
        if (Snapshot.isSnapshot(data)) {
            return SNAPSHOT;
        } else if (has(data, 0, "\u0089PNG")) {
            return PNG;
        } else if (has(data, 0, "FORM") && (has(data, 8, "ILBM") || has(data, 8, "PBM ") || has(data, 8, "ACBM"))) {
            return ILBM;
        } else if (has(data, 0, "\0\0\3\u00F3")) {
            return EXECUTABLE;
        } else if (has(data, 0, "DOS") && data.length > 3 && (data[3] & 0xF8) == 0) {
            return DISK;
        } else if (has(data, 0, "UAE-1ADF") || has(data, 0, "UAE--ADF")) {
            return DISK;
        }
        // A ROM starts with $111x and a JMP; a dump may have each pair of bytes swapped.
        return (has(data, 0, "\21") && has(data, 2, "N\u00F9")) || has(data, 1, "\21\u00F9N") ? ROM : null;
    }

    /** Returns what a file is, or says why it cannot be used. */
    public static FileKind of(String file, byte[] data, int copperList) {
        refuseForeign(data);
        FileKind claimed = byName(file);
        FileKind evident = byContent(data);
        if (evident == null && isText(data)) {
            throw new IllegalArgumentException(
                    "is text, not " + (claimed == null ? "something to run" : claimed.description));
        }
        if (evident == null) {
            return claimed != null ? claimed : guess(data, copperList);
        }
        // Memory that was dumped under the overlay, or left by a program, can start like a ROM.
        if (claimed == CHIP && evident == ROM && hasCopperList(data, copperList)) {
            return CHIP;
        }
        require(claimed == null ? evident : claimed, data);
        return evident;
    }

    /** Refuses content that is evidently of another kind. */
    public static void require(FileKind wanted, byte[] data) {
        refuseForeign(data);
        FileKind evident = byContent(data);
        if (evident != null && evident != wanted) {
            throw new IllegalArgumentException("is " + evident.description + ", not " + wanted.description);
        }
    }

    /** Says what content is, if it is something that people take for a reference. */
    public static Optional<String> foreign(byte[] data) {
        if (has(data, 0, LFS_POINTER)) {
            return Optional.of(LFS_ADVICE);
        }
        boolean isJpeg =
                has(data, 0, "\u00FF\u00D8\u00FF") && data.length > 3 && (data[3] & 0xC0) == 0xC0 && data[3] != -1;
        boolean isBmp = has(data, 0, "BM") && has(data, 6, "\0\0\0\0") && has(data, 15, "\0\0\0") && data[14] != 0;
        String kind = isJpeg
                ? "JPEG"
                : has(data, 0, "GIF8")
                        ? "GIF"
                        : has(data, 0, "RIFF") && has(data, 8, "WEBP") ? "WebP" : isBmp ? "BMP" : "";
        return kind.isEmpty() ? Optional.empty() : Optional.of("is a " + kind + " picture");
    }

    /** Says why a file that looks like a program, or like an archive of one, cannot be run. */
    public static Optional<String> unusableProgram(String file, byte[] head) {
        return unsupported(head)
                .or(() -> ARCHIVES.contains(InputFile.extension(file))
                        ? Optional.of("is an archive or an image with nothing that can be run")
                        : Optional.empty());
    }

    private static Optional<String> unsupported(byte[] data) {
        for (int i = 0; i < UNSUPPORTED.size(); i += 2) {
            if (has(data, 0, UNSUPPORTED.get(i))) {
                return Optional.of(UNSUPPORTED.get(i + 1));
            }
        }
        return Optional.empty();
    }

    private static void refuseForeign(byte[] data) {
        Optional<String> reason = unsupported(data);
        if (reason.isPresent()) {
            throw new IllegalArgumentException(reason.get());
        }
        reason = foreign(data);
        if (reason.isPresent()) {
            throw new IllegalArgumentException(reason.get() + ", which cannot be run");
        }
    }

    private static FileKind guess(byte[] data, int copperList) {
        if (data.length % SMALL_ROM == 0 && (data[5] & 0xF8) == 0xF8 && data[4] == 0) {
            return ROM; // Its reset vector points into a ROM.
        }
        if (hasCopperList(data, copperList)) {
            return CHIP;
        }
        if (data.length % CYLINDER == 0 && data.length >= 80 * CYLINDER && data.length <= 84 * CYLINDER) {
            return DISK;
        }
        throw new IllegalArgumentException("is not a ROM, disk image, hunk executable, picture or snapshot, and has no"
                + String.format(" Copper list at $%X as a chip RAM image would", copperList));
    }

    private static boolean hasCopperList(byte[] data, int address) {
        int moves = 0;
        for (int at = address; at + 4 <= data.length && moves < 8; at += 4) {
            int instruction = ByteBuffer.wrap(data).getInt(at);
            int first = instruction >>> 16;
            if (instruction == 0xFFFFFFFE) {
                break;
            }
            if ((first & 1) == 0) {
                if (first < Register.BLTCON0.offset() || first > 0x1FE) {
                    return false;
                }
                moves++;
            }
        }
        return moves > 0;
    }

    private static boolean isText(byte[] data) {
        int lines = 0;
        for (byte letter : data) {
            if (letter >= 0 && letter < ' ' && letter != '\n' && letter != '\r' && letter != '\t') {
                return false;
            }
            lines += letter == '\n' ? 1 : 0;
        }
        return lines > 0 || data[0] >= ' ';
    }
}
