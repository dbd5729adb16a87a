package io.github.ocs4j.gels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.clip.Binding;
import io.github.ocs4j.gels.clip.ImageTable;
import io.github.ocs4j.gels.figure.Figure;
import io.github.ocs4j.gels.figure.FigureInstance;
import io.github.ocs4j.gels.figure.FigureStage;
import io.github.ocs4j.gels.mixer.Offscreen;
import io.github.ocs4j.gels.sound.Audio;
import io.github.ocs4j.gels.sound.Sample;
import io.github.ocs4j.gels.sound.Sound;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a game asks of a screen: order, crowds, scores, scrolling and going back in time. */
class GameFaultsTest {
    private static final String BLOCK = ("1".repeat(16) + "\n").repeat(16);

    private final Chipset chips = Chipset.builder().chipRamSize(1024 * 1024).build();

    private Screen.Builder builder() {
        return Screen.builder(chips).colours(Rig.palette());
    }

    private static Bob block(Screen screen, int pen, int x, int y) {
        return screen.gels()
                .bob(BLOCK.replace('1', Character.forDigit(pen, 36)))
                .name("" + pen)
                .at(x, y)
                .add();
    }

    private static List<Bob> drawn(Screen screen) {
        List<Bob> order = new ArrayList<>();
        for (VSprite gel = screen.gels().gelsInfo().gelHead().drawPath(); gel != null; gel = gel.drawPath()) {
            order.add(gel.vsBob);
        }
        return order;
    }

    private int[] pixels() {
        return Shown.pixels(chips.frame(), 320, 256);
    }

    @Test
    void everyPutBehindHoldsUntilALaterOneContradictsIt() {
        Random random = new Random(2);
        Screen screen = builder().depth(3).open();
        List<Bob> bobs = IntStream.rangeClosed(1, 7)
                .mapToObj(pen -> block(screen, pen, 0, 0))
                .toList();
        for (int round = 0; round < 40; round++) {
            List<Bob> wanted = new ArrayList<>(bobs);
            Collections.shuffle(wanted, random);
            List<int[]> asked = new ArrayList<>();
            bobs.forEach(bob -> bob.moveTo(0, 200 + random.nextInt(9)));
            if (round % 2 == 0) {
                bobs.forEach(Bob::clearOrder);
            }
            for (int i = 0; i < 8; i++) {
                int back = random.nextInt(6);
                int front = back + 1 + random.nextInt(6 - back);
                wanted.get(back).putBehind(wanted.get(front));
                asked.subList(0, round % 2 * asked.size()).clear();
                asked.add(new int[] {back, front});
                screen.step();
                assertThat(asked)
                        .allSatisfy(pair -> assertThat(drawn(screen))
                                .containsSubsequence(wanted.get(pair[0]), wanted.get(pair[1])));
            }
        }
    }

    @Test
    void severalBobsStayBehindAnAnimObAsItsFramesChange() {
        Screen screen = builder().open();
        IndexedImage picture = IndexedImage.parse(new int[0], BLOCK);
        AnimOb wall = screen.gels()
                .animOb()
                .component(screen.gels().sequence().frame(picture, 1).frame(picture, 1))
                .add();
        block(screen, 2, 0, 9).putBehind(wall.headComp.animBob);
        block(screen, 3, 0, 5).putBehind(wall.headComp.animBob);
        for (int step = 0; step < 3; step++) {
            screen.step();
            assertThat(drawn(screen)).hasSize(3).endsWith(wall.headComp.animBob);
        }
    }

