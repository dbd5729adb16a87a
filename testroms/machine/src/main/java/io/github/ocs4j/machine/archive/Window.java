package io.github.ocs4j.machine.archive;

import java.util.function.IntSupplier;

/** The ring of recent bytes that an LZ77 stream copies from. */
final class Window {
    /** Symbols from here on are matches, the shortest of which has three bytes. */
    static final int FIRST_MATCH = 256;

    private static final int SHORTEST_MATCH = 3;

    private final byte[] ring;
    private final int mask;
    private int position;
    private byte[] output = {};
    private int written;

    /** Uses the first {@code size} bytes of a ring, a power of two. */
    Window(byte[] ring, int size, int position) {
        this.ring = ring;
        this.mask = size - 1;
        this.position = position;
    }

    /** Repeats a step, which calls {@link #literal} or {@link #match}, until it has made that many bytes. */
    byte[] fill(int length, Runnable step) {
        output = new byte[length];
        written = 0;
        while (written < length) {
            step.run();
        }
        return output;
    }

    /** Takes a literal, or a match of the length that the symbol names. */
    void symbol(int symbol, IntSupplier distance) {
        if (symbol < FIRST_MATCH) {
            literal(symbol);
        } else {
            match(symbol - FIRST_MATCH + SHORTEST_MATCH, distance.getAsInt());
        }
    }

    void literal(int value) {
        ring[position++ & mask] = (byte) value;
        if (written < output.length) {
            output[written++] = (byte) value;
        }
    }

    /** Copies bytes; a distance of 0 starts at the last one. */
    void match(int length, int distance) {
        for (int i = 0; i < length; i++) {
            literal(ring[(position - distance - 1) & mask]);
        }
    }

    void skip(int bytes) {
        position += bytes;
    }

    int position() {
        return position;
    }
}
