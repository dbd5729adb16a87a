package io.github.ocs4j.assets;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.github.ocs4j.assets.AnimationFile.ImageFormat;
import io.github.ocs4j.files.AtomicFile;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.clip.Clip;
import io.github.ocs4j.gels.figure.Figure;
import io.github.ocs4j.gels.figure.Hinge;
import io.github.ocs4j.gels.figure.Limb;
import io.github.ocs4j.gels.figure.Point;
import io.github.ocs4j.gels.figure.Pose;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a figure and clips as JSON, and the limbs as pictures. */
final class AnimationWriter {
    private final Path file;
    private final ImageFormat format;
    private final Map<String, byte[]> pictures = new LinkedHashMap<>();

    AnimationWriter(Path file, ImageFormat format) {
        this.file = file;
        this.format = format;
    }

    void write(@Nullable Figure figure, Map<String, Clip> clips) throws IOException {
        Map<String, Object> root = new LinkedHashMap<>();
        root.put("format", AnimationFile.FORMAT);
        root.put("version", AnimationFile.VERSION);
        if (figure != null) {
            root.put("rotationSteps", figure.rotationSteps());
            root.put("limbs", figure.limbs().stream().map(this::limb).toList());
            Map<String, Object> animations = new LinkedHashMap<>();
            figure.animations()
                    .forEach(each -> animations.put(
                            each.name(),
                            each.frames().stream().map(AnimationWriter::pose).toList()));
            put(root, "animations", animations);
        }
        Map<String, Object> sorted = new TreeMap<>();
        clips.forEach((name, clip) -> sorted.put(name, clip(clip)));
        put(root, "clips", sorted);

        DefaultPrettyPrinter layout = new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        byte[] json =
                (new JsonMapper().writer(layout).writeValueAsString(root) + "\n").getBytes(StandardCharsets.UTF_8);
        try {
            // Nothing is replaced by a file that is over a limit and so could not be read again.
            AnimationReader.read(json, name -> Pictures.decode(pictures.getOrDefault(name, new byte[0])));
        } catch (AssetException e) {
            throw new AssetException("not written: " + e.getMessage()).in(file);
        }
        for (Map.Entry<String, byte[]> picture : pictures.entrySet()) {
            AtomicFile.writeDurably(file.resolveSibling(picture.getKey()), picture.getValue());
        }
        AtomicFile.writeDurably(file, json);
    }

    private Map<String, Object> limb(Limb limb) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", limb.name());
        Hinge hinge = limb.hinge();
        if (hinge != null) {
            json.put(
                    "hinge",
                    new TreeMap<>(Map.of(
                            "master", hinge.master(),
                            "onMaster", pair(hinge.onMaster()),
                            "onSlave", pair(hinge.onSlave()))));
        }
        put(json, "images", images(limb, limb.images()));
        Map<String, Object> costumes = new LinkedHashMap<>();
        limb.costumes().forEach(costume -> costumes.put(costume, images(limb, limb.images(costume))));
        put(json, "costumes", costumes);
        return json;
    }

    private Map<String, Object> images(Limb limb, Map<String, IndexedImage> images) {
        Map<String, Object> json = new LinkedHashMap<>();
        String folder = portable(String.valueOf(file.getFileName()).replaceFirst("(?i)\\.json$", "")) + ".images/";
        images.forEach((name, image) -> {
            // An image with no palette is in pens, and a PNG would give it colours to be remapped by.
            boolean png = format == ImageFormat.PNG && image.palette().length > 0;
            byte[] bytes = png ? Png.encode(image) : Ilbm.encode(image);
            String digest = UUID.nameUUIDFromBytes(bytes).toString().substring(24);
            String path = folder + portable(limb.name()) + "-" + digest + (png ? ".png" : ".iff");
            pictures.put(path, bytes);
            json.put(name, new TreeMap<>(Map.of("file", path, "hotSpot", List.of(image.hotX(), image.hotY()))));
        });
        return json;
    }

    private static Map<String, Object> pose(Pose pose) {
        Map<String, Object> json = new LinkedHashMap<>();
        put(json, "angles", pose.angles());
        put(json, "stretches", pose.stretches());
        put(json, "images", pose.images());
        put(json, "order", pose.order());
        put(json, "hidden", List.copyOf(pose.hidden()));
        put(json, "mirrorX", pose.mirroredHorizontally());
        put(json, "mirrorY", pose.mirroredVertically());
        put(json, "planted", pose.planted());
        return json;
    }

    private static Map<String, Object> clip(Clip clip) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("frames", IntStream.range(0, clip.length()).map(clip::frame).toArray());
        int[] durations = IntStream.range(0, clip.length()).map(clip::duration).toArray();
        if (IntStream.of(durations).distinct().count() == 1) {
            json.put("duration", durations[0]);
        } else {
            json.put("durations", durations);
        }
        json.put("loop", clip.loops());
        return json;
    }

    /** Leaves out what reads the same when absent. */
    private static void put(Map<String, Object> json, String field, @Nullable Object value) {
        if (value != null && !List.<Object>of(false, List.of(), Map.of()).contains(value)) {
            json.put(field, value);
        }
    }

    private static List<Double> pair(Point point) {
        return List.of(point.x(), point.y());
    }

    /** A limb's name is the user's text, and must not steer the path. */
    private static String portable(String name) {
        return name.substring(0, Math.min(name.length(), 60)).replaceAll("[^A-Za-z0-9_-]", "_");
    }
}
