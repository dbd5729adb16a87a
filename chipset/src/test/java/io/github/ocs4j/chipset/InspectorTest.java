package io.github.ocs4j.chipset;

import static io.github.ocs4j.chipset.Scene.LEFT;
import static io.github.ocs4j.chipset.Scene.TOP;
import static io.github.ocs4j.core.Register.*;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.inspect.Layer;
import io.github.ocs4j.chipset.inspect.PixelTrace;
import io.github.ocs4j.core.Frame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class InspectorTest {
    private final Scene scene = new Scene().planes(2, 0).pixels(0, 0, 3).sprite(3, 4, 0x4000, 0x4000, false);
    private long topLine;

    private PixelTrace trace(int x, int y) {
        List<PixelTrace> traces = new ArrayList<>();
        Chipset chips = scene.start();
        topLine = chips.clock() + 227 * TOP;
        chips.inspect().probePixel(x, y, traces::add);
        chips.runFrame();
        assertThat(traces).hasSize(1);
        assertThat(traces.get(0).colour()).isEqualTo(chips.frame().pixel(x, y));
        return traces.get(0);
    }

    @Test
    void playfieldPixelNamesItsFetchesAndItsColourWrite() {
        scene.copper.waitFor(TOP, 0x20).move(COLOR03, 0x123).waitFor(TOP, 0x60).move(COLOR03, 0x456);
        PixelTrace trace = trace(2 * (LEFT + 2), TOP);
        assertThat(trace.layer()).isEqualTo(Layer.PLAYFIELD1);
        assertThat(trace.colourRegister()).isEqualTo(3);
        assertThat(trace.registerValue(COLOR03.offset())).isEqualTo(0x123);
        assertThat(trace.writeClock(COLOR03.offset())).isEqualTo(topLine + 0x22);
        assertThat(trace.planeClock(0)).isEqualTo(topLine + 0x3F);
        assertThat(trace.planeClock(1)).isEqualTo(topLine + 0x3B);
        assertThat(trace.planeClock(2)).isEqualTo(-1);
        assertThat(trace.planeBit(0)).isEqualTo(13);
    }

    @Test
    void spritePixelNamesItsFetches() {
        PixelTrace trace = trace(2 * (LEFT + 5), TOP);
        assertThat(trace.sprite()).isEqualTo(3);
        assertThat(trace.colourRegister()).isEqualTo(23);
        assertThat(trace.spriteDataClock(3)).isEqualTo(topLine + 0x21);
        assertThat(trace.spriteDatbClock(3)).isEqualTo(topLine + 0x23);
    }

    @Test
    void lastColumnIsDrawnInTheNextLine() {
        scene.copper.waitFor(TOP, 0xE0).move(COLOR00, 0x789);
        PixelTrace trace = trace(911, TOP);
        assertThat(trace.layer()).isEqualTo(Layer.BORDER);
        assertThat(trace.colour()).isEqualTo(0x789);
    }

    @Test
    void partialFrameEndsAtTheBeam() {
        Chipset chips = scene.start();
        chips.write(COLOR00, 0xFFF);
        Scene.runTo(chips, 100, 100);
        Frame partial = chips.inspect().partialFrame();
        assertThat(partial.pixel(399, 100)).isEqualTo(0xFFF);
        assertThat(partial.pixel(400, 100)).isZero();
    }

    @Test
    void peekShowsPointersAsDmaMovesThem() {
        Chipset chips = scene.start();
        Scene.runTo(chips, TOP + 1, 0);
        assertThat(chips.inspect().peek(BPL1PTL)).isEqualTo(40);
        assertThat(chips.inspect().copperPc())
                .isEqualTo(Scene.LIST + scene.copper.build().size());
    }
}
