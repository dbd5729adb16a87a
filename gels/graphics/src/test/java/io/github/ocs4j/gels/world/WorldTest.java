package io.github.ocs4j.gels.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.gels.AnimOb;
import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GelSystem;
import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.GraphicsLibrary;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.SavedScreen;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.Shown;
import io.github.ocs4j.gels.VSprite;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldTest {
    private static final int[] COLOURS =
            IntStream.range(0, 16).map(pen -> 0x111 * pen).toArray();
    private static final IndexedImage BLOCK = IndexedImage.of(20, 12, new int[0], (x, y) -> x == y ? -1 : 7);

    private final Chipset chips = Chipset.builder().build();
    private final Random random = new Random(4);

    private Screen.Builder screen() {
        return Screen.builder(chips).depth(3).colours(COLOURS);
    }

    private List<IndexedImage> tiles(int width, int height) {
        return IntStream.range(0, 80)
                .mapToObj(tile -> IndexedImage.of(width, height, new int[0], (x, y) -> random.nextInt(7)))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"16, 16, 200, 9", "16, 16, 9000, 300", "8, 8, 90, 70", "24, 21, 50, 50", "16, 16, 3, 2"})
    void everyFrameIsTheMapUnderTheCameraWithItsGels(int width, int height, int columns, int rows) {
        List<IndexedImage> tiles = tiles(width, height);
        TileMap map = TileMap.of(tiles, columns, rows, (column, row) -> random.nextInt(80));
        World world = World.open(screen().size(200, 100).hudAbove(10, 1), map);
        Bob bob = world.gels().bob(BLOCK).add();
        VSprite sprite = world.gels().vSprite("1").colours(0xF00, 0, 0).add();
        int[] expected = null;
        for (int step = 0; step < 150; step++) {
            if (step % 40 == 39) {
                world.scrollTo(random.nextInt(map.width()), random.nextInt(map.height()));
            } else {
                int drift = step / 40 % 2 == 0 ? 10 : 30;
                world.scrollTo(
                        world.cameraX() + random.nextInt(41) - drift, world.cameraY() + random.nextInt(41) - drift);
            }
            int left = world.cameraX();
            int top = world.cameraY();
            map.set(
                    Math.min(columns - 1, (left + random.nextInt(220)) / width),
                    Math.min(rows - 1, (top + random.nextInt(120)) / height),
                    step % 80);
            bob.moveTo(left + random.nextInt(260) - 40, top + random.nextInt(140) - 20);
            sprite.moveTo(left + random.nextInt(200), top + random.nextInt(100));
            world.step();
            if (expected != null && world.screen().lateFrames() == 0) {
                assertThat(Arrays.mismatch(view(), expected))
                        .as("before step %d", step)
                        .isEqualTo(-1);
            }
            expected = IntStream.range(0, 200 * 100)
                    .map(at -> {
                        int x = left + at % 200;
                        int y = top + at / 200;
                        int u = x - bob.x();
                        int v = y - bob.y();
                        int tile = map.tileAt(x, y);
                        return x == sprite.x && y == sprite.y
                                ? 0xF00
                                : COLOURS[
                                        u >= 0 && u < 20 && v >= 0 && v < 12 && u != v
                                                ? 7
                                                : tile < 0 ? 0 : tiles.get(tile).index(x % width, y % height)];
                    })
                    .toArray();
        }
        assertThat(world.screen().missedFrames()).isLessThan(30);
        world.close();
        assertThat(world.screen().gfx().availMem(0))
                .isEqualTo(world.screen().gfx().availMem(GraphicsLibrary.MEMF_TOTAL));
    }

    private int[] view() {
        return IntStream.range(0, 200 * 100)
                .map(at -> Shown.pixel(chips.frame(), at % 200, 12 + at / 200))
                .toArray();
    }

    @Test
    void aFullScreenScrollsDiagonallyWithNoMissedFrame() {
        World world = World.open(
                screen().depth(4), TileMap.of(tiles(16, 16), 200, 200, (column, row) -> (column + row) % 80));
        world.step();
        world.step();
        long missed = world.screen().missedFrames();
        for (int step = 0; step < 100; step++) {
            world.scrollTo(8 * step, 8 * step);
            world.step();
        }
        assertThat(missed).isZero();
        assertThat(world.screen().missedFrames()).isZero();
    }

    @Test
    void animObsCollideAndMeetTheBorderFarBeyond512() {
        World world = World.open(screen(), TileMap.of(tiles(16, 16), 400, 20, (column, row) -> 0));
        GelSystem gels = world.gels();
        AnimOb ob = gels.animOb()
                .component(gels.sequence().frame(BLOCK, 0).hits(1, GelsInfo.BORDERHIT))
                .at(6300, 40)
                .velocity(10, 0)
                .add();
        gels.vSprite("1").at(6345, 41).is(1).add();
        List<String> events = new ArrayList<>();
        gels.onCollision(1, (hitter, target) -> events.add("hit at " + ob.x()));
        gels.onBorder((gel, sides) -> events.add(sides + " at " + ob.x()));
        IntStream.range(0, 9).forEach(step -> world.step());
        assertThat(events).containsExactly("hit at 6330.0", "hit at 6340.0", "8 at 6390.0");
    }

    @Test
    void aTileIsTouchedOnlyWhereBothHavePixels() {
        IndexedImage spike = IndexedImage.of(16, 16, new int[0], (x, y) -> y >= 12 ? 1 : -1);
        World world = World.open(
                screen(),
                TileMap.parse(List.of(spike.withMask((x, y) -> 0), spike), ".^", "...\n..^")
                        .kind(2, 1));
        Bob bob = world.gels().bob("1").hits(2).add();
        List<String> touches = new ArrayList<>();
        world.onTile(2, (gel, column, row) -> touches.add(gel.y + ": " + column + ", " + row));
        for (int y = 26; y < 34; y += 2) {
            bob.moveTo(47, y);
            world.step();
        }
        assertThat(touches).containsExactly("28: 2, 1", "30: 2, 1");
    }

    @Test
    void aBodyNeverEntersASolidTileAndStopsFlushWithIt() {
        TileMap map = TileMap.of(
                        tiles(16, 8),
                        30,
                        30,
                        (column, row) ->
                                (column + row > 6 && random.nextInt(9) == 0) || column % 29 == 0 || row % 29 == 0
                                        ? 1
                                        : 0)
                .solid(1);
        Body body = new Body(map, 11, 13);
        body.x = 30;
        body.y = 24;
        int met = 0;
        for (int step = 0; step < 3000; step++) {
            body.xVel = random.nextGaussian() * 20;
            body.yVel = random.nextGaussian() * 20;
            met |= body.move();
            for (int at = 0; at < 9; at++) {
                assertThat(map.isSolidAt(
                                body.x + (at % 3 - 1) * 5.499, body.y - 6.5 + Math.floorDiv(at - 3, 3) * 6.499))
                        .isFalse();
            }
            if (body.isOnGround()) {
                assertThat(Math.IEEEremainder(body.y, 8)).isCloseTo(0, within(1e-9));
                assertThat(body.yVel).isZero();
            }
        }
        assertThat(met).isEqualTo(15);
    }

    @Test
    void aCheckpointHoldsTheCameraAndTheMap() {
        World world = World.open(screen(), TileMap.of(tiles(16, 16), 90, 16, (column, row) -> column % 80));
        world.step();
        world.step();
        int[] before = view();
        SavedScreen saved = world.save();
        world.map().set(1, 1, 9);
        world.scrollTo(300, 0);
        world.step();
        saved.restore();
        for (int step = 0; step < 3; step++) {
            world.step();
            assertThat(Arrays.mismatch(view(), before)).isEqualTo(-1);
        }
        assertThat(world.map().get(1, 1)).isEqualTo(1);
        assertThatThrownBy(world.screen()::step).hasMessageContaining("step the world");
    }
}
