package io.github.ocs4j.gels.world;

import static io.github.ocs4j.gels.internal.structure.Gels.has;
import static io.github.ocs4j.gels.internal.structure.Gels.planeBytes;

import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tests GELs against the tiles that have a kind, pixel by pixel. */
final class TileCollisions {
    final @Nullable TileHandler[] handlers = new TileHandler[16];

    private final TileMap map;
    private final ChipMemory memory;

    /** The list as it was, since handlers may change it. */
    private final List<VSprite> gels = new ArrayList<>();

    TileCollisions(TileMap map, ChipMemory memory) {
        this.map = map;
        this.memory = memory;
    }

    void run(GelsInfo info) {
        int handled = 0;
        for (int kind = 1; kind < handlers.length; kind++) {
            handled |= handlers[kind] == null ? 0 : 1 << kind;
        }
        gels.clear();
        for (VSprite gel = info.gelHead(); gel != null; gel = gel.nextVSprite()) {
            if ((gel.hitMask & handled) != 0) {
                gels.add(gel);
            }
        }
        for (int i = 0; i < gels.size(); i++) {
            run(gels.get(i), handled);
        }
    }

    private void run(VSprite gel, int handled) {
        int left = Math.max(0, gel.x / map.tileWidth());
        int right = Math.min(map.columns() - 1, (gel.x + 16 * gel.width - 1) / map.tileWidth());
        int bottom = Math.min(map.rows() - 1, (gel.y + gel.height - 1) / map.tileHeight());
        for (int row = Math.max(0, gel.y / map.tileHeight()); row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                int kinds = map.traits(map.get(column, row)) & gel.hitMask & handled;
                TileHandler handler = handlers[Integer.numberOfTrailingZeros(kinds) & 15];
                boolean present = gel.isListed() && (gel.vsBob == null || !has(gel.vsBob, Bob.BOBSAWAY));
                if (handler != null && present && touches(gel, column, row)) {
                    handler.touch(gel, column, row);
                }
            }
        }
    }

    /** A tile with transparent pixels is its others; any other tile is its whole cell. */
    private boolean touches(VSprite gel, int column, int row) {
        memory.require(gel, "collMask", gel.collMask, planeBytes(gel));
        IndexedImage tile = map.tiles().get(map.get(column, row));
        int left = column * tile.width() - gel.x;
        int top = row * tile.height() - gel.y;
        for (int y = Math.max(0, top); y < Math.min(gel.height, top + tile.height()); y++) {
            for (int x = Math.max(0, left); x < Math.min(16 * gel.width, left + tile.width()); x++) {
                int word = memory.read(gel.collMask + 2 * (y * gel.width + x / 16));
                if ((word >> (~x & 15) & 1) != 0 && tile.isOpaque(x - left, y - top)) {
                    return true;
                }
            }
        }
        return false;
    }
}
