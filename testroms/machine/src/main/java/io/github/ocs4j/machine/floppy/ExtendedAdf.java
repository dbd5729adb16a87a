package io.github.ocs4j.machine.floppy;

import io.github.ocs4j.core.BadFileException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * UAE's two files of raw and AmigaDOS tracks. After the signature each has a table, and then the tracks in its order.
 *
 * <pre>
 *   UAE--ADF   160 times: sync word, bytes. A sync word of 0 means AmigaDOS; any other comes before the raw bytes
 *   UAE-1ADF   0, the number of tracks; then for each: 0, type (0 AmigaDOS, 1 raw), bytes (long), bits (long)
 * </pre>
 */
final class ExtendedAdf {
    private static final String OLD = "UAE--ADF";
    private static final String NEW = "UAE-1ADF";
    private static final int OLD_TRACKS = 160;
    private static final int AMIGADOS = 0;
    private static final int RAW = 1;

    private ExtendedAdf() {}

    static boolean isExtended(String signature) {
        return signature.equals(OLD) || signature.equals(NEW);
    }

    /** Fills in the raw tracks, and returns the AmigaDOS ones as a plain image. */
    static byte[] read(String signature, byte[] file, @Nullable Track[] raw) {
        ByteBuffer table = ByteBuffer.wrap(file).position(signature.length());
        boolean old = signature.equals(OLD);
        require(table.remaining() >= 4, "is truncated in its header");
        int tracks = old ? OLD_TRACKS : table.getInt() & 0xFFFF;
        require(tracks >= 1 && tracks <= raw.length, "has " + tracks + " tracks, and a disk has 1 to " + raw.length);
        int at = table.position() + tracks * (old ? 4 : 12);
        require(at <= file.length, "is truncated in its table of tracks");
        byte[] image = new byte[Math.max(tracks, OLD_TRACKS) * Mfm.TRACK_BYTES];
        Track blank = Mfm.unformatted();
        Arrays.fill(raw, tracks, image.length / Mfm.TRACK_BYTES, blank);
        for (int track = 0; track < tracks; track++) {
            int kind = old ? table.getChar() : table.getInt() & 0xFFFF;
            int bytes = old ? table.getChar() : table.getInt();
            int cells = old ? 8 * bytes + 16 : table.getInt();
            require(bytes >= 0 && bytes <= file.length - at, "is truncated in track " + track);
            require(old || kind <= RAW, "has track " + track + " of the unknown type " + kind);
            if (bytes == 0 || (kind != AMIGADOS && cells == 0)) {
                raw[track] = blank;
            } else if (kind == AMIGADOS) {
                require(
                        bytes >= Mfm.TRACK_BYTES && (old || cells < 16 * Mfm.TRACK_BYTES),
                        "has track " + track + " with other than the 11 sectors of double density");
                System.arraycopy(file, at, image, track * Mfm.TRACK_BYTES, Mfm.TRACK_BYTES);
            } else {
                ByteBuffer mfm = ByteBuffer.allocate(old ? bytes + 2 : bytes);
                (old ? mfm.putChar((char) kind) : mfm).put(file, at, bytes);
                String problem = Disk.trackProblem(mfm.capacity(), cells);
                require(problem.isEmpty(), "is damaged in track " + track + ": " + problem);
                raw[track] = Track.of(mfm.array(), cells);
            }
            at += bytes;
        }
        return image;
    }

    /** Writes the newer kind, with a track raw wherever there is one. */
    static byte[] write(byte[] image, @Nullable Track[] raw) {
        int tracks = raw.length;
        while (tracks > image.length / Mfm.TRACK_BYTES && raw[tracks - 1] == null) {
            tracks--;
        }
        ByteBuffer file = ByteBuffer.allocate(12 + tracks * (16 + Track.MAX_CELLS / 8));
        file.put(NEW.getBytes(StandardCharsets.US_ASCII)).putInt(tracks);
        int at = file.position() + 12 * tracks;
        for (int number = 0; number < tracks; number++) {
            Track track = raw[number];
            int first = Math.min(number * Mfm.TRACK_BYTES, image.length);
            byte[] data = track != null
                    ? track.bytes()
                    : Arrays.copyOfRange(image, first, Math.min(first + Mfm.TRACK_BYTES, image.length));
            file.putInt(track == null ? AMIGADOS : RAW).putInt(data.length);
            file.putInt(track == null ? 8 * data.length : track.length).put(at, data);
            at += data.length;
        }
        return Arrays.copyOf(file.array(), at);
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new BadFileException("the extended ADF " + problem);
        }
    }
}
