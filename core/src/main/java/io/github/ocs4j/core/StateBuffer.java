package io.github.ocs4j.core;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A host's buffer for one checkpoint: the state of a chipset, a machine or any other {@link Stateful}, in memory. It
 * grows on its first use, and after that neither saving nor restoring allocates.
 *
 * <p>Unlike a {@link Snapshot} it is not packed or checked, refers to ROMs and disk images in place of copying them,
 * and holds the resamplers of whoever listens to the sound. It goes back only into the object that it was saved from.
 */
public final class StateBuffer {
    private final boolean frames;
    private final StateCodec saver;
    private final StateCodec restorer;
    private @Nullable Stateful root;
    private int byteCount;

    /** Arrays of ints have a store of their own, so that they are copied whole. */
    private int[] ints = {};

    private int intCount;
    private int nextInt;
    private @Nullable Object[] references = new Object[64];
    private int referenceCount;
    private int nextReference;

    private StateBuffer(boolean frames) {
        this.frames = frames;
        ByteBuffer bytes = ByteBuffer.allocate(1 << 12);
        saver = new StateCodec(false, bytes, this);
        restorer = new StateCodec(true, bytes, this);
    }

    /** Makes an empty buffer whose checkpoints hold the last frame and the one being drawn. */
    public static StateBuffer withFrames() {
        return new StateBuffer(true);
    }

    /**
     * Makes an empty buffer whose checkpoints hold no pixels, which saves 1.1 MiB. After a restore, the last frame and
     * the lines above the beam show whatever was drawn last; for a checkpoint at a frame's end, the next frame is
     * right.
     */
    public static StateBuffer withoutFrames() {
        return new StateBuffer(false);
    }

    /** Replaces the checkpoint with the present state of an object. */
    public void save(Stateful root) {
        this.root = null;
        nextInt = 0;
        nextReference = 0;
        saver.startAgain(saver.buffer().clear());
        root.state(saver);
        Arrays.fill(references, nextReference, references.length, null);
        byteCount = saver.buffer().position();
        intCount = nextInt;
        referenceCount = nextReference;
        this.root = root;
    }

    /**
     * Puts the object that was saved back as it was then. The checkpoint stays, and can be restored again.
     *
     * @throws IllegalStateException if nothing has been saved
     */
    public void restore() {
        if (root == null) {
            throw new IllegalStateException("the buffer holds no checkpoint");
        }
        nextInt = 0;
        nextReference = 0;
        restorer.startAgain(saver.buffer().limit(byteCount).position(0));
        root.state(restorer);
    }

    /** Returns whether nothing has been saved. */
    public boolean isEmpty() {
        return root == null;
    }

    /** Returns the bytes that the checkpoint takes up. */
    public int size() {
        return isEmpty() ? 0 : byteCount + Integer.BYTES * intCount;
    }

    boolean hasFrames() {
        return frames;
    }

    /** Returns false if there are not that many to restore. */
    boolean ints(int[] values, int length, boolean restoring) {
        int end = nextInt + length;
        if (restoring) {
            if (end > intCount) {
                return false;
            }
            System.arraycopy(ints, nextInt, values, 0, length);
        } else {
            if (end > ints.length) {
                ints = Arrays.copyOf(ints, end + Math.max(end / 8, 1 << 14));
            }
            System.arraycopy(values, 0, ints, nextInt, length);
        }
        nextInt = end;
        return true;
    }

    boolean hasReference() {
        return nextReference < referenceCount;
    }

    @Nullable
    Object reference(@Nullable Object value, boolean restoring) {
        if (!restoring) {
            if (nextReference == references.length) {
                references = Arrays.copyOf(references, 2 * nextReference);
            }
            references[nextReference] = value;
        }
        return references[nextReference++];
    }
}
