package io.github.ocs4j.core;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/**
 * The snapshot file: "OCS4JSNP", a 16-bit format version, a kind of four letters, the 32-bit length of the body, the
 * body as a zlib stream, and the CRC-32 of all that. Numbers are big-endian. The body is {@link StateCodec} sections.
 */
public final class Snapshot {
    private static final byte[] MAGIC = "OCS4JSNP".getBytes(StandardCharsets.US_ASCII);
    private static final int VERSION = 1;
    private static final int KIND_AT = 10;
    private static final int LENGTH_AT = 14;
    private static final int BODY_AT = 18;
    private static final int MAX_BODY = 48 << 20;

    private Snapshot() {}

    /** Returns whether data starts as a snapshot does. */
    public static boolean isSnapshot(byte[] data) {
        return data.length >= MAGIC.length && Arrays.equals(data, 0, MAGIC.length, MAGIC, 0, MAGIC.length);
    }

    /** Checks a snapshot's version and checksum, and returns its kind. */
    public static String kind(byte[] data) {
        if (!isSnapshot(data)) {
            throw new SnapshotException("not an ocs4j snapshot");
        }
        if (data.length < BODY_AT + Integer.BYTES) {
            throw new SnapshotException("the snapshot is damaged: it ends too early");
        }
        ByteBuffer file = ByteBuffer.wrap(data);
        int version = file.getChar(MAGIC.length);
        if (version > VERSION) {
            throw new SnapshotException("the snapshot is from a newer release: its format is version " + version
                    + ", and this one reads up to " + VERSION);
        }
        int end = data.length - Integer.BYTES;
        if (file.getInt(end) != checksum(data, end)) {
            throw new SnapshotException("the snapshot is damaged: its checksum is wrong");
        }
        return new String(data, KIND_AT, 4, StandardCharsets.US_ASCII).replaceAll("[^ -~]", "?");
    }

    /** Saves state under a kind of four ASCII letters. */
    public static byte[] save(String kind, Stateful root) {
        byte[] letters = kind.getBytes(StandardCharsets.US_ASCII);
        if (letters.length != 4) {
            throw new IllegalArgumentException("kind must have four letters, not \"" + kind + "\"");
        }
        byte[] body = bodyOf(root);
        if (body.length > MAX_BODY) {
            throw new IllegalStateException("the state exceeds the snapshot limit of 48 MiB");
        }
        byte[] packed = deflate(body);
        ByteBuffer file = ByteBuffer.allocate(BODY_AT + packed.length + Integer.BYTES);
        file.put(MAGIC).putChar((char) VERSION).put(letters).putInt(body.length).put(packed);
        return file.putInt(checksum(file.array(), file.position())).array();
    }

    /** Restores state. A refused snapshot leaves {@code root} as it was. */
    public static void restore(byte[] data, String kind, Stateful root) {
        StateCodec codec = open(data, kind);
        byte[] before = bodyOf(root);
        try {
            root.state(codec);
            codec.require(!codec.buffer().hasRemaining(), "it has bytes after its last section");
        } catch (RuntimeException refusal) {
            root.state(reading(before));
            throw refusal;
        }
    }

    /** Opens a snapshot at its first section, to learn what to build before restoring it. */
    public static StateCodec open(byte[] data, String kind) {
        String found = kind(data);
        if (!found.equals(kind)) {
            throw new SnapshotException("the snapshot is of kind " + found + ", not " + kind);
        }
        int length = ByteBuffer.wrap(data).getInt(LENGTH_AT);
        if (length < 0 || length > MAX_BODY) {
            throw new SnapshotException("the snapshot exceeds the limit of 48 MiB");
        }
        return reading(inflate(data, length));
    }

    private static StateCodec reading(byte[] body) {
        return new StateCodec(true, ByteBuffer.wrap(body), null);
    }

    private static byte[] bodyOf(Stateful root) {
        StateCodec codec = new StateCodec(false, ByteBuffer.allocate(1 << 16), null);
        root.state(codec);
        return Arrays.copyOf(codec.buffer().array(), codec.buffer().position());
    }

    private static byte[] deflate(byte[] body) {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        deflater.setInput(body);
        deflater.finish();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        byte[] piece = new byte[1 << 16];
        while (!deflater.finished()) {
            packed.write(piece, 0, deflater.deflate(piece));
        }
        deflater.end();
        return packed.toByteArray();
    }

    private static byte[] inflate(byte[] data, int length) {
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(data, BODY_AT, data.length - BODY_AT - Integer.BYTES);
            byte[] body = new byte[length];
            if (inflater.inflate(body) != length || inflater.inflate(new byte[1]) != 0 || !inflater.finished()) {
                throw new SnapshotException("the snapshot is damaged: its body has the wrong length");
            }
            return body;
        } catch (DataFormatException e) {
            throw new SnapshotException("the snapshot is damaged: its body does not unpack");
        } finally {
            inflater.end();
        }
    }

    private static int checksum(byte[] data, int length) {
        CRC32 crc = new CRC32();
        crc.update(data, 0, length);
        return (int) crc.getValue();
    }
}
