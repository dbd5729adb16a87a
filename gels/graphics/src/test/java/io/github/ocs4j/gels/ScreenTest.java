package io.github.ocs4j.gels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.VideoStandard;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScreenTest {
    private static final IndexedImage SQUARE = IndexedImage.of(32, 32, new int[0], (x, y) -> 2);

    private final Chipset chips = Chipset.builder().build();
    private final GraphicsLibrary gfx = new GraphicsLibrary(chips);

    private Screen open(boolean doubleBuffered) {
        Screen.Builder builder = Screen.builder(gfx).colours(Rig.palette());
        Screen screen = (doubleBuffered ? builder.doubleBuffered() : builder).open();
        screen.paint(rp -> gfx.setRast(rp, 1));
        return screen;
    }

    private int shown(int x, int y) {
        return chips.frame().pixel(Rig.LEFT + 2 * x, Rig.TOP + y);
    }

    private String differenceFromBackground() {
        return Rig.difference(320, 256, this::shown, (x, y) -> Rig.colour(1));
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "9, 2"})
    void singleBufferedStepShowsItselfWholeAndTakesTwoFramesOnlyIfOvertaken(int count, int frames) {
        Screen screen = open(false);
        List<Bob> bobs = IntStream.range(0, count)
                .mapToObj(i -> screen.gels().bob(SQUARE).at(32 * i, 0).add())
                .toList();
        VSprite sprite = screen.gels().vSprite("1").colours(0xFFF, 0, 0).add();
        for (int step = 0; step < 4; step++) {
            int top = step;
            long before = chips.frameCount();
            bobs.forEach(bob -> bob.moveTo(bob.x(), top));
            sprite.moveTo(step, 100);
            screen.step();
            IntBinaryOperator expected = (x, y) ->
                    x == top && y == 100 ? 0xFFF : Rig.colour(x < 32 * count && y >= top && y < top + 32 ? 2 : 1);
            assertThat(Rig.difference(320, 256, this::shown, expected)).isEmpty();
            assertThat(step == 0 ? frames : chips.frameCount() - before).isEqualTo(frames);
        }
    }

    @Test
    void doubleBufferedStepTakesOneFrameAndShowsTheStepBefore() {
        Screen screen = open(true);
        Bob bob = screen.gels().bob("2").add();
        VSprite sprite =
                screen.gels().vSprite("1").colours(0xFFF, 0, 0).at(0, 1).add();
        screen.step();
        assertThat(shown(0, 0)).isEqualTo(Rig.colour(2));
        for (int step = 1; step < 5; step++) {
            int last = step - 1;
            long before = chips.frameCount();
            bob.moveTo(step, 0);
            sprite.moveTo(step, 1);
            screen.step();
            assertThat(Rig.difference(
                            8, 2, this::shown, (x, y) -> x != last ? Rig.colour(1) : y == 0 ? Rig.colour(2) : 0xFFF))
                    .isEmpty();
            assertThat(chips.frameCount()).isEqualTo(before + 1);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void closingAGelErasesUnlinksAndFreesIt(boolean doubleBuffered) {
        Screen screen = open(doubleBuffered);
        GelSystem gels = screen.gels();
        screen.step();
        int free = gfx.availMem(0);
        List<GelPart> parts = List.of(
                gels.bob(SQUARE).at(5, 5).add(),
                gels.bob(SQUARE).build(),
                gels.vSprite("123").at(50, 50).add(),
                gels.sequence().frame(SQUARE, 1).build(),
                gels.animOb()
                        .component(gels.sequence().frame(SQUARE, 1).frame(SQUARE, 1, 3, 3))
                        .component(gels.sequence().frame(SQUARE, 0).at(9, 9))
                        .velocity(1, 1)
                        .add());
        IntStream.range(0, 3).forEach(i -> screen.step());
        assertThat(differenceFromBackground()).isNotEmpty();
        parts.forEach(GelPart::close);
        parts.forEach(GelPart::close);
        assertThat(gels.gelsInfo().gels()).isEmpty();
        assertThat(gels.animKey().first()).isNull();
        assertThat(gfx.availMem(0)).isEqualTo(free);
        screen.step();
        for (int i = 0; i < 2; i++) {
            screen.step();
            assertThat(differenceFromBackground()).isEmpty();
        }
    }

    @Test
    void closingTheScreenFreesEverything() {
        Screen screen = open(true);
        screen.gels().bob(screen.gels().image(SQUARE)).add();
        screen.gels().gelsInfo().sprRsrvd = 0;
        screen.gels().vSprite(screen.gels().spriteImage(1, 2)).mustDraw().add();
        screen.step();
        screen.close();
        screen.close();
        assertThat(gfx.availMem(0)).isEqualTo(gfx.availMem(GraphicsLibrary.MEMF_TOTAL));
        assertThat(chips.runFrame().pixel(Rig.LEFT, Rig.TOP)).isZero();
        assertThatThrownBy(screen::step).hasMessageContaining("closed");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void bobGrowsAndShrinksWithoutHarmToTheBackground(boolean doubleBuffered) {
        Screen screen = open(doubleBuffered);
        int[][] background = Rig.noise(gfx, screen.rastPort().bitMap, new Random(1));
        screen.paint(rp -> Rig.noise(gfx, rp.bitMap, new Random(1)));
        Bob bob = screen.gels().bob("2").add();
        for (int size : new int[] {1, 9, 20, 21, 3, 40, 50, 2}) {
            screen.gels()
                    .setImage(bob, screen.gels().image(IndexedImage.of(size, size, new int[0], (x, y) -> size % 16)));
            bob.moveTo(size, size);
            screen.step();
            chips.runFrame();
            IntBinaryOperator expected =
                    (x, y) -> Rig.colour(x / size == 1 && y / size == 1 ? size % 16 : background[y][x]);
            assertThat(Rig.difference(320, 256, this::shown, expected)).isEmpty();
        }
    }

    @Test
    void backgroundPaintedUnderABobStaysWhenItMovesOn() {
        Screen screen = open(true);
        Bob bob = screen.gels().bob(SQUARE).add();
        screen.step();
        screen.step();
        screen.paint(IndexedImage.parse(new int[0], "7"), 4, 4);
        bob.moveTo(100, 100);
        screen.step();
        for (int i = 0; i < 2; i++) {
            screen.step();
            assertThat(List.of(shown(4, 4), shown(5, 4))).containsExactly(Rig.colour(7), Rig.colour(1));
        }
    }

    @Test
    void paintingInEveryFrameNeverHidesADoubleBufferedBob() {
        Screen screen = open(true);
        screen.gels().bob("2").at(3, 0).add();
        screen.step();
        for (int frame = 0; frame < 8; frame++) {
            int painted = frame;
            screen.paint(IndexedImage.parse(new int[0], "7"), frame, 0);
            screen.step();
            assertThat(Rig.difference(9, 1, this::shown, (x, y) -> Rig.colour(x == 3 ? 2 : x < painted ? 7 : 1)))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void closingABobLeavesThoseOnTopOfItOnShow(boolean doubleBuffered) {
        Screen screen = open(doubleBuffered);
        Bob under = screen.gels().bob("222").at(0, 50).add();
        Bob over = screen.gels().bob("333").at(1, 50).add();
        screen.step();
        screen.step();
        over.moveTo(100, 100);
        under.close();
        chips.runFrame();
        assertThat(Rig.difference(6, 1, (x, y) -> shown(x, 50), (x, y) -> Rig.colour(x > 0 && x < 4 ? 3 : 1)))
                .isEmpty();
        for (int i = 0; i < 2; i++) {
            screen.step();
            chips.runFrame();
            assertThat(Rig.difference(6, 1, (x, y) -> shown(x, 50), (x, y) -> Rig.colour(1)))
                    .isEmpty();
        }
    }

    @Test
    void picturesGiveTheirMasksColoursAndHotSpots() {
        Screen screen = open(false);
        GelSystem gels = screen.gels();
        gels.bob("0.3").at(10, 0).add();
        IndexedImage picture = IndexedImage.parse(new int[] {0, 0xF00, 0x0F0, 0x00F}, "123");
        VSprite one = gels.vSprite(picture).at(10, 1).add();
        VSprite other = gels.vSprite(picture).at(40, 1).add();
        gels.animOb()
                .component(gels.sequence().frame(picture.withHotSpot(2, 0), 0))
                .at(12, 2)
                .add();
        screen.step();
        assertThat(IntStream.range(0, 9).map(at -> shown(10 + at % 3, at / 3)))
                .containsExactly(
                        Rig.colour(0),
                        Rig.colour(1),
                        Rig.colour(3),
                        0xF00,
                        0x0F0,
                        0x00F,
                        Rig.colour(1),
                        Rig.colour(2),
                        Rig.colour(3));
        assertThat(one.sprColors).isSameAs(other.sprColors);
    }

    @Test
    void handlerReachesTypedUserDataFromAnyFrameWhicheverGelIsUppermost() {
        record Ship(String captain) {}
        Screen screen = open(false);
        GelSystem gels = screen.gels();
        gels.animOb()
                .component(gels.sequence().frame(SQUARE, 1).frame(SQUARE, 1).is(3))
                .at(50, 50)
                .userData(new Ship("Ada"))
                .add();
        Bob shot = gels.bob(SQUARE).hits(3).userData(7).add();
        List<String> calls = new ArrayList<>();
        gels.onCollision(
                3,
                (a, b) -> calls.add(
                        a.userData(Integer.class) + b.userData(Ship.class).captain()));
        for (int y : new int[] {40, 60, 90}) {
            shot.moveTo(50, y);
            screen.step();
        }
        assertThat(calls).containsExactly("7Ada", "7Ada");
        assertThat(shot.hasUserData(Ship.class)).isFalse();
        assertThatThrownBy(() -> shot.userData(Ship.class)).hasMessageContaining("no user data of type");
    }

    @Test
    void builderThatRunsOutOfChipRamNamesTheGelAndKeepsNothing() {
        GelSystem gels = open(true).gels();
        gfx.allocMem(gfx.availMem(GraphicsLibrary.MEMF_LARGEST) - 2000, 0);
        int free = gfx.availMem(0);
        SequenceBuilder frames = gels.sequence().name("dragon").frame(SQUARE, 1).frame(SQUARE, 1);
        assertThatThrownBy(() -> gels.animOb().component(frames).add())
                .hasMessageContainingAll("no chip RAM left", "dragon");
        assertThat(gfx.availMem(0)).isEqualTo(free);
        gfx.allocMem(1900, 0);
        assertThatThrownBy(() -> gels.bob(SQUARE).name("troll").add())
                .hasMessageContainingAll("no chip RAM left", "troll");
    }

    @Test
    void unsuitablePicturesAreRefused() {
        GelSystem gels = open(false).gels();
        assertThatThrownBy(() -> gels.bob("z").add()).hasMessageContaining("remap");
        assertThatThrownBy(() -> gels.vSprite(SQUARE).add()).hasMessageContaining("width must be from 1 to 16");
        assertThatThrownBy(() -> gels.vSprite(gels.image(SQUARE)).add())
                .hasMessageContaining("cannot be shown by a VSprite");
        assertThatThrownBy(() -> gels.image(2, 2, 1, 2, 3)).hasMessageContaining("whole planes");
    }

    @Test
    void sizeSelectsHiresAndInterlace() {
        Screen screen = Screen.open(chips, 640, 512, 2, Rig.palette());
        screen.gels().bob("1\n2").at(639, 510).add();
        Set<Integer> colours = new HashSet<>();
        for (int i = 0; i < 2; i++) {
            screen.step();
            assertThat(chips.frame().pixel(Rig.LEFT + 639, Rig.TOP + 255))
                    .isEqualTo(Rig.colour(chips.frame().isLong() ? 1 : 2));
            colours.add(chips.frame().pixel(Rig.LEFT + 639, Rig.TOP + 255));
        }
        assertThat(colours).hasSize(2);
    }

    @Test
    void secondPlayfieldScrollsBehindTheBobs() {
        Screen screen = Screen.builder(gfx)
                .depth(3)
                .secondPlayfield(2)
                .bitMapSize(400, 256)
                .colours(Rig.palette())
                .open();
        gfx.rectFill(screen.secondPlayfield(), 30, 0, 31, 0);
        screen.gels().bob("5").at(6, 0).add();
        screen.viewPort().rasInfo.next.rxOffset = 25;
        screen.step();
        assertThat(IntStream.range(4, 8).map(x -> shown(x, 0)))
                .containsExactly(Rig.colour(0), Rig.colour(11), Rig.colour(5), Rig.colour(0));
    }

    @ParameterizedTest
    @EnumSource(VideoStandard.class)
    void overscanFillsTheDump(VideoStandard video) {
        Chipset own = Chipset.builder().video(video).build();
        Screen screen = Screen.builder(own).overscan().colours(Rig.palette()).open();
        int[][] pens = Rig.noise(screen.gfx(), screen.rastPort().bitMap, new Random(1));
        screen.step();
        Crop dump = video.dump();
        assertThat(Rig.difference(
                        dump.width(),
                        dump.height(),
                        (x, y) -> own.frame().pixel(dump.x() + x, dump.y() + y),
                        (x, y) -> Rig.colour(pens[y][x / 2])))
                .isEmpty();
    }

    @Test
    void hiresAndInterlaceDoubleASizeThatIsNotSet() {
        Screen standard =
                Screen.builder(Chipset.builder().build()).modes(ViewPort.HIRES).open();
        assertThat(List.of(standard.width(), standard.height())).containsExactly(640, 256);
        Chipset own = Chipset.builder().build();
        Screen full = Screen.builder(own)
                .overscan()
                .modes(ViewPort.HIRES | ViewPort.LACE)
                .depth(1)
                .colours(0, 0xFFF)
                .open();
        full.paint(rp -> full.gfx().setRast(rp, 1));
        full.step();
        assertThat(List.of(full.width(), full.height())).containsExactly(716, 570);
        Crop dump = own.video().dump();
        assertThat(List.of(own.frame().pixel(dump.x(), dump.y()), own.frame().pixel(dump.x() + 700, dump.y() + 284)))
                .containsOnly(0xFFF);
    }

    @Test
    void vSpriteTakesAnyThreeColoursOfAPicture() {
        Chipset own = Chipset.builder().build();
        Screen plain = Screen.open(own, 320, 256, 1, 0x111);
        plain.gels().vSprite(IndexedImage.parse(Rig.palette(), "hij0")).add();
        plain.gels()
                .vSprite(IndexedImage.parse(Rig.palette(), "0123").withTransparentIndex(3))
                .at(4, 0)
                .add();
        plain.step();
        assertThat(Shown.pixels(own.frame(), 8, 1))
                .containsExactly(
                        Rig.colour(17),
                        Rig.colour(18),
                        Rig.colour(19),
                        0x111,
                        Rig.colour(0),
                        Rig.colour(1),
                        Rig.colour(2),
                        0x111);
    }

    @Test
    void vSpriteCollidesByTheScrollOfItsOwnListsPlayfield() {
        Screen dual = Screen.builder(Chipset.builder().build())
                .depth(2)
                .secondPlayfield(2)
                .bitMapSize(400, 256)
                .open();
        GelSystem back = new GelSystem(dual.gfx(), dual.secondPlayfield(), dual.viewPort());
        dual.viewPort().rasInfo.next.rxOffset = 40;
        Bob target = back.bob("1").at(50, 5).is(1).add();
        back.vSprite("1").at(10, 5).hits(1).add();
        back.onCollision(1, (hitter, hit) -> hit.close());
        back.update();
        assertThat(target.isClosed()).isTrue();
    }
}
