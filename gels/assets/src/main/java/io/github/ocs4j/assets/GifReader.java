package io.github.ocs4j.assets;

import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.colour.TrueColour;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.w3c.dom.NodeList;

/** Decodes a GIF. ImageIO gives its patches, which are laid on a canvas here to make whole frames. */
final class GifReader {
    private final ImageReader reader;
    private final int width;
    private final int height;
    private final List<IndexedImage> frames = new ArrayList<>();
    private final List<Double> seconds = new ArrayList<>();
    private int[] canvas;
    private boolean loops;

    private GifReader(ImageReader reader, int width, int height) {
        this.reader = reader;
        this.width = width;
        this.height = height;
        canvas = new int[width * height];
    }

    static boolean recognises(byte[] start) {
        return InputFile.has(start, 0, "GIF87a") || InputFile.has(start, 0, "GIF89a");
    }

    static Flipbook decode(byte[] bytes, int wanted) throws AssetException {
        if (bytes.length < 13) {
            throw new AssetException("truncated: the file ends inside its GIF header");
        }
        ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        checkSize(header.getChar(6), header.getChar(8));
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(in);
            GifReader gif = new GifReader(reader, header.getChar(6), header.getChar(8));
            int count = Math.min(wanted, reader.getNumImages(true));
            Flipbook.checkSize(count, (long) count * gif.canvas.length);
            if (count < 1) {
                throw new AssetException("truncated or empty: the GIF has no image");
            }
            for (int frame = 0; frame < count; frame++) {
                gif.add(frame);
            }
            return new Flipbook(gif.frames, gif.seconds, gif.loops, Map.of(), List.of());
        } catch (AssetException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new AssetException("truncated or damaged: the GIF cannot be decoded (" + e.getMessage() + ")");
        } finally {
            reader.dispose();
        }
    }

    private static void checkSize(int width, int height) throws AssetException {
        Pictures.checkSize(width, height);
        if (width * height > Png.MAX_PIXELS) {
            throw new AssetException(
                    "a GIF of " + width + " by " + height + " is over the limit of " + Png.MAX_PIXELS + " pixels");
        }
    }

    private void add(int frame) throws IOException {
        IIOMetadataNode root =
                (IIOMetadataNode) reader.getImageMetadata(frame).getAsTree("javax_imageio_gif_image_1.0");
        int left = Integer.parseInt(attribute(root, "ImageDescriptor", "imageLeftPosition"));
        int top = Integer.parseInt(attribute(root, "ImageDescriptor", "imageTopPosition"));
        if ((long) reader.getWidth(frame) * reader.getHeight(frame) > 2L * canvas.length) {
            throw new AssetException("damaged: image " + (frame + 1) + " is far larger than the GIF");
        }
        BufferedImage patch = reader.read(frame);
        String disposal = attribute(root, "GraphicControlExtension", "disposalMethod");
        int[] after = disposal.equals("restoreToPrevious") || disposal.equals("restoreToBackgroundColor")
                ? canvas.clone()
                : canvas;
        for (int y = top; y < Math.min(height, top + patch.getHeight()); y++) {
            for (int x = left; x < Math.min(width, left + patch.getWidth()); x++) {
                int pixel = patch.getRGB(x - left, y - top);
                canvas[y * width + x] = pixel < 0 ? pixel : canvas[y * width + x];
                if (disposal.equals("restoreToBackgroundColor")) {
                    after[y * width + x] = 0;
                }
            }
        }
        frames.add(Pictures.index(TrueColour.of(width, height, canvas)));
        canvas = after;
        // Browsers show a delay of under two hundredths as a tenth, and files are made for browsers.
        int delay = Integer.parseInt("0" + attribute(root, "GraphicControlExtension", "delayTime"));
        seconds.add(delay < 2 ? 0.1 : delay / 100.0);
        NodeList extensions = root.getElementsByTagName("ApplicationExtension");
        for (int i = 0; i < extensions.getLength(); i++) {
            loops |= ((IIOMetadataNode) extensions.item(i))
                    .getAttribute("applicationID")
                    .equals("NETSCAPE");
        }
    }

    private static String attribute(IIOMetadataNode root, String node, String name) {
        return root.getElementsByTagName(node).item(0) instanceof IIOMetadataNode found ? found.getAttribute(name) : "";
    }
}
