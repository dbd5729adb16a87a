package io.github.ocs4j.core;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Carries state into or out of a {@link Snapshot}. Each method takes a field's value and returns what the field must
 * hold afterwards; arrays are filled in place.
 */
public final class StateCodec {
    private final boolean restoring;
    private ByteBuffer buffer;
    private String tag = "";
    private int version;

    StateCodec() {
        restoring = false;
        buffer = ByteBuffer.allocate(1 << 16);
    }

    StateCodec(byte[] body) {
        restoring = true;
        buffer = ByteBuffer.wrap(body);
    }

    /** Returns whether state is being read, after which caches must be rebuilt. */
    public boolean isRestoring() {
        return restoring;
    }

    /** Returns the version of the section that is being read or written, for migrations. */
    public int version() {
        return version;
    }

    /** Carries a section with a tag of four ASCII letters. One newer than {@code newestVersion} is refused. */
    public void section(String tag, int newestVersion, Stateful content) {
        byte[] letters = tag.getBytes(StandardCharsets.US_ASCII);
        if (letters.length != 4) {
            throw new IllegalArgumentException("tag must have four letters, not \"" + tag + "\"");
        }
        String outerTag = this.tag;
        int outerVersion = version;
        int code = ByteBuffer.wrap(letters).getInt();
        require(i32(code) == code, "section " + tag + " is missing");
        this.tag = tag;
        version = u16(newestVersion);
        if (version > newestVersion) {
            throw new SnapshotException("the snapshot is from a newer release: section " + tag + " has version "
                    + version + ", and this one reads up to " + newestVersion);
        }
        int length = i32(0);
        int start = buffer.position();
        content.state(this);
        if (restoring) {
            require(buffer.position() - start == length, "its length is wrong");
        } else {
            buffer.putInt(start - Integer.BYTES, buffer.position() - start);
        }
        this.tag = outerTag;
        version = outerVersion;
    }

    /** Carries a flag. */
    public boolean bool(boolean value) {
        return u8(value ? 1 : 0) != 0;
    }

    /** Carries an unsigned byte. */
    public int u8(int value) {
        if (restoring) {
            return room(1).get() & 0xFF;
        }
        room(1).put((byte) value);
        return value;
    }

    /** Carries an unsigned word. */
    public int u16(int value) {
        if (restoring) {
            return room(2).getChar();
        }
        room(2).putChar((char) value);
        return value;
    }

    /** Carries any int. */
    public int i32(int value) {
        if (restoring) {
            return room(4).getInt();
        }
        room(4).putInt(value);
        return value;
    }

    /** Carries any long. */
    public long i64(long value) {
        if (restoring) {
            return room(8).getLong();
        }
        room(8).putLong(value);
        return value;
    }

    /** Carries an int, and refuses a snapshot in which it is outside {@code min} to {@code max} inclusive. */
    public int range(int value, int min, int max) {
        int carried = i32(value);
        require(carried >= min && carried <= max, "a value is out of range");
        return carried;
    }

    /** Carries an enum constant by its ordinal, so new constants go last. */
    public <E extends Enum<E>> E choice(E value) {
        E[] constants = value.getDeclaringClass().getEnumConstants();
        return constants[range(value.ordinal(), 0, constants.length - 1)];
    }

    /** Carries an array whose length both sides know. */
    public void bytes(byte[] values) {
        if (restoring) {
            room(values.length).get(values);
        } else {
            room(values.length).put(values);
        }
    }

    /** Carries an array whose length both sides know. */
    public void ints(int[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = i32(values[i]);
        }
    }

    /** Carries an array of unsigned words whose length both sides know. */
    public void words(int[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = u16(values[i]);
        }
    }

    /** Carries an array with its length; restoring returns a new one. */
    public byte[] blob(byte[] value, int maxLength) {
        int length = range(value.length, 0, maxLength);
        room(length);
        byte[] carried = restoring ? new byte[length] : value;
        bytes(carried);
        return carried;
    }

    /** Carries text of up to 64 KiB. */
    public String text(String value) {
        return new String(blob(value.getBytes(StandardCharsets.UTF_8), 1 << 16), StandardCharsets.UTF_8);
    }

    /** Refuses the snapshot that is being restored, as damaged, unless the condition holds. */
    public void require(boolean condition, String problem) {
        if (restoring && !condition) {
            throw new SnapshotException(
                    "the snapshot is damaged" + (tag.isEmpty() ? "" : " in section " + tag) + ": " + problem);
        }
    }

    ByteBuffer buffer() {
        return buffer;
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            require(false, "it ends too early");
            buffer = ByteBuffer.allocate(2 * (buffer.position() + bytes)).put(buffer.flip());
        }
        return buffer;
    }
}
