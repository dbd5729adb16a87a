package io.github.ocs4j.core;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Carries state into or out of a {@link Snapshot} or a {@link StateBuffer}. Each method takes a field's value and
 * returns what the field must hold afterwards; arrays are filled in place. For a buffer only {@link #blob} allocates.
 */
public final class StateCodec {
    private static final int MAX_DEPTH = 32;

    private final boolean restoring;

    /** What a checkpoint keeps beside its bytes; null for a snapshot. */
    private final @Nullable StateBuffer checkpoint;

    private ByteBuffer buffer;

    /** The open sections, from index 1. */
    private final String[] tags = new String[MAX_DEPTH];

    private final int[] versions = new int[MAX_DEPTH];
    private final int[] starts = new int[MAX_DEPTH];
    private final int[] lengths = new int[MAX_DEPTH];
    private int depth;

    StateCodec(boolean restoring, ByteBuffer buffer, @Nullable StateBuffer checkpoint) {
        this.restoring = restoring;
        this.buffer = buffer;
        this.checkpoint = checkpoint;
        Arrays.fill(tags, "");
    }

    void startAgain(ByteBuffer contents) {
        buffer = contents;
        depth = 0;
    }

    /** Returns whether state is being read, after which caches must be rebuilt. */
    public boolean isRestoring() {
        return restoring;
    }

    /** Returns whether this is a {@link StateBuffer}'s, which stays in memory and may hold {@link #reference}s. */
    public boolean isCheckpoint() {
        return checkpoint != null;
    }

    /** Returns whether pixels are wanted, which they are unless a {@link StateBuffer} leaves them out. */
    public boolean carriesFrames() {
        return checkpoint == null || checkpoint.hasFrames();
    }

    /** Returns the version of the section that is being read or written, for migrations. */
    public int version() {
        return versions[depth];
    }

    /** Carries a section with a tag of four ASCII letters. One newer than {@code newestVersion} is refused. */
    public void section(String tag, int newestVersion, Stateful content) {
        begin(tag, newestVersion);
        content.state(this);
        end();
    }

    /** Opens a {@link #section} that lasts until {@link #end}, for callers that would have to allocate a lambda. */
    public void begin(String tag, int newestVersion) {
        int code = code(tag);
        if (depth == MAX_DEPTH - 1) {
            throw new IllegalStateException("sections are nested more than " + depth + " deep");
        }
        if (i32(code) != code) {
            require(false, "section " + tag + " is missing");
        }
        tags[++depth] = tag;
        versions[depth] = u16(newestVersion);
        if (version() > newestVersion) {
            throw new SnapshotException("the snapshot is from a newer release: section " + tag + " has version "
                    + version() + ", and this one reads up to " + newestVersion);
        }
        lengths[depth] = i32(0);
        starts[depth] = buffer.position();
    }

    /** Closes the section that {@link #begin} opened last. */
    public void end() {
        if (depth == 0) {
            throw new IllegalStateException("no section is open");
        }
        int length = buffer.position() - starts[depth];
        if (restoring) {
            require(length == lengths[depth], "its length is wrong");
        } else {
            buffer.putInt(starts[depth] - Integer.BYTES, length);
        }
        depth--;
    }

    /** Returns false only if a snapshot is being read that has no such section next, because it is older. */
    public boolean hasSection(String tag) {
        return !restoring || (buffer.remaining() >= Integer.BYTES && buffer.getInt(buffer.position()) == code(tag));
    }

    private static int code(String tag) {
        if (tag.length() != 4) {
            throw new IllegalArgumentException("tag must have four letters, not \"" + tag + "\"");
        }
        int code = 0;
        for (int i = 0; i < 4; i++) {
            code = code << 8 | (tag.charAt(i) < 0x80 ? tag.charAt(i) : '?');
        }
        return code;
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
        if (checkpoint != null) {
            return reference(value);
        }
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
        ints(values, values.length);
    }

    /** Carries the start of an array, up to a length that both sides know. */
    public void ints(int[] values, int length) {
        if (checkpoint != null) {
            require(checkpoint.ints(values, length, restoring), "it ends too early");
            return;
        }
        ByteBuffer bytes = room(Integer.BYTES * length);
        if (restoring) {
            bytes.asIntBuffer().get(values, 0, length);
        } else {
            bytes.asIntBuffer().put(values, 0, length);
        }
        bytes.position(bytes.position() + Integer.BYTES * length);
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

    /** Carries an array that nothing ever writes to, such as a ROM: a checkpoint refers to it, a snapshot copies it. */
    public byte[] constant(byte[] value, int maxLength) {
        return checkpoint != null ? reference(value) : blob(value, maxLength);
    }

    /**
     * Carries an object itself, and nothing of its contents.
     *
     * @throws IllegalStateException unless this {@link #isCheckpoint is a checkpoint}
     */
    public <T> T reference(T value) {
        return Objects.requireNonNull(nullableReference(value), "value");
    }

    /** Carries a {@link #reference} that may be null. */
    @SuppressWarnings("unchecked") // The same list of state saved it, with the same type.
    public <T> @Nullable T nullableReference(@Nullable T value) {
        if (checkpoint == null) {
            throw new IllegalStateException("only a checkpoint can hold a reference");
        }
        require(!restoring || checkpoint.hasReference(), "it ends too early");
        return (T) checkpoint.reference(value, restoring);
    }

    /** Carries text of up to 64 KiB. */
    public String text(String value) {
        if (checkpoint != null) {
            return reference(value);
        }
        return new String(blob(value.getBytes(StandardCharsets.UTF_8), 1 << 16), StandardCharsets.UTF_8);
    }

    /** Refuses the snapshot that is being restored, as damaged, unless the condition holds. */
    public void require(boolean condition, String problem) {
        if (restoring && !condition) {
            String tag = tags[depth];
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
            int needed = buffer.position() + bytes;
            buffer = ByteBuffer.allocate(needed + (checkpoint == null ? needed : needed / 8))
                    .put(buffer.flip());
        }
        return buffer;
    }
}
