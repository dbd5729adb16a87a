package io.github.ocs4j.chipset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Lines;
import io.github.ocs4j.core.Register;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ConversionTest {
    private final Chipset chips = Chipset.builder().build();

    /** Draws a hires plane of random words, which the host writes by hand. */
    private Frame noise(Random random) {
        chips.write(Register.BPLCON0, 0x9200);
        chips.write(Register.DIWSTRT, 0x2C81);
        chips.write(Register.DIWSTOP, 0x2CC1);
        while (chips.frameCount() == 0) {
            chips.write(random.nextBoolean() ? Register.COLOR00 : Register.COLOR01, random.nextInt(0x1000));
            chips.write(Register.BPL1DAT, random.nextInt(0x10000));
            chips.advance(8);
        }
        return chips.frame();
    }

    @Property(tries = 12)
    void everyFormHasTheFramesPixelsAndTouchesNothingElse(@ForAll long seed, @ForAll Lines lines) {
        Random random = new Random(seed);
        Frame frame = noise(random);
        int x = random.nextInt(500);
        Crop crop = new Crop(x, 40 + random.nextInt(200), 1 + random.nextInt(frame.width() - x), 1 + random.nextInt(9));
        int offset = random.nextInt(5);
        int stride = crop.width() + random.nextInt(5);
        int[] expected = new int[offset + lines.rows(crop) * stride];
        for (int row = 0; row < lines.rows(crop); row++) {
            for (int column = 0; column < crop.width(); column++) {
                int line = crop.y() + (lines == Lines.SINGLE ? row : row / 2);
                expected[offset + row * stride + column] = Frame.argb(frame.pixel(x + column, line));
            }
        }

        IntBuffer direct = ByteBuffer.allocateDirect(4 * expected.length).asIntBuffer();
        for (IntBuffer buffer : new IntBuffer[] {
            direct, IntBuffer.allocate(expected.length + 3).position(3).slice()
        }) {
            frame.toArgb(crop, lines, buffer.position(offset), stride);
            assertThat(buffer.position()).isEqualTo(offset);
            assertThat(buffer.rewind()).isEqualTo(IntBuffer.wrap(expected));
        }
        int[] array = new int[expected.length];
        frame.copy().toArgb(crop, lines, array, offset, stride);
        assertThat(array).isEqualTo(expected);
    }

    @Test
    void wholeFrameCropSurvivesInterlaceAndTheFieldsAreWoven() {
        Crop whole = new Crop(0, 0, chips.frame().width(), chips.frame().height());
        int[] picture = new int[whole.width() * Lines.WOVEN.rows(whole)];
        chips.write(Register.BPLCON0, 0x0204);
        for (int colour : new int[] {0xF00, 0x00F}) {
            chips.write(Register.COLOR00, colour);
            chips.runFrame().toArgb(whole, Lines.WOVEN, picture, 0, whole.width());
        }

        assertThat(Arrays.stream(new int[] {200, 201, 624, 625}).map(row -> picture[row * whole.width() + 400]))
                .containsExactly(0xFFFF0000, 0xFF0000FF, 0xFFFF0000, 0xFF000000);
    }

    @Test
    void mistakesNameTheArgument() {
        Crop crop = new Crop(0, 0, 10, 10);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> chips.frame().toArgb(crop, Lines.SINGLE, new int[100], 0, 9))
                .withMessageContaining("stride");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> chips.frame().toArgb(crop, Lines.DOUBLED, IntBuffer.allocate(199), 10))
                .withMessageContaining("too few");
    }
}
