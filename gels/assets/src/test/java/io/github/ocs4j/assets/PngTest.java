package io.github.ocs4j.assets;

import static io.github.ocs4j.assets.Samples.png;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.core.Frame;
import io.github.ocs4j.gels.IndexedImage;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PngTest {
    @Test
    void anIndexedFileKeepsItsIndicesAndPalette() throws IOException {
        IndexedImage image = Pictures.decode(png(3, 1, 4, 3, "00 2010", "PLTE 112233 445566 778899", "tRNS 80 7f"));
        assertThat(image.palette()).containsExactly(0x112233, 0x445566, 0x778899);
        assertThat(image.index(0, 0)).isEqualTo(2);
        assertThat(image.depth()).isEqualTo(2);
        assertThat(image.toArgb()).containsExactly(0xFF778899, 0xFF112233, 0);
    }

    /** Each is two pixels: grey $55, and one that is transparent by a key or by alpha just below half. */
    @ParameterizedTest
    @CsvSource({
        "2, 0, 00 60, tRNS 0002",
        "8, 0, 00 55 66, tRNS 0066",
        "16, 0, 00 5555 6666, tRNS 6666",
        "8, 4, 00 5580 667f, gAMA 0000b18f",
        "16, 4, 00 55558000 66667fff, tEXt 00",
        "8, 2, 00 555555 010203, tRNS 000100020003",
        "16, 2, 00 555555555555 000100020003, tRNS 000100020003",
        "8, 6, 00 55555580 0102037f, iCCP 00",
        "16, 6, 00 5555555555558000 0001000200037fff, zTXt 00"
    })
    void everyColourTypeGivesTheSamePixels(int bits, int type, String row, String chunk) throws IOException {
        IndexedImage image = Pictures.decode(png(2, 1, bits, type, row, chunk));
        assertThat(image.toArgb()).containsExactly(0xFF555555, 0);
        assertThat(image.planeWords()).containsExactly(0x8000);
    }

    @Test
    void badFilesGetTheirCause() throws IOException {
        assertThatThrownBy(() -> Pictures.decode(png(100_000, 100_000, 8, 2, "00")))
                .hasMessageContaining("over the limit");
        assertThatThrownBy(() -> Pictures.decode(png(9, 9, 8, 2, "00"))).hasMessageContaining("damaged");
        byte[] file = png(1, 1, 8, 0, "0000");
        assertThatThrownBy(() -> Pictures.decode(Arrays.copyOf(file, file.length - 1)))
                .hasMessageContaining("truncated");
        file[42] ^= 1;
        assertThatThrownBy(() -> Pictures.decode(file)).hasMessageContaining("checksum");
    }

    @Test
    void aWrittenImageLooksTheSame() throws IOException {
        int[] colours = {0x123, 0xF00, 0x0F0};
        IndexedImage keyed = IndexedImage.parse(colours, ".12");
        IndexedImage masked = IndexedImage.parse(colours, ".02");
        IndexedImage ham = IndexedImage.parse(colours, "1vz").withModes(0x800);
        for (IndexedImage image : new IndexedImage[] {keyed, masked, ham}) {
            assertThat(Pictures.decode(Png.encode(image)).toArgb()).isEqualTo(image.toArgb());
        }
        assertThat(Pictures.decode(Png.encode(keyed)).planeWords()).isEqualTo(keyed.planeWords());
    }

    @Test
    void aFrameIsSavedAsItsDumpOrWithDoubledLines(@TempDir Path folder) throws IOException {
        Frame frame = PaintedFrame.pal((x, y) -> (x + 7 * y) & 0xFFF);
        Png.write(frame, folder.resolve("dump.png"));
        Png.writeDoubled(frame, folder.resolve("doubled.png"));
        BufferedImage dump = ImageIO.read(folder.resolve("dump.png").toFile());
        BufferedImage doubled = ImageIO.read(folder.resolve("doubled.png").toFile());
        assertThat(new int[] {dump.getWidth(), dump.getHeight(), doubled.getHeight()})
                .containsExactly(716, 285, 570);
        assertThat(dump.getRGB(5, 9)).isEqualTo(doubled.getRGB(5, 19)).isEqualTo(Frame.argb(frame.pixel(201, 35)));
    }
}
