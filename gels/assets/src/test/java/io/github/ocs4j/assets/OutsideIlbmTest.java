package io.github.ocs4j.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.ocs4j.gels.IndexedImage;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files saved by real paint programs, which are not part of the project. */
class OutsideIlbmTest {
    private static final Path FOLDER = Path.of(System.getProperty("ocs4j.shared", "../shared"), "outside", "ilbm");

    @BeforeEach
    void needsTheFiles() {
        assumeTrue(Files.isDirectory(FOLDER), "the outside ILBM files are absent");
    }

    @ParameterizedTest
    @CsvSource({
        "amiblitz3/ball, 19, 19, 3, 0, 9, true",
        "amiblitz3/block, 16, 16, 3, 0, 8, false",
        "amiblitz3/scrollmap, 256, 12, 1, 0, 128, true",
        "amiblitz3/stop.bsh, 85, 27, 2, 0, 42, true",
        "amiblitz3/wait.bsh, 255, 19, 2, 0, 127, true",
        "aqb/banana.iff, 320, 256, 3, 0, 0, false",
        "aqb/banana1.iff, 16, 16, 5, 0, 8, true",
        "aqb/clef.ilbm, 36, 64, 2, 0x8000, 18, false",
        "aqb/dragon.iff, 87, 98, 5, 0, 43, true",
        "aqb/gorilla.iff, 97, 65, 3, 0x8000, 64, true",
        "aqb/hope.iff, 320, 200, 6, 0x80, 0, false",
        "aqb/notes.ilbm, 247, 17, 2, 0x8000, 123, true",
        "demoscene/gaza.iff, 320, 256, 5, 0, 0, false",
        "demoscene/image.iff, 320, 256, 5, 0, 0, false",
        "kimageformats/flag_ham6.iff, 124, 124, 6, 0x800, 0, false"
    })
    void readsAndWritesAgainWithoutLoss(
            String name, int width, int height, int depth, int modes, int hotX, boolean holes) throws IOException {
        IndexedImage image = Pictures.read(FOLDER.resolve(name));
        assertThat(new int[] {image.width(), image.height(), image.depth(), image.modes(), image.hotX()})
                .containsExactly(width, height, depth, modes, hotX);
        assertThat(image.hasTransparency()).isEqualTo(holes);
        assertThat(Pictures.decode(Ilbm.encode(image))).isEqualTo(image);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "flag_ham6",
                "ham5",
                "ocs_pchg_amiga_16cl",
                "ocs_pchg_amiga_64cl",
                "ps_testcard_bitmap_amiga",
                "ps_testcard_indexed_amiga",
                "testcard_indexed1_amiga",
                "testcard_indexed2_amiga",
                "testcard_indexed3_amiga",
                "testcard_indexed4_amiga"
            })
    void matchesTheDecoderOfKde(String name) throws IOException {
        int[] actual = Pictures.readTrueColour(FOLDER.resolve("kimageformats/" + name + ".iff"))
                .toArgb();
        BufferedImage png =
                ImageIO.read(FOLDER.resolve("kimageformats/" + name + ".png").toFile());
        int[] expected = png.getRGB(0, 0, png.getWidth(), png.getHeight(), null, 0, png.getWidth());
        assertThat(IntStream.range(0, expected.length)
                        .filter(at -> actual[at] != expected[at])
                        .count())
                .isZero();
    }

    @Test
    void planesMatchTheRawDump() throws IOException {
        ByteBuffer raw = ByteBuffer.wrap(Files.readAllBytes(FOLDER.resolve("diagrom/TestPIC.raw")));
        assertThat(Pictures.read(FOLDER.resolve("diagrom/TestPIC.iff")).planeWords())
                .isEqualTo(IntStream.range(0, raw.limit() / 2)
                        .map(i -> raw.getChar(2 * i))
                        .toArray());
    }

    @ParameterizedTest
    @CsvSource({"amiblitz3/logo.pal, a palette but no picture", "diagrom/TestPIC.raw, not an IFF ILBM or PNG"})
    void saysWhatItCannotRead(String name, String cause) {
        assertThatThrownBy(() -> Pictures.read(FOLDER.resolve(name)))
                .hasMessageStartingWith(FOLDER.resolve(name).toString())
                .hasMessageContaining(cause);
    }

    @Test
    void readsAPaletteWithNoPicture() throws IOException {
        assertThat(Ilbm.readColours(FOLDER.resolve("amiblitz3/logo.pal"))).hasSize(256);
    }

    @Test
    void anAnimFromDeluxePaintLosesItsLoopFrames() throws IOException {
        List<IndexedImage> frames =
                Flipbook.read(FOLDER.resolve("amiblitz3/test.anim")).frames();
        // FFmpeg decodes 63 frames, of which 21 differ.
        assertThat(frames).hasSize(61);
        assertThat(Set.copyOf(frames)).hasSize(21);
    }
}
