package io.github.ocs4j.gels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.gels.clip.Binding;
import io.github.ocs4j.gels.clip.ImageTable;
import io.github.ocs4j.gels.figure.Figure;
import io.github.ocs4j.gels.figure.FigureInstance;
import io.github.ocs4j.gels.figure.FigureStage;
import org.junit.jupiter.api.Test;

/** What is left after things are closed in mid-game, or run out of chip RAM. */
class ClosingTest {
    private static final int ROCK = 1;
    private static final IndexedImage BLOCK = IndexedImage.of(8, 8, new int[0], (x, y) -> 1);

    private final Chipset chips = Chipset.builder().build();
    private final Screen screen =
            Screen.builder(chips).depth(2).colours(0, 0xFFF).doubleBuffered().open();
    private final GelSystem gels = screen.gels();
    private final GraphicsLibrary gfx = screen.gfx();

    @Test
    void handlerThatClosesItsVSpriteClosesTheWholeBobOrAnimOb() {
        screen.step();
        int free = gfx.availMem(0);
        Bob bob = gels.bob(BLOCK).at(30, 0).is(ROCK).add();
        AnimOb ob = gels.animOb()
                .component(gels.sequence().frame(BLOCK, 2).frame(BLOCK, 9).hits(ROCK))
                .component(gels.sequence().frame(BLOCK, 0).at(0, 20))
                .velocity(5, 0)
                .add();
        gels.onCollision(ROCK, (hitter, rock) -> {
            hitter.close();
            rock.close();
        });
        step(8);
        assertThat(bob.isClosed() && ob.isClosed() && ob.headComp.animBob.isClosed())
                .isTrue();
        assertThat(gels.animKey().first()).isNull();
        assertThat(Shown.count(chips.frame(), 0xFFF)).isZero();
        assertThat(gfx.availMem(0)).isEqualTo(free);
    }

    @Test
    void closedGelCannotBeUsedAgain() {
        Bob bob = gels.bob(BLOCK).name("rock").add();
        bob.close();
        assertThatThrownBy(() -> gfx.addBob(bob, screen.rastPort())).hasMessage("Bob \"rock\" is closed");
        assertThatThrownBy(() -> gels.setImage(bob, gels.image(BLOCK))).hasMessage("Bob \"rock\" is closed");
    }

    @Test
    void bindingsAndFiguresWhoseBobsAreClosedStayAway() {
        Binding binding = new ImageTable(screen).add(BLOCK, BLOCK).newBob();
        binding.show(0);
        Figure figure = new Figure("body");
        figure.master().image("plain", BLOCK);
        FigureInstance instance = new FigureInstance(figure);
        FigureStage stage = new FigureStage(screen, 0);
        stage.add(instance);
        stage.update();
        step(2);
        gels.gelsInfo().gels().forEach(VSprite::close);
        binding.show(1);
        instance.setAngle(45);
        stage.update();
        step(2);
        assertThat(Shown.count(chips.frame(), 0xFFF)).isZero();
        assertThat(stage.cachedBytes()).isZero();
    }

    @Test
    void stepThatRunsOutOfChipRamLeavesTheBackgroundWhole() {
        Bob bob = gels.bob(BLOCK).add();
        step(2);
        gels.vSprite(IndexedImage.of(16, 250, new int[0], (x, y) -> 0)).add();
        int bytes = gfx.availMem(GraphicsLibrary.MEMF_LARGEST);
        int rest = gfx.allocMem(bytes, 0);
        assertThatThrownBy(screen::step).hasMessageContaining("no chip RAM left for the View's Copper list");
        gfx.freeMem(rest, bytes);
        step(3);
        bob.close();
        for (int side = 0; side < 2; side++) {
            step(1);
            assertThat(Shown.count(chips.frame(), 0xFFF)).isZero();
        }
    }

    @Test
    void bindingThatRunsOutOfChipRamKeepsNoChannelOrMemory() {
        ImageTable table = new ImageTable(screen).add(IndexedImage.of(32, 100, new int[0], (x, y) -> 1));
        gfx.allocMem(gfx.availMem(GraphicsLibrary.MEMF_LARGEST) - 600, 0);
        int free = gfx.availMem(0);
        assertThatThrownBy(table::newSimpleSprites).hasMessageContaining("no chip RAM left");
        assertThat(gfx.availMem(0)).isEqualTo(free);
        assertThat(gfx.getSprite(new SimpleSprite(), 1)).isEqualTo(1);
    }

    private void step(int frames) {
        for (int i = 0; i < frames; i++) {
            screen.step();
        }
    }
}
