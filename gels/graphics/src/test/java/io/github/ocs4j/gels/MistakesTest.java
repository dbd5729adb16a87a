package io.github.ocs4j.gels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What would crash an Amiga throws, names the GEL, and leaves the bitmap as it was. */
class MistakesTest {
    private final Rig rig = new Rig();
    private final GraphicsLibrary gfx = rig.gfx;
    private final Bob good = rig.block("good", 0, 0, 1);
    private final Bob bad = rig.block("bad", 50, 50, 2);

    private void assertDrawRefuses(String cause) {
        assertThatThrownBy(rig::draw).isInstanceOf(GelException.class).hasMessageContainingAll("\"bad\"", cause);
        assertThat(rig.pen(good.x(), good.y())).isZero();
    }

    @Test
    void saveBufferSizedForTheBobsDepthIsTooShort() {
        bad.saveBuffer = gfx.allocMem(16, 0);
        assertDrawRefuses("has only 16 bytes; it needs 64");
    }

    @Test
    void freedImageIsRefused() {
        bad.bobVSprite.planePick = 1;
        gfx.freeMem(bad.bobVSprite.imageData, 16);
        assertDrawRefuses("not in allocated chip RAM");
    }

    @Test
    void overlayWithoutAShadowIsRefused() {
        bad.imageShadow = 0;
        assertDrawRefuses("imageShadow is not set");
    }

    @Test
    void pickingMorePlanesThanTheImageHasIsRefused() {
        bad.bobVSprite.planePick = 3;
        assertDrawRefuses("picks 2 planes, but the image has 1");
    }

    @Test
    void mixOfSingleAndDoubleBufferedBobsIsRefused() {
        bad.dBuffer = new DBufPacket(gfx.allocMem(64, 0));
        assertDrawRefuses("all Bobs or none");
    }

    @ParameterizedTest
    @CsvSource({"true, true, 1", "true, true, 2", "true, true, 3", "true, false, 3", "false, true, 3"})
    void cycleOfLinksIsRefused(boolean before, boolean after, int length) {
        List<Bob> ring = List.of(bad, rig.block("bad", 60, 60, 1), rig.block("bad", 70, 70, 1));
        for (int i = 0; i < length; i++) {
            Bob next = ring.get((i + 1) % length);
            ring.get(i).before = before ? next : null;
            next.after = after ? ring.get(i) : null;
        }
        assertDrawRefuses("cycle");
    }

    @Test
    void backgroundFreedBeforeItIsRestoredIsRefused() {
        rig.draw();
        int old = bad.saveBuffer;
        bad.saveBuffer = gfx.allocMem(64, 0);
        gfx.freeMem(old, 64);
        good.moveTo(200, 0);
        assertDrawRefuses("the saved background");
    }

    @Test
    void bobAddedTwiceIsRefused() {
        assertThatThrownBy(() -> gfx.addBob(bad, rig.rp)).hasMessageContaining("Bob \"bad\" was added twice");
        assertThat(rig.names()).containsExactly("good", "bad");
    }

    @Test
    void missingInitGelsIsRefused() {
        RastPort bare = new RastPort(rig.rp.bitMap);
        Bob bob = rig.bob(4, 5, 1, 1, 1);
        assertThatThrownBy(() -> gfx.addBob(bob, bare)).hasMessageContainingAll("Bob at 4, 5", "initGels");
        bare.gelsInfo = new GelsInfo();
        assertThatThrownBy(() -> gfx.drawGList(bare, null)).hasMessageContaining("initGels");
    }

    @Test
    void gelThatIsInNoListCannotBeRemoved() {
        gfx.remIBob(bad, rig.rp, rig.vp);
        assertThatThrownBy(() -> gfx.remIBob(bad, rig.rp, rig.vp)).hasMessageContaining("\"bad\" cannot be removed");
        assertThatThrownBy(() -> gfx.remVSprite(bad.bobVSprite)).hasMessageContaining("\"bad\" cannot be removed");
    }

    @Test
    void collidingWithoutAMaskIsRefused() {
        bad.bobVSprite.meMask = 2;
        bad.bobVSprite.collMask = 0;
        assertThatThrownBy(() -> gfx.doCollision(rig.rp)).hasMessageContaining("\"bad\": collMask is not set");
    }

    @Test
    void initGelsEmptiesTheListAndClearsTheBorderHandler() {
        List<VSprite> hits = new ArrayList<>();
        gfx.setBorderCollision((gel, sides) -> hits.add(gel), rig.info);
        gfx.initGels(rig.info.gelHead(), rig.info.gelTail(), rig.info);
        bad.bobVSprite.hitMask = 1;
        gfx.addBob(bad, rig.rp);
        gfx.doCollision(rig.rp);
        assertThat(rig.names()).containsExactly("bad");
        assertThat(hits).isEmpty();
    }

    @Test
    void slotZeroTakesABorderHandlerAndNoOtherSlotDoes() {
        List<Integer> hits = new ArrayList<>();
        BorderHandler border = (gel, sides) -> hits.add(sides);
        rig.block("edge", -1, 0, 1).bobVSprite.hitMask = 1;
        rig.info.rightmost = 319;
        rig.info.bottommost = 255;
        gfx.setCollision(GelsInfo.BORDERHIT, border, rig.info);
        gfx.doCollision(rig.rp);
        gfx.setCollision(GelsInfo.BORDERHIT, null, rig.info);
        gfx.doCollision(rig.rp);
        assertThat(hits).containsExactly(GelsInfo.LEFTHIT);
        assertThatThrownBy(() -> gfx.setCollision(1, border, rig.info)).hasMessageContaining("slot must be");
        assertThatThrownBy(() -> gfx.setCollision(0, (a, b) -> {}, rig.info))
                .hasMessageContaining("int sides")
                .hasMessageContaining("setBorderCollision");
    }
}
