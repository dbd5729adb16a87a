package io.github.ocs4j.machine.archive;

import io.github.ocs4j.core.BadFileException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Reads a DiskMasher archive: a header, and then cylinders, each packed in one of seven ways. */
final class Dms {
    private static final int HEADER = 56;
    private static final int INFO = 10;
    private static final int ENCRYPTED = 0x02;
    private static final int HIGH_DENSITY = 0x10;
    private static final int DISK_TYPE = 50;
    private static final int FILE_ARCHIVE = 7;

    private static final int TRACK_HEADER = 20;
    private static final int NUMBER = 2;
    private static final int PACKED_SIZE = 6;
    private static final int RUN_CODED_SIZE = 8;
    private static final int SIZE = 10;
    private static final int FLAGS = 12;
    private static final int MODE = 13;
    private static final int SUM = 14;
    private static final int DATA_CRC = 16;

    private static final int CYLINDERS = 80;
    private static final int CYLINDER_BYTES = 2 * 11 * 512;

    private Dms() {}

    static boolean recognises(byte[] file) {
        return Bytes.startsWith(file, "DMS!");
    }

    /** Returns an ADF, in which the cylinders that the archive leaves out are zeros. */
    static byte[] read(byte[] file) {
        ByteBuffer in = ByteBuffer.wrap(file);
        byte[] adf = new byte[CYLINDERS * CYLINDER_BYTES];
        DmsModes modes = new DmsModes();
        Entries limits = new Entries();
        boolean any = false;
        String place = "";
        try {
            checkHeader(file);
            // Bulletin boards appended their adverts, so whatever is not a track ends the archive.
            for (int at = HEADER;
                    at + 1 < file.length && Bytes.text(file, at, 2).equals("TR"); ) {
                int number = in.getChar(at + NUMBER);
                place = " at cylinder " + number;
                Damage.unless(hasCrc(file, at, TRACK_HEADER - 2), "its header's CRC is wrong");
                int packedSize = in.getChar(at + PACKED_SIZE);
                // Banners, descriptions and false bootblocks have other numbers or sizes.
                if (number < CYLINDERS && in.getChar(at + SIZE) == CYLINDER_BYTES) {
                    limits.reserve(CYLINDER_BYTES);
                    System.arraycopy(unpack(file, at, modes), 0, adf, number * CYLINDER_BYTES, CYLINDER_BYTES);
                    any = true;
                }
                at += TRACK_HEADER + packedSize;
            }
            Damage.unless(any, "it holds no cylinder of an Amiga disk");
        } catch (IndexOutOfBoundsException e) {
            throw new BadFileException("the DMS archive is truncated" + place, e);
        } catch (Damage e) {
            throw new BadFileException("the DMS archive is damaged" + place + ": " + e.getMessage(), e);
        }
        return adf;
    }

    private static void checkHeader(byte[] file) {
        ByteBuffer in = ByteBuffer.wrap(file);
        Damage.unless(hasCrc(file, 4, HEADER - 6), "its header's CRC is wrong");
        if ((in.getChar(INFO) & ENCRYPTED) != 0) {
            throw new BadFileException("the DMS archive needs a password: convert it to an ADF first");
        } else if ((in.getChar(INFO) & HIGH_DENSITY) != 0) {
            throw new BadFileException("this is a high-density disk, which an A500's drive cannot read");
        } else if (in.getChar(DISK_TYPE) == FILE_ARCHIVE) {
            throw new BadFileException("the DMS archive holds files, not a disk: unpack it first");
        }
    }

    private static byte[] unpack(byte[] file, int at, DmsModes modes) {
        ByteBuffer in = ByteBuffer.wrap(file);
        int from = at + TRACK_HEADER;
        int packedSize = in.getChar(at + PACKED_SIZE);
        Damage.unless(Bytes.crc(file, from, packedSize) == in.getChar(at + DATA_CRC), "its CRC is wrong");
        byte[] packed = Arrays.copyOfRange(file, from, from + packedSize);
        byte[] plain = modes.unpack(
                in.get(at + MODE), in.get(at + FLAGS), packed, in.getChar(at + RUN_CODED_SIZE), CYLINDER_BYTES);
        Damage.unless((char) Bytes.sum(plain, 0, plain.length) == in.getChar(at + SUM), "its checksum is wrong");
        return plain;
    }

    private static boolean hasCrc(byte[] file, int from, int length) {
        return ByteBuffer.wrap(file).getChar(from + length) == Bytes.crc(file, from, length);
    }
}
