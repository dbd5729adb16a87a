package io.github.ocs4j.machine.floppy;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The AmigaDOS track: eleven sectors of MFM, each field as its odd bits and then its even bits, and one gap. */
final class Mfm {
    static final int SECTORS = 11;
    static final int SECTOR_BYTES = 512;
    static final int TRACK_BYTES = SECTORS * SECTOR_BYTES;

    /** One turn at 300 rpm. */
    static final int TRACK_CELLS = 101_344;

    private static final int DATA_BITS = 0x55555555;
    private static final int SYNC = 0x44894489;

    /** Offsets in a sector, in longs of MFM. */
    private static final int SYNC_AT = 1;

    private static final int INFO_AT = 2;
    private static final int HEADER_SUM_AT = 12;
    private static final int DATA_SUM_AT = 14;
    private static final int DATA_AT = 16;
    private static final int DATA_LONGS = SECTOR_BYTES / 4;
    private static final int SECTOR_LONGS = DATA_AT + 2 * DATA_LONGS;

    static final int TRACK_LONGS = TRACK_CELLS / 32;
    private static final int GAP_LONGS = TRACK_LONGS - SECTORS * SECTOR_LONGS;

    private Mfm() {}

    static void encode(ByteBuffer image, int track, int[] cells) {
        Arrays.fill(cells, 0);
        for (int sector = 0; sector < SECTORS; sector++) {
            int at = GAP_LONGS + sector * SECTOR_LONGS;
            int info = 0xFF000000 | track << 16 | sector << 8 | (SECTORS - sector);
            split(cells, at + HEADER_SUM_AT, 1, split(cells, at + INFO_AT, 1, info));
            int sum = 0;
            for (int i = 0; i < DATA_LONGS; i++) {
                int data = image.getInt(track * TRACK_BYTES + sector * SECTOR_BYTES + 4 * i);
                sum ^= split(cells, at + DATA_AT + i, DATA_LONGS, data);
            }
            split(cells, at + DATA_SUM_AT, 1, sum);
            cells[at + SYNC_AT] = SYNC & DATA_BITS;
        }
        // A clock cell is set between two zero bits.
        int previous = cells[TRACK_LONGS - 1];
        for (int i = 0; i < TRACK_LONGS; i++) {
            int data = cells[i];
            cells[i] |= ~(data << 1 | data >>> 1 | previous << 31) & ~DATA_BITS;
            previous = data;
        }
        for (int sector = 0; sector < SECTORS; sector++) {
            cells[GAP_LONGS + sector * SECTOR_LONGS + SYNC_AT] = SYNC;
        }
    }

    /** Stores the two halves of a long, and returns their part of the checksum. */
    private static int split(int[] cells, int at, int distance, int value) {
        cells[at] = value >>> 1 & DATA_BITS;
        cells[at + distance] = value & DATA_BITS;
        return cells[at] ^ cells[at + distance];
    }

    /** Copies into the image each sector of that track that is intact, wherever it starts. */
    static void decode(int[] cells, int track, ByteBuffer image) {
        int[] data = new int[DATA_LONGS];
        for (int cell = 0; cell < TRACK_CELLS; cell++) {
            if (read(cells, cell) != SYNC) {
                continue;
            }
            int start = cell - 32 * SYNC_AT;
            int info = join(cells, start, INFO_AT, 1);
            int sum = 0;
            for (int i = 0; i < DATA_LONGS; i++) {
                data[i] = join(cells, start, DATA_AT + i, DATA_LONGS);
                sum ^= data[i] ^ data[i] >>> 1;
            }
            int sector = info >> 8 & 0xFF;
            if ((info >> 16 & 0xFF) == track
                    && sector < SECTORS
                    && (sum & DATA_BITS) == join(cells, start, DATA_SUM_AT, 1)) {
                image.asIntBuffer().put((track * TRACK_BYTES + sector * SECTOR_BYTES) / 4, data);
            }
        }
    }

    private static int join(int[] cells, int start, int at, int distance) {
        int odd = read(cells, start + 32 * at);
        return (odd & DATA_BITS) << 1 | (read(cells, start + 32 * (at + distance)) & DATA_BITS);
    }

    /** Returns the 32 cells from a position on the circular track. */
    static int read(int[] cells, long position) {
        int cell = Math.floorMod(position, TRACK_CELLS);
        long pair = (long) cells[cell >> 5] << 32 | Integer.toUnsignedLong(cells[((cell >> 5) + 1) % TRACK_LONGS]);
        return (int) (pair << (cell & 31) >>> 32);
    }

    static void write(int[] cells, long position, int sixteenCells) {
        for (int i = 0; i < 16; i++) {
            int cell = Math.floorMod(position + i, TRACK_CELLS);
            int bit = 1 << (31 - (cell & 31));
            cells[cell >> 5] = (sixteenCells << i & 0x8000) != 0 ? cells[cell >> 5] | bit : cells[cell >> 5] & ~bit;
        }
    }
}
