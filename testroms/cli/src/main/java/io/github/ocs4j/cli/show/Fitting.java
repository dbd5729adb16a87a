package io.github.ocs4j.cli.show;

import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.colour.TrueColour;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Brings pictures within what OCS shows, and notes what that changes. */
final class Fitting {
    private static final int SUPERHIRES = 0x20;
    private static final int SIX_PLANE_MODES = ViewPort.HAM | ViewPort.DUALPF | ViewPort.EXTRA_HALFBRITE;

    /** A picture with more colours than this is taken for a photograph, which looks better dithered. */
    private static final int MOST_FLAT_COLOURS = 256;

    final List<String> notes = new ArrayList<>();

    static boolean isShowable(IndexedImage picture) {
        int most = (picture.modes() & ViewPort.HIRES) != 0 ? 4 : (picture.modes() & SIX_PLANE_MODES) != 0 ? 6 : 5;
        return picture.depth() <= most && (picture.modes() & SUPERHIRES) == 0;
    }

    void noteSize(IndexedImage picture) {
        if (picture.width() > width(picture.modes()) || picture.height() > height(picture.modes())) {
            notes.add("showing the top left corner of " + picture.width() + " by " + picture.height());
        }
    }

    /** Returns frames of one size cropped, and in one palette. One alone may turn out to be a HAM picture. */
    List<IndexedImage> fit(Stream<TrueColour> frames, int modes) {
        if ((modes & SUPERHIRES) != 0) {
            notes.add("OCS has no super-hires; showing it in hires");
        }
        int resolution = modes & (ViewPort.HIRES | ViewPort.LACE);
        boolean hires = (modes & ViewPort.HIRES) != 0;
        List<TrueColour> looks =
                frames.map(frame -> corner(frame, width(modes), height(modes))).toList();
        if (looks.size() == 1 && !hires && looks.get(0).colourCount() > 32) {
            Optional<IndexedImage> ham = looks.get(0).asHam().filter(Fitting::isShowable);
            if (ham.isPresent()) {
                return List.of(ham.get().withModes(ViewPort.HAM | resolution));
            }
        }
        return reduce(looks, new int[0], hires ? 16 : 32).stream()
                .map(frame -> frame.withModes(resolution))
                .toList();
    }

    /** Returns pictures in one palette that starts with some colours of the caller's. */
    List<IndexedImage> reduce(List<TrueColour> looks, int[] reserved, int room) {
        int used = TrueColour.palette(looks, 4096).length;
        boolean holes = reserved.length == 0
                && looks.stream().anyMatch(look -> IntStream.of(look.toArgb()).anyMatch(pixel -> pixel == 0));
        int[] fixed = holes ? new int[1] : reserved;
        int[] chosen = TrueColour.palette(looks, room - fixed.length);
        boolean dither = used > MOST_FLAT_COLOURS && looks.size() == 1;
        if (used > chosen.length) {
            notes.add("reduced " + used + " colours to " + chosen.length + (dither ? ", with dithering" : ""));
        }
        int[] colours =
                IntStream.concat(IntStream.of(fixed), IntStream.of(chosen)).toArray();
        if (reserved.length == 0 && !holes && used == chosen.length) {
            // The border shows colour 0, which is then that of the top left corner.
            colours = IntStream.concat(
                            IntStream.of(TrueColour.palette(List.of(corner(looks.get(0), 1, 1)), 1)),
                            IntStream.of(chosen))
                    .distinct()
                    .toArray();
        }
        int[] palette = colours;
        return looks.stream().map(look -> look.remap(palette, dither)).toList();
    }

    private static int width(int modes) {
        return (modes & ViewPort.HIRES) != 0 ? 640 : 320;
    }

    private static int height(int modes) {
        return (modes & ViewPort.LACE) != 0 ? 512 : 256;
    }

    private static TrueColour corner(TrueColour look, int mostColumns, int mostRows) {
        int width = Math.min(look.width(), mostColumns);
        int height = Math.min(look.height(), mostRows);
        int[] argb = look.toArgb();
        return TrueColour.of(
                width,
                height,
                IntStream.range(0, width * height)
                        .map(at -> argb[at / width * look.width() + at % width])
                        .toArray());
    }
}
