package io.github.ocs4j.machine.floppy;

import io.github.ocs4j.core.BadFileException;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A double-density disk. Track {@code 2 * cylinder + side} holds either AmigaDOS sectors or raw MFM cells, as any does
 * once a drive has written to it. The disk changes as it is written; the file that it was made from never does.
 */
public final class Disk implements Stateful {
    /** The head reaches four cylinders past the usual eighty. */
    static final int CYLINDERS = 84;

    private static final int TRACKS = 2 * CYLINDERS;
    private static final int USUAL_BYTES = 160 * Mfm.TRACK_BYTES;
    private static final int MAX_BYTES = TRACKS * Mfm.TRACK_BYTES;

    /** The sectors of the tracks that are not raw. It is replaced, never written, so that checkpoints can share it. */
    private byte[] image;

    private final @Nullable Track[] raw = new Track[TRACKS];
    private boolean writeProtected;

    private final Track encoded = new Track(Track.USUAL_CELLS);
    private int encodedTrack = -1;
    private byte @Nullable [] decoded;

    /** Makes an unformatted disk. */
    public Disk() {
        image = new byte[0];
    }

    /**
     * Copies a plain ADF of 80 to 84 cylinders, or an extended one.
     *
     * @throws BadFileException with the reason why it is neither
     */
    public Disk(byte[] adf) {
        String start = new String(adf, 0, Math.min(adf.length, 8), StandardCharsets.ISO_8859_1);
        if (ExtendedAdf.isExtended(start)) {
            image = ExtendedAdf.read(start, adf, raw);
            return;
        }
        String problem = "";
        if (adf.length == 0) {
            problem = "the disk image is empty";
        } else if (start.startsWith("DMS!") || start.startsWith("CAPS")) {
            problem = "this is a DMS or IPF file, not an ADF";
        } else if (adf.length == 2 * USUAL_BYTES) {
            problem = "this is a high-density disk, which an A500's drive cannot read";
        } else if (adf.length < USUAL_BYTES) {
            problem = "the disk image is truncated: it has " + adf.length + " bytes, and an ADF has " + USUAL_BYTES;
        } else if (adf.length > MAX_BYTES || adf.length % Mfm.TRACK_BYTES != 0) {
            problem = "a disk image of " + adf.length + " bytes is not an ADF, which has 160 to " + TRACKS
                    + " tracks of " + Mfm.TRACK_BYTES + " bytes";
        }
        if (!problem.isEmpty()) {
            throw new BadFileException(problem);
        }
        image = adf.clone();
    }

    /** Returns a disk with the same contents, which goes its own way from now on. */
    public Disk copy() {
        Disk copy = new Disk();
        copy.image = image;
        copy.writeProtected = writeProtected;
        for (int number = 0; number < TRACKS; number++) {
            copy.raw[number] = share(number);
        }
        return copy;
    }

    private @Nullable Track share(int number) {
        Track track = raw[number];
        if (track != null) {
            track.shared = true;
        }
        return track;
    }

    /**
     * Replaces track 0 to 167 with raw cells, the first in bit 7 of the first byte. They take one turn, so more than
     * 101,344 are shorter than those that Paula writes, as on a long track. Set tracks while no drive reads the disk.
     *
     * @param cells how many of the bits count: 64 to 150,000
     */
    public Disk setTrack(int track, byte[] mfm, int cells) {
        String problem = track < 0 || track >= TRACKS
                ? "track must be from 0 to " + (TRACKS - 1) + ", not " + track
                : trackProblem(mfm.length, cells);
        if (!problem.isEmpty()) {
            throw new IllegalArgumentException(problem);
        }
        raw[track] = Track.of(mfm, cells);
        decoded = null;
        return this;
    }

    static String trackProblem(int bytes, int cells) {
        if (cells < Track.MIN_CELLS || cells > Track.MAX_CELLS) {
            return "a track must have 64 to 150,000 cells, not " + cells;
        }
        return cells > 8L * bytes ? bytes + " bytes are too few for " + cells + " cells" : "";
    }

