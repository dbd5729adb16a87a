package io.github.ocs4j.gels;

import io.github.ocs4j.core.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable picture in Java's memory: colour indices, a palette, transparency, a hot spot and ViewPort modes.
 * Parameters named {@code colours} are 0xRGB, as LoadRGB4 takes them; a {@code palette} is 0xRRGGBB.
 */
public final class IndexedImage {
    /** The longest side, in pixels. */
    public static final int MAX_SIDE = 16_384;

    /** The most pixels in one image. */
    public static final int MAX_PIXELS = 4096 * 4096;

    private static final int HAM = 0x800;
    private static final int DUALPF = 0x400;
    private static final int EXTRA_HALFBRITE = 0x80;
    private static final int PFBA = 0x40;

    private final int width;
    private final int height;
    private final int depth;
    private final byte[] indices;
    private final BitSet transparent;
    private final int[] palette;
    private final int hotX;
    private final int hotY;
    private final int modes;

    /** Kept, because images are parts of cache keys. */
    private int hash;

    private IndexedImage(
            int width, int depth, byte[] indices, BitSet transparent, int[] palette, int hotX, int hotY, int modes) {
        this.width = width;
        this.height = indices.length / width;
        this.depth = depth;
        this.indices = indices;
        this.transparent = transparent;
        this.palette = palette;
        this.hotX = hotX;
        this.hotY = hotY;
        this.modes = modes;
    }

    /** Makes an image from a function of x and y that returns an index up to 255, or below 0 for transparent. */
    public static IndexedImage of(int width, int height, int[] colours, IntBinaryOperator index) {
        checkSize(width, height);
        byte[] indices = new byte[width * height];
        BitSet transparent = new BitSet();
        int highest = Math.max(colours.length - 1, 0);
        for (int at = 0; at < indices.length; at++) {
            int value = index.applyAsInt(at % width, at / width);
            if (value > 255) {
                throw new IllegalArgumentException("index " + value + " is above 255");
            } else if (value < 0) {
                transparent.set(at);
            } else {
                indices[at] = (byte) value;
                highest = Math.max(highest, value);
            }
        }
        int[] palette = Arrays.stream(colours).map(IndexedImage::widen).toArray();
        return new IndexedImage(width, bitsFor(highest), indices, transparent, new int[0], 0, 0, 0)
                .withPalette(palette);
    }

    /** Makes an image from text, a line a row: 0-9 and a-z are indices 0 to 35; a dot or a space is transparent. */
    public static IndexedImage parse(int[] colours, String text) {
        List<String> rows = text.lines().toList();
        int width = rows.stream().mapToInt(String::length).max().orElse(0);
        return of(width, rows.size(), colours, (x, y) -> {
            char c = x < rows.get(y).length() ? rows.get(y).charAt(x) : '.';
            int index = Character.digit(c, 36);
            if (index < 0 && c != '.' && c != ' ') {
                throw new IllegalArgumentException("'" + c + "' in row " + y + " is not 0-9, a-z, a dot or a space");
            }
            return index;
        });
    }

    /**
     * Makes an image from ARGB pixels of at most 256 colours, indexed in order of appearance. Alpha below half is
     * transparent, and then index 0 is kept for it.
     */
    public static IndexedImage fromArgb(int width, int height, int[] argb) {
        checkSize(width, height);
        if (argb.length != width * height) {
            throw new IllegalArgumentException("argb holds " + argb.length + " pixels, not " + width + " by " + height);
        }
        int first = Arrays.stream(argb).anyMatch(pixel -> pixel >= 0) ? 1 : 0;
        int[] palette = new int[256];
        Map<Integer, Integer> seen = new HashMap<>();
        IndexedImage image = of(width, height, new int[0], (x, y) -> {
            int pixel = argb[y * width + x];
            if (pixel >= 0) {
                return -1;
            }
            int index = seen.computeIfAbsent(pixel & 0xFFFFFF, rgb -> first + seen.size());
            if (index > 255) {
                throw new IllegalArgumentException("the picture has more than 256 colours");
            }
            palette[index] = pixel & 0xFFFFFF;
            return index;
        });
        return image.withPalette(Arrays.copyOf(palette, first + seen.size()));
    }

