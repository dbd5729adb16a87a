package io.github.ocs4j.machine.archive;

import io.github.ocs4j.core.BadFileException;
import java.util.Arrays;

/** LhA's packing methods: stored, LHarc's -lh1-, and -lh4- to -lh7-, which send Huffman tables with each block. */
final class LhaMethods {
    private static final int LARGEST_WINDOW = 1 << 16;
    private static final int SYMBOL_COUNT_BITS = 9;
    private static final int LENGTH_COUNT_BITS = 5;

    private final BitReader in;
    private final Window window;
    private int symbolsLeft;
    private PrefixCode symbols = PrefixCode.only(0);
    private PrefixCode widths = PrefixCode.only(0);

    private LhaMethods(BitReader in) {
        this.in = in;
        byte[] ring = new byte[LARGEST_WINDOW];
        Arrays.fill(ring, (byte) ' ');
        window = new Window(ring, ring.length, 0);
    }

    static byte[] unpack(String method, byte[] file, int from, int packedSize, int size) {
        if (method.equals("-lh0-") || method.equals("-lz4-")) {
            Damage.unless(packedSize == size, "its sizes disagree");
            return Arrays.copyOfRange(file, from, from + size);
        }
        LhaMethods stream = new LhaMethods(new BitReader(file, from, packedSize));
        return switch (method) {
            case "-lh1-" -> stream.adaptive(size);
            case "-lh4-", "-lh5-" -> stream.blocks(size, 4);
            case "-lh6-", "-lh7-" -> stream.blocks(size, 5);
            default ->
                throw new BadFileException(
                        "the LhA archive is packed with " + method + ", which is not supported: unpack it first");
        };
    }

    private byte[] adaptive(int size) {
        AdaptiveCode code = new AdaptiveCode();
        return window.fill(
                size, () -> window.symbol(code.read(in), () -> PrefixCode.DISTANCES.read(in) << 6 | in.bits(6)));
    }

    private byte[] blocks(int size, int widthCountBits) {
        return window.fill(size, () -> {
            while (symbolsLeft == 0) {
                symbolsLeft = in.bits(16);
                symbols = readSymbolCode(readSmallCode(LENGTH_COUNT_BITS, true));
                widths = readSmallCode(widthCountBits, false);
            }
            symbolsLeft--;
            window.symbol(symbols.read(in), () -> in.numberOfWidth(widths.read(in)));
        });
    }

    /** Each length has three bits, and 7 goes on in unary. One table may skip up to three lengths after its third. */
    private PrefixCode readSmallCode(int countBits, boolean skips) {
        int[] lengths = new int[in.bits(countBits)];
        if (lengths.length == 0) {
            return PrefixCode.only(in.bits(countBits));
        }
        int at = 0;
        while (at < lengths.length) {
            lengths[at] = in.bits(3);
            while (lengths[at] >= 7 && in.bit() == 1) {
                lengths[at]++;
            }
            at += skips && at == 2 ? 1 + in.bits(2) : 1;
        }
        return PrefixCode.of(lengths);
    }

    /** The lengths have a code of their own, whose first three symbols are runs of zeros. */
    private PrefixCode readSymbolCode(PrefixCode lengthCode) {
        int[] lengths = new int[in.bits(SYMBOL_COUNT_BITS)];
        if (lengths.length == 0) {
            return PrefixCode.only(in.bits(SYMBOL_COUNT_BITS));
        }
        int at = 0;
        while (at < lengths.length) {
            int symbol = lengthCode.read(in);
            switch (symbol) {
                case 0 -> at++;
                case 1 -> at += 3 + in.bits(4);
                case 2 -> at += 20 + in.bits(SYMBOL_COUNT_BITS);
                default -> lengths[at++] = symbol - 2;
            }
        }
        return PrefixCode.of(lengths);
    }
}
