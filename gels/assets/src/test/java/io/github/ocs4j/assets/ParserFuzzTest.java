package io.github.ocs4j.assets;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.IndexedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Any bytes give a result or an {@link AssetException} of one line. A build replays the seeds; with JAZZER_FUZZ=1 in
 * the environment, the one test that is selected fuzzes.
 */
class ParserFuzzTest {
    static Stream<byte[]> ilbmSeeds() throws IOException {
        return Stream.of(
                Samples.resource("version1/base.iff"),
                Samples.form("ILBM", Samples.bmhd(4, 3, 1, 3, 0, 0), "BODY e000 a000 e000"),
                Samples.form("ILBM", Samples.bmhd(9, 1, 6, 1, 1, 0), "CAMG 00000800", "BODY f3aa"),
                Samples.form("PBM ", Samples.bmhd(2, 1, 8, 2, 0, 0), "CMAP 102030", "BODY 0001"));
    }

    static Stream<byte[]> pngSeeds() throws IOException {
        return Stream.of(
                Samples.resource("version1/hook.png"),
                Samples.png(2, 1, 2, 0, "00 60", "tRNS 0002"),
                Samples.png(1, 1, 8, 2, "00 010203", "tRNS 000100020003"),
                Samples.png(1, 2, 16, 6, "01 0001000200037fff 04 5555555555558000"));
    }

    static Stream<byte[]> animationSeeds() throws IOException {
        return Stream.<byte[]>of(Samples.resource("version1/crane.json"));
    }

    @MethodSource("ilbmSeeds")
    @FuzzTest(maxDuration = "60s")
    void ilbm(byte[] data) {
        picture(data);
    }

    @MethodSource("pngSeeds")
    @FuzzTest(maxDuration = "60s")
    void png(byte[] data) {
        picture(Samples.withChecksums(data.clone()));
    }

    @MethodSource("animationSeeds")
    @FuzzTest(maxDuration = "60s")
    void animation(byte[] data) {
        try {
            AnimationFile file = AnimationReader.read(data, name -> IndexedImage.parse(new int[] {0}, "0"));
            if (file.hasFigure()) {
                assertThat(file.figure().limbs())
                        .filteredOn(limb -> limb.hinge() == null)
                        .hasSize(1);
            }
        } catch (AssetException e) {
            assertThat(e.getMessage()).hasLineCount(1);
        }
    }

    static Stream<byte[]> flipbookSeeds() {
        return Stream.of(GameSamples.anim(0, 0, 0), GameSamples.anim(2, 1, 4), GameSamples.gif());
    }

    static Stream<byte[]> linePaletteSeeds() {
        return GameSamples.linePalettes().stream();
    }

    static Stream<byte[]> asepriteSeeds() {
        return Stream.<byte[]>of(GameSamples.ASEPRITE.getBytes(StandardCharsets.UTF_8));
    }

    static Stream<byte[]> soundSeeds() {
        return GameSamples.sounds().stream();
    }

    static Stream<byte[]> fontSeeds() {
        return Stream.<byte[]>of(GameSamples.font());
    }

    @MethodSource("flipbookSeeds")
    @FuzzTest(maxDuration = "60s")
    void animOrGif(byte[] data) {
        parse(data, Flipbook::decode, ParserFuzzTest::play);
    }

    @MethodSource("asepriteSeeds")
    @FuzzTest(maxDuration = "60s")
    void aseprite(byte[] data) {
        parse(
                data,
                json -> AsepriteReader.read(json, name -> IndexedImage.parse(new int[] {0}, "000000")),
                ParserFuzzTest::play);
    }

    @MethodSource("linePaletteSeeds")
    @FuzzTest(maxDuration = "60s")
    void linePalettes(byte[] data) {
        parse(
                data,
                Artwork::decode,
                artwork -> artwork.linePalettes()
                        .ifPresent(lines -> assertThat(lines.copperList()).isNotNull()));
        picture(data);
    }

    @MethodSource("soundSeeds")
    @FuzzTest(maxDuration = "60s")
    void sound(byte[] data) {
        parse(
                data,
                Sounds::decodeChannels,
                channels -> assertThat(channels)
                        .isNotEmpty()
                        .allMatch(channel -> channel.length() == channels.get(0).length()));
    }

    @MethodSource("fontSeeds")
    @FuzzTest(maxDuration = "60s")
    void font(byte[] data) {
        parse(
                data,
                bytes -> Fonts.choose(ByteBuffer.wrap(bytes), 8),
                name -> assertThat(name).doesNotContain("\0"));
        parse(
                data,
                Fonts::decode,
                font -> IntStream.range(0, 257)
                        .forEach(c -> assertThat(font.isSet(c, 0, font.ySize() - 1) && font.width(c) == 0)
                                .isFalse()));
    }

    private static void play(Flipbook book) {
        assertThat(book.clip(VideoStandard.PAL).length())
                .isEqualTo(book.frames().size())
                .isPositive();
        book.tags()
                .forEach(tag ->
                        assertThat(book.clip(tag, VideoStandard.PAL).length()).isPositive());
    }

    private static <T> void parse(byte[] data, AssetFiles.Parser<T> parser, Consumer<T> check) {
        try {
            check.accept(parser.parse(data));
        } catch (AssetException e) {
            assertThat(e.getMessage()).hasLineCount(1);
        }
    }

    private static void picture(byte[] data) {
        parse(
                data,
                Pictures::decode,
                image -> assertThat(image.toArgb().length).isEqualTo(image.width() * image.height()));
    }
}
