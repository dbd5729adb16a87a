package io.github.ocs4j.assets;

import io.github.ocs4j.files.JsonException;
import io.github.ocs4j.files.JsonValue;
import io.github.ocs4j.gels.IndexedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads the JSON that Aseprite exports with a sprite sheet, as a hash or an array. */
final class AsepriteReader {
    /** The most frames that all tags together may play, with their repeats. */
    private static final int MAX_STEPS = 1 << 18;

    private AsepriteReader() {}

    static Flipbook read(byte[] bytes, AnimationReader.ImageSource source) throws AssetException {
        try {
            if (bytes.length > AnimationFile.MAX_FILE_SIZE) {
                throw new AssetException("not an IFF ANIM or a GIF, and too large for a sprite sheet's JSON");
            }
            return read(JsonValue.parse(bytes), source);
        } catch (JsonException e) {
            throw new AssetException(String.valueOf(e.getMessage()));
        }
    }

    private static Flipbook read(JsonValue root, AnimationReader.ImageSource source) throws AssetException {
        JsonValue list = root.get("frames");
        List<JsonValue> entries = list.isObject() ? List.copyOf(list.fields().values()) : list.items();
        if (entries.isEmpty()) {
            throw list.error("not a sprite sheet's JSON, which lists its frames");
        }
        JsonValue meta = root.get("meta");
        IndexedImage sheet;
        try {
            sheet = source.load(meta.get("image").text());
        } catch (IOException e) {
            throw meta.get("image").error(String.valueOf(e.getMessage()));
        }
        List<IndexedImage> frames = new ArrayList<>();
        List<Double> seconds = new ArrayList<>();
        List<JsonValue> pivots = meta.get("slices").items().stream()
                .flatMap(slice -> slice.get("keys").items().stream().limit(Flipbook.MAX_FRAMES))
                .filter(key -> key.has("pivot"))
                .limit(Flipbook.MAX_FRAMES)
                .toList();
        long pixels = 0;
        for (JsonValue entry : entries) {
            IndexedImage frame = frame(entry, sheet, pivot(pivots, frames.size()));
            pixels += (long) frame.width() * frame.height();
            Flipbook.checkSize(entries.size(), pixels);
            frames.add(frame);
            seconds.add(
                    entry.has("duration") ? Math.max(0, entry.get("duration").number()) / 1000 : 0.1);
        }
        Map<String, Flipbook.Run> tags = new LinkedHashMap<>();
        int steps = 0;
        for (JsonValue tag : meta.get("frameTags").items()) {
            Flipbook.Run run = run(tag, frames.size(), MAX_STEPS - steps);
            steps += run.frames().size();
            tags.putIfAbsent(tag.get("name").text(), run);
        }
        return new Flipbook(frames, seconds, true, tags, List.of());
    }

    /** The hot spot is the pivot, or else the corner that the frame had before it was trimmed. */
    private static IndexedImage frame(JsonValue entry, IndexedImage sheet, int[] pivot) {
        if (entry.get("rotated").flag()) {
            throw entry.get("rotated").error("rotated frames are not supported");
        }
        JsonValue box = entry.get("frame");
        IndexedImage frame = box.apply(() -> sheet.crop(
                box.get("x").integer(),
                box.get("y").integer(),
                box.get("w").integer(),
                box.get("h").integer()));
        int[] trimmed = entry.has("spriteSourceSize") ? point(entry.get("spriteSourceSize")) : new int[2];
        return frame.withHotSpot(pivot[0] - trimmed[0], pivot[1] - trimmed[1]);
    }

    /** A slice's key holds from its frame until the next key. */
    private static int[] pivot(List<JsonValue> keys, int frame) {
        JsonValue latest = null;
        for (JsonValue key : keys) {
            int from = key.get("frame").integer();
            latest = latest == null
                            || (from <= frame && from > latest.get("frame").integer())
                    ? key
                    : latest;
        }
        if (latest == null) {
            return new int[2];
        }
        int[] corner = point(latest.get("bounds"));
        int[] pivot = point(latest.get("pivot"));
        return new int[] {corner[0] + pivot[0], corner[1] + pivot[1]};
    }

    private static int[] point(JsonValue value) {
        int[] point = {value.get("x").integer(), value.get("y").integer()};
        if (IntStream.of(point).anyMatch(pixels -> pixels < -IndexedImage.MAX_SIDE || pixels > IndexedImage.MAX_SIDE)) {
            throw value.error("must be within " + IndexedImage.MAX_SIDE + " pixels");
        }
        return point;
    }

    /** With a count of repeats a tag plays so many passes and ends; each way of a ping-pong is one pass. */
    private static Flipbook.Run run(JsonValue tag, int count, int room) {
        int from = tag.get("from").integer();
        int to = tag.get("to").integer();
        if (from < 0 || to < from || to >= count) {
            throw tag.error("frames " + from + " to " + to + " are not among the " + count + " of the sheet");
        }
        String direction = tag.has("direction") ? tag.get("direction").text() : "forward";
        if (!List.of("forward", "reverse", "pingpong", "pingpong_reverse").contains(direction)) {
            throw tag.get("direction").error("must be forward, reverse, pingpong or pingpong_reverse");
        }
        boolean bounces = direction.startsWith("pingpong") && to > from;
        int repeats = tag.has("repeat") ? tag.get("repeat").as(Integer::valueOf) : 0;
        int passes = repeats > 0 ? repeats : bounces ? 2 : 1;
        if ((long) passes * (to - from + 1) > room) {
            throw tag.error("the tags play more than " + MAX_STEPS + " frames");
        }
        List<Integer> order = new ArrayList<>();
        for (int pass = 0; pass < passes; pass++) {
            boolean backwards = direction.endsWith("reverse") != (bounces && pass % 2 == 1);
            for (int i = bounces && pass > 0 ? 1 : 0; i <= to - from; i++) {
                order.add(backwards ? to - i : from + i);
            }
        }
        return new Flipbook.Run(order.subList(0, order.size() - (bounces && repeats <= 0 ? 1 : 0)), repeats <= 0);
    }
}
