package io.github.ocs4j.assets;

import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.files.AtomicFile;
import java.awt.image.IndexColorModel;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.FileImageOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Streams frames into a looping GIF that plays at true speed. Lines are doubled, or woven in interlace, which gives a
 * monitor's proportions. Colours are exact in a frame of up to 256; beyond that, near ones stand in until later frames
 * have room for them. Players accept at most 50 images a second, so one NTSC frame in six is left out.
 *
 * <p>The file is replaced on {@link #close}, and not at all after a failure or {@link #abort}.
 */
public final class GifWriter implements Closeable {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    /** In hundredths of a second. Browsers slow anything shorter to a tenth. */
    private static final int SHORTEST_DELAY = 2;

    private final AtomicFile file;
    private final FileImageOutputStream out;
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private @Nullable Crop crop;
    private short[] shown = {};
    private short[] wanted = {};
    private boolean wasInterlaced;
    private double elapsed;
    private long written;
    private int unwrittenWidth;
    private boolean closed;

    private GifWriter(Path path, @Nullable Crop crop) throws IOException {
        this.crop = crop;
        file = new AtomicFile(path);
        try {
            out = new FileImageOutputStream(file.draft().toFile());
        } catch (IOException e) {
            file.close();
            throw e;
        }
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    /** Starts a GIF of each frame's dump: 716 by 570 for PAL. */
    public static GifWriter open(Path file) throws IOException {
        return new GifWriter(file, null);
    }

    /** Starts a GIF of a part of each frame. */
    public static GifWriter open(Path file, Crop crop) throws IOException {
        return new GifWriter(file, crop);
    }

    /** Appends a frame, which need not stay valid afterwards. */
    public void add(Frame frame) throws IOException {
        if (closed) {
            throw new IllegalStateException("the GIF is closed");
        }
        try {
            unwrittenWidth = take(frame);
            double slots = frame.video() == VideoStandard.NTSC ? 227.5 : 227;
            int lines = frame.video().longFrameLines() - (frame.isLong() ? 0 : 1);
            elapsed += 100 * slots * lines / frame.video().colourClockHz();
            if (elapsed > written + 0.5) {
                writePatch();
            }
        } catch (IOException | RuntimeException e) {
            abort();
            throw e;
        }
    }

    /** Gives up, and leaves any earlier file as it was. */
    public void abort() throws IOException {
        if (!closed) {
            closed = true;
            try (file;
                    out) {
                writer.dispose();
            }
        }
    }

    /** Completes the file. With no frame added, it writes none. */
    @Override
    public void close() throws IOException {
        if (closed || written == 0) {
            abort();
            return;
        }
        closed = true;
        try (file) {
            try (out) {
                if (unwrittenWidth > 0) {
                    writePatch();
                }
                writer.endWriteSequence();
            }
            file.commitDurably();
        } finally {
            writer.dispose();
        }
    }

    /** Copies the frame into {@code wanted}, and returns the width. */
    private int take(Frame frame) {
        Crop part = crop == null ? frame.video().dump() : crop;
        crop = part;
        int width = part.width();
        if (width > frame.width() - part.x() || part.height() > frame.height() - part.y()) {
            throw new IllegalArgumentException(
                    part + " is outside the frame of " + frame.width() + " by " + frame.height());
        }
        if (wanted.length == 0) {
            wanted = new short[2 * width * part.height()];
            shown = new short[wanted.length];
            Arrays.fill(shown, (short) -1);
        }
        boolean weave = frame.isInterlaced() && wasInterlaced;
        wasInterlaced = frame.isInterlaced();
        for (int y = 0; y < part.height(); y++) {
            int row = (2 * y + (weave && !frame.isLong() ? 1 : 0)) * width;
            for (int x = 0; x < width; x++) {
                wanted[row + x] = (short) (frame.pixel(part.x() + x, part.y() + y) & 0xFFF);
            }
            if (!weave) {
                System.arraycopy(wanted, row, wanted, row + width, width);
            }
        }
        return width;
    }

    private void writePatch() throws IOException {
        GifPatch patch = GifPatch.between(shown, wanted, unwrittenWidth);
        unwrittenWidth = 0;
        long delay = Math.max(SHORTEST_DELAY, Math.round(elapsed) - written);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(patch.image()), null);
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        IIOMetadataNode place = child(root, "ImageDescriptor");
        place.setAttribute("imageLeftPosition", Integer.toString(patch.x()));
        place.setAttribute("imageTopPosition", Integer.toString(patch.y()));
        place.setAttribute("imageWidth", Integer.toString(patch.image().getWidth()));
        place.setAttribute("imageHeight", Integer.toString(patch.image().getHeight()));
        place.setAttribute("interlaceFlag", "FALSE");
        int clear = ((IndexColorModel) patch.image().getColorModel()).getTransparentPixel();
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", clear < 0 ? "FALSE" : "TRUE");
        control.setAttribute("transparentColorIndex", Integer.toString(Math.max(clear, 0)));
        control.setAttribute("delayTime", Long.toString(delay));
        if (written == 0) {
            IIOMetadataNode loop = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(new byte[] {1, 0, 0});
        }
        metadata.mergeTree(FORMAT, root);
        writer.writeToSequence(new IIOImage(patch.image(), null, metadata), null);
        written += delay;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        IIOMetadataNode child = new IIOMetadataNode(name);
        parent.appendChild(child);
        return child;
    }
}
