package io.github.ocs4j.assets;

import io.github.ocs4j.files.JsonException;
import io.github.ocs4j.files.JsonValue;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.clip.Clip;
import io.github.ocs4j.gels.figure.Animation;
import io.github.ocs4j.gels.figure.Figure;
import io.github.ocs4j.gels.figure.Hinge;
import io.github.ocs4j.gels.figure.Limb;
import io.github.ocs4j.gels.figure.Point;
import io.github.ocs4j.gels.figure.Pose;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds a figure and clips from their JSON. */
final class AnimationReader {
    private final ImageSource source;
    private final Map<String, IndexedImage> loaded = new HashMap<>();
    private final Figure figure;
    private long pixels;

    interface ImageSource {
        IndexedImage load(String name) throws IOException;
    }

    private AnimationReader(ImageSource source, Figure figure) {
        this.source = source;
        this.figure = figure;
    }

    static AnimationFile read(byte[] bytes, ImageSource source) throws AssetException {
        try {
            return read(JsonValue.parse(AssetFiles.unpack(bytes, AnimationFile.MAX_FILE_SIZE)), source);
        } catch (JsonException e) {
            throw new AssetException(String.valueOf(e.getMessage()));
        }
    }

    private static AnimationFile read(JsonValue root, ImageSource source) {
        JsonValue format = root.get("format");
        if (!format.isText() || !format.text().equals(AnimationFile.FORMAT)) {
            throw format.error("not a figure or clip file, whose format is \"" + AnimationFile.FORMAT + "\"");
        }
        int version = root.get("version").integer();
        if (version < 1 || version > AnimationFile.VERSION) {
            throw root.get("version")
                    .error("version " + version + " is unknown; this release reads up to " + AnimationFile.VERSION);
        }
        root.allow("format", "version", "rotationSteps", "limbs", "animations", "clips");
        Map<String, Clip> clips = new LinkedHashMap<>();
        for (var clip : root.get("clips").fields().entrySet()) {
            clips.put(clip.getKey(), clip(clip.getValue()));
        }
        boolean hasFigure =
                root.get("limbs").isPresent() || root.get("animations").isPresent();
        return new AnimationFile(hasFigure ? figure(root, source) : null, clips);
    }

    private static Clip clip(JsonValue clip) {
        clip.allow("frames", "duration", "durations", "loop");
        int[] frames = clip.get("frames").integers();
        boolean loop = clip.get("loop").flag();
        if (!clip.get("durations").isPresent()) {
            int duration = clip.get("duration").integer();
            return clip.apply(() -> loop ? Clip.loop(duration, frames) : Clip.once(duration, frames));
        } else if (clip.get("duration").isPresent()) {
            throw clip.error("give duration or durations, not both");
        }
        int[] durations = clip.get("durations").integers();
        return clip.apply(() -> loop ? Clip.loop(durations, frames) : Clip.once(durations, frames));
    }

    private static Figure figure(JsonValue root, ImageSource source) {
        List<JsonValue> limbs = root.get("limbs").items();
        List<JsonValue> masters = new ArrayList<>();
        for (JsonValue limb : limbs) {
            if (!limb.allow("name", "hinge", "images", "costumes").get("hinge").isPresent()) {
                masters.add(limb.get("name"));
            }
        }
        if (masters.size() > 1) {
            throw masters.get(1).error("this limb needs a hinge: only the master limb has none");
        } else if (masters.isEmpty()) {
            throw root.get("limbs")
                    .error(limbs.isEmpty() ? "a figure needs a limb" : "hinge cycle: no limb is without a master");
        }
        String master = masters.get(0).text();
        AnimationReader reader = new AnimationReader(source, masters.get(0).apply(() -> new Figure(master)));
        reader.addLimbs(limbs);
        reader.addAnimations(root.get("animations"));
        JsonValue steps = root.get("rotationSteps");
        int count = steps.isPresent() ? steps.integer() : Figure.DEFAULT_ROTATION_STEPS;
        return steps.apply(() -> {
            reader.figure.setRotationSteps(count);
            return reader.figure;
        });
    }