    /** Returns the width in pixels. */
    public int width() {
        return width;
    }

    /** Returns the height in pixels. */
    public int height() {
        return height;
    }

    /** Returns the number of bitplanes, 1 to 8. */
    public int depth() {
        return depth;
    }

    /** Returns the words in one row of one plane. */
    public int wordWidth() {
        return (width + 15) / 16;
    }

    /** Returns the hot spot's column, which may lie outside the image. */
    public int hotX() {
        return hotX;
    }

    /** Returns the hot spot's row, which may lie outside the image. */
    public int hotY() {
        return hotY;
    }

    /** Returns the ViewPort mode bits that the picture is meant for. */
    public int modes() {
        return modes;
    }

    /** Returns a copy of the palette, as 0xRRGGBB. An index beyond it shows black. */
    public int[] palette() {
        return palette.clone();
    }

    /** Returns the palette as 0xRGB, from the top four bits of each gun. */
    public int[] colours() {
        return Arrays.stream(palette).map(IndexedImage::narrow).toArray();
    }

    /** Returns a pixel's index. A transparent pixel has one too, usually 0. */
    public int index(int x, int y) {
        return indices[at(x, y)] & 0xFF;
    }

    /** Returns whether a pixel shows. */
    public boolean isOpaque(int x, int y) {
        return !transparent.get(at(x, y));
    }

    /** Returns whether any pixel is transparent. */
    public boolean hasTransparency() {
        return !transparent.isEmpty();
    }

    /** Returns the pixels as ARGB, row by row, as its modes show them. Transparent ones are 0. */
    public int[] toArgb() {
        int[] argb = new int[indices.length];
        int rgb = 0;
        for (int at = 0; at < argb.length; at++) {
            rgb = next(at % width == 0 ? entry(0) : rgb, indices[at] & 0xFF);
            argb[at] = transparent.get(at) ? 0 : 0xFF000000 | rgb;
        }
        return argb;
    }

    /** Returns a Bob's image data: whole planes in turn, lowest first. Transparent pixels are 0 in each. */
    public int[] planeWords() {
        int size = wordWidth() * height;
        int[] words = new int[size * depth];
        for (int at = transparent.nextClearBit(0); at < indices.length; at = transparent.nextClearBit(at + 1)) {
            int x = at % width;
            int word = at / width * wordWidth() + x / 16;
            for (int plane = 0; plane < depth; plane++) {
                words[plane * size + word] |= (indices[at] >> plane & 1) << (~x & 15);
            }
        }
        return words;
    }

    /** Returns one plane whose bits are set where the image is opaque. */
    public int[] maskWords() {
        return of(width, height, new int[0], (x, y) -> isOpaque(x, y) ? 1 : 0).planeWords();
    }

    /** Returns this image with another palette of at most 256 entries. The indices stay. */
    public IndexedImage withPalette(int... palette) {
        if (palette.length > 256) {
            throw new IllegalArgumentException("a palette holds at most 256 colours, not " + palette.length);
        }
        int[] copy = Arrays.stream(palette).map(rgb -> rgb & 0xFFFFFF).toArray();
        return new IndexedImage(width, depth, indices, transparent, copy, hotX, hotY, modes);
    }

    /** Returns this image with another number of planes, which must hold every index. */
    public IndexedImage withDepth(int depth) {
        int bits = 0;
        for (byte index : indices) {
            bits |= index & 0xFF;
        }
        if (depth < bitsFor(bits) || depth > 8) {
            throw new IllegalArgumentException("depth must be from " + bitsFor(bits) + " to 8, not " + depth);
        }
        return new IndexedImage(width, depth, indices, transparent, palette, hotX, hotY, modes);
    }

    /** Returns this image with another hot spot. */
    public IndexedImage withHotSpot(int x, int y) {
        return new IndexedImage(width, depth, indices, transparent, palette, x, y, modes);
    }

    /** Returns this image with other ViewPort mode bits. */
    public IndexedImage withModes(int modes) {
        return new IndexedImage(width, depth, indices, transparent, palette, hotX, hotY, modes);
    }

