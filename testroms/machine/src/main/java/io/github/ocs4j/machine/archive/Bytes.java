package io.github.ocs4j.machine.archive;

import java.nio.charset.StandardCharsets;

/** What the archive formats share. */
final class Bytes {
    private Bytes() {}

    static boolean startsWith(byte[] data, String signature) {
        return text(data, 0, Math.min(data.length, signature.length())).equals(signature);
    }

    static String text(byte[] data, int from, int length) {
        return new String(data, from, length, StandardCharsets.ISO_8859_1);
    }

    /** Returns the CRC-16 of ARC, which LhA and DMS both use. */
    static int crc(byte[] data, int from, int length) {
        int crc = 0;
        for (int i = from; i < from + length; i++) {
            crc ^= data[i] & 0xFF;
            for (int bit = 0; bit < 8; bit++) {
                crc = (crc >>> 1) ^ (-(crc & 1) & 0xA001);
            }
        }
        return crc;
    }

    static int sum(byte[] data, int from, int length) {
        int sum = 0;
        for (int i = from; i < from + length; i++) {
            sum += data[i] & 0xFF;
        }
        return sum;
    }
}
