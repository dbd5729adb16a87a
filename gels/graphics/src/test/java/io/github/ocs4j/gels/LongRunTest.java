package io.github.ocs4j.gels;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.ChipBus;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs a scene that uses every kind of GEL. */
class LongRunTest {
    private int collisions;

    /** Returns what does one frame. */
    private Runnable scene(Screen screen) {
        GelSystem gels = screen.gels();
        GraphicsLibrary gfx = screen.gfx();
        gels.gelsInfo().sprRsrvd = 0x0C;
        screen.paint(IndexedImage.of(screen.width(), screen.height(), new int[0], (x, y) -> (x ^ y) >> 2 & 1), 0, 0);
        screen.viewPort().uCopIns =
                new UCopList().cwait(9, 0).cmove(Register.COLOR00, 0x246).cend();
        GelImage[] images = {gels.image(1, 1, 0xFFFF, 0xF0F0), gels.image(2, 2, 1, 2, 3, 4)};
        Bob blinker = gels.bob(images[1]).is(1).at(9, 9).add();
        VSprite[] sprites = new VSprite[4];
        Arrays.setAll(
                sprites,
                i -> gels.vSprite("123\n321\n111")
                        .colours(0xF00, 0x0F0, i)
                        .mustDraw()
                        .is(1)
                        .add());
        gels.animOb()
                .component(
                        gels.sequence().frame(images[0], 2).frame(images[1], 1).hits(GelsInfo.BORDERHIT, 1))
                .velocity(1.25, 0)
                .at(3, 9)
                .add();
        gels.onBorder((gel, sides) -> gels.animKey().first().xVel = sides == GelsInfo.LEFTHIT ? 80 : -80);
        gels.onCollision(1, (a, b) -> collisions++);
        SimpleSprite pointer = new SimpleSprite();
        pointer.height = 1;
        gfx.getSprite(pointer, 0);
        gfx.changeSprite(screen.viewPort(), pointer, gfx.allocWords(0, 0, 0xFF00, 0x0FF0, 0, 0));
        int[] frame = {0};
        return () -> {
            int time = frame[0]++;
            for (int i = 0; i < sprites.length; i++) {
                sprites[i].moveTo(time * (i + 1) % 70 - 8, time / (i + 1) % 30 - 5);
            }
            if (time % 8 == 0) {
                gfx.remBob(blinker);
            } else if (time % 8 == 4) {
                gels.setImage(blinker, images[time / 8 % 2]);
                gfx.addBob(blinker, screen.rastPort());
            }
            gfx.moveSprite(screen.viewPort(), pointer, time % 40, 3);
            gfx.setRGB4(screen.viewPort(), 1, time & 15, 3, 3);
            screen.step();
        };
    }

    @Test
    void tenThousandFramesTakeNoMoreChipRamAndNoJavaHeap() {
        Screen screen = Screen.builder(Chipset.builder().build())
                .size(64, 24)
                .depth(2)
                .doubleBuffered()
                .open();
        Runnable step = scene(screen);
        step.run();
        int free = screen.gfx().availMem(0);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        int changes = 0;
        for (int frame = 0; frame < 10_000; frame++) {
            allocated = frame == 1000 ? threads.getCurrentThreadAllocatedBytes() : allocated;
            step.run();
            changes += screen.gfx().availMem(0) == free ? 0 : 1;
        }
        allocated = threads.getCurrentThreadAllocatedBytes() - allocated;
        assertThat(changes).isZero();
        assertThat(collisions).isGreaterThan(100);
        // The smallest object, once a frame, would come to 144,000 bytes.
        assertThat(allocated).isLessThan(20_000);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void replayOfTheRecordedWritesGivesTheSameFrames(boolean doubleBuffered) {
        Chipset chips = Chipset.builder().build();
        RecordingBus bus = new RecordingBus(chips);
        Screen.Builder builder = Screen.builder(bus).size(160, 40);
        Runnable step = scene((doubleBuffered ? builder.doubleBuffered() : builder).open());
        Chipset fresh = Chipset.builder().build();
        Set<Integer> pictures = new HashSet<>();
        for (int frame = 0; frame < 24; frame++) {
            step.run();
            bus.replayInto(fresh);
            Frame expected = chips.frame();
            assertThat(Rig.difference(expected.width(), expected.height(), fresh.frame()::pixel, expected::pixel))
                    .isEmpty();
            pictures.add(IntStream.range(0, 320 * 40)
                    .map(at -> expected.pixel(Rig.LEFT + at % 320, Rig.TOP + at / 320))
                    .reduce(0, (a, b) -> 31 * a + b));
        }
        assertThat(fresh.chipRam().bytes()).isEqualTo(chips.chipRam().bytes());
        assertThat(pictures).hasSizeGreaterThan(20);
    }

    /** Offers nothing but ChipBus, and refuses a write to the blitter while it is busy. */
    private static final class RecordingBus implements ChipBus {
        private final Chipset chips;
        private final List<Consumer<ChipBus>> log = new ArrayList<>();

        RecordingBus(Chipset chips) {
            this.chips = chips;
        }

        void replayInto(ChipBus other) {
            log.forEach(action -> action.accept(other));
            log.clear();
        }

        private void perform(Consumer<ChipBus> action) {
            log.add(action);
            action.accept(chips);
        }

        @Override
        public VideoStandard video() {
            return chips.video();
        }

        @Override
        public int chipRamSize() {
            return chips.chipRamSize();
        }

        @Override
        public int read(Register register) {
            return chips.read(register);
        }

        @Override
        public int readWord(int address) {
            return chips.readWord(address);
        }

        @Override
        public void write(Register register, int value) {
            assertThat(register.name().startsWith("BLT") && chips.inspect().isBlitting())
                    .isFalse();
            perform(bus -> bus.write(register, value));
        }

        @Override
        public void writeWord(int address, int value) {
            perform(bus -> bus.writeWord(address, value));
        }

        @Override
        public void advance(int colourClocks) {
            perform(bus -> bus.advance(colourClocks));
        }
    }
}
