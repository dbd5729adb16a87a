package io.github.ocs4j.gels.figure;

import static io.github.ocs4j.gels.figure.Figures.PENS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.GraphicsLibrary;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.Shown;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class FigureStageTest {
    private final Chipset chips = Chipset.builder().build();
    private final Screen screen = Screen.open(chips, 320, 256, 3, PENS);
    private final FigureStage stage = new FigureStage(screen, 1 << 16);

    @Test
    void aFrameSetsImagesOrderHidingAndMirroringAndAnInstanceTheRest() {
        Figure figure = new Figure("body");
        figure.master().image("plain", art("112\n1.."));
        figure.addLimb("tail", new Hinge("body", 2, 0, 0, 0))
                .image("short", art("3"))
                .image("long", art("34"))
                .costume("gala", "long", art("56"));
        FigureInstance pet = new FigureInstance(figure);
        pet.moveTo(43, 33);
        stage.add(pet);
        assertThat(shown(43, 33, 4, 2)).isEqualTo("113./1...");

        Pose pose = Pose.REST.withImage("tail", "long");
        pet.setPose(pose.withOrder("tail", "body"));
        assertThat(shown(43, 33, 4, 2)).isEqualTo("1124/1...");
        pet.setPose(pose.withHidden("body"));
        pet.setCostume("gala");
        assertThat(shown(43, 33, 4, 2)).isEqualTo("..56/....");
        pet.setPose(pose.withAngle("tail", 90).withMirror(true, false));
        assertThat(shown(40, 33, 4, 2)).isEqualTo(".511/.6.1");
        pet.setPose(pose.withAngle("tail", 90).withMirror(true, true));
        assertThat(shown(40, 32, 4, 2)).isEqualTo(".6.1/.511");
        pet.setPose(pose);
        pet.setAngle(90);
        assertThat(shown(42, 33, 2, 4)).isEqualTo("11/.1/.5/.6");
        pet.setAngle(0);
        pet.setScale(2);
        assertThat(shown(42, 32, 9, 3)).isEqualTo("11115566./11115566./11.......");
        figure.deleteLimb("tail");
        assertThat(shown(42, 32, 9, 1)).isEqualTo("111122...");
    }

    @Test
    void anglesWithinOneOfThe128StepsShareAFrame() {
        FigureInstance arm = new FigureInstance(Figures.arm());
        stage.add(arm);
        for (int tenths = 0; tenths < 3600; tenths += 7) {
            arm.setAngle(tenths / 10.0);
            stage.update();
        }
        assertThat(stage.composedFrames()).isBetween(128L, 129L);
    }

    @Test
    void aPlantedFootKeepsItsPixel() {
        FigureInstance walker = new FigureInstance(Figures.walker());
        walker.moveTo(50.3, 40.6);
        walker.setAngle(17);
        stage.add(walker);
        walker.setFrame("walk", 0);
        int x = (int) Math.round(walker.position().x());
        int y = (int) Math.round(walker.position().y());
        for (int frame : new int[] {0, 1, 3, 4, 5}) {
            walker.setFrame("walk", frame);
            assertThat(shown(x, y, 1, 1)).as("frame %d", frame).isEqualTo("3");
        }
    }

    @Test
    void cachedAndUncachedFramesAreTheSame() {
        List<Integer> uncached = crowd(0, 100, 200);
        assertThat(uncached).doesNotHaveDuplicates();
        assertThat(crowd(3000, 34, 200)).isEqualTo(uncached);
        // Of the twelve frames, the two with the legs together look the same.
        assertThat(crowd(100_000, 33, 33)).isEqualTo(uncached);
    }

    @Test
    void figuresCollideByTheirPixelsAndWithTheBorder() {
        FigureInstance arm = new FigureInstance(Figures.arm());
        arm.moveTo(285, 40);
        arm.setPose(Pose.REST.withAngle("arm", 90));
        stage.add(arm).bobVSprite.hitMask = 3;
        screen.gels().bob("7").at(287, 50).is(1).add();
        List<String> events = new ArrayList<>();
        screen.gels().onCollision(1, (a, b) -> events.add("hit " + (a.userData(FigureInstance.class) == arm)));
        screen.gels().onBorder((gel, sides) -> events.add("border " + sides));
        for (int x : new int[] {285, 277, 309, 310}) {
            arm.moveTo(x, 40);
            shown(0, 0, 1, 1);
        }
        assertThat(events).containsExactly("hit true", "border 8");
    }

    @Test
    void theCacheGivesWayWhenChipRamRunsOutAndAFailureLeaksNothing() {
        GraphicsLibrary gfx = screen.gfx();
        FigureInstance arm = new FigureInstance(Figures.arm());
        stage.add(arm);
        shown(0, 0, 1, 1);
        gfx.allocMem(gfx.availMem(GraphicsLibrary.MEMF_LARGEST) - 6000, 0);
        arm.moveTo(100, 100);
        for (int angle = 0; angle <= 180; angle += 3) {
            arm.setAngle(angle);
            stage.update();
        }
        arm.setScale(30);
        assertThatThrownBy(stage::update).isInstanceOf(GelException.class).hasMessageContaining("chip RAM");
        arm.setScale(1);
        assertThat(shown(99, 100, 3, 1)).isEqualTo("11.");
    }

    /** Returns a hash of each frame in which three walkers go round three times. */
    private static List<Integer> crowd(int budget, int leastComposed, int mostComposed) {
        Chipset chips = Chipset.builder().build();
        Screen screen =
                Screen.builder(chips).depth(3).colours(PENS).doubleBuffered().open();
        screen.step();
        screen.step();
        int free = screen.gfx().availMem(0);
        Figure figure = Figures.walker();
        List<FigureInstance> walkers = new ArrayList<>();
        List<Integer> hashes = new ArrayList<>();
        try (FigureStage stage = new FigureStage(screen, budget)) {
            for (int i = 0; i < 3; i++) {
                FigureInstance walker = new FigureInstance(figure);
                walker.setFrame("walk", 4 * i);
                walker.moveTo(20 * i, 30);
                walker.setAngle(25 * i);
                walker.setScale(0.8 + 0.3 * i);
                stage.add(walker);
                walkers.add(walker);
            }
            for (int frame = 0; frame < 36; frame++) {
                walkers.forEach(FigureInstance::nextFrame);
                stage.update();
                assertThat(stage.cachedBytes()).isLessThanOrEqualTo(Math.max(budget, 2000));
                screen.step();
                hashes.add(Arrays.hashCode(Shown.pixels(chips.runFrame(), 320, 200)));
            }
            assertThat((int) stage.composedFrames()).isBetween(leastComposed, mostComposed);
        }
        assertThat(screen.gfx().availMem(0)).isEqualTo(free);
        return hashes;
    }

    private static IndexedImage art(String text) {
        return IndexedImage.parse(PENS, text);
    }

    private String shown(int x, int y, int width, int height) {
        stage.update();
        screen.step();
        return Shown.text(chips.frame(), PENS, x, y, width, height);
    }
}
