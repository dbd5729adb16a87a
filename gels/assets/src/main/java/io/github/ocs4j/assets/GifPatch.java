package io.github.ocs4j.assets;

import io.github.ocs4j.core.Frame;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.List;

/**
 * One image of a GIF: the rectangle in which the next picture differs from what is shown.
 *
 * @param x its left edge
 * @param y its top edge
 * @param image its pixels, transparent where nothing changes
 */
record GifPatch(int x, int y, BufferedImage image) {
    /** Returns the patch that brings {@code shown} up to {@code wanted}, both 0xRGB, and applies it to shown. */
    static GifPatch between(short[] shown, short[] wanted, int width) {
        int[] counts = new int[4096];
        int left = width;
        int right = 0;
        int top = -1;
        int bottom = 0;
        for (int row = 0; row < wanted.length; row += width) {
            if (!Arrays.equals(shown, row, row + width, wanted, row, row + width)) {
                bottom = row / width;
                top = top < 0 ? bottom : top;
                for (int x = 0; x < width; x++) {
                    if (shown[row + x] != wanted[row + x]) {
                        counts[wanted[row + x]]++;
                        left = Math.min(left, x);
                        right = Math.max(right, x);
                    }
                }
            }
        }
        left = Math.min(left, right);
        top = Math.max(top, 0);

        // The transparent index takes one of the 256, so a picture of exactly 256 colours must go without it.
        boolean opaque = used(counts) == 256 && used(histogram(wanted)) == 256;
        List<int[]> groups = used(counts) == 0 ? List.of() : MedianCut.groups(counts, opaque ? 256 : 255);
        int clear = opaque ? -1 : groups.size();
        int[] palette = new int[opaque ? 256 : 2 * Integer.highestOneBit(clear | 1)];
        byte[] indexOf = new byte[4096];
        short[] standIn = new short[4096];
        for (int i = 0; i < groups.size(); i++) {
            palette[i] = Frame.argb(groups.get(i)[0]);
            for (int colour : groups.get(i)) {
                indexOf[colour] = (byte) i;
                standIn[colour] = (short) groups.get(i)[0];
            }
        }
        BufferedImage image = new BufferedImage(
                right - left + 1,
                bottom - top + 1,
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(8, palette.length, palette, 0, false, clear, DataBuffer.TYPE_BYTE));
        byte[] out = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        int to = 0;
        for (int y = top; y <= bottom; y++) {
            for (int at = y * width + left; at <= y * width + right; at++) {
                boolean keep = !opaque && shown[at] == wanted[at];
                out[to++] = keep ? (byte) clear : indexOf[wanted[at]];
                // A stand-in still differs from what is wanted, so the next patch mends it.
                shown[at] = keep ? shown[at] : standIn[wanted[at]];
            }
        }
        return new GifPatch(left, top, image);
    }

    private static int[] histogram(short[] pixels) {
        int[] counts = new int[4096];
        for (short pixel : pixels) {
            counts[pixel]++;
        }
        return counts;
    }

    private static long used(int[] counts) {
        return Arrays.stream(counts).filter(count -> count > 0).count();
    }
}
