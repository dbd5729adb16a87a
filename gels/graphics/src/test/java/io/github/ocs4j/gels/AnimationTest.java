package io.github.ocs4j.gels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.chipset.Chipset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnimationTest {
    private final Rig rig = new Rig();
    private final GraphicsLibrary gfx = rig.gfx;
    private final AnimKey key = new AnimKey();

    /** Makes a ring of one-pixel frames, which have no buffers yet, in pens from the one given on. */
    private static AnimComp ring(Rig rig, int firstPen, int... times) {
        List<AnimComp> frames = new ArrayList<>();
        for (int time : times) {
            VSprite gel = new VSprite();
            gel.flags = VSprite.SAVEBACK | VSprite.OVERLAY;
            gel.width = 1;
            gel.height = 1;
            gel.depth = 1;
            gel.imageData = rig.gfx.allocWords(0x8000);
            gel.planeOnOff = firstPen + frames.size();
            AnimComp frame = new AnimComp(new Bob(gel));
            frame.timeSet = time;
            frames.add(frame);
        }
        for (int i = 0; i < times.length; i++) {
            frames.get(i).nextSeq = frames.get((i + 1) % times.length);
        }
        return frames.get(0);
    }

    private static AnimOb object(Rig rig, AnimKey key, AnimComp... components) {
        AnimOb ob = new AnimOb();
        ob.headComp = components[0];
        for (int i = 1; i < components.length; i++) {
            components[i - 1].nextComp = components[i];
            components[i].prevComp = components[i - 1];
        }
        assertThat(rig.gfx.getGBuffers(ob, rig.rp, false)).isTrue();
        rig.gfx.initGMasks(ob);
        rig.gfx.addAnimOb(ob, key, rig.rp);
        return ob;
    }

    @ParameterizedTest
    @EnumSource(Rig.Kind.class)
    void framesFollowTheirTimersAndLeaveNoTrace(Rig.Kind kind) {
        Rig own = new Rig(kind);
        AnimOb ob = object(own, key, ring(own, 1, 2, 1, 1));
        ob.xVel = 64;
        for (int pen : new int[] {1, 2, 3, 1, 1, 2}) {
            own.gfx.animate(key, own.rp);
            own.show();
            assertThat(Rig.difference(16, 2, own::shown, (x, y) -> Rig.colour(x == ob.clock && y == 0 ? pen : 0)))
                    .isEmpty();
            assertThat(ob.anOldX).isEqualTo(ob.anX - 64);
        }
    }

    @Test
    void incomingFrameTakesOverEveryLink() {
        AnimComp back = ring(rig, 1, 0);
        AnimComp middle = ring(rig, 2, 1, 1);
        AnimComp front = ring(rig, 4, 0);
        back.animBob.putBehind(middle.animBob);
        middle.animBob.putBehind(front.animBob);
        AnimOb ob = object(rig, key, back, middle, front);
        gfx.animate(key, rig.rp);
        AnimComp next = middle.nextSeq;
        assertThat(List.of(back.nextComp, front.prevComp, back.animBob.before.bobComp, front.animBob.after.bobComp))
                .containsOnly(next);
        assertThat(List.of(next.prevComp, next.nextComp, next.headOb)).containsExactly(back, front, ob);
        assertThat(Arrays.asList(middle.nextComp, middle.prevComp, middle.animBob.before, middle.animBob.after))
                .containsOnlyNulls();
        assertThat(List.of(middle.animBob.flags, next.animBob.flags))
                .containsExactly(Bob.BOBISCOMP | Bob.BOBSAWAY, Bob.BOBISCOMP);
        rig.draw();
        assertThat(rig.pen(0, 0)).isEqualTo(4);
    }

    @Test
    void frameWithoutATimeOrASuccessorStays() {
        AnimComp timeless = ring(rig, 1, 0, 1);
        AnimComp last = ring(rig, 1, 1);
        last.nextSeq = null;
        AnimOb ob = object(rig, key, timeless, last);
        IntStream.range(0, 5).forEach(i -> gfx.animate(key, rig.rp));
        assertThat(List.of(ob.headComp, ob.headComp.nextComp)).containsExactly(timeless, last);
    }

    @Test
    void ringStepMovesEveryComponentInTheSameCall() {
        AnimComp trigger = ring(rig, 1, 1);
        trigger.flags = AnimComp.RINGTRIGGER;
        AnimOb ob = object(rig, key, ring(rig, 1, 0), trigger);
        ob.ringYTrans = AnimOb.fixed(3);
        gfx.animate(key, rig.rp);
        assertThat(rig.info.gels()).map(gel -> gel.y).containsExactly(3, 3);
    }

    @Test
    void routinesRunAfterTheMoveAndBeforeThePlacingNewestObjectFirst() {
        List<String> calls = new ArrayList<>();
        for (String name : List.of("old", "new")) {
            AnimOb ob = object(rig, key, ring(rig, 1, 0));
            ob.xVel = 64;
            ob.animORoutine = moved -> calls.add(name + " at " + moved.anX);
            ob.headComp.animCRoutine = comp -> {
                calls.add(name + " Bob at " + comp.animBob.x());
                comp.xTrans = 128;
            };
        }
        gfx.animate(key, rig.rp);
        assertThat(calls).containsExactly("new at 64", "new Bob at 0", "old at 64", "old Bob at 0");
        assertThat(rig.info.gels()).map(gel -> gel.x).containsOnly(3);
    }

    @Test
    void positionFloorsAndWrapsAt512Pixels() {
        AnimOb ob = object(rig, key, ring(rig, 1, 0));
        ob.anX = AnimOb.fixed(511);
        ob.xVel = 64;
        ob.yVel = -1;
        gfx.animate(key, rig.rp);
        assertThat(List.of(ob.headComp.animBob.x(), ob.headComp.animBob.y())).containsExactly(-512, -1);
        assertThatThrownBy(() -> AnimOb.fixed(512)).hasMessageContaining("just under 512");
    }

    @Test
    void routineMayRemoveObjects() {
        AnimOb kept = object(rig, key, ring(rig, 1, 0));
        AnimOb victim = object(rig, key, ring(rig, 1, 1, 1));
        object(rig, key, ring(rig, 1, 1, 1)).animORoutine = self -> {
            gfx.remAnimOb(self);
            gfx.remAnimOb(victim);
        };
        gfx.animate(key, rig.rp);
        rig.draw();
        assertThat(List.of(kept.clock, victim.clock)).containsExactly(1, 0);
        assertThat(rig.info.gels()).containsExactly(kept.headComp.animBob.bobVSprite);
        assertThat(key.first()).isSameAs(kept);
        gfx.initAnimate(key);
        assertThat(key.first()).isNull();
    }

    @Test
    void objectAddedTwiceOrWithACycleOfComponentsIsRefused() {
        AnimOb ob = object(rig, key, ring(rig, 1, 0));
        assertThatThrownBy(() -> gfx.addAnimOb(ob, key, rig.rp)).hasMessageContaining("added twice");
        ob.headComp.nextComp = ob.headComp;
        assertThatThrownBy(() -> gfx.animate(key, rig.rp)).hasMessageContaining("cycle");
    }

    @ParameterizedTest
    @ValueSource(ints = {1000, 70, 8})
    void freeGBuffersReturnsWhatGetGBuffersGotEvenAfterAFailure(int room) {
        AnimOb ob = new AnimOb();
        ob.headComp = ring(rig, 1, 1, 1, 1);
        gfx.allocMem(gfx.availMem(0) - room, 0);
        int before = gfx.availMem(0);
        assertThat(gfx.getGBuffers(ob, rig.rp, true)).isEqualTo(room == 1000);
        assertThat(gfx.availMem(0)).isLessThan(before);
        assertThat(ob.headComp.animBob.imageShadow).isEqualTo(ob.headComp.animBob.bobVSprite.collMask);
        gfx.freeGBuffers(ob, rig.rp, true);
        assertThat(gfx.availMem(0)).isEqualTo(before);
    }

    @Test
    void prevObLeadsToTheObjectAddedLaterAndSkipsRemovedOnes() {
        AnimOb first = object(rig, key, ring(rig, 1, 0));
        AnimOb second = object(rig, key, ring(rig, 2, 0));
        AnimOb third = object(rig, key, ring(rig, 3, 0));
        assertThat(Stream.of(first, second, third).map(AnimOb::prevOb)).containsExactly(second, third, null);
        gfx.remAnimOb(second);
        assertThat(Stream.of(first, second, third).map(AnimOb::prevOb)).containsExactly(third, null, null);
        gfx.remAnimOb(third);
        assertThat(first.prevOb()).isNull();
        assertThat(key.first()).isSameAs(first);
    }

    @Test
    void aWideObjectGoesPast512PixelsWhereAnotherWraps() {
        Screen screen = Screen.open(Chipset.builder().build(), 640, 256, 2, Rig.palette());
        GelSystem gels = screen.gels();
        IntFunction<AnimObBuilder> dot = pen -> gels.animOb()
                .component(gels.sequence().frame(IndexedImage.parse(Rig.palette(), String.valueOf(pen)), 0));
        AnimOb narrow = dot.apply(1).at(510, 0).velocity(4, 0).add();
        AnimOb wide = dot.apply(2).wide().at(510, 1).velocity(4, 0).add();
        // The order of the builder's calls does not matter.
        dot.apply(3).at(600, 2).wide().add();
        screen.step();
        assertThat(narrow.x()).isEqualTo(-510);
        assertThat(wide.x()).isEqualTo(514);
        assertThat(Rig.difference(
                        640,
                        3,
                        (x, y) -> screen.gfx().readPixel(screen.rastPort(), x, y),
                        (x, y) -> x == 514 && y == 1 ? 2 : x == 600 && y == 2 ? 3 : 0))
                .isEmpty();
        assertThatThrownBy(() -> dot.apply(3).at(600, 2).build()).isInstanceOf(IllegalArgumentException.class);
    }
}
