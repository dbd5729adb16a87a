package io.github.ocs4j.gels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollisionTest {
    private final Rig rig = new Rig();
    private final GraphicsLibrary gfx = rig.gfx;

    /** Sorts and collides, and returns each call as the slot and the two names. */
    static List<String> calls(Rig rig) {
        List<String> calls = new ArrayList<>();
        IntStream.range(1, 16)
                .forEach(slot -> rig.gfx.setCollision(
                        slot, (a, b) -> calls.add(slot + " " + a.name() + " " + b.name()), rig.info));
        rig.gfx.sortGList(rig.rp);
        rig.gfx.doCollision(rig.rp);
        return calls;
    }

    private VSprite add(String name, int x, int y, int me, int hit) {
        VSprite gel = rig.block(name, x, y, 1).bobVSprite;
        gel.meMask = me;
        gel.hitMask = hit;
        return gel;
    }

    @ParameterizedTest
    @CsvSource({
        "UPPER_HITS, tank, tank,", "UPPER_HITS, missile, missile,",
        "UPPER_HITS, missile, tank, 1 missile tank", "UPPER_HITS, tank, missile, 2 tank missile",
        "LOWER_HITS, tank, tank,", "LOWER_HITS, missile, missile,",
        "LOWER_HITS, missile, tank, 2 missile tank", "LOWER_HITS, tank, missile, 1 tank missile",
        "EITHER_HITS, tank, tank,", "EITHER_HITS, missile, missile,",
        "EITHER_HITS, missile, tank, 1 missile tank;2 tank missile",
                "EITHER_HITS, tank, missile, 2 tank missile;1 missile tank"
    })
    void tanksAndMissilesHitOnlyEachOther(MaskOrder order, String upper, String lower, String expected) {
        rig.info.maskOrder = order;
        add(upper, 10, 10, upper.equals("tank") ? 2 : 4, upper.equals("tank") ? 4 : 2);
        add(lower, 8, 14, lower.equals("tank") ? 2 : 4, lower.equals("tank") ? 4 : 2);
        assertThat(String.join(";", calls(rig))).isEqualTo(expected == null ? "" : expected);
    }

    @Test
    void eitherOrderCallsASharedHandlerOnce() {
        rig.info.maskOrder = MaskOrder.EITHER_HITS;
        add("a", 10, 10, 2, 2);
        add("b", 11, 11, 2, 2);
        assertThat(calls(rig)).containsExactly("1 a b");
    }

    @Test
    void eachOfTheFifteenKindsHasItsHandlerAndBitZeroNone() {
        for (int slot = 0; slot < 16; slot++) {
            add("a", 10, 10 * slot, 0, 1 << slot);
            add("b", 11, 10 * slot, 1 << slot, 0);
        }
        assertThat(calls(rig))
                .isEqualTo(
                        IntStream.range(1, 16).mapToObj(slot -> slot + " a b").toList());
    }

    @Test
    void emptySlotIsSkippedAndNoHigherOneTried() {
        add("a", 10, 10, 0, 6);
        add("b", 11, 11, 6, 0);
        List<VSprite> hit = new ArrayList<>();
        gfx.setCollision(2, (a, b) -> hit.add(a), rig.info);
        gfx.doCollision(rig.rp);
        assertThat(hit).isEmpty();
    }

    @Test
    void eachGelMeetsTheBorderAndThenThoseAfterIt() {
        add("a", 0, -1, 2, 3);
        add("b", -1, 2, 2, 3);
        add("c", 5, 4, 2, 3);
        rig.info.rightmost = 100;
        rig.info.bottommost = 100;
        List<String> calls = new ArrayList<>();
        gfx.setBorderCollision((gel, sides) -> calls.add(gel.name() + sides), rig.info);
        gfx.setCollision(1, (a, b) -> calls.add(a.name() + b.name()), rig.info);
        gfx.doCollision(rig.rp);
        assertThat(calls).containsExactly("a1", "ab", "ac", "b4", "bc");
    }

    @Test
    void borderHandlerIsReplacedAndClearedWithoutTheOthers() {
        add("a", 0, -1, 2, 3);
        add("b", 1, 2, 2, 3);
        rig.info.rightmost = 100;
        rig.info.bottommost = 100;
        List<String> calls = new ArrayList<>();
        gfx.setCollision(1, (a, b) -> calls.add(a.name() + b.name()), rig.info);
        gfx.setCollision(0, (VSprite gel, int sides) -> calls.add("replaced"), rig.info);
        gfx.setBorderCollision((gel, sides) -> calls.add(gel.name() + sides), rig.info);
        gfx.doCollision(rig.rp);
        assertThat(calls).containsExactly("a" + GelsInfo.TOPHIT, "ab");
        calls.clear();
        gfx.setBorderCollision(null, rig.info);
        gfx.doCollision(rig.rp);
        assertThat(calls).containsExactly("ab");
    }

    @Test
    void handlerMayMoveAndRemoveGels() {
        add("a", 10, 10, 2, 2);
        VSprite b = add("b", 10, 11, 2, 2);
        VSprite c = add("c", 10, 12, 2, 2);
        VSprite d = add("d", 10, 13, 2, 2);
        add("e", 10, 14, 2, 2);
        add("f", 10, 20, 2, 2);
        List<String> calls = new ArrayList<>();
        gfx.setCollision(
                1,
                (one, other) -> {
                    calls.add(one.name() + other.name());
                    if (calls.size() == 1) {
                        b.y = 200;
                        gfx.remVSprite(c);
                        gfx.remBob(d.vsBob);
                        gfx.sortGList(rig.rp);
                    }
                },
                rig.info);
        gfx.doCollision(rig.rp);
        assertThat(calls).containsExactly("ab", "ae", "ef");
    }

    @Test
    void handlerThatCollidesAgainIsRefusedAndLaterCallsWork() {
        add("a", 10, 10, 2, 2);
        add("b", 10, 11, 2, 2);
        gfx.setCollision(1, (a, b) -> gfx.doCollision(rig.rp), rig.info);
        assertThatThrownBy(() -> gfx.doCollision(rig.rp)).hasMessageContaining("from a collision handler");
        assertThat(calls(rig)).containsExactly("1 a b");
    }

    @Test
    void vSpriteCanBeComparedInTheBitmapPixelsOfAScrolledHiresPlayfield() {
        Rig hires = new Rig(Rig.Kind.HIRES);
        hires.vp.rasInfo.rxOffset = 10;
        hires.vp.rasInfo.ryOffset = 20;
        VSprite sprite = hires.sprite(100, 50, 4, null);
        sprite.setName("sprite");
        sprite.hitMask = 2;
        Bob bob = hires.block("bob", 233, 73, 1);
        bob.bobVSprite.meMask = 2;
        assertThat(calls(hires)).isEmpty();
        hires.info.collisionViewPort = hires.vp;
        assertThat(calls(hires)).containsExactly("1 sprite bob");
        bob.moveTo(234, 73);
        assertThat(calls(hires)).isEmpty();
    }

    @Property(tries = 30, shrinking = ShrinkingMode.OFF)
    void sweepFindsExactlyThePairsThatShareAPixel(@ForAll long seed) {
        Random random = new Random(seed);
        Rig own = new Rig();
        Map<VSprite, Set<Integer>> pixels = new HashMap<>();
        for (int i = 0; i < 40; i++) {
            int width = 1 + random.nextInt(3);
            int height = 1 + random.nextInt(12);
            int[] words = random.ints((long) width * height, 0, 40)
                    .map(bit -> bit < 16 ? 1 << bit : 0)
                    .toArray();
            VSprite gel = own.bob(random.nextInt(90) - 20, random.nextInt(20) - 5, width, height, words).bobVSprite;
            gel.setName("g" + i);
            gel.meMask = 2;
            gel.hitMask = 2;
            own.gfx.addBob(gel.vsBob, own.rp);
            Set<Integer> set = new HashSet<>();
            for (int at = 0; at < 16 * words.length; at++) {
                if ((words[at / 16] << at % 16 & 0x8000) != 0) {
                    set.add(1000 * (gel.y + at / (16 * width)) + gel.x + at % (16 * width));
                }
            }
            pixels.put(gel, set);
        }
        List<VSprite> gels = own.info.gels();
        List<String> expected = new ArrayList<>();
        for (int i = 0; i < gels.size(); i++) {
            for (VSprite other : gels.subList(i + 1, gels.size())) {
                if (!Collections.disjoint(pixels.get(gels.get(i)), pixels.get(other))) {
                    expected.add("1 " + gels.get(i).name() + " " + other.name());
                }
            }
        }
        assertThat(calls(own)).isEqualTo(expected);
    }
}
