package io.github.ocs4j.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.VideoStandard;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GifWriterTest {
    private static final Crop PART = new Crop(0, 0, 64, 64);

    @TempDir
    Path folder;

    private final List<int[]> pictures = new ArrayList<>();
    private final List<Integer> delays = new ArrayList<>();

    @Test
    void framesOfUpTo256ColoursAreExactWhateverCameBefore() throws IOException {
        List<Frame> frames = List.of(
                PaintedFrame.pal((x, y) -> (x + 64 * y) % 256),
                PaintedFrame.pal((x, y) -> 0xF00 + (x + 64 * y) % 256),
                PaintedFrame.pal((x, y) -> x + 64 * y),
                PaintedFrame.pal((x, y) -> y < 4 ? x + 64 * y : 0),
                PaintedFrame.pal((x, y) -> 0),
                PaintedFrame.pal((x, y) -> 0),
                PaintedFrame.pal((x, y) -> x == 9 && y == 20 ? 0xABC : 0));
        play(frames);
        for (int i : new int[] {0, 1, 3, 4, 5, 6}) {
            assertThat(pictures.get(i)).as("frame %d", i).isEqualTo(doubled(frames.get(i)));
        }
    }

    @Test
    void allColoursAtOnceAreCloseAtFirstAndExactIfTheyStay() throws IOException {
        Frame all = PaintedFrame.pal((x, y) -> x + 64 * y);
        play(Collections.nCopies(18, all));
        int[] exact = doubled(all);
        for (int at = 0; at < exact.length; at++) {
            for (int shift = 0; shift < 24; shift += 8) {
                assertThat(pictures.get(0)[at] >> shift & 255).isCloseTo(exact[at] >> shift & 255, within(3 * 17));
            }
        }
        assertThat(pictures.get(17)).isEqualTo(exact);
    }

    @Test
    void palKeepsEveryFrameAndLoops() throws IOException {
        Path file = play(Collections.nCopies(50, PaintedFrame.pal((x, y) -> x)));
        assertThat(delays).hasSize(50).containsOnly(2);
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).contains("NETSCAPE2.0");
        assertThat(Files.size(file)).isLessThan(5000);
    }

    @Test
    void ntscPlaysAtTrueSpeedWithNoDelayThatBrowsersStretch() throws IOException {
        List<Frame> frames = IntStream.range(0, 120)
                .<Frame>mapToObj(i -> new PaintedFrame(VideoStandard.NTSC, true, false, (x, y) -> i))
                .toList();
        play(frames);
        assertThat(delays).containsOnly(2).hasSizeBetween(100, 101);
        assertThat(pictures.get(pictures.size() - 1)).isEqualTo(doubled(frames.get(119)));
    }

    @Test
    void interlacedFieldsAreWovenWithTheLongOneUppermost() throws IOException {
        play(List.of(
                new PaintedFrame(VideoStandard.PAL, true, true, (x, y) -> 0xF00),
                new PaintedFrame(VideoStandard.PAL, false, true, (x, y) -> 0x00F)));
        assertThat(pictures.get(1)[0]).isEqualTo(0xFFFF0000);
        assertThat(pictures.get(1)[64]).isEqualTo(0xFF0000FF);
    }

    @Test
    void aFailureLeavesTheOldFileAndNoLitter() throws IOException {
        Path file = Files.writeString(folder.resolve("old.gif"), "old");
        try (GifWriter gif = GifWriter.open(file, new Crop(0, 300, 8, 8))) {
            gif.add(PaintedFrame.pal((x, y) -> 1));
            assertThat(file).hasContent("old");
            assertThatThrownBy(() -> gif.add(new PaintedFrame(VideoStandard.NTSC, true, false, (x, y) -> 0)))
                    .hasMessageContaining("outside the frame");
        }
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("old.gif");
    }

    private static int[] doubled(Frame frame) {
        return IntStream.range(0, 64 * 128)
                .map(at -> Frame.argb(frame.pixel(at % 64, at / 128)))
                .toArray();
    }

    private Path play(List<Frame> frames) throws IOException {
        Path file = folder.resolve("new/test.gif");
        try (GifWriter gif = GifWriter.open(file, PART)) {
            for (Frame frame : frames) {
                gif.add(frame);
            }
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            reader.setInput(in);
            int[] canvas = new int[64 * 128];
            for (int i = 0; i < reader.getNumImages(true); i++) {
                var tree = (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                int corner = attribute(tree, "ImageDescriptor", "imageTopPosition") * 64
                        + attribute(tree, "ImageDescriptor", "imageLeftPosition");
                BufferedImage patch = reader.read(i);
                for (int y = 0; y < patch.getHeight(); y++) {
                    for (int x = 0; x < patch.getWidth(); x++) {
                        if (patch.getRGB(x, y) < 0) {
                            canvas[corner + 64 * y + x] = patch.getRGB(x, y);
                        }
                    }
                }
                pictures.add(canvas.clone());
                delays.add(attribute(tree, "GraphicControlExtension", "delayTime"));
            }
        }
        return file;
    }

    private static int attribute(IIOMetadataNode tree, String node, String name) {
        return Integer.parseInt(
                ((IIOMetadataNode) tree.getElementsByTagName(node).item(0)).getAttribute(name));
    }
}
