package io.github.ocs4j.gels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SimpleSpriteTest {
    private static SimpleSprite show(Rig rig, int channel, int control, int low, int high) {
        SimpleSprite sprite = new SimpleSprite();
        sprite.height = 1;
        rig.gfx.getSprite(sprite, channel);
        rig.gfx.changeSprite(rig.vp, sprite, rig.gfx.allocWords(0, control, low, high, 0, 0));
        return sprite;
    }

    @ParameterizedTest
    @EnumSource(Rig.Kind.class)
    void spriteMovesWithoutMrgCopAndShowsOnePixelLeft(Rig.Kind kind) {
        Rig rig = new Rig(kind);
        rig.load();
        SimpleSprite sprite = show(rig, 7, 0, 0x8000, 0);
        for (int y : new int[] {0, 211, 212, 255}) {
            rig.gfx.moveSprite(rig.vp, sprite, 101, y);
            rig.chips.runFrame();
            assertThat(Rig.difference(320, 256, rig::lores, (u, v) -> Rig.colour(u == 100 && v == y ? 29 : 0)))
                    .isEmpty();
        }
    }

    @Test
    void positionCountsFromTheViewPortOrWithNullTheView() {
        Rig rig = new Rig();
        rig.vp.dxOffset = 16;
        rig.vp.dyOffset = 10;
        SimpleSprite sprite = show(rig, 0, 0, 0x8000, 0);
        rig.gfx.moveSprite(rig.vp, sprite, 4, 5);
        int[] inViewPort = rig.gfx.readWords(sprite.posctldata, 2);
        rig.gfx.moveSprite(null, sprite, 20, 15);
        assertThat(rig.gfx.readWords(sprite.posctldata, 2)).isEqualTo(inViewPort);
    }

    @Test
    void attachedPairShowsFifteenColours() {
        Rig rig = new Rig();
        rig.gfx.moveSprite(rig.vp, show(rig, 2, 0, 0x5555, 0x3333), 1, 9);
        rig.gfx.moveSprite(rig.vp, show(rig, 3, SimpleSprite.SPRITE_ATTACHED, 0x0F0F, 0x00FF), 1, 9);
        rig.load();
        assertThat(Rig.difference(16, 1, (x, y) -> rig.lores(x, 9), (x, y) -> Rig.colour(x == 0 ? 0 : 16 + x)))
                .isEmpty();
    }

    @Test
    void heldChannelIsKeptFromVSpritesUntilFreed() {
        Rig rig = new Rig();
        rig.gfx.moveSprite(rig.vp, show(rig, 0, 0, 0x8000, 0), 51, 50);
        VSprite gel = rig.sprite(0, 0, 4, null);
        rig.show();
        assertThat(List.of(gel.channel(), rig.lores(50, 50))).containsExactly(1, Rig.colour(17));
        rig.gfx.freeSprite(0);
        rig.show();
        assertThat(List.of(gel.channel(), rig.lores(50, 50))).containsExactly(0, Rig.colour(0));
    }

    @Test
    void ninthSpriteGetsNoChannelAndCannotBeShown() {
        Rig rig = new Rig();
        SimpleSprite sprite = new SimpleSprite();
        assertThat(IntStream.range(0, 9).map(i -> rig.gfx.getSprite(sprite, -1)))
                .containsExactly(0, 1, 2, 3, 4, 5, 6, 7, -1);
        assertThat(sprite.num).isEqualTo(-1);
        assertThatThrownBy(() -> rig.gfx.moveSprite(null, sprite, 0, 0)).hasMessageContaining("call getSprite first");
    }

    @Test
    void dataWithoutItsClosingZerosIsRefused() {
        Rig rig = new Rig();
        SimpleSprite sprite = show(rig, 0, 0, 1, 1);
        assertThatThrownBy(() -> rig.gfx.changeSprite(null, sprite, rig.gfx.allocWords(0, 0, 1, 1)))
                .hasMessageContaining("needs 12 bytes");
        assertThatThrownBy(() -> rig.gfx.changeSprite(null, sprite, rig.gfx.allocWords(0, 0, 1, 1, 1, 1)))
                .hasMessageContaining("two zero words");
    }
}
