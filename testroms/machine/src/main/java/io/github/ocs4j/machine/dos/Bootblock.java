package io.github.ocs4j.machine.dos;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** The first two sectors of a disk: "DOS" and a flag byte, a checksum, the root block's number, and code. */
public final class Bootblock {
    public static final int SIZE = 1024;
    public static final int CODE = 12;

    private static final int MAGIC = 0x444F5300;
    private static final int KICK = 0x4B49434B;
    private static final int CHECKSUM = 4;

    /** Hands the boot to AmigaDOS. */
    private static final String START_DOS = "43FA0010" // lea name(pc),a1
            + "4EAEFFA0" // jsr FindResident(a6)
            + "2240" // move.l d0,a1
            + "20690016" // move.l RT_INIT(a1),a0
            + "6000000E"; // bra past the name

    private static final String SUCCEED = "70004E75"; // moveq #0,d0; rts

    private Bootblock() {}

    /** Returns why Kickstart would not boot a disk, or nothing. */
    public static String problem(byte[] adf) {
        ByteBuffer disk = ByteBuffer.wrap(adf);
        if (disk.getInt(0) == KICK) {
            return "the disk is not bootable: it is an A1000's Kickstart disk, so run the ROM that it holds instead";
        }
        if ((disk.getInt(0) & ~0xFF) != MAGIC) {
            return "the disk is not bootable: it does not start with \"DOS\"";
        }
        return sum(disk) == -1 ? "" : "the disk is not bootable: its bootblock's checksum is wrong";
    }

    /** Writes a bootblock of the old file system with this code. */
    public static void install(byte[] adf, byte[] code) {
        ByteBuffer disk = ByteBuffer.wrap(adf);
        disk.putInt(MAGIC).putInt(0).putInt(Block.ROOT).put(code);
        disk.putInt(CHECKSUM, ~sum(disk));
    }

    static void installDos(byte[] adf) {
        HexFormat hex = HexFormat.of();
        String name = hex.formatHex("dos.library\0".getBytes(StandardCharsets.US_ASCII));
        install(adf, hex.parseHex(START_DOS + name + SUCCEED));
    }

    /** Adds the longs with each carry added back in. */
    private static int sum(ByteBuffer disk) {
        long sum = 0;
        for (int at = 0; at < SIZE; at += 4) {
            sum += Integer.toUnsignedLong(disk.getInt(at));
            sum = (sum & 0xFFFF_FFFFL) + (sum >>> 32);
        }
        return (int) sum;
    }
}
