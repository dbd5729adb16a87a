package io.github.ocs4j.regression.profile;

import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.regression.Picture;
import java.util.Arrays;

/** Draws a frame's slots beside its picture. It has its own letters, since a CI machine often has no fonts. */
final class SlotChart {
    private static final int MARGIN = 12;
    private static final int RULER = 40;
    private static final int SLOT_WIDTH = 3;
    private static final int MAP_WIDTH = 228 * SLOT_WIDTH;
    private static final int LEGEND_COLUMNS = 7;
    private static final int INK = 0xDDD;

    /** In the order of {@link SlotOwner}. */
    private static final int[] COLOURS = {
        0x000, 0x777, 0xFFF, 0xF33, 0xF6F, 0x14C, 0x26D, 0x38E, 0x4AF, 0x7CF, 0xAEF, 0xFE0, 0x2C4, 0xF80
    };

    private static final String LETTERS = "0123456789ABCDEFGHIKLNOPRSTU$";
    /** Three by five pixels, an octal digit a row. */
    private static final int[] GLYPHS = {
        075557, 026227, 071747, 071717, 055711, 074717, 074757, 071122, 075757, 075717, 025755, 065656, 034443, 065556,
        074647, 074644, 034553, 055755, 072227, 055655, 044447, 065555, 025552, 065644, 065655, 034216, 072222, 055557,
        036236
    };

    private final int width;
    private final int[] argb;

    private SlotChart(int width, int height) {
        this.width = width;
        argb = new int[width * height];
        Arrays.fill(argb, Frame.argb(0x222));
    }

    static Picture draw(FrameProfile profile, VideoStandard video, Picture picture) {
        if (picture.width() != video.dump().width()) {
            throw new IllegalArgumentException("the picture, of " + picture + ", is not a dump");
        }
        int top = MARGIN + 16;
        int mapLeft = MARGIN + picture.width() + MARGIN + RULER;
        int legendTop = top + 2 * Math.max(profile.lines(), video.longFrameLines()) + MARGIN;
        SlotChart chart = new SlotChart(mapLeft + MAP_WIDTH + MARGIN, legendTop + 48);
        chart.picture(
                picture, top + 2 * video.firstVisibleLine(), 2 * video.dump().height());
        chart.map(profile, mapLeft, top);
        chart.legend(profile, legendTop);
        return Picture.ofArgb(chart.width, legendTop + 48, chart.argb);
    }

    private void picture(Picture picture, int top, int rows) {
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < picture.width(); x++) {
                fill(MARGIN + x, top + y, 1, 1, picture.pixel(x, y * picture.height() / rows));
            }
        }
    }

    private void map(FrameProfile profile, int left, int top) {
        for (int slot = 0; slot < 0xE0; slot += 0x20) {
            text(left + slot * SLOT_WIDTH, MARGIN, String.format("$%02X", slot));
        }
        for (int line = 0; line < profile.lines(); line++) {
            if (line % 0x20 == 0) {
                text(left - RULER, top + 2 * line, String.format("$%03X", line));
            }
            for (int slot = 0; slot < Math.min(228, profile.slots(line)); slot++) {
                int colour = COLOURS[profile.slot(line, slot).owner().ordinal()];
                fill(left + slot * SLOT_WIDTH, top + 2 * line, SLOT_WIDTH, 2, colour);
            }
        }
    }

    private void legend(FrameProfile profile, int top) {
        for (int i = 0; i < COLOURS.length; i++) {
            SlotOwner owner = SlotOwner.values()[i];
            int x = MARGIN + i % LEGEND_COLUMNS * (width / LEGEND_COLUMNS);
            int y = top + i / LEGEND_COLUMNS * 20;
            fill(x, y, 16, 14, 0x555);
            fill(x + 1, y + 1, 14, 12, COLOURS[owner.ordinal()]);
            text(x + 24, y + 2, owner + " " + profile.total(owner));
        }
    }

    private void text(int left, int top, String text) {
        for (int i = 0; i < text.length(); i++) {
            int letter = LETTERS.indexOf(text.charAt(i));
            for (int bit = 0; letter >= 0 && bit < 15; bit++) {
                if ((GLYPHS[letter] >> (14 - bit) & 1) != 0) {
                    fill(left + 8 * i + 2 * (bit % 3), top + 2 * (bit / 3), 2, 2, INK);
                }
            }
        }
    }

    private void fill(int left, int top, int columns, int rows, int colour) {
        for (int y = top; y < top + rows; y++) {
            Arrays.fill(argb, y * width + left, y * width + left + columns, Frame.argb(colour));
        }
    }
}
