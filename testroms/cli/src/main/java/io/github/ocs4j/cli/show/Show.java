package io.github.ocs4j.cli.show;

import io.github.ocs4j.assets.AnimationFile;
import io.github.ocs4j.assets.Flipbook;
import io.github.ocs4j.assets.Ilbm;
import io.github.ocs4j.assets.Png;
import io.github.ocs4j.assets.Sounds;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.files.JsonValue;
import io.github.ocs4j.regression.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file of art or sound as a program.
 *
 * @param seconds how long one playing takes, or 0 for a picture
 * @param notes what had to be changed for OCS, a line each
 */
public record Show(Program program, double seconds, List<String> notes) {
    /**
     * Returns the show of a file's content, already unpacked from gzip, or null if it is of no such kind.
     *
     * @throws IllegalArgumentException if it is, but cannot be used; the message does not name the file
     */
    public static @Nullable Show open(Path file, byte[] data) {
        try {
            if (Sounds.recognises(data)) {
                return SoundShow.of(Sounds.decodeChannels(data));
            } else if (Flipbook.recognises(data)) {
                return Films.ofAnimation(Flipbook.decode(data));
            } else if (Ilbm.recognises(data) || Png.recognises(data)) {
                return Films.ofPicture(data);
            } else if (!InputFile.extension(file.toString()).equals("json")) {
                return null;
            }
            return JsonValue.parse(data).has("frames")
                    ? Films.ofSheet(Flipbook.read(file))
                    : Films.ofFigure(AnimationFile.read(file));
        } catch (IOException e) {
            String message = String.valueOf(e.getMessage());
            throw new IllegalArgumentException(
                    message.startsWith(file + ": ") ? message.substring((file + ": ").length()) : message, e);
        }
    }

    /** Returns the fields of one playing, or {@code least} if that is more. */
    public int frames(VideoStandard video, int least) {
        return (int) Math.max(least, Math.ceil(seconds * (video == VideoStandard.PAL ? 50 : 60)));
    }
}
