package io.github.ocs4j.gels.internal.drawing;

import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.TextFont;
import io.github.ocs4j.gels.internal.structure.Area;
import java.util.stream.IntStream;

/** Text: the CPU sets a line of glyphs in a template, and the blitter draws that. */
public final class Typesetter {
    private final Stencils stencils;
    private final Painter painter;
    private final Area area = new Area();

    public Typesetter(Stencils stencils, Painter painter) {
        this.stencils = stencils;
        this.painter = painter;
    }

    /** Returns how far a text moves the pen. */
    public static int length(RastPort rp, CharSequence text) {
        TextFont font = font(rp);
        return text.codePoints()
                .map(c -> font.kern(c) + font.space(c) + rp.txSpacing)
                .sum();
    }

    /** Returns the styles that can be added to the RastPort's font. */
    public static int softStyles(RastPort rp) {
        return (TextFont.UNDERLINED | TextFont.BOLD | TextFont.ITALIC) & ~font(rp).style();
    }

    /** Draws a text with its baseline at the pen, and moves the pen to its end. */
    public void text(RastPort rp, CharSequence text) {
        TextFont font = font(rp);
        int style = rp.algoStyle & softStyles(rp);
        int smear = (style & TextFont.BOLD) != 0 ? font.boldSmear() : 0;
        int top = rp.cpY - font.baseline();
        int end = rp.cpX + length(rp, text);
        int[] characters = text.codePoints().toArray();
        int[] starts = new int[characters.length];
        int left = Math.min(rp.cpX, end);
        int right = Math.max(rp.cpX, end);
        for (int i = 0, pen = rp.cpX; i < starts.length; i++) {
            starts[i] = pen + font.kern(characters[i]);
            pen = starts[i] + font.space(characters[i]) + rp.txSpacing;
            left = Math.min(left, starts[i] + slant(font, style, font.ySize() - 1));
            right = Math.max(right, starts[i] + font.width(characters[i]) + smear + slant(font, style, 0));
        }
        if (area.clip(rp, left, top, (long) right - left, font.ySize())) {
            Bits bits = new Bits(area);
            for (int i = 0; i < starts.length; i++) {
                for (int row = 0; row < font.ySize(); row++) {
                    int start = starts[i] + slant(font, style, row);
                    for (int x = 0; x < font.width(characters[i]); x++) {
                        if (font.isSet(characters[i], x, row)) {
                            bits.set(start + x, top + row);
                            bits.set(start + x + smear, top + row);
                        }
                    }
                }
            }
            if ((style & TextFont.UNDERLINED) != 0) {
                underline(bits, rp.cpX, end, Math.min(rp.cpY + 1, top + font.ySize() - 1));
            }
            stencils.template(bits, rp);
        }
        rp.cpX = end;
    }

    /** ClearEOL, or with {@code below} ClearScreen. */
    public void clear(RastPort rp, boolean below) {
        int top = rp.cpY - font(rp).baseline();
        int pen = (rp.drawMode & RastPort.JAM2) != 0 ? rp.bgPen : 0;
        painter.fill(rp, rp.cpX, top, Integer.MAX_VALUE, font(rp).ySize(), pen, false);
        if (below) {
            painter.fill(rp, 0, top + font(rp).ySize(), Integer.MAX_VALUE, Integer.MAX_VALUE, pen, false);
        }
    }

    /** The line stops a pixel short of each descender. */
    private static void underline(Bits bits, int from, int to, int y) {
        IntStream.range(Math.max(from, bits.left), Math.min(to, bits.left + bits.width))
                .filter(x -> !bits.get(x - 1, y) && !bits.get(x + 1, y))
                .boxed()
                .toList()
                .forEach(x -> bits.set(x, y));
    }

    private static int slant(TextFont font, int style, int row) {
        return (style & TextFont.ITALIC) != 0 ? Math.floorDiv(font.baseline() - row, 2) : 0;
    }

    private static TextFont font(RastPort rp) {
        return rp.font != null ? rp.font : TextFont.standard();
    }
}
