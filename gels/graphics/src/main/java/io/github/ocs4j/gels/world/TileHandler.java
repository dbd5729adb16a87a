package io.github.ocs4j.gels.world;

import io.github.ocs4j.gels.VSprite;

/** Told that a GEL touches a tile. It may move, add or remove GELs, and change the map. */
@FunctionalInterface
public interface TileHandler {
    /** Takes the GEL and the tile's cell. */
    void touch(VSprite gel, int column, int row);
}
