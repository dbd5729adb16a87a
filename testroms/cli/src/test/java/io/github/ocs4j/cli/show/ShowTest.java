package io.github.ocs4j.cli.show;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.ocs4j.assets.AnimationFile;
import io.github.ocs4j.assets.Artwork;
import io.github.ocs4j.assets.GifWriter;
import io.github.ocs4j.assets.Ilbm;
import io.github.ocs4j.assets.Png;
import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.clip.Clip;
import io.github.ocs4j.gels.colour.TrueColour;
import io.github.ocs4j.gels.figure.Figure;
import io.github.ocs4j.gels.figure.Pose;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShowTest {
    @TempDir
    Path folder;

    private static Show open(byte[] data) {
        return Show.open(Path.of("file"), data);
    }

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
    }

    @ParameterizedTest
    @CsvSource({"0, 8, colours to 32", "0x8000, 5, colours to 16", "0x8020, 2, super-hires", "0, 6, colours to 32"})
    void whatOcsCannotShowIsReducedAndSaid(int modes, int depth, String note) {
        Show show = open(Ilbm.encode(noise(modes, depth, 64, 64)));
        assertThat(show.notes()).singleElement().asString().contains(note);
        assertThat(IntStream.of(play(show, 1).get(0)).distinct().count()).isBetween(4L, 32L);
    }

    @Test
    void aHamPictureSavedAsPngShowsAsItWas() {
        IndexedImage ham = noise(ViewPort.HAM, 6, 200, 9);
        assertThat(open(Png.encode(ham)).notes()).isEmpty();
        assertThat(Arrays.copyOf(play(open(Png.encode(ham)), 1).get(0), 200))
                .isEqualTo(Arrays.copyOf(ham.toArgb(), 200));
    }

    @Test
    void coloursCycleAtTheirRate() {
        byte[] still = Ilbm.encode(IndexedImage.parse(new int[] {0, 0xF00, 0x00F}, "1"));
        byte[] cycling = ByteBuffer.allocate(still.length + 16)
                .put(still)
                .put("CRNG".getBytes(StandardCharsets.US_ASCII))
                .putInt(8)
                .putInt(8192)
                .putInt(0x00010102)
                .array();
        assertThat(play(open(cycling), 6)).map(pixels -> pixels[0] & 0xFF).containsExactly(0, 0, 255, 255, 0, 255);
    }

    @Test
    void aGifPlaysAtItsOwnSpeedAndStartsAgain() throws IOException {
        Chipset chips = Chipset.builder().build();
        try (GifWriter gif = GifWriter.open(folder.resolve("a.gif"), new Crop(300, 100, 8, 8))) {
            for (int colour : new int[] {0xF00, 0x0F0, 0x00F}) {
                chips.write(Register.COLOR00, colour);
                gif.add(chips.runFrame());
            }
        }
        Show show = open(Files.readAllBytes(folder.resolve("a.gif")));
        assertThat(show.frames(VideoStandard.PAL, 1)).isEqualTo(3);
        assertThat(play(show, 4)).map(pixels -> pixels[0] & 0xFFFFFF).containsExactly(0xFF0000, 0xFF00, 0xFF, 0xFF0000);
    }

    @Test
    void aFigureFilePlaysEachAnimationByItsClip() throws IOException {
        Figure figure = new Figure("rod");
        figure.master()
                .image(
                        "plain",
                        IndexedImage.parse(new int[] {0, 0xF00}, "1".repeat(21)).withHotSpot(10, 0));
        figure.addAnimation("turn").add(Pose.REST).add(Pose.REST.withAngle("rod", 90));
        figure.addAnimation("lie").add(Pose.REST);
        Path file = folder.resolve("rod.json");
        AnimationFile.of(figure, Map.of("turn", Clip.loop(1, 1, 0, 1))).write(file);

        Show show = Show.open(file, Files.readAllBytes(file));
        assertThat(show.frames(VideoStandard.PAL, 1)).isEqualTo(9);
        assertThat(play(show, 5))
                .map(pixels -> pixels[110 * 320 + 168] == 0xFFFF0000)
                .containsExactly(false, true, false, true, true);
    }

    @Test
    void aSoundIsHeardOnBothSides() {
        ByteBuffer file = ByteBuffer.allocate(48 + 4000)
                .put("FORM....8SVXVHDR".getBytes(StandardCharsets.US_ASCII))
                .putInt(20);
        file.putShort(32, (short) 8000)
                .position(40)
                .put("BODY".getBytes(StandardCharsets.US_ASCII))
                .putInt(4000);
        Arrays.fill(file.array(), 48, 4048, (byte) 100);
        Show show = open(file.array());
        Chipset chips = Chipset.builder().build();
        int[] heard = new int[2];
        chips.ports()
                .addSoundListener(
                        10_000,
                        (samples, frames) ->
                                IntStream.range(0, 2 * frames).forEach(i -> heard[i % 2] += samples[i] > 4800 ? 1 : 0));
        Runnable frame = show.program().start(chips);
        IntStream.range(0, show.frames(VideoStandard.PAL, 1)).forEach(i -> frame.run());
        assertThat(IntStream.of(heard)).allSatisfy(count -> assertThat(count).isBetween(4980, 5020));
    }

    /** Returns the standard lores window of some fields. */
    private static List<int[]> play(Show show, int fields) {
        Chipset chips = Chipset.builder().build();
        Runnable work = show.program().start(chips);
        return IntStream.range(0, fields)
                .mapToObj(field -> {
                    long before = chips.frameCount();
                    work.run();
                    Frame frame = chips.frameCount() == before ? chips.runFrame() : chips.frame();
                    assertThat(chips.frameCount()).isEqualTo(before + 1);
                    return IntStream.range(0, 320 * 256)
                            .map(at -> Frame.argb(frame.pixel(258 + at % 320 * 2, 44 + at / 320)))
                            .toArray();
                })
                .toList();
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
                        Show show = open(data);
                        Artwork artwork = Artwork.decode(data);
                        if (artwork.linePalettes().isPresent()) {
                            TrueColour look = artwork.linePalettes().get().flatten();
                            int[] shown = play(show, 1).get(0);
                            int[] wanted = look.toArgb();
                            assertThat(IntStream.range(0, wanted.length)
                                            .filter(at ->
                                                    shown[at / look.width() * 320 + at % look.width()] != wanted[at]))
                                    .as("%s", file)
                                    .isEmpty();
                        } else if (show.notes().isEmpty()
                                && show.seconds() == 0
                                && artwork.cycles().isEmpty()) {
                            assertShows(data, artwork.image().withTransparentIndex(-1), VideoStandard.PAL);
                        } else {
                            assertThat(IntStream.of(play(show, 1).get(0))
                                            .distinct()
                                            .count())
                                    .as("%s", file)
                                    .isGreaterThan(1);
                        }
                    }
                } catch (IllegalArgumentException e) {
                    refused.add(file.getFileName().toString());
                }
            }
        }
        assertThat(refused).containsExactly("logo.pal");
    }

    private static IndexedImage noise(int modes, int depth, int width, int height) {
        Random random = new Random(modes + depth);
        int[] colours = random.ints(1 << depth, 0, 4096).toArray();
        return IndexedImage.of(width, height, colours, (x, y) -> random.nextInt(1 << depth))
                .withModes(modes);
    }

    private void assertShows(byte[] file, IndexedImage picture, VideoStandard video) {
        assertThat(open(file).notes()).allMatch(note -> note.contains("corner"));
        Chipset chips = Chipset.builder().video(video).chipRamSize(256 * 1024).build();
        open(file).program().start(chips);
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
