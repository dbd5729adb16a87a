package io.github.ocs4j.gels.world;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.GraphicsLibrary;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.internal.drawing.Pens;
import java.util.ArrayList;
import java.util.List;

/** A map's tiles in chip RAM, in the ViewPort's colours, and the blits that draw parts of the map from them. */
final class TileSet {
    private final GraphicsLibrary gfx;
    private final TileMap map;
    private final List<BitMap> strips = new ArrayList<>();

    /** The tiles in one bitmap, each below the last. */
    private final int perStrip;

    TileSet(Screen screen, TileMap map) {
        gfx = screen.gfx();
        this.map = map;
        perStrip = Math.max(1, 1024 / map.tileHeight());
        Pens pens = Pens.of(screen.viewPort(), screen.rastPort().bitMap());
        int count = map.tiles().size();
        try {
            for (int tile = 0; tile < count; tile++) {
                if (tile % perStrip == 0) {
                    int rows = Math.min(perStrip, count - tile) * map.tileHeight();
                    strips.add(gfx.allocBitMap(
                            map.tileWidth(), rows, screen.rastPort().bitMap().depth));
                }
                RastPort strip = new RastPort(strips.get(tile / perStrip));
                gfx.drawImage(strip, pens.remap(map.tiles().get(tile)), 0, tile % perStrip * map.tileHeight());
            }
        } catch (RuntimeException e) {
            free();
            throw e;
        }
    }

    /** Draws a rectangle of the map, whose corner goes to {@code toX}, {@code toY}. Beyond the map is pen 0. */
    void draw(int left, int top, int right, int bottom, RastPort rp, int toX, int toY) {
        int width = map.tileWidth();
        int height = map.tileHeight();
        for (int y = top; y < bottom; y += height - y % height) {
            for (int x = left; x < right; x += width - x % width) {
                int tile = map.get(x / width, y / height);
                int across = Math.min(width - x % width, right - x);
                int down = Math.min(height - y % height, bottom - y);
                int row = Math.max(tile, 0) % perStrip * height + y % height;
                BitMap strip = strips.get(Math.max(tile, 0) / perStrip);
                gfx.bltBitMapRastPort(
                        strip, x % width, row, rp, toX + x - left, toY + y - top, across, down, tile < 0 ? 0 : 0xC0);
            }
        }
    }

    void free() {
        strips.forEach(gfx::freeBitMap);
    }
}
