package io.github.ocs4j.cli.dump;

import io.github.ocs4j.assets.GifWriter;
import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.Frame;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Every frame of a run, as an animated GIF. */
final class GifRecording implements Recording, BeamListener {
    private final GifWriter gif;
    private final long frames;
    private long added;
    private @Nullable IOException failure;

    private GifRecording(GifWriter gif, long frames) {
        this.gif = gif;
        this.frames = frames;
    }

    static Recording attach(Chipset chips, Path file, long frames) throws IOException {
        GifRecording recording = new GifRecording(GifWriter.open(file), frames);
        chips.addBeamListener(recording);
        return recording;
    }

    @Override
    public void onFrame(Frame frame) {
        if (added < frames && failure == null) {
            try {
                gif.add(frame);
                added++;
            } catch (IOException e) {
                failure = e;
            }
        }
    }

    @Override
    public boolean finish() throws IOException {
        if (failure != null) {
            throw failure;
        }
        gif.close();
        return added > 0;
    }

    @Override
    public void close() throws IOException {
        gif.abort();
    }
}
