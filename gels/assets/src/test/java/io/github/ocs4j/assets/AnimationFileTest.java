package io.github.ocs4j.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.assets.AnimationFile.ImageFormat;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.clip.Clip;
import io.github.ocs4j.gels.figure.Figure;
import io.github.ocs4j.gels.figure.Hinge;
import io.github.ocs4j.gels.figure.Pose;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnimationFileTest {
    @TempDir
    Path folder;

    private Path crane;

    @BeforeEach
    void copyTheFixture() throws IOException {
        for (String name : List.of("base.iff", "hook.png", "crane.json")) {
            crane = Files.write(folder.resolve(name), Samples.resource("version1/" + name));
        }
    }

    @Test
    void versionOneStillOpens() throws IOException {
        AnimationFile file = AnimationFile.read(crane);
        Figure figure = file.figure();
        assertThat(figure.rotationSteps()).isEqualTo(64);
        assertThat(figure.master().images().get("plain").hotX()).isEqualTo(2);
        assertThat(figure.limb("jib").hinge()).isEqualTo(new Hinge("base", 2.5, -1, 1, 0));
        assertThat(figure.limb("hook").images().get("open").hotY()).isEqualTo(1);
        assertThat(figure.limb("hook").images("rusty")).containsOnlyKeys("open");
        assertThat(figure.animation("lift").frames())
                .containsExactly(
                        Pose.REST,
                        Pose.REST
                                .withAngles(Map.of("jib", -30.0, "hook", 120.5))
                                .withStretch("hook", 4)
                                .withImage("hook", "shut")
                                .withOrder("hook", "base")
                                .withHidden("base")
                                .withMirror(true, false)
                                .withPlanted("hook"));
        assertThat(file.clip("lift")).hasToString("once [0, 1] for [5, 20]");
        assertThat(file.clip("swing")).hasToString("loop [1, 0] for [3, 3]");
    }

    @ParameterizedTest
    @EnumSource(ImageFormat.class)
    void limbInPensIsStillInPensWhenLoaded(ImageFormat format) throws IOException {
        IndexedImage pens = IndexedImage.parse(new int[0], "05.3");
        Figure figure = new Figure("body");
        figure.master().image("plain", pens);
        AnimationFile.of(figure).write(crane, format);
        assertThat(AnimationFile.read(crane).figure().master().images()).containsEntry("plain", pens);
    }

    @ParameterizedTest
    @EnumSource(ImageFormat.class)
    void savingAndLoadingChangesNothing(ImageFormat format) throws IOException {
        AnimationFile original = AnimationFile.read(crane);
        original.figure()
                .addLimb("../Füß \"1\"", new Hinge("hook", 0.1, 1e-3, -7, 0))
                .image("", IndexedImage.parse(new int[] {0x123, 0xFFF}, "0.1").withHotSpot(-4, 9));
        original.figure().addAnimation("empty");
        Path copy = folder.resolve("out/my crane.json");
        original.write(copy, format);
        assertThat(describe(AnimationFile.read(copy))).isEqualTo(describe(original));
        assertThat(copy.getParent().toFile().list()).containsExactlyInAnyOrder("my crane.json", "my_crane.images");
    }

    @Test
    void clipsNeedNoFigure() throws IOException {
        Path file = folder.resolve("clips.json");
        AnimationFile.of(Map.of("blink", Clip.loop(new int[] {40, 3}, 0, 1), "none", Clip.once(1)))
                .write(file);
        Clip blink = AnimationFile.read(file).clip("blink");
        assertThat(blink).hasToString("loop [0, 1] for [40, 3]");
        assertThat(AnimationFile.read(file).hasFigure()).isFalse();
    }

    @Test
    void savingAgainLeavesTheImagesOfTheOldVersionAlone() throws IOException {
        AnimationFile file = AnimationFile.read(crane);
        List<Object> before = describe(file);
        file.write(crane);
        Path old = Files.copy(crane, folder.resolve("old.json"));
        file.figure().master().image("plain", IndexedImage.parse(new int[] {0xFFF}, "0"));
        file.write(crane);
        assertThat(describe(AnimationFile.read(old))).isEqualTo(before);
    }

    @Test
    void whatCouldNotBeReadAgainReplacesNothing() throws IOException {
        String before = Files.readString(crane);
        assertThatThrownBy(() -> AnimationFile.of(Map.of("long", Clip.loop(1, new int[800_000])))
                        .write(crane))
                .hasMessageContaining("limit of 2 MiB");
        assertThat(crane).hasContent(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void byteOrderMarksAndCrlfWork(String charset) throws IOException {
        List<Object> expected = describe(AnimationFile.read(crane));
        String text = Files.readString(crane).replaceAll("\r?\n", "\r\n").replace("hook.png", ".\\\\hook.png");
        Files.writeString(crane, "\uFEFF" + text, Charset.forName(charset));
        assertThat(describe(AnimationFile.read(crane))).isEqualTo(expected);
    }

    @Test
    void commentsAndTrailingCommasWork() throws IOException {
        List<Object> expected = describe(AnimationFile.read(crane));
        Files.writeString(crane, "// A crane\n" + Files.readString(crane).replace("[5, 20]", "[5, /* slow */ 20,]"));
        assertThat(describe(AnimationFile.read(crane))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "master": "jib"   | "master": "jab"    | line 9, /limbs/1/hinge/master: unknown limb "jab"
            "master": "base"  | "master": "hook"   | line 13, /limbs/2/hinge: hinge cycle: limb "jib" would carry itself
            "hook.png"        | "gone.png"         | line 10, /limbs/1/images/open/file: missing image
            "hook.png"        | "crane.json"       | crane.json: not an IFF ILBM or PNG picture
            "hook.png"        | "/hook.png"        | must be a path relative to this file
            "jib": -30        | "job": -30         | line 19, /animations/lift/1/angles/job: unknown limb "job"
            "jib": -30        | "jib": "left"      | /angles/jib: expected a number, not "left"
            "jib": -30        | "jib": 1e999       | /angles/jib: expected a number
            {"hook": "shut"}  | {"hook": "ajar"}   | line 21, /animations/lift/1/images: limb "hook" has no image "ajar"
            ["hook", "base"]  | ["hook", "hook"]   | line 22, /animations/lift/1/order: the draw order names a limb twice
            "planted"         | "plented"          | line 26, /animations/lift/1/plented: unknown field
            "name": "jib"     | "name": "hook"     | line 13, /limbs/2/name: limb "hook" exists already
            , "onSlave": [1, 0] | ''               | line 13, /limbs/2/hinge/onSlave: missing; expected [x, y]
            "version": 1      | "version": 2       | line 3, /version: version 2 is unknown
            ocs4j-animation   | other              | not a figure or clip file
            "duration": 3     | "duration": 0      | line 32, /clips/swing: a duration must be at least 1
            [5, 20]           | [5]                | line 31, /clips/lift: 1 durations for 2 frames
            [1, 0], "dur      | [1, -1], "dur      | frame 1 is -1
            "swing"           | "lift"             | not valid JSON: Duplicate field
            64,               | 64                 | line 5, column 3: not valid JSON
            64,               | 0,                 | line 4, /rotationSteps: rotation steps must be from 1 to 1024
            """)
    void aBadFileGetsThePlaceAndTheCause(String good, String bad, String message) throws IOException {
        Files.writeString(crane, Files.readString(crane).replace(good, bad));
        assertThatThrownBy(() -> AnimationFile.read(crane))
                .isInstanceOf(AssetException.class)
                .hasMessageStartingWith(crane + ": line ")
                .hasMessageContaining(message)
                .hasMessageNotContaining("\n");
    }

    private static List<Object> describe(AnimationFile file) {
        List<Object> facts = new ArrayList<>(
                List.of(file.figure().rotationSteps(), file.clips().toString()));
        file.figure().limbs().forEach(limb -> {
            facts.add(limb.name() + limb.hinge() + limb.costumes());
            Stream.concat(Stream.of(limb.images()), limb.costumes().stream().map(limb::images))
                    .forEach(images -> images.forEach((name, image) ->
                            facts.add(List.of(name, image.hotX(), image.hotY(), Arrays.toString(image.toArgb())))));
        });
        file.figure().animations().forEach(each -> facts.add(List.of(each.name(), List.copyOf(each.frames()))));
        return facts;
    }
}
