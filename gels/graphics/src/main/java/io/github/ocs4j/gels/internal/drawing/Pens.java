package io.github.ocs4j.gels.internal.drawing;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.RasInfo;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.display.Colours;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The colours that a playfield's or a sprite's values show at one moment, for remapping pictures to. */
public final class Pens {
    private final int[] colours;
    private final int first;

    private Pens(int[] colours, int first) {
        this.colours = colours;
        this.first = first;
    }

    /** Returns the pens of a bitmap in a ViewPort. In HAM they are the sixteen that do not depend on a neighbour. */
    public static Pens of(ViewPort vp, BitMap bitMap) {
        int[] registers = registers(vp);
        if ((vp.modes & ViewPort.DUALPF) != 0) {
            RasInfo second = vp.rasInfo().next;
            int base = second != null && second.bitMap == bitMap ? 8 : 0;
            return new Pens(Arrays.copyOfRange(registers, base, base + (1 << Math.min(bitMap.depth, 3))), 1);
        }
        int[] colours = new int[1 << Math.min(bitMap.depth, (vp.modes & ViewPort.HAM) != 0 ? 4 : 6)];
        Arrays.setAll(colours, pen -> pen < 32 ? registers[pen] : registers[pen - 32] >> 1 & 0x777);
        return new Pens(colours, 0);
    }

    /** Returns the three colours of a sprite channel. */
    public static int[] spriteColours(ViewPort vp, int channel) {
        return Arrays.copyOfRange(registers(vp), 17 + 2 * (channel & 6), 20 + 2 * (channel & 6));
    }

    /** Returns the pens of a sprite whose values from 1 on have these colours. */
    public static Pens ofSprite(int[] colours) {
        int[] pens = new int[colours.length + 1];
        System.arraycopy(colours, 0, pens, 1, colours.length);
        return new Pens(pens, 1);
    }

    /** Returns a picture in the nearest pens. One with no palette is in pens already. */
    public IndexedImage remap(IndexedImage image) {
        return image.palette().length == 0 ? image : image.remap(colours, first);
    }

    /** Renumbers a picture's colours from 1 if it has few enough, and only their indices keep it off a sprite. */
    public static IndexedImage renumberForSprite(IndexedImage image, int highest) {
        int width = image.width();
        int[] used = IntStream.range(0, width * image.height())
                .filter(at -> image.isOpaque(at % width, at / width))
                .map(at -> image.index(at % width, at / width))
                .filter(index -> index > 0 || image.hasTransparency())
                .distinct()
                .sorted()
                .toArray();
        boolean fits = Arrays.stream(used).allMatch(index -> index >= 1 && index <= highest);
        if (fits || used.length > highest || image.palette().length == 0) {
            return image;
        }
        int[] all = Arrays.copyOf(image.colours(), 256);
        int[] colours = new int[used.length + 1];
        Arrays.setAll(colours, value -> value == 0 ? 0 : all[used[value - 1]]);
        return IndexedImage.of(
                        width,
                        image.height(),
                        colours,
                        (x, y) -> image.isOpaque(x, y)
                                ? Math.max(0, Arrays.binarySearch(used, image.index(x, y)) + 1)
                                : -1)
                .withHotSpot(image.hotX(), image.hotY());
    }

    /** Returns a picture's planes and then its mask, in as many planes as a bitmap has. */
    public static int[] planesAndMask(IndexedImage image, int depth) {
        int size = image.wordWidth() * image.height();
        int[] words = Arrays.copyOf(image.planeWords(), size * (depth + 1));
        System.arraycopy(image.maskWords(), 0, words, size * depth, size);
        return words;
    }

    private static int[] registers(ViewPort vp) {
        return IntStream.range(0, 32).map(i -> Math.max(0, Colours.of(vp, i))).toArray();
    }
}
