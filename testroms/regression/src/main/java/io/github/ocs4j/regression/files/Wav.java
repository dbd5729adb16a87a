package io.github.ocs4j.regression.files;

import io.github.ocs4j.files.InputFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The WAV files that the kit writes: 16-bit stereo PCM at 44,100 Hz. */
public final class Wav {
    public static final int RATE = 44_100;
    public static final int FRAME_BYTES = 4;
    public static final int HEADER_BYTES = 44;

    private static final int FORMAT_AT = 20;
    private static final int FORMAT_BYTES = 16;

    private Wav() {}

    public static byte[] header(long dataBytes) {
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        header.put(ascii("RIFF")).putInt((int) (HEADER_BYTES - 8 + dataBytes)).put(ascii("WAVEfmt "));
        header.putInt(FORMAT_BYTES).putShort((short) 1).putShort((short) 2); // PCM, two channels
        header.putInt(RATE).putInt(RATE * FRAME_BYTES);
        header.putShort((short) FRAME_BYTES).putShort((short) Short.SIZE);
        return header.put(ascii("data")).putInt((int) dataBytes).array();
    }

    /** Returns a file's samples, left and right in turn. Chunks that an editor has added are passed over. */
    public static ShortBuffer samples(byte[] file) throws IOException {
        if (!InputFile.has(file, 0, "RIFF") || !InputFile.has(file, 8, "WAVE")) {
            throw new IOException(FileKind.foreign(file).orElse("is not a WAV file"));
        }
        ByteBuffer chunks = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 12; at + 8 <= file.length; at += 8 + (chunks.getInt(at + 4) + 1 & ~1)) {
            int size = chunks.getInt(at + 4);
            if (size < 0 || size > file.length - at - 8) {
                break;
            }
            if (InputFile.has(file, at, "fmt ")
                    && !Arrays.equals(
                            file,
                            at + 8,
                            at + 8 + Math.min(size, FORMAT_BYTES),
                            header(0),
                            FORMAT_AT,
                            FORMAT_AT + FORMAT_BYTES)) {
                throw new IOException("is not 16-bit stereo PCM at 44,100 Hz");
            }
            if (InputFile.has(file, at, "data")) {
                return chunks.slice(at + 8, size).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
            }
        }
        throw new IOException("the WAV file is truncated");
    }

    private static byte[] ascii(String tag) {
        return tag.getBytes(StandardCharsets.US_ASCII);
    }
}
