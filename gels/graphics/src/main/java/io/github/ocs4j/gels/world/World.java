package io.github.ocs4j.gels.world;

import static io.github.ocs4j.gels.internal.structure.Gels.bobOf;
import static io.github.ocs4j.gels.internal.structure.Links.links;
import static io.github.ocs4j.gels.internal.structure.Ports.hasMode;

import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GelSystem;
import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.SavedScreen;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.Engine;
import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.structure.GelList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A camera over a tile map, on a double-buffered lores screen. The hardware scrolls, and the blitter draws only the
 * edges that come into view. Bobs, VSprites, AnimObs and the border are all in the map's pixels.
 */
public final class World implements AutoCloseable {
    private final Screen screen;
    private final TileMap map;
    private final TileSet tiles;
    private final TileCollisions collisions;
    private final List<Window> windows;
    private VSprite[] moved = {};
    private int cameraX;
    private int cameraY;
    private boolean shown;

    private World(Screen screen, TileMap map, Layout layout) {
        this.screen = screen;
        this.map = map;
        tiles = new TileSet(screen, map);
        collisions = new TileCollisions(map, Engine.of(screen.gfx()).memory);
        windows = List.of(
                new Window(screen.rastPort().bitMap(), layout, tiles),
                new Window(screen.viewPort().rasInfo().bitMap, layout, tiles));
        map.windows.addAll(windows);
        GelsInfo info = screen.gels().gelsInfo();
        info.rightmost = map.width() - 1;
        info.bottommost = map.height() - 1;
        info.collisionViewPort = null;
        links(info).inWorld = true;
        links(info).clients.add(this);
    }

    /**
     * Opens a screen on a map, with the camera at its top left corner. The builder gives the size, depth, colours, HUD
     * and any second playfield, which is the program's to draw and scroll.
     */
    public static World open(Screen.Builder settings, TileMap map) {
        Layout layout = Layout.of(settings.width(), settings.height(), map);
        Screen screen = settings.doubleBuffered()
                .bitMapSize(layout.width(), layout.allocatedRows())
                .open();
        try {
            if (hasMode(screen.viewPort(), ViewPort.HIRES | ViewPort.LACE)) {
                throw new IllegalArgumentException("a world needs a lores screen that is not interlaced");
            }
            return new World(screen, map, layout);
        } catch (RuntimeException e) {
            screen.close();
            throw e;
        }
    }

    /**
     * Returns the screen, for its HUD, colours and missed frames. Step the world, not this; change the map to paint.
     */
    public Screen screen() {
        return screen;
    }

    /** Returns the GEL system. */
    public GelSystem gels() {
        return screen.gels();
    }

    /** Returns the map. */
    public TileMap map() {
        return map;
    }

    /** Returns the map's column at the view's left edge. */
    public int cameraX() {
        return cameraX;
    }

    /** Returns the map's row at the view's top edge. */
    public int cameraY() {
        return cameraY;
    }

    /** Puts the view's top left corner here, or as near as keeps the view within the map. */
    public void scrollTo(int x, int y) {
        cameraX = Math.max(0, Math.min(x, map.width() - screen.width()));
        cameraY = Math.max(0, Math.min(y, map.height() - screen.height()));
    }

    /** Scrolls as little as keeps a point so many pixels from the view's edges; half the view's size centres it. */
    public void follow(int x, int y, int marginX, int marginY) {
        scrollTo(
                Math.min(Math.max(cameraX, x + marginX - screen.width()), x - marginX),
                Math.min(Math.max(cameraY, y + marginY - screen.height()), y - marginY));
    }

    /** Sets the handler for GELs that hit a kind from 1 to 15, and touch a tile of that {@link TileMap#kind}. */
    public void onTile(int kind, @Nullable TileHandler handler) {
        collisions.handlers[Check.range("kind", kind, 1, 15)] = handler;
    }

    /** Animates the GELs, collides them with each other and with tiles, and calls {@link #show}. */
    public void step() {
        gels().update();
        collisions.run(gels().gelsInfo());
        show();
    }

    /** Draws the view and runs the chips to the end of a frame, which shows the step before. */
    public void show() {
        Engine.of(screen.gfx()).display.checkStamp();
        Window hidden = windows.get(windows.get(0).bitMap == screen.rastPort().bitMap ? 0 : 1);
        gels().erase();
        hidden.follow(cameraX, cameraY);
        if (!shown) {
            // Both are drawn in full now, while nothing is on show, so that the second step is on time.
            windows.forEach(window -> window.follow(cameraX, cameraY));
            shown = true;
        }
        screen.viewPort().rasInfo().rxOffset = cameraX - hidden.left;
        screen.viewPort().rasInfo().ryOffset = cameraY - hidden.top;
        GelList list = GelList.of(gels().gelsInfo());
        int count = list.collect();
        // DrawGList may unlink some, which must come back to the world's coordinates too.
        moved = moved.length < count ? new VSprite[2 * count] : moved;
        System.arraycopy(list.gels, 0, moved, 0, count);
        shift(count, hidden, -1);
        try {
            screen.show();
        } finally {
            shift(count, hidden, 1);
        }
    }

    /** Saves as {@link Screen#save} does, with the camera and the map. */
    public SavedScreen save(Object... others) {
        return screen.save(others);
    }

    /** Frees everything. */
    @Override
    public void close() {
        gels().close();
        if (map.windows.removeAll(windows)) {
            windows.forEach(Window::release);
            tiles.free();
        }
        screen.close();
    }

    /** The rules know Bobs by their bitmap and VSprites by their ViewPort. */
    private void shift(int count, Window window, int sign) {
        links(gels().gelsInfo()).shifted = sign < 0;
        for (int i = 0; i < count; i++) {
            VSprite gel = moved[i];
            Bob bob = bobOf(gel);
            int dx = sign * (bob == null ? cameraX : window.left);
            int dy = sign * (bob == null ? cameraY : window.top);
            gel.moveTo(gel.x + dx, gel.y + dy);
            gel.oldX += dx;
            gel.oldY += dy;
            if (bob != null && bob.dBuffer != null) {
                bob.dBuffer.bufX += dx;
                bob.dBuffer.bufY += dy;
            }
        }
    }
}