    /** Returns this image transparent exactly where it has this index; -1 makes it all opaque. */
    public IndexedImage withTransparentIndex(int index) {
        return withMask((x, y) -> index(x, y) == index ? 0 : 1);
    }

    /** Returns this image transparent exactly where a function of x and y returns 0. */
    public IndexedImage withMask(IntBinaryOperator mask) {
        BitSet clear = new BitSet();
        for (int at = 0; at < indices.length; at++) {
            if (mask.applyAsInt(at % width, at / width) == 0) {
                clear.set(at);
            }
        }
        return new IndexedImage(width, depth, indices, clear, palette, hotX, hotY, modes);
    }

    /** Returns a part of the image. The hot spot stays on the same point of the picture. */
    public IndexedImage crop(int x, int y, int width, int height) {
        if (x < 0 || y < 0 || width > this.width - x || height > this.height - y) {
            throw new IllegalArgumentException(
                    width + " by " + height + " at " + x + ", " + y + " is outside the " + this);
        }
        return resample(width, height, (u, v) -> at(x + u, y + v)).withHotSpot(hotX - x, hotY - y);
    }

    /** Cuts a sheet into whole cells, left to right and then down. Each has its hot spot at its top left corner. */
    public List<IndexedImage> slice(int cellWidth, int cellHeight) {
        if (cellWidth < 1 || cellHeight < 1 || cellWidth > width || cellHeight > height) {
            throw new IllegalArgumentException("no cell of " + cellWidth + " by " + cellHeight + " fits the " + this);
        }
        List<IndexedImage> cells = new ArrayList<>();
        for (int y = 0; y + cellHeight <= height; y += cellHeight) {
            for (int x = 0; x + cellWidth <= width; x += cellWidth) {
                cells.add(crop(x, y, cellWidth, cellHeight).withHotSpot(0, 0));
            }
        }
        return List.copyOf(cells);
    }

    /**
     * Lays pictures that share a palette in one row of equal cells, with their hot spots at the same point of each.
     * That point in the first cell is the sheet's hot spot.
     */
    public static IndexedImage sheet(List<IndexedImage> cells) {
        if (cells.isEmpty() || cells.stream().anyMatch(cell -> !Arrays.equals(cell.palette, cells.get(0).palette))) {
            throw new IllegalArgumentException("a sheet needs one or more pictures with the same palette");
        }
        int left = cells.stream().mapToInt(cell -> cell.hotX).max().orElseThrow();
        int top = cells.stream().mapToInt(cell -> cell.hotY).max().orElseThrow();
        int width = left
                + cells.stream().mapToInt(cell -> cell.width - cell.hotX).max().orElseThrow();
        int height = top
                + cells.stream().mapToInt(cell -> cell.height - cell.hotY).max().orElseThrow();
        IndexedImage sheet = of(Math.multiplyExact(width, cells.size()), height, new int[0], (x, y) -> {
            IndexedImage cell = cells.get(x / width);
            int u = x % width - left + cell.hotX;
            int v = y - top + cell.hotY;
            return u >= 0 && v >= 0 && u < cell.width && v < cell.height && cell.isOpaque(u, v) ? cell.index(u, v) : -1;
        });
        return sheet.withPalette(cells.get(0).palette).withHotSpot(left, top);
    }

    /** Returns the image and its hot spot flipped left to right. */
    public IndexedImage mirror() {
        return resample(width, height, (x, y) -> at(width - 1 - x, y)).withHotSpot(width - 1 - hotX, hotY);
    }

    /** Returns the image in the nearest of a ViewPort's colours. Transparent pixels get index 0. */
    public IndexedImage remap(int... colours) {
        return remap(colours, 0);
    }