    private void addLimbs(List<JsonValue> limbs) {
        // A slave may come before its master, so all hang from the master limb until all exist.
        for (JsonValue limb : limbs) {
            String name = limb.get("name").text();
            if (limb.get("hinge").isPresent()) {
                limb.get("name")
                        .apply(() ->
                                figure.addLimb(name, new Hinge(figure.master().name(), 0, 0, 0, 0)));
            }
        }
        for (JsonValue json : limbs) {
            Limb limb = limb(json.get("name"));
            JsonValue hinge = json.get("hinge");
            if (hinge.isPresent()) {
                String master = limb(hinge.allow("master", "onMaster", "onSlave")
                                .get("master"))
                        .name();
                Point onMaster = point(hinge.get("onMaster"));
                Point onSlave = point(hinge.get("onSlave"));
                hinge.apply(() -> limb.setHinge(new Hinge(master, onMaster, onSlave)));
            }
            for (var image : json.get("images").fields().entrySet()) {
                limb.image(image.getKey(), image(image.getValue()));
            }
            for (var costume : json.get("costumes").fields().entrySet()) {
                for (var image : costume.getValue().fields().entrySet()) {
                    IndexedImage look = image(image.getValue());
                    image.getValue().apply(() -> limb.costume(costume.getKey(), image.getKey(), look));
                }
            }
        }
    }

    private void addAnimations(JsonValue animations) {
        for (var entry : animations.fields().entrySet()) {
            Animation animation = entry.getValue().apply(() -> figure.addAnimation(entry.getKey()));
            for (JsonValue frame : entry.getValue().items()) {
                Pose pose = pose(frame);
                frame.get("images").apply(() -> animation.add(pose));
            }
        }
    }

    private Pose pose(JsonValue frame) {
        if (frame.allow("angles", "stretches", "images", "order", "hidden", "mirrorX", "mirrorY", "planted")
                .fields()
                .isEmpty()) {
            return Pose.REST;
        }
        Map<String, Double> angles = new HashMap<>();
        for (var angle : byLimb(frame.get("angles")).entrySet()) {
            angles.put(angle.getKey(), angle.getValue().number());
        }
        String[] order = names(frame.get("order"));
        Pose pose = frame.get("order")
                .apply(() -> Pose.REST.withOrder(order))
                .withMirror(frame.get("mirrorX").flag(), frame.get("mirrorY").flag())
                .withPlanted(
                        frame.get("planted").isPresent()
                                ? limb(frame.get("planted")).name()
                                : null)
                .withHidden(names(frame.get("hidden")))
                .withAngles(angles);
        for (var stretch : byLimb(frame.get("stretches")).entrySet()) {
            Pose before = pose;
            double gap = stretch.getValue().number();
            pose = stretch.getValue().apply(() -> before.withStretch(stretch.getKey(), gap));
        }
        for (var image : byLimb(frame.get("images")).entrySet()) {
            pose = pose.withImage(image.getKey(), image.getValue().text());
        }
        return pose;
    }

    private Map<String, JsonValue> byLimb(JsonValue object) {
        Map<String, JsonValue> fields = object.fields();
        for (var field : fields.entrySet()) {
            field.getValue().apply(() -> figure.limb(field.getKey()));
        }
        return fields;
    }

    private String[] names(JsonValue list) {
        List<String> names = new ArrayList<>();
        for (JsonValue item : list.items()) {
            names.add(limb(item).name());
        }
        return names.toArray(String[]::new);
    }

    private Limb limb(JsonValue name) {
        String text = name.text();
        return name.apply(() -> figure.limb(text));
    }

    private static Point point(JsonValue point) {
        List<JsonValue> pair = point.pair();
        return new Point(pair.get(0).number(), pair.get(1).number());
    }

    private IndexedImage image(JsonValue json) {
        JsonValue file = json.isText() ? json : json.allow("file", "hotSpot").get("file");
        String name = file.text();
        IndexedImage image = loaded.get(name);
        if (image == null) {
            try {
                image = source.load(name);
            } catch (IOException e) {
                throw file.error(String.valueOf(e.getMessage()));
            }
            loaded.put(name, image);
            // Even the smallest image costs a palette.
            pixels += Math.max(image.width() * image.height(), 1024);
            if (pixels > IndexedImage.MAX_PIXELS) {
                throw file.error("the images are over the limit of " + IndexedImage.MAX_PIXELS + " pixels in all");
            }
        }
        if (!json.get("hotSpot").isPresent()) {
            return image;
        }
        List<JsonValue> spot = json.get("hotSpot").pair();
        int x = spot.get(0).integer();
        int y = spot.get(1).integer();
        if (x != (short) x || y != (short) y) {
            throw json.get("hotSpot").error("a hot spot must be from -32768 to 32767");
        }
        return image.withHotSpot(x, y);
    }
}