    /** Opens or closes the write-protect tab, which is closed at first. */
    public Disk setWriteProtected(boolean writeProtected) {
        this.writeProtected = writeProtected;
        return this;
    }

    /** Tells whether a drive refuses to write to it. */
    public boolean isWriteProtected() {
        return writeProtected;
    }

    /** Returns a new plain ADF. Of a raw track it has the AmigaDOS sectors that are intact, and nothing else. */
    public byte[] toAdf() {
        if (decoded == null) {
            decoded = Arrays.copyOf(image, Math.max(image.length, USUAL_BYTES));
            for (int number = 0; number < decoded.length / Mfm.TRACK_BYTES; number++) {
                Track track = raw[number];
                if (track != null) {
                    Mfm.decode(track, number, ByteBuffer.wrap(decoded));
                }
            }
        }
        return decoded.clone();
    }

    /** Returns a new extended ADF of the kind UAE-1ADF, which loses no cell. */
    public byte[] toExtendedAdf() {
        return ExtendedAdf.write(image, raw);
    }

    /** Changes bytes of the {@link #toAdf plain ADF} at once, which makes their tracks AmigaDOS ones. */
    public void overwrite(int offset, byte[] data) {
        byte[] changed = toAdf();
        Objects.checkFromIndexSize(offset, data.length, changed.length);
        System.arraycopy(data, 0, changed, offset, data.length);
        for (int number = image.length / Mfm.TRACK_BYTES; number < changed.length / Mfm.TRACK_BYTES; number++) {
            raw[number] = cells(number).copy();
        }
        int endTrack = (offset + data.length + Mfm.TRACK_BYTES - 1) / Mfm.TRACK_BYTES;
        Arrays.fill(raw, offset / Mfm.TRACK_BYTES, endTrack, null);
        image = decoded = changed;
        encodedTrack = -1;
    }

    int length(int number) {
        Track track = raw[number];
        return track == null ? Track.USUAL_CELLS : track.length;
    }

    int read(int number, long firstCell) {
        return cells(number).read(firstCell) >>> 16;
    }

    void write(int number, long firstCell, int sixteenCells) {
        Track track = raw[number];
        if (track == null || track.shared) {
            track = cells(number).copy();
            raw[number] = track;
        }
        track.write(firstCell, sixteenCells);
        decoded = null;
    }

    private Track cells(int number) {
        Track track = raw[number];
        if (track != null) {
            return track;
        }
        if (number != encodedTrack) {
            encodedTrack = number;
            if (number < image.length / Mfm.TRACK_BYTES) {
                Mfm.encode(image, number, encoded.longs);
            } else {
                Arrays.fill(encoded.longs, Mfm.ZEROS);
            }
        }
        return encoded;
    }

    @Override
    public void state(StateCodec codec) {
        codec.begin("ADF ", 1);
        writeProtected = codec.bool(writeProtected);
        contents(codec, true);
        codec.end();
    }

    /** Release 0.1.0 had no section here, and every track had the usual length. */
    void contents(StateCodec codec, boolean withLengths) {
        byte[] before = image;
        image = codec.constant(image, MAX_BYTES);
        codec.require(image.length % Mfm.TRACK_BYTES == 0, "a disk has a part of a track");
        boolean changed = image != before;
        for (int number = 0; number < TRACKS; number++) {
            Track track = codec.isCheckpoint()
                    ? codec.nullableReference(share(number))
                    : carry(codec, raw[number], withLengths);
            changed |= track != raw[number];
            raw[number] = track;
        }
        if (changed) {
            encodedTrack = -1;
            decoded = null;
        }
    }

    private static @Nullable Track carry(StateCodec codec, @Nullable Track track, boolean withLength) {
        if (!codec.bool(track != null)) {
            return null;
        }
        int length = withLength
                ? codec.range(track == null ? 0 : track.length, Track.MIN_CELLS, Track.MAX_CELLS)
                : Track.USUAL_CELLS;
        Track carried = track == null || codec.isRestoring() ? new Track(length) : track;
        codec.ints(carried.longs);
        return carried;
    }
}