    /** Remaps to the colours from index {@code first} on: 1 keeps opaque pixels off a sprite's transparent value. */
    public IndexedImage remap(int[] colours, int first) {
        if (first < 0 || first >= colours.length) {
            throw new IllegalArgumentException("there is no colour from index " + first + " on to remap to");
        }
        int[] argb = toArgb();
        int[] nearest = new int[4096];
        Arrays.fill(nearest, -1);
        IndexedImage image = of(width, height, colours, (x, y) -> {
            int pixel = argb[y * width + x];
            int colour = narrow(pixel);
            int own = index(x, y);
            if (pixel == 0) {
                return -1;
            } else if (own >= first && own < colours.length && colours[own] == colour) {
                // A palette may repeat a colour so as to cycle it, so an index that is right already stays.
                return own;
            } else if (nearest[colour] < 0) {
                nearest[colour] = nearest(colour, colours, first);
            }
            return nearest[colour];
        });
        return image.withHotSpot(hotX, hotY);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof IndexedImage that
                && width == that.width
                && depth == that.depth
                && hotX == that.hotX
                && hotY == that.hotY
                && modes == that.modes
                && Arrays.equals(indices, that.indices)
                && transparent.equals(that.transparent)
                && Arrays.equals(palette, that.palette);
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = 31 * Arrays.hashCode(indices) + width;
        }
        return hash;
    }

    @Override
    public String toString() {
        return "image of " + width + " by " + height + " by " + depth;
    }

    private IndexedImage resample(int newWidth, int newHeight, IntBinaryOperator source) {
        checkSize(newWidth, newHeight);
        byte[] newIndices = new byte[newWidth * newHeight];
        BitSet clear = new BitSet();
        for (int at = 0; at < newIndices.length; at++) {
            int from = source.applyAsInt(at % newWidth, at / newWidth);
            newIndices[at] = indices[from];
            if (transparent.get(from)) {
                clear.set(at);
            }
        }
        return new IndexedImage(newWidth, depth, newIndices, clear, palette, 0, 0, modes);
    }

    /** Returns the colour of a pixel whose left neighbour has the colour {@code held}. */
    private int next(int held, int index) {
        if ((modes & HAM) != 0 && depth > 4) {
            int bits = depth > 6 ? 6 : 4;
            int value = index & ((1 << bits) - 1);
            int gun = value << (8 - bits) | value >> (2 * bits - 8);
            return switch (index >> bits) {
                case 0 -> entry(value);
                case 1 -> (held & 0xFFFF00) | gun;
                case 2 -> (held & 0x00FFFF) | gun << 16;
                default -> (held & 0xFF00FF) | gun << 8;
            };
        }
        if ((modes & DUALPF) != 0 && depth <= 6) {
            int odd = (index & 1) | (index >> 1 & 2) | (index >> 2 & 4);
            int even = (index >> 1 & 1) | (index >> 2 & 2) | (index >> 3 & 4);
            return entry(even != 0 && (odd == 0 || (modes & PFBA) != 0) ? 8 + even : odd);
        }
        if ((modes & EXTRA_HALFBRITE) != 0 && depth == 6 && index >= 32) {
            return widen(narrow(entry(index - 32)) >> 1 & 0x777);
        }
        return entry(index);
    }

    private int entry(int index) {
        return index < palette.length ? palette[index] : 0;
    }

    private int at(int x, int y) {
        return Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width);
    }

    private static int nearest(int colour, int[] colours, int first) {
        int best = first;
        int least = Integer.MAX_VALUE;
        for (int i = first; i < colours.length; i++) {
            int red = (colour >> 8 & 15) - (colours[i] >> 8 & 15);
            int green = (colour >> 4 & 15) - (colours[i] >> 4 & 15);
            int blue = (colour & 15) - (colours[i] & 15);
            int distance = red * red + green * green + blue * blue;
            if (distance < least) {
                least = distance;
                best = i;
            }
        }
        return best;
    }

    private static int widen(int colour) {
        return Frame.argb(colour) & 0xFFFFFF;
    }

    private static int narrow(int rgb) {
        return (rgb >> 12 & 0xF00) | (rgb >> 8 & 0xF0) | (rgb >> 4 & 0xF);
    }

    private static int bitsFor(int index) {
        return 32 - Integer.numberOfLeadingZeros(index | 1);
    }

    /** Refuses a size that no image can have, so that a reader can ask before it allocates. */
    public static void checkSize(int width, int height) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("a picture of " + width + " by " + height + " has no pixels");
        }
        if (width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_PIXELS) {
            throw new IllegalArgumentException("a picture of " + width + " by " + height + " is over the limit of "
                    + MAX_SIDE + " pixels a side and " + MAX_PIXELS + " in all");
        }
    }
}
