package io.github.ocs4j.machine.archive;

import io.github.ocs4j.core.BadFileException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.regex.Pattern;

/** Reads the headers of an LhA archive, of levels 0 to 2. No released Java library does. */
final class Lha {
    private static final Pattern METHOD = Pattern.compile("-l[hz][0-9a-z]-");
    private static final int METHOD_AT = 2;
    private static final int PACKED_SIZE = 7;
    private static final int SIZE = 11;
    private static final int LEVEL = 20;
    private static final int NAME = 21;
    private static final int EXTENSION_NAME = 1;
    private static final int EXTENSION_DIRECTORY = 2;

    private final byte[] file;
    private final ByteBuffer buffer;
    private final Entries entries = new Entries();
    private int position;
    private String name = "";
    private String directory = "";

    private Lha(byte[] file) {
        this.file = file;
        buffer = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    }

    static boolean recognises(byte[] file) {
        return file.length >= PACKED_SIZE
                && METHOD.matcher(Bytes.text(file, METHOD_AT, 5)).matches();
    }

    static Entries read(byte[] file) {
        Lha archive = new Lha(file);
        try {
            while (archive.position < file.length && file[archive.position] != 0) {
                archive.readEntry();
            }
        } catch (IndexOutOfBoundsException e) {
            throw new BadFileException("the LhA archive is truncated", e);
        } catch (Damage e) {
            String place = archive.name.isEmpty() ? "" : " at " + Entries.quote(archive.name);
            throw new BadFileException("the LhA archive is damaged" + place + ": " + e.getMessage(), e);
        }
        return archive.entries;
    }

    private void readEntry() {
        int start = position;
        name = "";
        directory = "";
        String method = Bytes.text(file, start + METHOD_AT, 5);
        Damage.unless(METHOD.matcher(method).matches(), "a header is missing");
        int packedSize = buffer.getInt(start + PACKED_SIZE);
        int size = buffer.getInt(start + SIZE);
        int level = file[start + LEVEL];
        int crc;
        if (level == 0 || level == 1) {
            int length = file[start] & 0xFF;
            Damage.unless((byte) Bytes.sum(file, start + 2, length) == file[start + 1], "a header's checksum is wrong");
            int nameLength = file[start + NAME] & 0xFF;
            name = name(start + NAME + 1, nameLength);
            crc = buffer.getChar(start + NAME + 1 + nameLength);
            position = start + 2 + length;
            // Level 1 counts its extensions as packed data.
            int data = level == 0 ? position : readExtensions(position - 2);
            packedSize -= data - position;
            position = data;
        } else if (level == 2) {
            crc = buffer.getChar(start + NAME);
            position = Math.max(start + buffer.getChar(start), readExtensions(start + NAME + 3));
        } else {
            throw new BadFileException("the LhA archive has headers of level " + level + "; 0 to 2 are read");
        }
        Objects.checkFromIndexSize(position, packedSize, file.length);
        entries.reserve(size);
        if (!method.equals("-lhd-")) {
            byte[] contents = LhaMethods.unpack(method, file, position, packedSize, size);
            Damage.unless(Bytes.crc(contents, 0, size) == crc, "its CRC is wrong");
            if (!name.isEmpty() && !name.endsWith("/")) {
                entries.add(directory.isEmpty() ? name : directory + "/" + name, contents);
            }
        }
        position += packedSize;
    }

    /** Follows the chain of extensions from the place of the first one's size, and returns its end. */
    private int readExtensions(int firstSize) {
        int at = firstSize + 2;
        for (int size = buffer.getChar(firstSize); size != 0; size = buffer.getChar(at - 2)) {
            Damage.unless(size >= 3, "a header is too short");
            if (file[at] == EXTENSION_NAME) {
                name = name(at + 1, size - 3);
            } else if (file[at] == EXTENSION_DIRECTORY) {
                directory = name(at + 1, size - 3);
            }
            at += size;
        }
        return at;
    }

    /** $FF parts directories, and on the Amiga a file's comment follows a zero. */
    private String name(int from, int length) {
        return Bytes.text(file, from, length).replaceFirst("(?s)\0.*", "").replace('\u00FF', '/');
    }
}
