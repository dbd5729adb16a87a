package io.github.ocs4j.gels.internal.chip;

/**
 * Blits a rectangle of pixels in one plane: any size and alignment, through an optional mask, and safely where source
 * and destination overlap. Set the operands, then {@link #run}.
 */
public final class RectBlitter {
    /** Minterms as BltBitMap takes them: the high four bits give the result, from source B and destination C. */
    public static final int COPY = 0xC0;

    public static final int CLEAR = 0x00;
    public static final int SET = 0xF0;
    public static final int INVERT = 0x50;

    /** The widest piece that needs at most 64 words at any alignment. */
    private static final int MAX_WIDTH = 976;

    private static final int MAX_HEIGHT = 1024;
    private static final int KEEP_OUTSIDE = 0x0A;
    private static final int D_IS_A = 0xF0;

    private final Blitter blitter;
    private final Operand source = new Operand();
    private final Operand dest = new Operand();
    private int mask;
    private int minterm;
    private boolean usesSource;
    private boolean overlaps;
    private boolean rightFirst;
    private boolean bottomFirst;

    public RectBlitter(Blitter blitter) {
        this.blitter = blitter;
    }

    /** Sets the source, and a mask of the same shape or 0. The plane is not read if the minterm ignores it. */
    public RectBlitter from(int plane, int mask, int bytesPerRow, int x, int y) {
        source.set(plane, bytesPerRow, x, y);
        this.mask = mask;
        return this;
    }

    public RectBlitter to(int plane, int bytesPerRow, int x, int y) {
        dest.set(plane, bytesPerRow, x, y);
        return this;
    }

    /** Runs a minterm that needs neither source nor mask. */
    public void fill(int width, int height, int minterm) {
        from(dest.plane, 0, dest.stride, dest.x, dest.y).run(width, height, minterm);
    }

    public void run(int width, int height, int minterm) {
        this.minterm = minterm & 0xF0;
        usesSource = (minterm >> 6 & 3) != (minterm >> 4 & 3);
        int apart = dest.plane - source.plane;
        int right = dest.x - source.x + 8 * (apart % dest.stride);
        int down = dest.y - source.y + apart / dest.stride;
        overlaps = usesSource && source.stride == dest.stride && Math.abs(down) < height && Math.abs(right) < width;
        rightFirst = overlaps && right > 0;
        bottomFirst = overlaps && down > 0;
        piece(0, 0, width, height, overlaps && (down < 0 || (down == 0 && right > 0)));
    }

    /**
     * Copies whole words from any pixel to the start of a buffer's rows, with two channels in place of three. Shifting
     * spoils the word before each row, so rows go bottom up; the caller must own the word before the first.
     */
    public void copyOverPreviousWord(int words, int height) {
        int offset = source.x & 15;
        blitter.begin(words + 1, height, false);
        blitter.channel(Blitter.A, source.word(source.plane, 0, height - 1), -source.stride);
        blitter.channel(Blitter.D, dest.word(dest.plane, 0, height - 1) - 2, -dest.stride);
        blitter.start(D_IS_A, 16 - offset, 0, 0xFFFF, 0xFFFF);
    }

    private void piece(int x, int y, int width, int height, boolean descending) {
        if (height > MAX_HEIGHT) {
            int rest = height - MAX_HEIGHT;
            piece(x, bottomFirst ? y + rest : y, width, MAX_HEIGHT, descending);
            piece(x, bottomFirst ? y : y + MAX_HEIGHT, width, rest, descending);
            return;
        }
        if (width > MAX_WIDTH) {
            split(x, y, MAX_WIDTH, width, height, descending);
            return;
        }
        // Offsets and masks count from the edge at which the blitter starts.
        int edge = descending ? x + width - 1 : x;
        int sourceOffset = (descending ? ~(source.x + edge) : source.x + edge) & 15;
        int destOffset = (descending ? ~(dest.x + edge) : dest.x + edge) & 15;
        int shift = (destOffset - sourceOffset) & 15;
        int leadIn = sourceOffset > destOffset ? 1 : 0;
        int sourceWords = (sourceOffset + width + 15) >> 4;
        int words = leadIn + ((destOffset + width + 15) >> 4);
        int first = edgeMask(sourceOffset, descending);
        int last = edgeMask(-(sourceOffset + width) & 15, !descending);
        int shiftA = shift;
        if (words > sourceWords) {
            // The shift spills into one more word, and the last-word mask is spent on hiding what is read for it.
            if (sourceWords == 1 || last == 0xFFFF) {
                first &= last;
                last = 0;
            } else if (mask == 0 && leadIn == 0) {
                first = edgeMask(destOffset, descending);
                last = edgeMask(-(destOffset + width) & 15, !descending);
                shiftA = 0;
            } else {
                int tail = (sourceOffset + width) & 15;
                split(x, y, descending ? tail : width - tail, width, height, descending);
                return;
            }
        }
        // A lead-in word may be the end of the row before, which C would read ahead of D's delayed write. Taking the
        // rows against the direction of the words keeps the two apart, and is the order that an overlap needs.
        boolean upwards = overlaps ? !descending : 2 * words > dest.stride;
        int row = upwards ? y + height - 1 : y;
        int sourceStep = upwards ? -source.stride : source.stride;
        int destStep = upwards ? -dest.stride : dest.stride;
        int destWord = dest.word(dest.plane, edge, row) + (descending ? 2 : -2) * leadIn;
        boolean whole = mask == 0 && shift == 0 && (first & last) == 0xFFFF;
        boolean plainCopy = whole && minterm == COPY;

        blitter.begin(words, height, descending);
        if (mask != 0) {
            blitter.channel(Blitter.A, source.word(mask, edge, row), sourceStep);
        }
        if (usesSource) {
            blitter.channel(plainCopy ? Blitter.A : Blitter.B, source.word(source.plane, edge, row), sourceStep);
        }
        if (!whole || (minterm >> 1 & 0x50) != (minterm & 0x50)) {
            blitter.channel(Blitter.C, destWord, destStep);
        }
        blitter.channel(Blitter.D, destWord, destStep);
        blitter.start(plainCopy ? D_IS_A : minterm | KEEP_OUTSIDE, shiftA, shift, first, last);
    }

    private void split(int x, int y, int left, int width, int height, boolean descending) {
        if (rightFirst) {
            piece(x + left, y, width - left, height, descending);
        }
        piece(x, y, left, height, descending);
        if (!rightFirst) {
            piece(x + left, y, width - left, height, descending);
        }
    }

    private static int edgeMask(int hidden, boolean onTheRight) {
        return onTheRight ? 0xFFFF << hidden & 0xFFFF : 0xFFFF >> hidden;
    }

    private static final class Operand {
        int plane;
        int stride;
        int x;
        int y;

        void set(int plane, int stride, int x, int y) {
            this.plane = plane;
            this.stride = stride;
            this.x = x;
            this.y = y;
        }

        int word(int base, int dx, int dy) {
            return base + (y + dy) * stride + 2 * ((x + dx) >> 4);
        }
    }
}
