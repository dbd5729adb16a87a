package io.github.ocs4j.gels.world;

import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.internal.chip.Check;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** A grid of tile numbers, the pictures that they stand for, and what each tile is to the things that touch it. */
public final class TileMap {
    /** The most pixels across or down. */
    public static final int MAX_SIDE = 1 << 24;

    /** The most cells in a map. */
    public static final int MAX_CELLS = 1 << 26;

    private static final int SOLID = 1;

    private final List<IndexedImage> tiles;
    private final int columns;
    private final int rows;
    private final char[] cells;

    /** For each tile: {@link #SOLID}, and a bit for each of its kinds. */
    private final int[] traits;

    /** The windows that show this. */
    final List<Window> windows = new ArrayList<>();

    private TileMap(List<IndexedImage> tiles, int columns, int rows) {
        this.tiles = List.copyOf(tiles);
        Check.range("the number of tiles", tiles.size(), 1, 1 << 16);
        for (IndexedImage tile : tiles) {
            if (tile.width() != tileWidth() || tile.height() != tileHeight()) {
                throw new IllegalArgumentException(
                        "tiles must be of one size, but the " + tile + " differs from the first");
            }
        }
        this.columns = Check.range("columns", columns, 1, MAX_SIDE / tileWidth());
        this.rows = Check.range("rows", rows, 1, Math.min(MAX_SIDE / tileHeight(), MAX_CELLS / columns));
        cells = new char[columns * rows];
        traits = new int[tiles.size()];
    }

    /** Makes a map from pictures of one size, such as a sliced sheet, and a function of column and row. */
    public static TileMap of(List<IndexedImage> tiles, int columns, int rows, IntBinaryOperator tile) {
        TileMap map = new TileMap(tiles, columns, rows);
        for (int at = 0; at < map.cells.length; at++) {
            map.set(at % columns, at / columns, tile.applyAsInt(at % columns, at / columns));
        }
        return map;
    }

    /**
     * Makes a map from text, a line a row. A character's place in the legend is its tile; short lines end in tile 0.
     */
    public static TileMap parse(List<IndexedImage> tiles, String legend, String text) {
        List<String> lines = text.lines().toList();
        return of(tiles, lines.stream().mapToInt(String::length).max().orElse(0), lines.size(), (column, row) -> {
            String line = lines.get(row);
            int tile = column < line.length() ? legend.indexOf(line.charAt(column)) : 0;
            if (tile < 0) {
                throw new IllegalArgumentException(
                        "'" + line.charAt(column) + "' in row " + row + " is not in the legend");
            }
            return tile;
        });
    }

    /** Makes some tiles stop a {@link Body}. */
    public TileMap solid(int... numbers) {
        return mark(SOLID, numbers);
    }

    /** Gives some tiles a collision kind from 1 to 15, for {@link World#onTile}. */
    public TileMap kind(int kind, int... numbers) {
        return mark(1 << Check.range("kind", kind, 1, 15), numbers);
    }

    /** Returns the cells across. */
    public int columns() {
        return columns;
    }

    /** Returns the cells down. */
    public int rows() {
        return rows;
    }

    /** Returns a cell's width in pixels. */
    public int tileWidth() {
        return tiles.get(0).width();
    }

    /** Returns a cell's height in pixels. */
    public int tileHeight() {
        return tiles.get(0).height();
    }

    /** Returns the width in pixels. */
    public int width() {
        return columns * tileWidth();
    }

    /** Returns the height in pixels. */
    public int height() {
        return rows * tileHeight();
    }

    /** Returns a cell's tile, or -1 outside the map. */
    public int get(int column, int row) {
        return column < 0 || column >= columns || row < 0 || row >= rows ? -1 : cells[row * columns + column];
    }

    /** Changes a cell. A world shows that from its next step. */
    public void set(int column, int row, int tile) {
        Check.range("tile", tile, 0, tiles.size() - 1);
        cells[Check.range("row", row, 0, rows - 1) * columns + Check.range("column", column, 0, columns - 1)] =
                (char) tile;
        for (int i = 0; i < windows.size(); i++) {
            windows.get(i).invalidate(column * tileWidth(), row * tileHeight(), tileWidth(), tileHeight());
        }
    }

    /** Returns the tile at a pixel, or -1 outside the map. */
    public int tileAt(double x, double y) {
        return get((int) Math.floor(x / tileWidth()), (int) Math.floor(y / tileHeight()));
    }

    /** Returns whether a pixel lies in a solid tile. Nothing outside the map is solid. */
    public boolean isSolidAt(double x, double y) {
        return (traits(tileAt(x, y)) & SOLID) != 0;
    }

    boolean isSolid(int column, int row) {
        return (traits(get(column, row)) & SOLID) != 0;
    }

    int traits(int tile) {
        return tile < 0 ? 0 : traits[tile];
    }

    List<IndexedImage> tiles() {
        return tiles;
    }

    private TileMap mark(int trait, int... numbers) {
        for (int tile : numbers) {
            traits[Check.range("tile", tile, 0, traits.length - 1)] |= trait;
        }
        return this;
    }
}
