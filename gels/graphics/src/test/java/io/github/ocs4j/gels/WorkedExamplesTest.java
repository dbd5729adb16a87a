package io.github.ocs4j.gels;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The numeric examples that define the layer's behaviour. */
class WorkedExamplesTest {
    private final Rig rig = new Rig();
    private final GraphicsLibrary gfx = rig.gfx;

    @Test
    void masksAreTheOrOfThePlanesInEitherLayout() {
        VSprite sprite = rig.gel(VSprite.VSPRITE, 0, 0, 1, 3, 0xFFFF, 0xFFFF, 0x3C3C, 0x300C, 0x0C30, 0x0FF0);
        VSprite bob = rig.bob(0, 0, 1, 3, 0xFFFF, 0x3C3C, 0x0C30, 0xFFFF, 0x300C, 0x0FF0).bobVSprite;
        for (VSprite gel : List.of(sprite, bob)) {
            assertThat(gfx.readWords(gel.collMask, 3)).containsExactly(0xFFFF, 0x3C3C, 0x0FF0);
            assertThat(gfx.readWords(gel.borderLine, 1)).containsExactly(0xFFFF);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 4, 5", "2, 3, 6, 7", "10, 11, 14, 15"})
    void planePickAndPlaneOnOffChooseTheColours(int onOff, int one, int two, int three) {
        gfx.setRast(rig.rp, 9);
        Bob bob = rig.bob(7, 0, 1, 1, 0x5000, 0x3000);
        bob.bobVSprite.planePick = 5;
        bob.bobVSprite.planeOnOff = onOff;
        gfx.addBob(bob, rig.rp);
        rig.draw();
        assertThat(IntStream.range(7, 11).map(x -> rig.pen(x, 0))).containsExactly(9, one, two, three);
        bob.bobVSprite.flags &= ~VSprite.OVERLAY;
        rig.draw();
        assertThat(IntStream.range(6, 11).map(x -> rig.pen(x, 0))).containsExactly(9, onOff, one, two, three);
    }

    @Test
    void buffersHaveTheDocumentedSizes() {
        Rig five = new Rig(Rig.Kind.FIVE_PLANES);
        Bob bob = five.bob(0, 0, 2, 20, new int[40]);
        AnimOb ob = new AnimOb();
        ob.headComp = new AnimComp(bob);
        five.gfx.getGBuffers(ob, five.rp, false);
        assertThat(five.gfx.engine.memory.bytesAt(bob.saveBuffer)).isEqualTo(2 * 200);
        assertThat(five.gfx.engine.memory.bytesAt(bob.bobVSprite.collMask)).isEqualTo(2 * 40);
        assertThat(five.gfx.engine.memory.bytesAt(bob.bobVSprite.borderLine)).isEqualTo(2 * 2);
        assertThat(gfx.engine.memory.bytesAt(gfx.allocRaster(17, 3))).isEqualTo(12);
    }

    @Test
    void listIsByYThenXAndLinksChangeOnlyTheDrawingOrder() {
        rig.block("A", 50, 10, 1);
        Bob b = rig.block("B", 5, 20, 1);
        rig.block("C", 40, 10, 1);
        Bob d = rig.block("D", 40, 10, 1);
        assertThat(rig.names()).containsExactly("D", "C", "A", "B");
        b.putBehind(d);
        rig.draw();
        StringBuilder drawn = new StringBuilder();
        for (VSprite gel = rig.info.gelHead().drawPath(); gel != null; gel = gel.drawPath()) {
            drawn.append(gel.name());
        }
        StringBuilder erased = new StringBuilder();
        for (VSprite gel = rig.info.gelHead().clearPath(); gel != null; gel = gel.clearPath()) {
            erased.append(gel.name());
        }
        assertThat(drawn).hasToString("BDCA");
        assertThat(erased).hasToString("ACDB");
        assertThat(rig.names()).containsExactly("D", "C", "A", "B");
    }

    @ParameterizedTest
    @CsvSource({"79, 60, 0", "231, 96, 0", "78, 60, 4", "232, 97, 10", "78, 49, 5"})
    void borderIsHitOnlyByPassingIt(int x, int y, int sides) {
        Bob bob = rig.bob(x, y, 1, 5, 0x60C0, 0x3180, 0x3180, 0x1B00, 0x0A00);
        assertThat(gfx.readWords(bob.bobVSprite.borderLine, 1)).containsExactly(0x7BC0);
        bob.bobVSprite.hitMask = 1;
        rig.info.leftmost = 80;
        rig.info.rightmost = 240;
        rig.info.topmost = 50;
        rig.info.bottommost = 100;
        List<Integer> calls = new ArrayList<>();
        gfx.setBorderCollision((gel, hit) -> calls.add(hit), rig.info);
        gfx.addBob(bob, rig.rp);
        gfx.doCollision(rig.rp);
        assertThat(calls).isEqualTo(sides == 0 ? List.of() : List.of(sides));
    }

    @Test
    void onlyTheLowestCommonBitsHandlerIsCalled() {
        rig.block("a", 10, 10, 1).bobVSprite.hitMask = 0x0C;
        rig.block("b", 12, 12, 1).bobVSprite.meMask = 0x0E;
        assertThat(CollisionTest.calls(rig)).containsExactly("2 a b");
    }

    @ParameterizedTest
    @CsvSource({"255, true, 8", "255, false, 4", "252, true, 6", "252, false, 3"})
    void ninthVSpriteOnALineOverflows(int sprRsrvd, boolean shared, int shown) {
        rig.info.sprRsrvd = sprRsrvd;
        int[] colours = {0xF00, 0x0F0, 0x00F};
        for (int i = 0; i < 9; i++) {
            rig.sprite(20 * i, 50, 4, shared ? colours : colours.clone());
        }
        rig.show();
        for (int i = 0; i < 9; i++) {
            assertThat(rig.info.gels().get(i).flags & VSprite.VSOVERFLOW).isEqualTo(i < shown ? 0 : VSprite.VSOVERFLOW);
            assertThat(rig.lores(20 * i, 50)).isEqualTo(i < shown ? 0x00F : Rig.colour(0));
        }
    }

    @Test
    void accelerationIsAddedBeforeVelocity() {
        AnimKey key = new AnimKey();
        AnimOb ob = new AnimOb();
        ob.headComp = new AnimComp(rig.bob(0, 0, 1, 1, 1));
        ob.anX = 3200;
        ob.xAccel = 32;
        gfx.addAnimOb(ob, key, rig.rp);
        List<String> steps = new ArrayList<>();
        for (int call = 0; call < 4; call++) {
            gfx.animate(key, rig.rp);
            steps.add(ob.anX + " " + ob.headComp.animBob.x());
        }
        assertThat(steps).containsExactly("3232 50", "3296 51", "3392 53", "3520 55");

        ob.anX = 0;
        ob.xAccel = 0;
        ob.xVel = 1;
        for (int call = 1; call <= 64; call++) {
            gfx.animate(key, rig.rp);
            assertThat(ob.headComp.animBob.x()).isEqualTo(call == 64 ? 1 : 0);
        }
    }

    @Test
    void ringStepIsTakenWhenTheTriggerFrameComesIn() {
        AnimComp a = new AnimComp(rig.bob(0, 0, 1, 1, 1));
        AnimComp b = new AnimComp(rig.bob(0, 0, 1, 1, 1));
        a.flags = AnimComp.RINGTRIGGER;
        a.timeSet = 2;
        a.nextSeq = b;
        b.timeSet = 1;
        b.nextSeq = a;
        AnimOb ob = new AnimOb();
        ob.headComp = a;
        ob.ringXTrans = 512;
        AnimKey key = new AnimKey();
        gfx.addAnimOb(ob, key, rig.rp);
        List<String> steps = new ArrayList<>();
        for (int call = 0; call < 6; call++) {
            gfx.animate(key, rig.rp);
            steps.add((ob.headComp == a ? "A" : "B") + ob.headComp.animBob.x());
        }
        assertThat(steps).containsExactly("A0", "B0", "A8", "A8", "B8", "A16");
    }

    @Test
    void removedBobGoesInOnePass() {
        gfx.setRast(rig.rp, 5);
        Bob bob = rig.block("gone", 3, 3, 2);
        rig.draw();
        gfx.remBob(bob);
        assertThat(bob.flags).isEqualTo(Bob.BOBSAWAY);
        assertThat(rig.pen(3, 3)).isEqualTo(2);
        rig.draw();
        assertThat(bob.flags & Bob.BOBNIX).isNotZero();
        assertThat(rig.pen(3, 3)).isEqualTo(5);
        assertThat(rig.names()).isEmpty();
    }

    @Test
    void removedDoubleBufferedBobGoesInTwoPasses() {
        BitMap[] bitMaps = {rig.rp.bitMap, gfx.allocBitMap(320, 256, 4)};
        Bob bob = rig.block("gone", 3, 3, 2);
        bob.dBuffer = new DBufPacket(gfx.allocMem(64, 0));
        for (int pass = 0; pass < 4; pass++) {
            rig.rp.bitMap = bitMaps[pass % 2];
            if (pass == 2) {
                gfx.remBob(bob);
            }
            rig.draw();
            assertThat(rig.pen(3, 3)).isEqualTo(pass < 2 ? 2 : 0);
            assertThat(bob.flags & Bob.BOBNIX).isEqualTo(pass == 3 ? Bob.BOBNIX : 0);
        }
    }

    @Test
    void simpleSpritesClaimChannelsAndGetTheirControlWords() {
        SimpleSprite sprite = new SimpleSprite();
        assertThat(gfx.getSprite(sprite, 2)).isEqualTo(2);
        assertThat(gfx.getSprite(new SimpleSprite(), 2)).isEqualTo(-1);
        assertThat(gfx.getSprite(new SimpleSprite(), -1)).isZero();
        int[] data = new int[2 + 18 + 2];
        data[2] = 0xA000;
        data[3] = 0x6000;
        sprite.height = 9;
        gfx.changeSprite(null, sprite, gfx.allocWords(data));
        gfx.moveSprite(null, sprite, 30, 0);
        assertThat(gfx.readWords(sprite.posctldata, 2)).containsExactly(0x2C4E, 0x3501);
        rig.load();
        assertThat(IntStream.range(28, 33).map(x -> rig.lores(x, 0)))
                .containsExactly(Rig.colour(0), Rig.colour(21), Rig.colour(22), Rig.colour(23), Rig.colour(0));
    }
}
