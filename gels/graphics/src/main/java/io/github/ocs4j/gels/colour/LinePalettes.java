package io.github.ocs4j.gels.colour;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.UCopList;
import io.github.ocs4j.gels.ViewPort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A picture with a palette for each row, as PCHG and SHAM files have, and the Copper list that shows it. */
public final class LinePalettes {
    /** Where the standard window's last pixel has been shown. */
    private static final int LINE_END = 222;

    private static final int UNUSED = Integer.MAX_VALUE;

    private final IndexedImage picture;
    private final List<int[]> palettes = new ArrayList<>();

    /** Takes a picture, and a function that gives each row's palette as 0xRRGGBB. */
    public LinePalettes(IndexedImage picture, IntFunction<int[]> palette) {
        for (int y = 0; y < picture.height(); y++) {
            palettes.add(palette.apply(y).clone());
        }
        this.picture = picture.withPalette(palettes.get(0));
    }

    /** Returns the picture, in the palette of its first row. */
    public IndexedImage picture() {
        return picture;
    }

    /** Returns a row's colours as 0xRGB. */
    public int[] colours(int row) {
        return picture.withPalette(palettes.get(row)).colours();
    }

    /** Returns how it looks. */
    public TrueColour flatten() {
        int[] argb = new int[picture.width() * picture.height()];
        for (int y = 0; y < picture.height(); y++) {
            int[] row = picture.crop(0, y, picture.width(), 1)
                    .withPalette(palettes.get(y))
                    .toArgb();
            System.arraycopy(row, 0, argb, y * row.length, row.length);
        }
        return TrueColour.of(picture.width(), picture.height(), argb);
    }

    /**
     * Returns the list for a ViewPort in the first row's colours, with the picture at its top left corner. About 16
     * changes fit between two lines, so a register that the line above does not use is loaded during that line, and the
     * rest in the order in which they are needed. In interlace both fields get the colours of the even rows.
     */
    public UCopList copperList() {
        int step = (picture.modes() & ViewPort.LACE) != 0 ? 2 : 1;
        UCopList list = new UCopList();
        int[] loaded = Arrays.copyOf(colours(0), 32);
        int[] above = firstUses(0, step);
        for (int line = 1; line * step < picture.height() && line < 313; line++) {
            int[] wanted = Arrays.copyOf(colours(line * step), 32);
            int[] uses = firstUses(line * step, step);
            int[] changes = IntStream.range(0, 32)
                    .filter(i -> uses[i] != UNUSED && wanted[i] != loaded[i])
                    .boxed()
                    .sorted(Comparator.comparingInt(i -> uses[i]))
                    .mapToInt(i -> i)
                    .toArray();
            for (boolean early : new boolean[] {true, false}) {
                list.cwait(line - 1, early ? 0x40 : LINE_END);
                for (int i : changes) {
                    if ((above[i] == UNUSED) == early) {
                        list.cmove(Register.color(i), wanted[i]);
                        loaded[i] = wanted[i];
                    }
                }
            }
            above = uses;
        }
        return list.cend();
    }

    /** Returns the first column at which some rows need each register. The border always needs register 0. */
    private int[] firstUses(int top, int rows) {
        int[] uses = new int[32];
        Arrays.fill(uses, UNUSED);
        boolean ham = (picture.modes() & ViewPort.HAM) != 0 && picture.depth() > 4;
        for (int y = top; y < Math.min(top + rows, picture.height()); y++) {
            for (int x = 0; x < picture.width(); x++) {
                int index = picture.index(x, y);
                if (!ham || index < 16) {
                    uses[index & 31] = Math.min(uses[index & 31], x);
                }
            }
        }
        if ((picture.modes() & ViewPort.DUALPF) != 0) {
            Arrays.fill(uses, 0, 16, 0);
        }
        uses[0] = 0;
        return uses;
    }
}
