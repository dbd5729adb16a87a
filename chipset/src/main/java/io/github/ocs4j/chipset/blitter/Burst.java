package io.github.ocs4j.chipset.blitter;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A shortcut: whole rounds of a steady area blit in one loop, up to four words of a row at a time.
 *
 * <p>It is exact because shifting and filling treat a row as one string of bits, and its caller gives it only slots in
 * which nothing else can see the transfers. It writes D a few rounds sooner or later than the cycles do, so it declines if
 * a source could notice.
 */
final class Burst {
    private static final long EACH_WORD = 0x0001000100010001L;
    private static final int SOURCES = Channels.USEA | Channels.USEB | Channels.USEC;

    private final Blitter blitter;
    private final Channels c;
    private final byte[] bytes;
    private final ByteBuffer ram;

    Burst(Blitter blitter) {
        this.blitter = blitter;
        c = blitter.channels;
        bytes = blitter.bus.ram.bytes();
        ram = ByteBuffer.wrap(bytes);
    }

    /** Runs rounds from the start of one in which D holds a word, if it can. None may be the blit's last. */
    boolean run(int rounds) {
        int destination = c.dPointer + c.stride(c.dModulo, blitter.column == 0);
        int rows = (blitter.column + rounds) / blitter.width;
        if ((c.fills && c.direction > 0)
                || (c.uses(Channels.USED) && !isWithinRam(destination, reach(c.dModulo, rounds, rows)))
                || (c.uses(Channels.USEA) && !isApart(c.aPointer, c.aModulo, destination, rounds, rows))
                || (c.uses(Channels.USEB) && !isApart(c.bPointer, c.bModulo, destination, rounds, rows))
                || (c.uses(Channels.USEC) && !isApart(c.cPointer, c.cModulo, destination, rounds, rows))) {
            return false;
        }
        c.resultBits |= c.dHold;
        if (c.uses(Channels.USED)) {
            blitter.bus.ram.writeWord(c.dPointer, c.dHold);
            c.dPointer = destination;
        }
        boolean clears = (c.con0 & (SOURCES | Channels.USED)) == Channels.USED && c.givesOnlyZeros();
        for (int left = rounds; left > 0; ) {
            int words = Math.min(left, blitter.width - blitter.column);
            left -= words;
            if (clears) {
                clear(words, left == 0);
            } else {
                combine(words, left == 0);
            }
            passWords(words, left == 0);
        }
        return true;
    }

    /** Returns how far from its pointer, in either direction, a channel can touch RAM. */
    private static int reach(int modulo, int rounds, int rows) {
        return 2 * rounds + rows * Math.abs(modulo) + Long.BYTES;
    }

    private boolean isWithinRam(int pointer, int reach) {
        int at = pointer & (bytes.length - 1);
        return at >= reach && at + reach <= bytes.length;
    }

    /** Returns whether a source reads no word within a few rounds of D's writing it. */
    private boolean isApart(int source, int modulo, int destination, int rounds, int rows) {
        int reach = reach(modulo, rounds, rows);
        if (!isWithinRam(source, reach)) {
            return false;
        }
        int mask = bytes.length - 1;
        int trail = ((destination & mask) - (source & mask)) * c.direction;
        if (modulo == c.dModulo) {
            return !c.uses(Channels.USED) || ((trail <= 0 || trail > Long.BYTES) && trail != modulo + 2);
        }
        return !c.uses(Channels.USED) || Math.abs(trail) > reach + reach(c.dModulo, rounds, rows + 1);
    }

    /** The last word of a burst stays in D. */
    private void clear(int words, boolean isLast) {
        int length = 2 * (isLast ? words - 1 : words);
        int from = (c.dPointer & (bytes.length - 1)) - (c.direction > 0 ? 0 : length - 2);
        Arrays.fill(bytes, from, from + length, (byte) 0);
        c.aOld = c.aData & maskAt(blitter.column + words - 1);
    }

    private int maskAt(int column) {
        return (column == 0 ? c.firstMask : 0xFFFF) & (column == blitter.width - 1 ? c.lastMask : 0xFFFF);
    }

    /** Makes words of one row. In a long they lie as in RAM, so the first is the highest unless the blit descends. */
    private void combine(int words, boolean isLast) {
        Channels c = this.c;
        int mask = bytes.length - 1;
        boolean ascends = c.direction > 0;
        int offset = ascends ? 0 : -6;
        long masks = blitter.column == 0 ? ~((c.firstMask ^ 0xFFFFL) << (ascends ? 48 : 0)) : -1;
        for (int left = words; left > 0; left -= 4, offset += 8 * c.direction, masks = -1) {
            int count = Math.min(left, 4);
            int last = ascends ? 64 - 16 * count : 16 * count - 16;
            long done = ascends ? -1L << last : -1L >>> (48 - last);
            if (left <= 4 && blitter.column + words == blitter.width) {
                masks &= ~((c.lastMask ^ 0xFFFFL) << last);
            }
            long a = c.aData * EACH_WORD;
            if (c.uses(Channels.USEA)) {
                a = ram.getLong((c.aPointer & mask) + offset);
                c.aData = word(a, last);
            }
            a &= masks;
            long aShifted = shift(c.aOld, a, c.aRotation);
            c.aOld = word(a, last);
            long b = c.bHold * EACH_WORD;
            if (c.uses(Channels.USEB)) {
                long fetched = ram.getLong((c.bPointer & mask) + offset);
                b = shift(c.bOld, fetched, c.bRotation);
                c.bData = word(fetched, last);
                c.bOld = c.bData;
                c.bHold = word(b, last);
            }
            long background = c.cData * EACH_WORD;
            if (c.uses(Channels.USEC)) {
                background = ram.getLong((c.cPointer & mask) + offset);
                c.cData = word(background, last);
            }
            long d = c.minterm.apply(aShifted, b, background);
            if (c.fills) {
                d = c.fill(d, 16 * count);
            }
            c.dHold = word(d, last);
            if (isLast && left <= 4) {
                done &= ~(0xFFFFL << last);
            }
            store(d & done, done, (c.dPointer & mask) + offset);
        }
    }

    private void store(long words, long replaced, int at) {
        long bits = words | words >>> 32;
        c.resultBits |= (int) (bits | bits >>> 16) & 0xFFFF;
        if (c.uses(Channels.USED)) {
            ram.putLong(at, words | (ram.getLong(at) & ~replaced));
        }
    }

    private static int word(long words, int at) {
        return (int) (words >>> at) & 0xFFFF;
    }

    /** The barrel shifter. A rotation is to the right, or to the left if it is negative. */
    private static long shift(long old, long words, int rotation) {
        return rotation >= 0 ? words >>> rotation | old << 1 << ~rotation : words << -rotation | old >>> (16 + rotation);
    }

    /** Moves the pointers and the counters on. */
    private void passWords(int words, boolean isLast) {
        boolean rowEnds = blitter.column + words == blitter.width;
        int along = 2 * words * c.direction;
        int across = rowEnds ? c.direction : 0;
        c.aPointer += c.uses(Channels.USEA) ? along + across * c.aModulo : 0;
        c.bPointer += c.uses(Channels.USEB) ? along + across * c.bModulo : 0;
        c.cPointer += c.uses(Channels.USEC) ? along + across * c.cModulo : 0;
        c.dPointer += c.uses(Channels.USED) ? along + (isLast ? -2 * c.direction : across * c.dModulo) : 0;
        blitter.column += words;
        if (rowEnds) {
            blitter.endRow();
        }
    }
}
