package io.github.ocs4j.machine.hunk;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads an AmigaDOS executable. Every count is checked against the file before anything of that size is made. */
public final class HunkFile {
    /** Where the overlay table lies in the file. The program itself reads whatever comes after it. */
    public record Overlay(int start, int end) {}

    /** No A500 has more memory than this, so neither the file nor its hunks may be larger. */
    public static final int MAX_BYTES = 12 << 20;

    private static final int MAX_HUNKS = 1 << 16;
    private static final int MAX_RELOCATIONS = 1 << 20;

    /** Symbols beyond these limits are dropped or cut, since a program runs without them. */
    private static final int MAX_SYMBOLS = 1 << 16;

    private static final int MAX_LINES = 1 << 19;
    private static final int MAX_SYMBOL_CHARS = 200;

    private static final int UNIT = 0x3E7;
    private static final int NAME = 0x3E8;
    private static final int CODE = 0x3E9;
    private static final int DATA = 0x3EA;
    private static final int BSS = 0x3EB;
    private static final int RELOC32 = 0x3EC;
    private static final int SYMBOL = 0x3F0;
    private static final int DEBUG = 0x3F1;
    private static final int END = 0x3F2;
    private static final int HEADER = 0x3F3;
    private static final int OVERLAY = 0x3F5;
    private static final int LIB = 0x3FA;

    /** The tag of the debug block that vasm, vbcc, Devpac and SAS/C write. */
    private static final int LINE = 0x4C494E45;

    /** Kickstart 2.0 took DREL32 to mean RELOC32SHORT, and linkers have written it so ever since. */
    private static final int DREL32 = 0x3F7;

    private static final int RELOC32SHORT = 0x3FC;
    private static final int RELRELOC32 = 0x3FD;

    /** Marks a block that a loader may skip. */
    private static final int ADVISORY = 1 << 29;

    private static final int COUNT_BITS = 0x3FFF_FFFF;

    private final ByteBuffer file;
    private final List<Hunk> hunks = new ArrayList<>();
    private @Nullable Overlay overlay;
    private int firstNumber;
    private int relocations;
    private int symbols;
    private int lines;

    private HunkFile(byte[] bytes) {
        file = ByteBuffer.wrap(bytes);
    }

    /** Tells whether a file starts as an executable does. */
    public static boolean isExecutable(byte[] bytes) {
        return bytes.length >= 4 && ByteBuffer.wrap(bytes).getInt() == HEADER;
    }

    /** Reads an executable, or throws IllegalArgumentException with the reason why it cannot be loaded. */
    public static HunkFile parse(byte[] bytes) {
        if (bytes.length == 0) {
            throw new IllegalArgumentException("the executable is empty");
        }
        if (bytes.length > MAX_BYTES) {
            throw new IllegalArgumentException("the executable is larger than the limit of 12 MiB");
        }
        HunkFile reader = new HunkFile(bytes);
        reader.readHeader();
        reader.readBlocks();
        return reader;
    }

    /** Returns the hunks that are loaded before the program starts. */
    public List<Hunk> hunks() {
        return hunks;
    }

    /** Returns the overlay table, if there is one. */
    public Optional<Overlay> overlay() {
        return Optional.ofNullable(overlay);
    }

    private void readHeader() {
        int magic = nextLong();
        if (magic == UNIT || magic == LIB) {
            throw new IllegalArgumentException("this is an Amiga object file, which must be linked before it can run");
        }
        if (magic != HEADER) {
            throw new IllegalArgumentException("this is not a hunk executable");
        }
        if (nextLong() != 0) {
            throw damaged("its header names resident libraries");
        }
        nextLong();
        firstNumber = nextLong();
        long count = (long) nextLong() - firstNumber + 1;
        if (firstNumber < 0 || count < 1 || count > MAX_HUNKS) {
            throw damaged("its header gives " + count + " hunks");
        }
        long total = 0;
        for (int i = 0; i < count; i++) {
            int entry = nextLong();
            long size = 4L * (entry & COUNT_BITS);
            total += size;
            if (total > MAX_BYTES) {
                throw new IllegalArgumentException("the executable needs more memory than the limit of 12 MiB");
            }
            hunks.add(new Hunk((int) size, entry >>> 30 == 3 ? nextLong() : memoryFlags(entry)));
        }
    }

    /** As LoadSeg does, this stops at the last hunk's end, so that a program may keep data of its own behind that. */
    private void readBlocks() {
        int number = -1;
        while (number < hunks.size() - 1 || file.remaining() >= 4) {
            int block = nextLong();
            int type = block & COUNT_BITS;
            if (type == CODE || type == DATA || type == BSS) {
                if (++number == hunks.size()) {
                    throw damaged("it has more hunks than its header says");
                }
                readContents(hunks.get(number), type, block);
            } else if (type == DEBUG && number >= 0) {
                readLines(hunks.get(number), nextBytes(nextLong()));
            } else if (type == NAME || type == DEBUG || (block & ADVISORY) != 0) {
                nextBytes(nextLong());
            } else if (type == END) {
                boolean overlaid = file.remaining() >= 4 && file.getInt(file.position()) == OVERLAY;
                if (number == hunks.size() - 1 && !overlaid) {
                    return;
                }
            } else if (number < 0) {
                throw damaged("it does not start with code");
            } else if (type == OVERLAY) {
                int length = nextBytes(nextLong()).length + nextBytes(1).length;
                overlay = new Overlay(file.position() - length, file.position());
                return;
            } else {
                readAnnotation(hunks.get(number), type);
            }
        }
    }

