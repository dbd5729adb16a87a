package io.github.ocs4j.chipset.blitter;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * A shortcut: whole rounds of a steady area blit in one loop, up to four words of a row at a time.
 *
 * <p>It is exact because shifting and filling treat a row as one string of bits, and its caller gives it only slots in
 * which nothing else can see the transfers. It writes D a few rounds sooner or later than the cycles do, so it declines
 * if a source could notice.
 */
final class Burst {
    private static final long EACH_WORD = 0x0001000100010001L;
    private static final int SOURCES = Channels.USEA | Channels.USEB | Channels.USEC;
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    /** The bits of none to four words in a descending blit, and from index 6 those of an ascending one. */
    private static final long[] FIRST_WORDS = new long[11];

    static {
        for (int words = 1; words <= 4; words++) {
            FIRST_WORDS[words] = -1L >>> (64 - 16 * words);
            FIRST_WORDS[6 + words] = -1L << (64 - 16 * words);
        }
    }

    private final Blitter blitter;
    private final Channels c;
    private final byte[] bytes;

    Burst(Blitter blitter) {
        this.blitter = blitter;
        c = blitter.channels;
        bytes = blitter.bus.ram.bytes();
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
        if ((c.con0 & (SOURCES | Channels.USED)) == Channels.USED && c.givesOnlyZeros()) {
            clear(rounds);
        } else {
            combine(rounds);
        }
        move(rounds, rows);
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
        if (!c.uses(Channels.USED)) {
            return true;
        }
        int mask = bytes.length - 1;
        int trail = ((destination & mask) - (source & mask)) * c.direction;
        if (modulo == c.dModulo) {
            return (trail <= 0 || trail > Long.BYTES) && trail != modulo + 2;
        }
        return Math.abs(trail) > reach + reach(c.dModulo, rounds, rows + 1);
    }

    /** The last word of a burst stays in D. */
    private void clear(int rounds) {
        int at = c.dPointer & (bytes.length - 1);
        for (int left = rounds - 1, column = blitter.column; left > 0; column = 0) {
            int length = 2 * Math.min(left, blitter.width - column);
            int from = c.direction > 0 ? at : at + 2 - length;
            Arrays.fill(bytes, from, from + length, (byte) 0);
            at += (length + c.dModulo) * c.direction;
            left -= length >> 1;
        }
        int last = (blitter.column + rounds - 1) % blitter.width;
        c.aOld = c.aData & c.aMask(last == 0, last == blitter.width - 1);
    }

    /** In a long the words lie as in RAM, so the first is the highest unless the blit descends. */
    private void combine(int rounds) {
        Channels c = this.c;
        byte[] ram = bytes;
        int channels = c.con0;
        int direction = c.direction;
        int flip = direction > 0 ? 48 : 0;
        int behind = direction > 0 ? 0 : 6;
        int aAt = (c.aPointer & (ram.length - 1)) - behind;
        int bAt = (c.bPointer & (ram.length - 1)) - behind;
        int cAt = (c.cPointer & (ram.length - 1)) - behind;
        int dAt = (c.dPointer & (ram.length - 1)) - behind;
        long a = c.aData * EACH_WORD;
        long b = 0;
        long bShifted = c.bHold * EACH_WORD;
        long background = c.cData * EACH_WORD;
        long aOld = c.aOld;
        long bOld = c.bOld;
        long d = 0;
        long resultBits = 0;
        int last = 0;
        int width = blitter.width;
        for (int left = rounds, column = blitter.column; left > 0; ) {
            int count = Math.min(Math.min(left, width - column), 4);
            last = (16 * count - 16) ^ flip;
            long masks = column == 0 ? ~((c.firstMask ^ 0xFFFFL) << flip) : -1;
            left -= count;
            column += count;
            if (column == width) {
                masks &= ~((c.lastMask ^ 0xFFFFL) << last);
            }
            if ((channels & Channels.USEA) != 0) {
                a = (long) LONGS.get(ram, aAt);
            }
            if ((channels & Channels.USEB) != 0) {
                b = (long) LONGS.get(ram, bAt);
                bShifted = shift(bOld, b, c.bRotation);
                bOld = word(b, last);
            }
            if ((channels & Channels.USEC) != 0) {
                background = (long) LONGS.get(ram, cAt);
            }
            d = c.minterm.apply(shift(aOld, a & masks, c.aRotation), bShifted, background);
            aOld = word(a & masks, last);
            if (c.fills) {
                d = c.fill(d, 16 * count);
            }
            long done = FIRST_WORDS[(flip >> 3) + (left == 0 ? count - 1 : count)];
            resultBits |= d & done;
            if ((channels & Channels.USED) != 0) {
                LONGS.set(ram, dAt, done == -1 ? d : (d & done) | ((long) LONGS.get(ram, dAt) & ~done));
            }
            int along = 2 * count * direction;
            aAt += along;
            bAt += along;
            cAt += along;
            dAt += along;
            if (column == width) {
                column = 0;
                aAt += c.aModulo * direction;
                bAt += c.bModulo * direction;
                cAt += c.cModulo * direction;
                dAt += c.dModulo * direction;
                c.startRow();
            }
        }
        c.aData = word(a, last);
        c.aOld = (int) aOld;
        c.bData = c.uses(Channels.USEB) ? word(b, last) : c.bData;
        c.bOld = (int) bOld;
        c.bHold = word(bShifted, last);
        c.cData = word(background, last);
        c.dHold = word(d, last);
        c.resultBits |= word(resultBits, 0) | word(resultBits, 16) | word(resultBits, 32) | word(resultBits, 48);
    }

    private static int word(long words, int at) {
        return (int) (words >>> at) & 0xFFFF;
    }

    /** The barrel shifter. A rotation is to the right, or to the left if it is negative. */
    private static long shift(long old, long words, int rotation) {
        return rotation >= 0
                ? words >>> rotation | old << 1 << ~rotation
                : words << -rotation | old >>> (16 + rotation);
    }

    /** Moves the pointers and the counters on. D's pointer stays at the word that it holds. */
    private void move(int rounds, int rows) {
        int along = 2 * rounds * c.direction;
        int across = rows * c.direction;
        blitter.column += rounds - rows * blitter.width;
        blitter.rowsLeft -= rows;
        c.aPointer += c.uses(Channels.USEA) ? along + across * c.aModulo : 0;
        c.bPointer += c.uses(Channels.USEB) ? along + across * c.bModulo : 0;
        c.cPointer += c.uses(Channels.USEC) ? along + across * c.cModulo : 0;
        c.dPointer += c.uses(Channels.USED) ? along + across * c.dModulo - c.stride(c.dModulo, blitter.column == 0) : 0;
        if (rows > 0 && !c.fills) {
            c.startRow();
        }
    }
}
