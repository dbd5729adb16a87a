package io.github.ocs4j.gels.world;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.internal.structure.BitMaps;

/** One of a screen's two bitmaps, as the part of the world round the view. */
final class Window {
    /** With more changes than this, drawing everything is no slower. */
    private static final int MOST_CHANGES = 256;

    final BitMap bitMap;

    /** The world's pixel at the bitmap's corner. */
    int left;

    int top;

    private final Layout layout;
    private final TileSet tiles;
    private final BitMap allocated = new BitMap();
    private final RastPort plane = new RastPort(new BitMap());

    /** The changed rectangles: left, top, right and bottom. */
    private final int[] changes = new int[4 * MOST_CHANGES];

    private int changed;
    private boolean drawn;

    /** The column of the world at the start of the planes. */
    private int origin;

    Window(BitMap bitMap, Layout layout, TileSet tiles) {
        this.bitMap = bitMap;
        this.layout = layout;
        this.tiles = tiles;
        BitMaps.copy(bitMap, allocated);
        BitMaps.copy(bitMap, plane.bitMap());
        plane.bitMap().rows = layout.planeRows();
    }

    void invalidate(int x, int y, int width, int height) {
        if (changed == changes.length) {
            drawn = false;
        } else if (x < left + layout.width() && x + width > left && y < top + layout.rows() && y + height > top) {
            changes[changed++] = x;
            changes[changed++] = y;
            changes[changed++] = x + width;
            changes[changed++] = y + height;
        }
    }

    /** Moves to a view, and draws what is new. The bitmap must hold no Bobs. */
    void follow(int viewX, int viewY) {
        int oldLeft = left;
        int oldTop = top;
        left = viewX / Layout.STEP * Layout.STEP;
        top = layout.isRing() ? viewY / Layout.STEP * Layout.STEP : 0;
        if (left < origin || left > origin + layout.slack()) {
            origin = Math.max(0, left - layout.slack() / 2 / Layout.STEP * Layout.STEP);
            drawn = false;
        }
        bitMap.rows = layout.rows();
        for (int i = 0; i < bitMap.depth; i++) {
            plane.bitMap().planes[i] = allocated.planes[i] + (left - origin) / 8;
            bitMap.planes[i] = plane.bitMap().planes[i] + top % layout.rows() * bitMap.bytesPerRow;
        }
        int right = left + layout.width();
        int bottom = top + layout.rows();
        if (!drawn || Math.abs(left - oldLeft) >= layout.width() || Math.abs(top - oldTop) >= layout.rows()) {
            draw(left, top, right, bottom);
        } else {
            draw(left < oldLeft ? left : oldLeft + layout.width(), top, left < oldLeft ? oldLeft : right, bottom);
            draw(left, top < oldTop ? top : oldTop + layout.rows(), right, top < oldTop ? oldTop : bottom);
            for (int i = 0; i < changed; i += 4) {
                draw(
                        Math.max(changes[i], left),
                        Math.max(changes[i + 1], top),
                        Math.min(changes[i + 2], right),
                        Math.min(changes[i + 3], bottom));
            }
        }
        changed = 0;
        drawn = true;
    }

    /** Makes the bitmap what the screen allocated, so that the screen can free it. */
    void release() {
        BitMaps.copy(allocated, bitMap);
    }

    private void draw(int fromX, int fromY, int toX, int toY) {
        // Each copy of the ring takes what falls within the plane.
        int first = fromY % layout.rows() - (layout.isRing() ? layout.rows() : 0);
        for (int row = first; row < layout.planeRows() && fromX < toX && fromY < toY; row += layout.rows()) {
            int above = Math.max(0, -row);
            tiles.draw(
                    fromX,
                    fromY + above,
                    toX,
                    Math.min(toY, fromY + layout.planeRows() - row),
                    plane,
                    fromX - left,
                    row + above);
        }
    }
}
