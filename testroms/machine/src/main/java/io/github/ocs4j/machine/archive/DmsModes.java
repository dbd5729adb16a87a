package io.github.ocs4j.machine.archive;

import io.github.ocs4j.core.BadFileException;
import java.util.Arrays;

/** DiskMasher's packing modes. Their one ring and their codes carry over from a cylinder to the next. */
final class DmsModes {
    private static final int NONE = 0;
    private static final int SIMPLE = 1;
    private static final int QUICK = 2;
    private static final int MEDIUM = 3;
    private static final int DEEP = 4;
    private static final int HEAVY1 = 5;
    private static final int HEAVY2 = 6;

    private static final int KEEPS_STATE = 1;
    private static final int HAS_TABLES = 2;
    private static final int HAS_RUNS = 4;
    private static final int RUN = 0x90;
    private static final int RING = 0x4000;

    /** After each cylinder a mode leaves a gap of its longest match, and at first it starts that far from the end. */
    private static final int QUICK_GAP = 5;

    private static final int MEDIUM_GAP = 66;
    private static final int DEEP_GAP = 60;

    private final byte[] ring = new byte[RING];
    private Window quick = new Window(ring, 256, -QUICK_GAP);
    private Window medium = new Window(ring, RING, -MEDIUM_GAP);
    private Window deep = new Window(ring, RING, -DEEP_GAP);
    private AdaptiveCode deepCode = new AdaptiveCode();
    private int heavyPosition;
    private int heavyDistance;
    private PrefixCode heavySymbols = PrefixCode.only(0);
    private PrefixCode heavyWidths = PrefixCode.only(0);

    byte[] unpack(int mode, int flags, byte[] packed, int runCodedSize, int size) {
        BitReader in = new BitReader(packed, 0, packed.length);
        byte[] first = switch (mode) {
            case NONE, SIMPLE -> packed;
            case QUICK -> quick(in, runCodedSize);
            case MEDIUM -> medium(in, runCodedSize);
            case DEEP -> deep(in, runCodedSize);
            case HEAVY1, HEAVY2 -> heavy(in, runCodedSize, mode == HEAVY1 ? 12 : 13, (flags & HAS_TABLES) != 0);
            default -> throw new BadFileException("the DMS archive has an unknown packing mode, " + mode);
        };
        if ((flags & KEEPS_STATE) == 0) {
            reset();
        }
        boolean hasRuns = mode >= HEAVY1 ? (flags & HAS_RUNS) != 0 : mode != NONE;
        return hasRuns ? expandRuns(first, size) : Arrays.copyOf(first, size);
    }

    private void reset() {
        Arrays.fill(ring, (byte) 0);
        quick = new Window(ring, 256, -QUICK_GAP);
        medium = new Window(ring, RING, -MEDIUM_GAP);
        deep = new Window(ring, RING, -DEEP_GAP);
        deepCode = new AdaptiveCode();
        heavyPosition = 0;
    }

    private byte[] quick(BitReader in, int size) {
        return withGap(quick, QUICK_GAP, size, () -> {
            if (in.bit() == 1) {
                quick.literal(in.bits(8));
            } else {
                quick.match(2 + in.bits(2), in.bits(8));
            }
        });
    }

    private byte[] medium(BitReader in, int size) {
        return withGap(medium, MEDIUM_GAP, size, () -> {
            int symbol = in.bit() == 1 ? in.bits(8) : Window.FIRST_MATCH + PrefixCode.DISTANCES.read(in);
            medium.symbol(symbol, () -> farDistance(in));
        });
    }

    private byte[] deep(BitReader in, int size) {
        return withGap(deep, DEEP_GAP, size, () -> deep.symbol(deepCode.read(in), () -> farDistance(in)));
    }

    private static byte[] withGap(Window window, int gap, int size, Runnable step) {
        byte[] plain = window.fill(size, step);
        window.skip(gap);
        return plain;
    }

    private static int farDistance(BitReader in) {
        return PrefixCode.DISTANCES.read(in) << 8 | in.bits(8);
    }

    private byte[] heavy(BitReader in, int size, int windowBits, boolean hasTables) {
        if (hasTables) {
            heavySymbols = readCode(in, 9, 5);
            heavyWidths = readCode(in, 5, 4);
        }
        Window window = new Window(ring, 1 << windowBits, heavyPosition);
        byte[] plain = window.fill(size, () -> window.symbol(heavySymbols.read(in), () -> distance(in, windowBits)));
        heavyPosition = window.position();
        return plain;
    }

    /** A width beyond the window's repeats the last distance. */
    private int distance(BitReader in, int windowBits) {
        int width = heavyWidths.read(in);
        if (width <= windowBits) {
            heavyDistance = in.numberOfWidth(width);
        }
        return heavyDistance;
    }

    private static PrefixCode readCode(BitReader in, int countBits, int lengthBits) {
        int[] lengths = new int[in.bits(countBits)];
        Arrays.setAll(lengths, symbol -> in.bits(lengthBits));
        return lengths.length == 0 ? PrefixCode.only(in.bits(countBits)) : PrefixCode.of(lengths);
    }

    /**
     * After the marker comes 0 for the marker itself, or a count and a byte; a count of 255 means that a word follows.
     */
    private static byte[] expandRuns(byte[] coded, int size) {
        BitReader in = new BitReader(coded, 0, coded.length);
        byte[] plain = new byte[size];
        int at = 0;
        while (at < size) {
            int value = in.bits(8);
            int count = value == RUN ? in.bits(8) : 0;
            if (count == 0) {
                count = 1;
            } else {
                value = in.bits(8);
                count = count == 0xFF ? in.bits(16) : count;
            }
            Damage.unless(at + count <= size, "a run is too long");
            Arrays.fill(plain, at, at + count, (byte) value);
            at += count;
        }
        return plain;
    }
}
