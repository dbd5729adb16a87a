package io.github.ocs4j.cli.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.ocs4j.assets.Ilbm;
import io.github.ocs4j.assets.Pictures;
import io.github.ocs4j.assets.Png;
import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.IndexedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureInputTest {
    private final PictureInput input = new PictureInput();

    @ParameterizedTest
    @CsvSource({
        "PAL, 0x0000, 1, 33, 7", "PAL, 0x0000, 5, 400, 300", "NTSC, 0x0000, 3, 320, 256",
        "PAL, 0x8000, 4, 700, 256", "PAL, 0x0004, 5, 320, 600", "NTSC, 0x8004, 4, 640, 400",
        "PAL, 0x8004, 2, 101, 33", "PAL, 0x0080, 6, 320, 200", "PAL, 0x0800, 6, 131, 131",
        "PAL, 0x0804, 5, 330, 512", "PAL, 0x0400, 6, 320, 50", "PAL, 0x8440, 4, 640, 50"
    })
    void everyModeShowsPixelForPixel(VideoStandard video, int modes, int depth, int width, int height) {
        IndexedImage picture = noise(modes, depth, width, height);
        assertShows(Ilbm.encode(picture), picture, video);
    }

    @Test
    void aPngWithALongPaletteShowsIfItUsesFewColours() {
        int[] colours = new Random(1).ints(256, 0, 4096).toArray();
        IndexedImage picture = IndexedImage.of(320, 256, colours, (x, y) -> (x + y) % 32 * 8);
        assertShows(Png.encode(picture), picture, VideoStandard.PAL);
        assertThatThrownBy(() -> input.open(Png.encode(noise(0, 8, 40, 40)))).hasMessageStartingWith("OCS cannot show");
    }

    @ParameterizedTest
    @CsvSource({"0, 8, 8 bitplanes", "0x8000, 5, in hires", "0x8020, 2, super-hires", "0, 6, 64 free colours"})
    void whatOcsCannotShowIsSaid(int modes, int depth, String cause) {
        assertThatThrownBy(() -> input.open(Ilbm.encode(noise(modes, depth, 16, 4))))
                .hasMessageStartingWith("OCS cannot show")
                .hasMessageContaining(cause);
    }

    @Test
    void everyOutsideIlbmShowsOrSaysWhyNot() throws IOException {
        Path folder = Path.of(System.getProperty("ocs4j.shared", "../shared"), "outside", "ilbm");
        assumeTrue(Files.isDirectory(folder), "the outside ILBM files are absent");
        List<String> refused = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                byte[] data = Files.readAllBytes(file);
                try {
                    if (Ilbm.recognises(data)) {
                        input.open(data);
                        assertShows(data, Pictures.decode(data).withTransparentIndex(-1), VideoStandard.PAL);
                    }
                } catch (IllegalArgumentException e) {
                    refused.add(file.getFileName().toString());
                }
            }
        }
        assertThat(refused)
                .containsExactlyInAnyOrder(
                        "logo.pal",
                        "test.anim",
                        "ocs_pchg_amiga_16cl.iff",
                        "ocs_pchg_amiga_64cl.iff",
                        "ps_testcard_indexed_amiga.iff");
    }

    private static IndexedImage noise(int modes, int depth, int width, int height) {
        Random random = new Random(modes + depth);
        int[] colours = random.ints(1 << depth, 0, 4096).toArray();
        return IndexedImage.of(width, height, colours, (x, y) -> random.nextInt(1 << depth))
                .withModes(modes);
    }

    private void assertShows(byte[] file, IndexedImage picture, VideoStandard video) {
        assertThat(input.recognises(file)).isTrue();
        Chipset chips = Chipset.builder().video(video).chipRamSize(256 * 1024).build();
        input.open(file).start(chips);
        int[] argb = picture.toArgb();
        int lines = video == VideoStandard.PAL ? 256 : 200;
        for (int field = 0; field < 3; field++) {
            Frame frame = chips.runFrame();
            for (int line = 0; line <= lines; line++) {
                int y = (picture.modes() & 4) == 0 ? line : 2 * line + (frame.isLong() ? 0 : 1);
                for (int column = 0; column < 644; column++) {
                    int x = (picture.modes() & 0x8000) == 0 ? column / 2 : column;
                    boolean inside = x < picture.width() && y < picture.height() && column < 640 && line < lines;
                    int rgb = inside ? argb[y * picture.width() + x] : picture.palette()[0];
                    if (((Frame.argb(frame.pixel(258 + column, 44 + line)) ^ rgb) & 0xF0F0F0) != 0) {
                        throw new AssertionError(picture + " differs at " + x + ", " + y + " in field " + field);
                    }
                }
            }
        }
    }
}
