package io.github.ocs4j.cli.show;

import io.github.ocs4j.assets.AnimationFile;
import io.github.ocs4j.assets.Artwork;
import io.github.ocs4j.assets.AssetException;
import io.github.ocs4j.assets.Flipbook;
import io.github.ocs4j.assets.Pictures;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.ColorMap;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.Rectangle;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.clip.Clip;
import io.github.ocs4j.gels.colour.ColourCycle;
import io.github.ocs4j.gels.colour.LinePalettes;
import io.github.ocs4j.gels.colour.TrueColour;
import io.github.ocs4j.gels.figure.Animation;
import io.github.ocs4j.gels.figure.FigureInstance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes shows of pictures, animations, sprite sheets and figures. */
final class Films {
    /** The background and the caption of a sheet or a figure. */
    private static final int[] STAGE = {0x345, 0xFFF};

    /** The ticks of each frame of an animation that no clip is named after. */
    private static final int FIGURE_TICKS = 6;

    private Films() {}

    static Show ofPicture(byte[] data) throws AssetException {
        Artwork artwork = Artwork.decode(data);
        Fitting fitting = new Fitting();
        IndexedImage original = artwork.image().withTransparentIndex(-1).withHotSpot(0, 0);
        boolean asItIs = Fitting.isShowable(original);
        Optional<LinePalettes> lines = artwork.linePalettes();
        fitting.noteSize(original);
        IndexedImage picture = asItIs
                ? original
                : fitting.fit(Stream.of(Pictures.decodeTrueColour(data)), original.modes())
                        .get(0);
        List<ColourCycle> cycles = asItIs && (picture.modes() & ViewPort.DUALPF) == 0 ? artwork.cycles() : List.of();
        if (cycles.size() < artwork.cycles().size()) {
            fitting.notes.add("its colours do not cycle in this mode");
        }
        return new Show(
                chips -> {
                    if (cycles.isEmpty() && (lines.isEmpty() || !asItIs)) {
                        Still.show(picture, chips);
                        return () -> {};
                    }
                    Projector projector = new Projector(
                            chips, List.of(picture), List.of(new Projector.Reel("", Clip.once(1, 0))), cycles);
                    lines.ifPresent(palettes -> projector.screen().viewPort().uCopIns = palettes.copperList());
                    return projector::frame;
                },
                0,
                fitting.notes);
    }

    static Show ofAnimation(Flipbook book) {
        Fitting fitting = new Fitting();
        IndexedImage first = book.frames().get(0);
        fitting.noteSize(first);
        boolean asItIs =
                book.frames().stream().allMatch(frame -> Fitting.isShowable(frame) && frame.modes() == first.modes());
        List<IndexedImage> frames = asItIs
                ? book.frames().stream().map(frame -> frame.withHotSpot(0, 0)).toList()
                : fitting.fit(book.frames().stream().map(TrueColour::of), first.modes());
        List<ColourCycle> cycles = asItIs ? book.cycles() : List.of();
        return play(frames, video -> List.of(reel("", book.clip(video))), cycles, fitting);
    }

    static Show ofSheet(Flipbook book) {
        return stage(
                book.frames(),
                video -> book.tags().isEmpty()
                        ? List.of(reel("", book.clip(video)))
                        : book.tags().stream()
                                .map(tag -> reel(tag, book.clip(tag, video)))
                                .toList());
    }

    /** Each animation starts afresh, and moves as its planted limbs take it. */
    static Show ofFigure(AnimationFile file) {
        if (!file.hasFigure()) {
            throw new IllegalArgumentException("holds clips but no figure, so there is nothing to show");
        }
        List<IndexedImage> frames = new ArrayList<>();
        List<Projector.Reel> reels = new ArrayList<>();
        long pixels = 0;
        for (Animation animation : file.figure().animations()) {
            int count = animation.frames().size();
            Clip clip = file.clips().get(animation.name());
            boolean timed = clip != null
                    && clip.length() > 0
                    && IntStream.range(0, clip.length())
                            .map(clip::frame)
                            .allMatch(frame -> frame >= 0 && frame < count);
            Clip order = clip != null && timed
                    ? clip
                    : Clip.once(FIGURE_TICKS, IntStream.range(0, count).toArray());
            FigureInstance instance = new FigureInstance(file.figure());
            int first = frames.size();
            for (int i = 0; i < order.length(); i++) {
                instance.setFrame(animation.name(), order.frame(i));
                Rectangle bounds = instance.bounds();
                pixels += (long) bounds.width() * bounds.height();
                if (pixels > Flipbook.MAX_PIXELS || frames.size() == Flipbook.MAX_FRAMES) {
                    throw new IllegalArgumentException("its animations are over the limit of " + Flipbook.MAX_FRAMES
                            + " frames and " + Flipbook.MAX_PIXELS + " pixels");
                }
                frames.add(instance.render().withHotSpot(-bounds.minX(), -bounds.minY()));
            }
            if (count > 0) {
                reels.add(new Projector.Reel(
                        animation.name(),
                        Clip.once(
                                durations(order),
                                IntStream.range(first, frames.size()).toArray())));
            }
        }
        if (reels.isEmpty()) {
            frames.add(new FigureInstance(file.figure()).render());
            reels.add(new Projector.Reel("at rest", Clip.once(1, 0)));
        }
        return stage(frames, video -> reels);
    }

    /** Centres small pictures on a plain background, under their captions. */
    private static Show stage(List<IndexedImage> pictures, Function<VideoStandard, List<Projector.Reel>> reels) {
        int left = pictures.stream().mapToInt(picture -> -picture.hotX()).min().orElseThrow();
        int top = pictures.stream().mapToInt(picture -> -picture.hotY()).min().orElseThrow();
        int right = pictures.stream()
                .mapToInt(picture -> picture.width() - picture.hotX())
                .max()
                .orElseThrow();
        int bottom = pictures.stream()
                .mapToInt(picture -> picture.height() - picture.hotY())
                .max()
                .orElseThrow();
        int[] pens = IntStream.of(new ColorMap(32).colours()).map(Frame::argb).toArray();
        Fitting fitting = new Fitting();
        List<IndexedImage> reduced = fitting.reduce(
                pictures.stream()
                        .map(picture ->
                                TrueColour.of(picture.palette().length == 0 ? picture.withPalette(pens) : picture))
                        .toList(),
                STAGE,
                32);
        List<IndexedImage> frames = IntStream.range(0, pictures.size())
                .mapToObj(i -> reduced.get(i)
                        .withHotSpot(
                                pictures.get(i).hotX() + (left + right) / 2 - 160,
                                pictures.get(i).hotY() + (top + bottom) / 2 - 110))
                .toList();
        return play(frames, reels, List.of(), fitting);
    }

    private static Show play(
            List<IndexedImage> frames,
            Function<VideoStandard, List<Projector.Reel>> reels,
            List<ColourCycle> cycles,
            Fitting fitting) {
        double ticks = reels.apply(VideoStandard.PAL).stream()
                .flatMapToInt(reel -> IntStream.of(durations(reel.clip())))
                .asDoubleStream()
                .sum();
        return new Show(
                chips -> new Projector(chips, frames, reels.apply(chips.video()), cycles)::frame,
                ticks / 50,
                fitting.notes);
    }

    private static Projector.Reel reel(String caption, Clip clip) {
        return new Projector.Reel(
                caption,
                Clip.once(
                        durations(clip),
                        IntStream.range(0, clip.length()).map(clip::frame).toArray()));
    }

    private static int[] durations(Clip clip) {
        return IntStream.range(0, clip.length()).map(clip::duration).toArray();
    }
}
