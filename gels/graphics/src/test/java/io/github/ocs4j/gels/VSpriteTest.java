package io.github.ocs4j.gels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class VSpriteTest {
    private static final int[] RGB = {0xF00, 0x0F0, 0x00F};
    private static final int[] GREYS = {0x555, 0xAAA, 0xFFF};

    /** Holds the whole window to a painting of the VSprites that have channels, lowest channel in front. */
    private static String compare(Rig rig) {
        int[][] expected = new int[rig.vp.dHeight][320];
        Arrays.stream(expected).forEach(row -> Arrays.fill(row, Rig.colour(0)));
        List<VSprite> gels = new ArrayList<>(rig.info.gels());
        gels.sort(Comparator.comparing(VSprite::channel).reversed());
        for (VSprite gel : gels) {
            for (int y = Math.max(0, gel.y);
                    gel.channel() >= 0 && y < Math.min(expected.length, gel.y + gel.height);
                    y++) {
                int[] row = rig.gfx.readWords(gel.imageData + 4 * (y - gel.y), 2);
                for (int x = Math.max(0, gel.x); x < Math.min(320, gel.x + 16); x++) {
                    int bit = 15 - (x - gel.x);
                    int value = (row[0] >> bit & 1) | (row[1] >> bit & 1) << 1;
                    expected[y][x] = value == 0 ? expected[y][x] : gel.sprColors[value - 1];
                }
            }
        }
        return Rig.difference(320, expected.length, rig::lores, (x, y) -> expected[y][x]);
    }

    @Property(tries = 50, shrinking = ShrinkingMode.OFF)
    void everyVSpriteWithAChannelShowsWholeAndNothingElseDoes(@ForAll long seed) {
        Random random = new Random(seed);
        Rig rig = new Rig(Rig.Kind.values()[random.nextInt(5)], VideoStandard.values()[random.nextInt(2)]);
        int[][] palettes = IntStream.range(0, 1 + random.nextInt(8))
                .mapToObj(i -> random.ints(3, 0, 4096).toArray())
                .toArray(int[][]::new);
        for (int i = 0, count = 20 + random.nextInt(200); i < count; i++) {
            VSprite gel = rig.sprite(0, 0, 1 + random.nextInt(16), palettes[random.nextInt(palettes.length)]);
            rig.gfx.writeWords(
                    gel.imageData, random.ints(2L * gel.height, 0, 0x10000).toArray());
        }
        rig.vp.uCopIns = new UCopList();
        for (int line = 0, moves = random.nextInt(3) * random.nextInt(4); line < 256; line++) {
            rig.vp.uCopIns.cwait(line, 0);
            IntStream.range(0, moves).forEach(i -> rig.vp.uCopIns.cmove(Register.COLOR15, 0));
        }
        for (int frame = 0; frame < 3; frame++) {
            int grid = 1 + random.nextInt(17);
            rig.info
                    .gels()
                    .forEach(gel -> gel.moveTo(random.nextInt(350) - 20, random.nextInt(290) / grid * grid - 20));
            rig.show();
            assertThat(compare(rig)).isEmpty();
            assertThat(rig.info.gels()).anyMatch(gel -> gel.channel() >= 0);
        }
    }

    @ParameterizedTest
    @EnumSource(Rig.Kind.class)
    void eightShowOnALineAndChannelsAreReusedDownTheScreen(Rig.Kind kind) {
        Rig rig = new Rig(kind);
        for (int i = 0; i < 64; i++) {
            rig.sprite(30 * (i % 8), 33 * (i / 8), 16, i / 8 % 2 == 0 ? RGB : GREYS);
        }
        rig.show();
        assertThat(rig.info.gels()).allMatch(gel -> gel.flags == VSprite.VSPRITE && gel.channel() == gel.x / 30);
        assertThat(compare(rig)).isEmpty();
        assertThat(rig.vp.colorMap.colours()).isEqualTo(Rig.palette());
    }

    @Test
    void channelIsFreeAgainAfterAGapOfOneLine() {
        Rig rig = new Rig();
        rig.info.sprRsrvd = 0x10;
        VSprite first = rig.sprite(0, 10, 5, RGB);
        VSprite second = rig.sprite(40, 15, 5, GREYS);
        rig.show();
        assertThat(List.of(first.channel(), second.channel())).containsExactly(4, -1);
        second.y = 16;
        rig.show();
        assertThat(second.flags).isEqualTo(VSprite.VSPRITE);
        assertThat(rig.info.nextLine[4]).isEqualTo(22);
        assertThat(rig.info.lastColor[4]).isSameAs(GREYS);
        assertThat(compare(rig)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"LORES, true", "HIRES, false"})
    void reuseNeedsTimeForTheCopper(Rig.Kind kind, boolean fits) {
        Rig rig = new Rig(kind);
        for (int i = 0; i < 16; i++) {
            rig.sprite(30 * (i % 8), 50 + 9 * (i / 8), 8, i < 8 ? RGB : GREYS);
        }
        rig.show();
        assertThat(rig.info.gels().stream().allMatch(gel -> gel.channel() >= 0)).isEqualTo(fits);
        assertThat(compare(rig)).isEmpty();
    }

    @Test
    void pairWithTheSameColoursIsPreferredToALowerChannel() {
        Rig rig = new Rig();
        rig.sprite(0, 0, 4, RGB);
        rig.sprite(20, 0, 40, GREYS);
        VSprite late = rig.sprite(40, 20, 4, GREYS);
        rig.draw();
        assertThat(late.channel()).isEqualTo(3);
    }

    @Test
    void coloursLoadJustAboveTheVSpriteAndAreNeverPutBack() {
        Rig rig = new Rig(Rig.Kind.FIVE_PLANES);
        rig.gfx.setRast(rig.rp, 17);
        rig.sprite(0, 100, 4, RGB);
        VSprite plain = rig.sprite(50, 20, 4, null);
        rig.show();
        assertThat(List.of(rig.lores(200, 98), rig.lores(200, 100), rig.lores(200, 250)))
                .containsExactly(Rig.colour(17), 0xF00, 0xF00);
        assertThat(rig.lores(plain.x, plain.y)).isEqualTo(Rig.colour(19));
    }

    @Test
    void vSpriteOutsideTheViewPortIsGoneAndTakesNoChannel() {
        Rig rig = new Rig();
        VSprite gel = rig.sprite(0, 0, 4, RGB);
        int[][] places = {
            {-16, 0, 1}, {-15, 0, 0}, {320, 0, 1}, {319, 0, 0}, {0, -4, 1}, {0, -3, 0}, {0, 256, 1}, {0, 255, 0}
        };
        for (int[] place : places) {
            gel.moveTo(place[0], place[1]);
            rig.draw();
            assertThat(List.of(gel.flags & VSprite.GELGONE, gel.channel()))
                    .containsExactly(place[2] * VSprite.GELGONE, -place[2]);
        }
    }

    @ParameterizedTest
    @EnumSource(VideoStandard.class)
    void vSpriteClipsAtTheFirstLineThatDmaCanFetch(VideoStandard video) {
        Rig rig = new Rig(Rig.Kind.LORES, video);
        rig.view.dyOffset = 16;
        rig.gfx.makeVPort(rig.view, rig.vp);
        rig.sprite(0, 0, 20, RGB);
        Frame frame = rig.show();
        assertThat(List.of(
                        frame.pixel(Rig.LEFT, video.firstVisibleLine()),
                        frame.pixel(Rig.LEFT, 35),
                        frame.pixel(Rig.LEFT, 36)))
                .containsExactly(0x00F, 0x00F, Rig.colour(0));
    }

    @Test
    void vSpritesChangeOnlyWithMrgCopAndLoadView() {
        Rig rig = new Rig();
        VSprite gel = rig.sprite(0, 0, 4, RGB);
        rig.show();
        rig.gfx.remVSprite(gel);
        rig.draw();
        rig.chips.runFrame();
        assertThat(rig.lores(0, 0)).isEqualTo(0x00F);
        rig.load();
        assertThat(rig.lores(0, 0)).isEqualTo(Rig.colour(0));
    }

    @Test
    void spritesNeedTheSpritesMode() {
        Rig rig = new Rig();
        rig.vp.modes = 0;
        rig.sprite(0, 0, 4, RGB);
        rig.show();
        assertThat(rig.lores(0, 0)).isEqualTo(Rig.colour(0));
    }

    @Test
    void theCopperFeedsTheChannelsWhoseSlotsAScrolledPlayfieldTakes() {
        Rig rig = new Rig();
        rig.vp.rasInfo.rxOffset = 3;
        rig.vp.dHeight = 100;
        rig.gfx.makeVPort(rig.view, rig.vp);
        IntStream.range(0, 8).forEach(i -> rig.sprite(30 * i, 50, 8, RGB));
        rig.show();
        assertThat(rig.info.gels()).map(VSprite::channel).containsExactly(0, 1, 2, 3, 4, 5, 6, 7);
        assertThat(compare(rig)).isEmpty();
    }

    @Test
    void stackedViewPortsEachShowTheirOwnVSprites() {
        Rig rig = new Rig();
        ViewPort lower = new ViewPort();
        lower.dWidth = 320;
        lower.dHeight = 100;
        lower.dyOffset = 102;
        lower.rasInfo = rig.vp.rasInfo;
        lower.colorMap = rig.vp.colorMap;
        rig.vp.dHeight = 100;
        rig.vp.next = lower;
        rig.gfx.makeVPort(rig.view, rig.vp);
        rig.gfx.makeVPort(rig.view, lower);
        rig.sprite(0, 95, 30, RGB);
        GelSystem gels = new GelSystem(rig.gfx, new RastPort(rig.rp.bitMap), lower);
        gels.vSprite("3\n3\n3").colours(GREYS).at(50, -1).add();
        gels.draw();
        rig.show();
        assertThat(List.of(
                        rig.lores(0, 99),
                        rig.lores(0, 103),
                        rig.lores(50, 102),
                        rig.lores(50, 103),
                        rig.lores(50, 104)))
                .containsExactly(0x00F, Rig.colour(0), 0xFFF, 0xFFF, Rig.colour(0));
    }

    @Test
    void fourPlaneVSpriteTakesAnAttachedPairWhenAllowed() {
        Rig rig = new Rig();
        VSprite wide = rig.gel(VSprite.VSPRITE, 10, 10, 1, 1, 0x5555, 0x3333, 0x0F0F, 0x00FF);
        wide.sprColors = IntStream.range(1, 16).map(i -> 0x110 * i).toArray();
        rig.gfx.addVSprite(wide, rig.rp);
        assertThatThrownBy(rig::draw).hasMessageContaining("attachedVSprites");
        rig.info.attachedVSprites = true;
        VSprite beside = rig.sprite(100, 10, 1, RGB);
        rig.sprite(100, 12, 1, RGB);
        rig.show();
        assertThat(IntStream.range(11, 26).map(x -> rig.lores(x, 10)).toArray()).isEqualTo(wide.sprColors);
        assertThat(beside.flags & VSprite.VSOVERFLOW).isNotZero();
        assertThat(rig.lores(100, 12)).isEqualTo(0x00F);
    }

    @ParameterizedTest
    @EnumSource(Rig.Kind.class)
    void overflowingMustDrawVSpriteIsBlittedInTheNearestColoursOnRequest(Rig.Kind kind) {
        Rig rig = new Rig(kind);
        rig.info.sprRsrvd = 0;
        rig.gfx.setRast(rig.rp, 1);
        VSprite gel = rig.sprite(21, 30, 4, new int[] {0x433, 0x412, 0x522});
        gel.flags |= VSprite.MUSTDRAW;
        rig.show();
        assertThat(rig.lores(21, 30)).isEqualTo(Rig.colour(1));
        int free = rig.gfx.availMem(0);

        rig.info.drawOverflow = true;
        rig.show();
        assertThat(gel.flags & VSprite.VSOVERFLOW).isNotZero();
        assertThat(IntStream.of(20, 21, 24, 25, 29, 33).map(x -> rig.lores(x, 33)))
                .containsExactly(
                        Rig.colour(1), Rig.colour(2), Rig.colour(2), Rig.colour(3), Rig.colour(1), Rig.colour(1));

        gel.planePick = 2;
        rig.show();
        assertThat(IntStream.of(21, 29, 33).map(x -> rig.lores(x, 30)))
                .containsExactly(Rig.colour(2), Rig.colour(0), Rig.colour(1));

        rig.gfx.remVSprite(gel);
        rig.show();
        assertThat(Rig.difference(320, 256, rig::lores, (x, y) -> Rig.colour(1)))
                .isEmpty();
        assertThat(rig.gfx.availMem(0)).isEqualTo(free);
    }
}
