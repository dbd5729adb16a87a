package io.github.ocs4j.machine.archive;

/** Reads bits, the highest of each byte first. */
final class BitReader {
    /** Packers drop the end of the last code, so a few zeros may be read beyond the data. */
    private static final int SLACK = 32;

    private final byte[] data;
    private final int end;
    private int position;

    BitReader(byte[] data, int from, int length) {
        this.data = data;
        position = 8 * from;
        end = 8 * (from + length);
    }

    int bit() {
        Damage.unless(position < end + SLACK, "the packed data ends too early");
        int at = position++;
        return at < end ? (data[at >> 3] >> (~at & 7)) & 1 : 0;
    }

    int bits(int count) {
        int value = 0;
        for (int i = 0; i < count; i++) {
            value = value << 1 | bit();
        }
        return value;
    }

    /** Reads the bits below a number's leading one, given how many bits the number has. */
    int numberOfWidth(int width) {
        return width == 0 ? 0 : 1 << (width - 1) | bits(width - 1);
    }
}
