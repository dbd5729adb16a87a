package io.github.ocs4j.machine.floppy;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A double-density disk made from a copy of an ADF. A track that has been written is kept as raw MFM. */
public final class Disk implements Stateful {
    /** The head reaches four cylinders past the usual eighty. */
    static final int CYLINDERS = 84;

    private static final int TRACKS = 2 * CYLINDERS;
    private static final int USUAL_BYTES = 160 * Mfm.TRACK_BYTES;
    private static final int MAX_BYTES = TRACKS * Mfm.TRACK_BYTES;

    private final int[] @Nullable [] written = new int[TRACKS][];
    private final int[] encoded = new int[Mfm.TRACK_LONGS];
    private int encodedTrack = -1;
    private ByteBuffer image;

    /** Makes an unformatted disk, to restore state into. */
    Disk() {
        image = ByteBuffer.allocate(0);
    }

    /** Copies an ADF, or throws IllegalArgumentException with the reason why it is not one. */
    public Disk(byte[] adf) {
        check(adf);
        image = ByteBuffer.wrap(adf.clone());
    }

    public static void check(byte[] adf) {
        String start = new String(adf, 0, Math.min(adf.length, 8), StandardCharsets.ISO_8859_1);
        String problem = "";
        if (adf.length == 0) {
            problem = "the disk image is empty";
        } else if (start.equals("UAE--ADF") || start.equals("UAE-1ADF")) {
            problem = "this is an extended ADF with raw tracks; only plain ADFs are supported";
        } else if (start.startsWith("DMS!") || start.startsWith("CAPS")) {
            problem = "this is a DMS or IPF file; only plain ADFs are supported";
        } else if (adf.length == 2 * USUAL_BYTES) {
            problem = "this is a high-density disk, which an A500's drive cannot read";
        } else if (adf.length < USUAL_BYTES) {
            problem = "the disk image is truncated: it has " + adf.length + " bytes, and an ADF has " + USUAL_BYTES;
        } else if (adf.length > MAX_BYTES || adf.length % Mfm.TRACK_BYTES != 0) {
            problem = "a disk image of " + adf.length + " bytes is not an ADF, which has 160 to " + TRACKS
                    + " tracks of " + Mfm.TRACK_BYTES + " bytes";
        }
        if (!problem.isEmpty()) {
            throw new IllegalArgumentException(problem);
        }
    }

    /** Returns a new ADF, with the AmigaDOS sectors that have been written since. */
    public byte[] toAdf() {
        ByteBuffer adf = ByteBuffer.wrap(image.array().clone());
        for (int track = 0; track < formattedTracks(); track++) {
            int[] cells = written[track];
            if (cells != null) {
                Mfm.decode(cells, track, adf);
            }
        }
        return adf.array();
    }

    /** Changes bytes of the image at once, for a system that has no need of the drive. */
    public void overwrite(int offset, byte[] data) {
        image = ByteBuffer.wrap(toAdf()).put(offset, data);
        int lastTrack = (offset + data.length - 1) / Mfm.TRACK_BYTES;
        Arrays.fill(written, offset / Mfm.TRACK_BYTES, lastTrack + 1, null);
        encodedTrack = -1;
    }

    private int formattedTracks() {
        return image.capacity() / Mfm.TRACK_BYTES;
    }

    int read(int track, long firstCell) {
        return Mfm.read(cells(track), firstCell) >>> 16;
    }

    void write(int track, long firstCell, int sixteenCells) {
        int[] cells = written[track];
        if (cells == null) {
            cells = cells(track).clone();
            written[track] = cells;
        }
        Mfm.write(cells, firstCell, sixteenCells);
    }

    private int[] cells(int track) {
        int[] cells = written[track];
        if (cells != null) {
            return cells;
        }
        if (track != encodedTrack) {
            encodedTrack = track;
            if (track < formattedTracks()) {
                Mfm.encode(image, track, encoded);
            } else {
                Arrays.fill(encoded, 0xAAAAAAAA);
            }
        }
        return encoded;
    }

    @Override
    public void state(StateCodec codec) {
        image = ByteBuffer.wrap(codec.blob(image.array(), MAX_BYTES));
        encodedTrack = -1;
        for (int track = 0; track < TRACKS; track++) {
            int[] cells = written[track];
            if (codec.bool(cells != null)) {
                cells = cells == null ? new int[Mfm.TRACK_LONGS] : cells;
                codec.ints(cells);
                written[track] = cells;
            } else {
                written[track] = null;
            }
        }
    }
}
