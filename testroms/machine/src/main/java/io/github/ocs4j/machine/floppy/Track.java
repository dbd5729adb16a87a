package io.github.ocs4j.machine.floppy;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A circle of MFM cells. Whatever their number, they pass the head in one turn. */
final class Track {
    /** One turn at 300 rpm, in cells of the length that Paula writes. */
    static final int USUAL_CELLS = 101_344;

    static final int MIN_CELLS = 64;

    /** Disk DMA, with three words a line, keeps up with no more. */
    static final int MAX_CELLS = 150_000;

    /** The first cell is bit 31 of the first long. */
    final int[] longs;

    final int length;

    /** Set once a checkpoint or another disk refers to it, after which only a copy may be written. */
    boolean shared;

    Track(int length) {
        this.length = length;
        longs = new int[(length + 31) / 32];
    }

    static Track of(byte[] mfm, int length) {
        Track track = new Track(length);
        ByteBuffer.wrap(Arrays.copyOf(mfm, Integer.BYTES * track.longs.length))
                .asIntBuffer()
                .get(track.longs);
        return track;
    }

    Track copy() {
        Track copy = new Track(length);
        System.arraycopy(longs, 0, copy.longs, 0, longs.length);
        return copy;
    }

    byte[] bytes() {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * longs.length);
        bytes.asIntBuffer().put(longs);
        return bytes.array();
    }

    /** Returns the 32 cells from a position. */
    int read(long position) {
        int cell = Math.floorMod(position, length);
        int next = (cell >> 5) + 1;
        long pair = (long) longs[cell >> 5] << 32 | (next < longs.length ? Integer.toUnsignedLong(longs[next]) : 0);
        int cells = (int) (pair << (cell & 31) >>> 32);
        int left = length - cell;
        return left >= 32 ? cells : (cells & ~(-1 >>> left)) | longs[0] >>> left;
    }

    void write(long position, int sixteenCells) {
        for (int i = 0; i < 16; i++) {
            int cell = Math.floorMod(position + i, length);
            int bit = 1 << (31 - (cell & 31));
            longs[cell >> 5] = (sixteenCells << i & 0x8000) != 0 ? longs[cell >> 5] | bit : longs[cell >> 5] & ~bit;
        }
    }
}
