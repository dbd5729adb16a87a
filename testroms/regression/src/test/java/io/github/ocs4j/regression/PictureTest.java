package io.github.ocs4j.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.files.AtomicFile;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PictureTest {
    private static final int[] GREYS =
            IntStream.range(0, 16).map(level -> Frame.argb(level * 0x111)).toArray();

    @TempDir
    Path folder;

    static Stream<BufferedImage> waysOfSavingGreys() {
        ComponentColorModel deep = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_sRGB),
                true,
                false,
                Transparency.TRANSLUCENT,
                DataBuffer.TYPE_USHORT);
        IndexColorModel palette = new IndexColorModel(4, 16, GREYS, 0, false, -1, DataBuffer.TYPE_BYTE);
        return Stream.of(
                new BufferedImage(16, 1, BufferedImage.TYPE_INT_ARGB),
                new BufferedImage(16, 1, BufferedImage.TYPE_BYTE_GRAY),
                new BufferedImage(16, 1, BufferedImage.TYPE_USHORT_GRAY),
                new BufferedImage(16, 1, BufferedImage.TYPE_BYTE_BINARY, palette),
                new BufferedImage(deep, deep.createCompatibleWritableRaster(16, 1), false, null));
    }

    @ParameterizedTest
    @MethodSource("waysOfSavingGreys")
    void aReferenceThatAnEditorSavedAgainReadsTheSame(BufferedImage image) throws IOException {
        int step = ((1 << image.getSampleModel().getSampleSize(0)) - 1) / 15;
        for (int x = 0; x < 16; x++) {
            for (int band = 0; band < image.getRaster().getNumBands(); band++) {
                image.getRaster().setSample(x, 0, band, step * (band == 3 ? 15 : x));
            }
        }
        Path file = folder.resolve("saved");
        ImageIO.write(image, "png", file.toFile());

        assertThat(Picture.read(file)).isEqualTo(Picture.ofArgb(16, 1, GREYS));
    }

    @Test
    void pngAndRawDumpsHoldTheSamePicture() throws IOException {
        Picture picture = Picture.read(Scenes.CASES.resolve("planes-hires-2.png"));
        picture.write(folder.resolve("new/a.png"));
        byte[] raw = picture.toRaw();
        for (int i = 0; i < raw.length; i++) {
            raw[i] &= (byte) 0xF0; // As vAmiga writes it.
        }

        assertThat(Picture.read(folder.resolve("new/a.png"))).isEqualTo(picture);
        assertThat(Picture.read(Files.write(folder.resolve("a.raw"), raw))).isEqualTo(picture);
    }

    @Test
    void aTruncatedOrHugePngIsRefusedWithItsCause() throws IOException {
        byte[] png = Scenes.plain(0x123).toPng();
        Path cut = Files.write(folder.resolve("cut.png"), Arrays.copyOf(png, png.length / 2));
        Path huge = Files.write(
                folder.resolve("huge.png"),
                ByteBuffer.wrap(png).putInt(16, 60_000).array());

        assertThatThrownBy(() -> Picture.read(cut)).hasMessageStartingWith(cut + ": the PNG is truncated");
        assertThatThrownBy(() -> Picture.read(huge))
                .hasMessage(huge + ": the PNG is 60000 x 285, over the limit of 2048 a side");
    }

    @Test
    void aDifferenceHasItsCountBoundsAndFirstBeamPosition() {
        Picture blank = Scenes.scenario(Scenes.screen()).start().runFrames(3).picture();
        Picture box = Scenes.scenario(Scenes.fill(Scenes.screen(), 1, 2, 1, 3))
                .start()
                .runFrames(3)
                .picture();

        Difference difference = Comparison.exact().compare(blank, box);

        assertThat(difference.bounds()).contains(new Crop(94, 20, 32, 3));
        assertThat(difference)
                .hasToString("96 pixels differ in x 94..125, y 20..22; the first, at 94,20 (beam line $2E, hpos $91),"
                        + " is $FFF but should be $005");
        assertThat(Comparison.exact()
                        .ignoring(94, 20, 31, 3)
                        .compare(blank, box)
                        .count())
                .isEqualTo(3);
        assertThat(Comparison.exact()
                        .ignoring(94, 20, Integer.MAX_VALUE, Integer.MAX_VALUE)
                        .compare(blank, box)
                        .matches())
                .isTrue();
        assertThat(Comparison.exact().allowing(95).compare(blank, box).matches())
                .isFalse();
        assertThat(Comparison.exact().allowing(96).compare(blank, box).matches())
                .isTrue();
    }

    @Test
    void picturesOfDifferentSizesNeverMatch() {
        Difference difference =
                Comparison.exact().allowing(1000).compare(Picture.ofArgb(16, 1, GREYS), Picture.ofArgb(8, 2, GREYS));

        assertThat(difference.matches()).isFalse();
        assertThat(difference).hasToString("the picture is 8 x 2, but the reference is 16 x 1");
    }

    @Test
    void anInterruptedWriteLeavesTheOldFileAndNoOther() throws IOException {
        Path file = Files.writeString(folder.resolve("a.png"), "old");

        try (AtomicFile draft = new AtomicFile(file)) {
            draft.append(ByteBuffer.allocate(100));
            assertThat(file).hasContent("old");
        }

        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.png");
    }
}