    private void readContents(Hunk hunk, int type, int block) {
        int longs = nextLong() & COUNT_BITS;
        if (type != BSS && longs > hunk.size() / 4) {
            throw damaged("a hunk is larger than its header says");
        }
        hunk.fill(nextBytes(type == BSS ? 0 : longs), block >>> 30 == 3 ? 0 : memoryFlags(block), type == CODE);
    }

    private void readAnnotation(Hunk hunk, int type) {
        switch (type) {
            case RELOC32 -> readRelocations(hunk, false, false);
            case DREL32, RELOC32SHORT -> readRelocations(hunk, true, false);
            case RELRELOC32 -> readRelocations(hunk, true, true);
            case SYMBOL -> readSymbols(hunk);
            default -> throw damaged(String.format("it has a block of type $%X, which cannot be loaded", type));
        }
    }

    private void readRelocations(Hunk hunk, boolean words, boolean relative) {
        for (int count = nextNumber(words); count != 0; count = nextNumber(words)) {
            long target = (long) nextNumber(words) - firstNumber;
            if (target < 0 || target >= hunks.size()) {
                throw damaged("a relocation refers to a hunk that it does not have");
            }
            need(Integer.toUnsignedLong(count) * (words ? 2 : 4));
            relocations += count;
            if (relocations > MAX_RELOCATIONS) {
                throw new IllegalArgumentException("the executable has more relocations than the limit of 1,048,576");
            }
            List<Integer> offsets = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                int offset = nextNumber(words);
                if (offset < 0 || offset > hunk.size() - 4) {
                    throw damaged("a relocation lies outside its hunk");
                }
                offsets.add(offset);
            }
            hunk.relocate((int) target, relative, offsets);
        }
        if (file.position() % 4 != 0) {
            nextNumber(true);
        }
    }

    private void readSymbols(Hunk hunk) {
        for (int longs = nextLong(); longs != 0; longs = nextLong()) {
            byte[] letters = nextBytes(longs & 0xFF_FFFF);
            int offset = nextLong();
            String name = text(letters);
            if (!name.isEmpty() && offset >= 0 && offset <= hunk.size() && symbols++ < MAX_SYMBOLS) {
                hunk.labels().add(new Hunk.Label(offset, name));
                if (offset < hunk.size()) {
                    hunk.symbols().putIfAbsent(offset, name);
                }
            }
        }
    }

    /** Reads a base offset, the tag, a file's name and pairs of a line and an offset. Other blocks are passed over. */
    private void readLines(Hunk hunk, byte[] bytes) {
        ByteBuffer block = ByteBuffer.wrap(bytes);
        if (block.remaining() < 12 || block.getInt(4) != LINE) {
            return;
        }
        long first = 12 + 4 * Integer.toUnsignedLong(block.getInt(8));
        if (first > block.limit()) {
            return;
        }
        // A long path is cut at its start, which matters least.
        String path = new String(bytes, 12, (int) first - 12, StandardCharsets.ISO_8859_1).trim();
        String source = text(
                path.substring(Math.max(0, path.length() - MAX_SYMBOL_CHARS)).getBytes(StandardCharsets.ISO_8859_1));
        for (int at = (int) first; at + 8 <= block.limit() && lines++ < MAX_LINES; at += 8) {
            int offset = block.getInt(0) + block.getInt(at + 4);
            hunk.lines().add(new Hunk.SourceLine(offset, source, block.getInt(at) & 0xFF_FFFF));
        }
    }

    private static String text(byte[] letters) {
        int length = 0;
        while (length < Math.min(letters.length, MAX_SYMBOL_CHARS) && letters[length] != 0) {
            length++;
        }
        return new String(letters, 0, length, StandardCharsets.ISO_8859_1).replaceAll("[^ -~]", "?");
    }

    /** Bits 30 and 31 stand for MEMF_CHIP and MEMF_FAST. */
    private static int memoryFlags(int entry) {
        return (entry >>> 30) << 1;
    }

    private int nextLong() {
        return nextNumber(false);
    }

    private int nextNumber(boolean word) {
        need(word ? 2 : 4);
        return word ? file.getChar() : file.getInt();
    }

    private byte[] nextBytes(int longs) {
        need(4 * Integer.toUnsignedLong(longs));
        byte[] bytes = new byte[4 * longs];
        file.get(bytes);
        return bytes;
    }

    private void need(long bytes) {
        if (bytes > file.remaining()) {
            throw new IllegalArgumentException("the executable is truncated: it ends after " + file.limit() + " bytes");
        }
    }

    private static IllegalArgumentException damaged(String problem) {
        return new IllegalArgumentException("the executable is damaged: " + problem);
    }
}