    @Test
    void aHigherZIsInFrontAmongBobsAndAmongVSprites() {
        Screen screen = builder().open();
        block(screen, 2, 0, 0).setZ(5);
        block(screen, 3, 0, 4).setZ(-1);
        block(screen, 4, 0, 8);
        for (int z = 1; z <= 3; z++) {
            screen.gels().vSprite(BLOCK).colours(z, 0, 0).at(100, 50 + z).z(z).add();
        }
        screen.step();
        assertThat(drawn(screen)).extracting(Bob::name).containsExactly("3", "4", "2");
        assertThat(IntStream.of(51, 52, 53).map(y -> Shown.pixel(chips.frame(), 100, y)))
                .containsExactly(1, 2, 3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void closingACrowdOneByOneCostsAFewPassesAndLeavesNothing(boolean doubleBuffered) {
        Screen screen = (doubleBuffered ? builder().doubleBuffered() : builder())
                .depth(1)
                .open();
        GelImage image = screen.gels().image(IndexedImage.parse(new int[0], BLOCK));
        screen.step();
        int free = screen.gfx().availMem(0);
        Random random = new Random(3);
        List<Bob> bobs = IntStream.range(0, 1500)
                .mapToObj(i ->
                        screen.gels().bob(image).at(random.nextInt(300), i / 7).add())
                .toList();
        screen.step();
        screen.step();
        long start = chips.clock();
        screen.step();
        long pass = chips.clock() - start;

        bobs.forEach(Bob::close);

        assertThat(chips.clock() - start - pass).isLessThan((doubleBuffered ? 10 : 5) * pass);
        assertThat(screen.gfx().availMem(0)).isEqualTo(free);
        screen.step();
        screen.step();
        assertThat(pixels()).containsOnly(Rig.colour(0));
    }

    @Test
    void aPaintThatReadsAChangingScoreRunsOnceAndShowsInBothBitmaps() {
        Screen screen = builder().doubleBuffered().open();
        Bob bob = block(screen, 1, 0, 0);
        int[] score = {2};
        screen.step();
        screen.paint(rp -> {
            rp.fgPen = score[0]++;
            screen.gfx().rectFill(rp, 0, 0, 40, 9);
        });
        bob.moveTo(100, 100);
        screen.step();
        for (int step = 0; step < 4; step++) {
            screen.step();
            assertThat(Shown.count(chips.frame(), Rig.colour(2))).isEqualTo(410);
        }
        assertThat(score[0]).isEqualTo(3);
    }

    @Test
    void artIsRemappedAndPlacedByItsHotSpotOnEveryKindOfGel() {
        Screen screen = builder().open();
        GelSystem gels = screen.gels();
        IndexedImage dot =
                IndexedImage.parse(new int[] {0, Rig.colour(9)}, "...\n..1").withHotSpot(2, 1);
        gels.bob(gels.art(dot)).at(10, 100).add();
        gels.vSprite(gels.spriteArt(dot)).at(20, 100).add();
        gels.animOb()
                .component(gels.sequence().frame(gels.art(dot), 0))
                .at(30, 100)
                .add();
        Bob changed = gels.bob(gels.art(dot)).add();
        changed.placeAt(40, 100);
        gels.setImage(changed, gels.art(dot.mirror()));
        screen.step();
        assertThat(IntStream.range(0, 320).filter(x -> Shown.pixel(chips.frame(), x, 100) == Rig.colour(9)))
                .containsExactly(10, 20, 30, 40);
    }

    @Test
    void bobsOutOfViewCostNoFramesAndThoseInViewAreToldOf() {
        Screen screen = builder().bitMapSize(1024, 256).doubleBuffered().open();
        IndexedImage large = IndexedImage.of(32, 32, new int[0], (x, y) -> 15);
        IntStream.range(0, 30)
                .forEach(i -> screen.gels().bob(large).at(501 + i, 7 * i).add());
        for (int step = 0; step < 10; step++) {
            screen.step();
        }
        assertThat(screen.missedFrames()).isZero();

        screen.viewPort().rasInfo.rxOffset = 400;
        long start = chips.frame().number();
        for (int step = 0; step < 10; step++) {
            screen.step();
        }
        assertThat(Shown.count(chips.frame(), Rig.colour(15))).isPositive();
        assertThat(screen.lateFrames()).isPositive();
        assertThat(screen.missedFrames()).isEqualTo(chips.frame().number() - start - 10);
    }

    @ParameterizedTest
    @CsvSource({"4, 0", "6, 0", "4, -8"})
    void eightVSpritesOnALineStayAsThePlayfieldScrolls(int depth, int left) {
        Screen screen = builder().depth(depth).at(left, 0).bitMapSize(400, 256).open();
        for (int i = 0; i < 24; i++) {
            screen.gels()
                    .vSprite("1231\n3.12\n2..3")
                    .colours(0xF00, 0xFF0, 0xFFF)
                    .at(316 - i % 8 * 44, i / 8 * 6 + (i >= 16 ? 241 : 0))
                    .add();
        }
        screen.step();
        int[] still = pixels();
        assertThat(IntStream.of(still).filter(colour -> colour == 0xFFF)).hasSize(24 * 3);
        for (int x = 1; x < 34; x++) {
            screen.viewPort().rasInfo.rxOffset = x;
            screen.step();
            assertThat(Arrays.mismatch(pixels(), still)).as("at %d", x).isEqualTo(-1);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void rowsThatTheCopperFeedsAreThoseThatDmaWouldFetch(boolean attached) {
        Random random = new Random(7);
        Screen screen = builder().hudAbove(8, 1).bitMapSize(400, 256).open();
        screen.gels().gelsInfo().sprRsrvd = 0xC0;
        screen.gels().gelsInfo().attachedVSprites = attached;
        int values = attached ? 16 : 4;
        List<VSprite> sprites = IntStream.range(0, 6)
                .mapToObj(i ->
                        IndexedImage.of(16, 40, Arrays.copyOf(Rig.palette(), values), (x, y) -> random.nextInt(values)))
                .map(picture -> screen.gels().vSprite(picture).add())
                .toList();
        UCopList bars = new UCopList();
        IntStream.range(0, 246).forEach(y -> bars.cwait(y, 0).cmove(Register.COLOR00, y));
        screen.viewPort().uCopIns = bars.cend();
        for (int round = 0; round < 40; round++) {
            sprites.forEach(sprite -> sprite.moveTo(random.nextInt(340) - 16, random.nextInt(290) - 40));
            screen.viewPort().rasInfo.rxOffset = 16;
            screen.step();
            int[] fetched = pixels();
            screen.viewPort().rasInfo.rxOffset = 1 + round % 15;
            screen.step();
            assertThat(Arrays.mismatch(pixels(), fetched)).as("round %d", round).isEqualTo(-1);
        }
    }

    @Test
    void aCheckpointBringsBackTheGelsWithTheChips() {
        Screen screen = builder().doubleBuffered().open();
        IndexedImage picture = IndexedImage.parse(new int[0], BLOCK);
        screen.gels()
                .animOb()
                .component(screen.gels().sequence().frame(picture, 2).frame(picture, 3, 5, 5))
                .velocity(3, 1)
                .add();
        Bob doomed = block(screen, 2, 50, 50);
        Supplier<List<Integer>> play = () -> IntStream.range(0, 8)
                .mapToObj(step -> {
                    if (step == 3) {
                        doomed.close();
                        block(screen, 3, 90, 90);
                    }
                    screen.step();
                    return Arrays.hashCode(pixels());
                })
                .toList();
        screen.step();
        SavedScreen saved = screen.save();
        List<Integer> first = play.get();

        for (int again = 0; again < 2; again++) {
            saved.restore();
            assertThat(doomed.isClosed()).isFalse();
            assertThat(play.get()).isEqualTo(first);
        }
    }

    @Test
    void whatWasMadeAfterACheckpointIsClosedByGoingBackAndFreesNothingOfOthers() {
        Screen screen = builder().open();
        IndexedImage picture = IndexedImage.parse(new int[0], BLOCK);
        Audio audio = new Audio(screen.gfx());
        ImageTable older = new ImageTable(screen).add(picture);
        SavedScreen saved = screen.save();
        Bob bob = block(screen, 2, 50, 50);
        GelImage image = screen.gels().art(picture);
        Sound sound = audio.load(Sample.of(8000, 0.01, time -> time));
        Offscreen offscreen = Offscreen.of(screen, picture);
        Binding binding = older.newSimpleSprites();
        FigureStage stage = new FigureStage(screen, 4096);
        Figure figure = new Figure("body");
        figure.master().image("plain", picture);
        stage.add(new FigureInstance(figure));
        stage.update();
        screen.step();
        SavedScreen later = screen.save();

        saved.restore();
        screen.gfx().allocMem(20_000, GraphicsLibrary.MEMF_CHIP);
        int free = screen.gfx().availMem(GraphicsLibrary.MEMF_CHIP);

        assertThat(bob.isClosed()).isTrue();
        assertThatThrownBy(() -> screen.gels().bob(image).add()).hasMessageContaining("is closed");
        assertThatThrownBy(sound::play).hasMessageContaining("is closed");
        assertThatThrownBy(offscreen::bitMap).hasMessageContaining("is closed");
        assertThatThrownBy(() -> binding.show(0)).hasMessageContaining("is closed");
        List.<Runnable>of(bob::close, image::close, sound::close, offscreen::close, binding::close, stage::close)
                .forEach(Runnable::run);
        assertThat(screen.gfx().availMem(GraphicsLibrary.MEMF_CHIP)).isEqualTo(free);
        assertThat(older.newBob().show(0)).isTrue();

        later.restore();
        assertThat(bob.isClosed()).isFalse();
        assertThat(offscreen.bitMap().rows).isEqualTo(16);
    }

    @Test
    void restoringTheChipsAloneUnderMovedBobsIsRefused() {
        Screen screen = builder().open();
        Bob bob = block(screen, 2, 50, 50);
        screen.step();
        byte[] saved = chips.save();
        bob.moveTo(90, 90);
        screen.step();
        chips.restore(saved);
        assertThatThrownBy(screen::step).isInstanceOf(GelException.class).hasMessageContaining("screen.save()");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHudHasItsOwnColoursAndStandsStill(boolean above) {
        Screen screen = (above
                        ? builder().hudAbove(20, 1, 0x111, 0xFFF)
                        : builder().hudBelow(20, 1, 0x111, 0xFFF))
                .bitMapSize(640, 256)
                .open();
        screen.paint(rp -> screen.gfx().setRast(rp, 1));
        screen.hud().print(8, 4, 1, "_");
        screen.viewPort().rasInfo.rxOffset = 5;
        screen.step();
        int top = above ? 0 : 236;
        assertThat(screen.height()).isEqualTo(234);
        assertThat(Shown.text(chips.frame(), new int[] {0x111, 0xFFF}, 7, top + 11, 9, 1))
                .isEqualTo(".1111111.");
        assertThat(IntStream.of(pixels()).filter(colour -> colour == Rig.colour(1)))
                .hasSize(320 * 234);
    }
}
