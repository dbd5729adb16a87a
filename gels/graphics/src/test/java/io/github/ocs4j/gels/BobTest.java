package io.github.ocs4j.gels;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.core.Register;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BobTest {
    private final Rig rig = new Rig();
    private final GraphicsLibrary gfx = rig.gfx;

    @ParameterizedTest
    @EnumSource(Rig.Kind.class)
    void bobShowsClippedAtEachCornerAndIsGoneBeyond(Rig.Kind kind) {
        Rig own = new Rig(kind);
        int width = own.vp.dWidth;
        own.gfx.setRast(own.rp, 1);
        Bob bob = own.block("block", 0, 0, 2);
        int[][] places = {
            {-5, -3}, {width - 3, -7}, {-15, 255}, {width - 9, 250}, {-16, 0}, {width, 0}, {0, -8}, {0, 256}, {3, 3}
        };
        for (int i = 0; i < places.length; i++) {
            bob.moveTo(places[i][0], places[i][1]);
            own.show();
            IntBinaryOperator expected =
                    (x, y) -> Rig.colour(x >= bob.x() && x < bob.x() + 16 && y >= bob.y() && y < bob.y() + 8 ? 2 : 1);
            assertThat(Rig.difference(width, 256, own::shown, expected)).isEmpty();
            assertThat(bob.bobVSprite.flags & VSprite.GELGONE).isEqualTo(i / 4 == 1 ? VSprite.GELGONE : 0);
            assertThat(List.of(bob.bobVSprite.oldX, bob.bobVSprite.oldY)).containsExactly(bob.x(), bob.y());
        }
    }

    @Test
    void bobInTheSecondPlayfieldLeavesTheFirstOnesVSpritesAlone() {
        Rig dual = new Rig(Rig.Kind.DUAL);
        dual.sprite(0, 0, 4, new int[] {0xF00, 0x0F0, 0x00F});
        dual.block("front", 50, 50, 1);
        dual.draw();
        GelSystem back = new GelSystem(dual.gfx, new RastPort(dual.vp.rasInfo.next.bitMap), dual.vp);
        back.bob("33").at(49, 50).add();
        back.draw();
        dual.gfx.waitBlit();
        dual.load();
        assertThat(List.of(dual.shown(0, 0), dual.shown(49, 50), dual.shown(50, 50)))
                .containsExactly(0x00F, Rig.colour(11), Rig.colour(1));
    }

    @Test
    void saveBufferHoldsTheBackgroundShiftedToFitAndNothingBeyond() {
        int[][] background = Rig.noise(gfx, rig.rp.bitMap, new Random(1));
        Bob bob = rig.bob(0, 9, 2, 3, Rig.repeat(0xFFFF, 6));
        int block = gfx.allocWords(Rig.repeat(0xA5A5, 26));
        bob.saveBuffer = block + 2;
        gfx.addBob(bob, rig.rp);
        BitMap saved = new BitMap();
        gfx.initBitMap(saved, 4, 32, 3);
        Arrays.setAll(saved.planes, plane -> bob.saveBuffer + 12 * plane);
        for (int left = 0; left < 17; left++) {
            bob.moveTo(left, 9);
            rig.draw();
            int[][] pens = Rig.pens(gfx, saved);
            assertThat(Rig.difference(32, 3, (x, y) -> pens[y][x], (x, y) -> background[9 + y][bob.x() + x]))
                    .isEmpty();
            assertThat(gfx.readWords(block, 26)).startsWith(0xA5A5).endsWith(0xA5A5);
            assertThat(bob.bobVSprite.flags & VSprite.BACKSAVED).isNotZero();
        }
    }

    @Test
    void bobWiderAndTallerThanOneBlitIsDrawnAndErased() {
        rig.rp.bitMap = gfx.allocBitMap(1088, 1040, 1);
        gfx.setRast(rig.rp, 1);
        Bob bob = new Bob(new VSprite());
        bob.bobVSprite.flags = VSprite.SAVEBACK;
        bob.bobVSprite.width = 66;
        bob.bobVSprite.height = 1030;
        bob.saveBuffer = gfx.allocMem(2 * 66 * 1030, 0);
        bob.moveTo(5, 5);
        gfx.addBob(bob, rig.rp);
        rig.draw();
        assertThat(List.of(rig.pen(4, 5), rig.pen(5, 5), rig.pen(1060, 1034), rig.pen(1061, 1034)))
                .containsExactly(1, 0, 0, 1);
        gfx.remIBob(bob, rig.rp, null);
        assertThat(gfx.readWords(rig.rp.bitMap.planes[0], 68 * 1040)).containsOnly(0xFFFF);
    }

    @Test
    void withoutSavebackTheOldRectangleIsCleared() {
        gfx.setRast(rig.rp, 5);
        Bob bob = rig.block("block", 3, 3, 2);
        bob.bobVSprite.flags = VSprite.OVERLAY;
        bob.saveBuffer = 0;
        rig.draw();
        bob.moveTo(100, 100);
        rig.draw();
        assertThat(IntStream.of(2, 3, 18, 19).map(x -> rig.pen(x, 10))).containsExactly(5, 0, 0, 5);
    }

    @Test
    void saveBobLeavesATrail() {
        Bob bob = rig.block("brush", 3, 3, 2);
        bob.flags |= Bob.SAVEBOB;
        rig.draw();
        bob.moveTo(100, 100);
        rig.draw();
        gfx.remBob(bob);
        rig.draw();
        assertThat(List.of(rig.pen(3, 3), rig.pen(100, 100))).containsOnly(2);
    }

    @Test
    void separateShadowDecidesWhatIsDrawnAndInitMasksLeavesIt() {
        gfx.setRast(rig.rp, 5);
        Bob bob = rig.bob(0, 0, 1, 1, 0xC000);
        bob.imageShadow = gfx.allocWords(0x6000);
        gfx.initMasks(bob.bobVSprite);
        gfx.addBob(bob, rig.rp);
        rig.draw();
        assertThat(IntStream.range(0, 4).map(x -> rig.pen(x, 0))).containsExactly(5, 1, 0, 5);
    }

    @Test
    void bobIsErasedAtTheSizeThatItWasDrawn() {
        Bob bob = rig.block("block", 3, 3, 2);
        rig.draw();
        bob.bobVSprite.height = 2;
        rig.draw();
        assertThat(List.of(rig.pen(3, 4), rig.pen(3, 5), rig.pen(3, 10))).containsExactly(2, 0, 0);
    }

    @Test
    void remIBobErasesThoseOnTopUntilTheNextPass() {
        rig.block("under", 0, 0, 1);
        Bob bob = rig.block("removed", 10, 4, 2);
        rig.block("on top", 20, 8, 3);
        rig.block("on top of that", 30, 12, 4);
        rig.block("apart", 100, 20, 5);
        rig.draw();
        gfx.remIBob(bob, rig.rp, rig.vp);
        assertThat(bob.flags & Bob.BOBNIX).isNotZero();
        assertThat(List.of(rig.pen(10, 4), rig.pen(20, 8), rig.pen(45, 19), rig.pen(100, 20)))
                .containsExactly(1, 0, 0, 5);
        rig.draw();
        assertThat(List.of(rig.pen(19, 8), rig.pen(20, 8), rig.pen(45, 19))).containsExactly(0, 3, 4);
    }

    @Test
    void remVSpriteUnlinksABobAndErasesNothing() {
        Bob bob = rig.block("block", 3, 3, 2);
        rig.draw();
        gfx.remVSprite(bob.bobVSprite);
        assertThat(rig.info.gelHead().nextVSprite()).isSameAs(rig.info.gelTail());
        rig.draw();
        assertThat(rig.pen(3, 3)).isEqualTo(2);
    }

    @Test
    void addingABobThatAwaitsRemovalCancelsIt() {
        Bob bob = rig.block("block", 3, 3, 2);
        rig.draw();
        gfx.remBob(bob);
        gfx.addBob(bob, rig.rp);
        bob.moveTo(50, 3);
        rig.draw();
        assertThat(List.of(bob.flags, rig.pen(3, 3), rig.pen(50, 3))).containsExactly(0, 0, 2);
    }

    @Test
    void doubleBufferedBobRemembersTwoPositionsAndSwapsItsBuffers() {
        BitMap[] bitMaps = {rig.rp.bitMap, gfx.allocBitMap(320, 256, 4)};
        Bob bob = rig.block("block", 0, 0, 2);
        int first = bob.saveBuffer;
        bob.dBuffer = new DBufPacket(gfx.allocMem(64, 0));
        for (int pass = 0; pass < 3; pass++) {
            rig.rp.bitMap = bitMaps[pass % 2];
            bob.moveTo(20 * pass, pass);
            rig.draw();
        }
        assertThat(List.of(bob.dBuffer.bufX, bob.dBuffer.bufY, bob.bobVSprite.oldX, bob.bobVSprite.oldY))
                .containsExactly(40, 2, 20, 1);
        assertThat(bob.dBuffer.bufBuffer).isEqualTo(first);
    }

    @Test
    void sortIsSignedAndStable() {
        for (String name : List.of("d", "c", "b", "a")) {
            rig.block(name, 0, 0, 1);
        }
        rig.info.gels().get(3).y = -1;
        rig.info.gels().get(0).x = 1;
        gfx.sortGList(rig.rp);
        assertThat(rig.names()).containsExactly("d", "b", "c", "a");
        assertThat(List.of(rig.info.gelHead().y, rig.info.gelTail().x)).containsExactly(-32_768, 32_767);
        assertThat(rig.info.gelTail().prevVSprite().name()).isEqualTo("a");
    }

    @Test
    void blitsAreTaggedWithTheirBob() {
        Set<Object> tags = new HashSet<>();
        Bob bob = rig.block("ship", 3, 3, 2);
        rig.chips.inspect().addObserver(event -> {
            if (event.register() == Register.BLTSIZE.offset()) {
                tags.add(event.tag());
            }
        });
        rig.draw();
        rig.draw();
        assertThat(tags).containsExactly(bob);
        assertThat(bob).hasToString("Bob \"ship\"");
    }
}
