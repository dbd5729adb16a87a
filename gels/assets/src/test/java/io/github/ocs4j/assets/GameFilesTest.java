package io.github.ocs4j.assets;

import static io.github.ocs4j.assets.Samples.bmhd;
import static io.github.ocs4j.assets.Samples.form;
import static io.github.ocs4j.core.VideoStandard.NTSC;
import static io.github.ocs4j.core.VideoStandard.PAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.TextFont;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.colour.ColourCycle;
import io.github.ocs4j.gels.sound.Sample;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Animations, colours, sounds and fonts, from files that {@link GameSamples} spells out. */
class GameFilesTest {
    @TempDir
    Path folder;

    private static String rows(IndexedImage image) {
        return IntStream.range(0, image.height())
                .mapToObj(y -> IntStream.range(0, image.width())
                        .mapToObj(x -> image.isOpaque(x, y) ? "" + image.index(x, y) : ".")
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("/"));
    }

    private static int[] levels(Sample sample) {
        return IntStream.range(0, sample.length()).map(sample::get).toArray();
    }

    @Test
    void anAnimChangesTheFrameTwoBackAndKeepsItsTimes() throws IOException {
        Flipbook book = Flipbook.decode(GameSamples.anim(0, 0, 0));
        assertThat(book.frames())
                .map(GameFilesTest::rows)
                .containsExactly("1000/0000/0000", "1000/1100/1100", "0010/0001/0000");
        assertThat(book.clip(NTSC)).hasToString("loop [0, 1, 2] for [6, 12, 12]");
        assertThat(book.clip(PAL)).hasToString("loop [0, 1, 2] for [5, 10, 10]");
        assertThat(Pictures.decode(GameSamples.anim(0, 0, 0)))
                .isEqualTo(book.frames().get(0));
    }

    @Test
    void aBrushInvertsTheFrameBeforeAndKeepsItsHoles() throws IOException {
        assertThat(Flipbook.decode(GameSamples.anim(2, 1, 4)).frames())
                .map(GameFilesTest::rows)
                .containsExactly("1.../..../....", "1.../11../11..", "1.1./11.1/11..");
    }

    @Test
    void aGifIsComposedByItsDisposalsWithItsDelays() throws IOException {
        Flipbook book = Flipbook.decode(GameSamples.gif());
        int red = 0xFFFF0000;
        int blue = 0xFF0000FF;
        assertThat(book.frames())
                .map(IndexedImage::toArgb)
                .containsExactly(new int[] {red, 0}, new int[] {red, blue}, new int[] {blue, 0}, new int[] {0, red});
        assertThat(book.clip(PAL)).hasToString("once [0, 1, 2, 3] for [2, 5, 10, 2]");
    }

    @Test
    void anAsepriteSheetGivesTrimmedFramesPivotsAndTags() throws IOException {
        Png.write(IndexedImage.parse(new int[] {0, 0xF00, 0x0F0, 0x00F}, "112233"), folder.resolve("hero.png"));
        Flipbook book = Flipbook.read(Files.writeString(folder.resolve("hero.json"), GameSamples.ASEPRITE));
        assertThat(book.frames()).map(GameFilesTest::rows).containsExactly("11", "22", "33");
        assertThat(book.frames())
                .map(frame -> frame.hotX() + "," + frame.hotY())
                .containsExactly("4,7", "3,2", "4,7");
        assertThat(book.tags())
                .map(tag -> book.clip(tag, PAL).toString())
                .containsExactly("loop [0, 1, 2, 1] for [5, 2, 10, 2]", "once [2, 1, 2, 1] for [10, 2, 10, 2]");

        Files.writeString(folder.resolve("hero.json"), GameSamples.ASEPRITE.replace("\"x\": 4", "\"x\": 5"));
        assertThatThrownBy(() -> Flipbook.read(folder.resolve("hero.json")))
                .hasMessageContaining("/frames/")
                .hasMessageContaining("outside");
    }

    @Test
    void onlyActiveRangesCycle() throws IOException {
        byte[] file = form(
                "ILBM",
                bmhd(1, 1, 1, 0, 0, 0),
                "CRNG 0000 4000 0001 0105",
                "CRNG 0000 1000 0003 0608",
                "CRNG 0000 1000 0000 0203",
                "CRNG 0000 0024 0001 0203",
                "CCRT ffff 0a0c 00000000 0007a120 0000",
                "BODY 0000");
        assertThat(Artwork.decode(file).cycles())
                .containsExactly(new ColourCycle(1, 5, 60), new ColourCycle(6, 8, -15), new ColourCycle(10, 12, -2));
    }

