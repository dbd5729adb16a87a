package io.github.ocs4j.machine.floppy;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The AmigaDOS track: eleven sectors of MFM, each field as its odd bits and then its even bits, and one gap. */
final class Mfm {
    static final int SECTORS = 11;
    static final int SECTOR_BYTES = 512;
    static final int TRACK_BYTES = SECTORS * SECTOR_BYTES;

    /** Sixteen zero bits, with their clock cells. */
    static final int ZEROS = 0xAAAAAAAA;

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

    private static final int TRACK_LONGS = Track.USUAL_CELLS / 32;
    private static final int GAP_LONGS = TRACK_LONGS - SECTORS * SECTOR_LONGS;

    private Mfm() {}

    /** Returns a track with no sector, which any number of places may share. */
    static Track unformatted() {
        Track track = new Track(Track.USUAL_CELLS);
        Arrays.fill(track.longs, ZEROS);
        track.shared = true;
        return track;
    }

    static void encode(byte[] adf, int track, int[] cells) {
        Arrays.fill(cells, 0);
        for (int sector = 0; sector < SECTORS; sector++) {
            int at = GAP_LONGS + sector * SECTOR_LONGS;
            int info = 0xFF000000 | track << 16 | sector << 8 | (SECTORS - sector);
            split(cells, at + HEADER_SUM_AT, 1, split(cells, at + INFO_AT, 1, info));
            int sum = 0;
            for (int i = 0; i < DATA_LONGS; i++) {
                int data = longAt(adf, track * TRACK_BYTES + sector * SECTOR_BYTES + 4 * i);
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

    private static int longAt(byte[] bytes, int at) {
        return bytes[at] << 24 | (bytes[at + 1] & 0xFF) << 16 | (bytes[at + 2] & 0xFF) << 8 | (bytes[at + 3] & 0xFF);
    }

    /** Stores the two halves of a long, and returns their part of the checksum. */
    private static int split(int[] cells, int at, int distance, int value) {
        cells[at] = value >>> 1 & DATA_BITS;
        cells[at + distance] = value & DATA_BITS;
        return cells[at] ^ cells[at + distance];
    }

    /** Copies into the image each sector of that track that is intact, wherever it starts. */
    static void decode(Track cells, int track, ByteBuffer image) {
        int[] data = new int[DATA_LONGS];
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells.read(cell) != SYNC) {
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

    private static int join(Track cells, int start, int at, int distance) {
        int odd = cells.read(start + 32 * at);
        return (odd & DATA_BITS) << 1 | (cells.read(start + 32 * (at + distance)) & DATA_BITS);
    }
}
