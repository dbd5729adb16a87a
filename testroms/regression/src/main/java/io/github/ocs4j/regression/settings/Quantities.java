package io.github.ocs4j.regression.settings;

import io.github.ocs4j.machine.Machine;
import java.util.Locale;

/** Numbers and sizes as people type them, on the command line and in settings files alike. */
public final class Quantities {
    private Quantities() {}

    /** Reads a whole number, in decimal or in hex after {@code $} or {@code 0x}. */
    public static int number(String text, int min, int max) {
        String digits = text.strip().toLowerCase(Locale.ROOT);
        int prefix = digits.startsWith("$") ? 1 : digits.startsWith("0x") ? 2 : 0;
        long value;
        try {
            value = Long.parseLong(digits.substring(prefix), prefix == 0 ? 10 : 16);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("\"" + text + "\" is not a whole number, such as 16, $10 or 0x10", e);
        }
        if (value < min || value > max) {
            throw new IllegalArgumentException("must be from " + min + " to " + max + ", not " + text);
        }
        return (int) value;
    }

    /** Reads the even address of a word in chip RAM. */
    public static int chipAddress(String text) {
        // A shell turns an unquoted $1000 into 000.
        if (text.length() > 1 && text.charAt(0) == '0' && Character.isDigit(text.charAt(1))) {
            throw new IllegalArgumentException(
                    "\"" + text
                            + "\" is neither decimal nor hex: write hex as 0x1000, or in quotes as '$1000' to keep it from the shell");
        }
        int address = number(text, Integer.MIN_VALUE, Integer.MAX_VALUE);
        if (address < 0 || address >= 2 << 20 || address % 2 != 0) {
            throw new IllegalArgumentException("must be an even address in chip RAM, not " + text);
        }
        return address;
    }

    /** Reads a size such as 512k, 1M or 1.5MiB. A bare number is in bytes, or in KiB if it is at most 16,384. */
    public static int size(String text) {
        String lower = text.strip().toLowerCase(Locale.ROOT);
        if (lower.startsWith("$") || lower.startsWith("0x")) {
            return number(lower, 0, 16 << 20);
        }
        if (!lower.matches("[0-9]{1,9}(\\.[0-9]{1,3})? ?([km](i?b)?)?")) {
            throw new IllegalArgumentException("\"" + text + "\" is not a size, such as 512k or 2M");
        }
        double amount = Double.parseDouble(lower.replaceAll("[^0-9.]", ""));
        double bytes = amount * (lower.contains("m") ? 1 << 20 : lower.contains("k") || amount <= 16384 ? 1 << 10 : 1);
        if (bytes > 16 << 20 || bytes != Math.rint(bytes)) {
            throw new IllegalArgumentException("\"" + text + "\" is not a size of RAM that a 68000 can have");
        }
        return (int) bytes;
    }

    public static int slowRamSize(String text) {
        int bytes = size(text);
        Machine.builder().slowRam(bytes); // It knows which sizes there are, and refuses the others.
        return bytes;
    }

    public static int fastRamSize(String text) {
        int bytes = size(text);
        Machine.builder().fastRam(bytes);
        return bytes;
    }

    public static int chipRamSize(String text) {
        int bytes = size(text);
        if (Integer.bitCount(bytes) != 1 || bytes < 256 << 10 || bytes > 2 << 20) {
            throw new IllegalArgumentException("must be 256k, 512k, 1M or 2M, not " + text);
        }
        return bytes;
    }
}
