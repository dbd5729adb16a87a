package io.github.ocs4j.assets;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** ILBM's run-length code: 0 to 127 copies one byte more than that, -1 to -127 repeats a byte, -128 does nothing. */
final class ByteRun1 {
    private static final int LONGEST = 128;

    private ByteRun1() {}

    /** Unpacks the body as one stream, because some programs let a run cross the end of a row. */
    static byte[] unpack(ByteBuffer packed, int size) throws AssetException {
        if ((long) packed.remaining() * (LONGEST / 2) < size) {
            throw truncated();
        }
        byte[] out = new byte[size];
        for (int at = 0; at < size; ) {
            if (packed.remaining() < 2) {
                throw truncated();
            }
            int code = packed.get();
            int count = code == -LONGEST ? 0 : Math.min(Math.abs(code) + 1, size - at);
            if (code >= 0) {
                if (packed.remaining() < count) {
                    throw truncated();
                }
                packed.get(out, at, count);
            } else if (count > 0) {
                Arrays.fill(out, at, at + count, packed.get());
            }
            at += count;
        }
        return out;
    }

    static void pack(byte[] row, ByteArrayOutputStream out) {
        for (int at = 0; at < row.length; ) {
            int count = run(row, at);
            if (count > 1) {
                out.write(1 - count);
                out.write(row[at]);
            } else {
                // A run of two is cheaper left inside a literal.
                while (count < LONGEST && at + count < row.length && run(row, at + count) < 3) {
                    count++;
                }
                out.write(count - 1);
                out.write(row, at, count);
            }
            at += count;
        }
    }

    static AssetException truncated() {
        return new AssetException("truncated: the BODY chunk ends before the picture does");
    }

    private static int run(byte[] row, int at) {
        int count = 1;
        while (count < LONGEST && at + count < row.length && row[at + count] == row[at]) {
            count++;
        }
        return count;
    }
}