    @Test
    void eachKindOfLinePaletteColoursItsRows() throws IOException {
        for (byte[] file : GameSamples.linePalettes()) {
            assertThat(Pictures.decode(file).toArgb()).containsExactly(0xFFFF0000, 0xFF112233);
            assertThat(Artwork.decode(file).linePalettes().orElseThrow().colours(1)[1])
                    .isEqualTo(0x123);
        }
    }

    @Test
    void sixPlanesWithNoModeAndAFullPaletteAreHamUnlessItsUpperHalfIsHalves() throws IOException {
        String body = "BODY" + "0000".repeat(6);
        assertThat(Pictures.decode(form("ILBM", bmhd(1, 1, 6, 0, 0, 0), "CMAP" + "f08010".repeat(64), body))
                        .modes())
                .isEqualTo(ViewPort.HAM);
        assertThat(Pictures.decode(form(
                                "ILBM",
                                bmhd(1, 1, 6, 0, 0, 0),
                                "CMAP" + "f08010".repeat(32) + "704000".repeat(32),
                                body))
                        .modes())
                .isEqualTo(ViewPort.EXTRA_HALFBRITE);
    }

    @Test
    void aHamPictureComesBackFromItsPngAndAPhotographIsReduced() throws IOException {
        Random random = new Random(6);
        IndexedImage ham = IndexedImage.of(64, 64, random.ints(16, 0, 4096).toArray(), (x, y) -> random.nextInt(64))
                .withModes(ViewPort.HAM);
        IndexedImage back = Pictures.decode(Png.encode(ham));
        assertThat(back.toArgb()).isEqualTo(ham.toArgb());
        assertThat(new int[] {back.modes(), back.depth()}).containsExactly(ViewPort.HAM, 6);

        byte[] photograph = Samples.png(
                600,
                1,
                8,
                2,
                "00" + random.ints(600, 0, 1 << 24).mapToObj("%06x"::formatted).collect(Collectors.joining()));
        assertThat(Pictures.decode(photograph).palette().length).isBetween(200, 256);
        assertThat(Pictures.decodeTrueColour(photograph).reduce(32, true).depth())
                .isEqualTo(5);
    }

    @Test
    void soundsKeepTheirRateChannelsAndLoop() throws IOException {
        List<byte[]> files = GameSamples.sounds();
        Sample plain = Sounds.decodeChannels(files.get(0)).get(0);
        assertThat(levels(plain)).containsExactly(0, 63, -64, 1);
        assertThat(new int[] {plain.rate(), plain.loopStart(), plain.loopEnd()}).containsExactly(8363, 2, 4);
        assertThat(Sounds.decodeChannels(files.get(1)))
                .map(GameFilesTest::levels)
                .containsExactly(new int[] {37, 3}, new int[] {1, 3});

        Sample wave = Sounds.read(Files.write(folder.resolve("a.wav"), files.get(2)));
        assertThat(levels(wave)).containsExactly(48, -64, 127);
        assertThat(new int[] {wave.rate(), wave.loopStart(), wave.loopEnd()}).containsExactly(44_100, 1, 2);
        assertThat(levels(Sounds.decodeChannels(files.get(3)).get(0))).containsExactly(64, -128);
    }

    @Test
    void aFontIsFoundByItsSizeWhateverTheCaseOfItsFolder() throws IOException {
        Files.write(Files.createDirectory(folder.resolve("Plain")).resolve("8"), GameSamples.font());
        ByteBuffer contents = ByteBuffer.allocate(4 + 2 * 260).putInt(0x0F000002);
        contents.put(4, "../20".getBytes(StandardCharsets.US_ASCII)).putShort(260, (short) 20);
        contents.put(264, "plain/8".getBytes(StandardCharsets.US_ASCII)).putShort(520, (short) 8);
        Path file = Files.write(folder.resolve("plain.font"), contents.array());

        assertThat(Fonts.read(file, 9).toBytes(0)).isEqualTo(TextFont.standard().toBytes(0));
        assertThatThrownBy(() -> Fonts.read(file, 19)).hasMessageContaining("no file \"../20\"");
    }
}
