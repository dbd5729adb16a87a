package io.github.ocs4j.assets;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.clip.Binding;
import io.github.ocs4j.gels.clip.Clip;
import io.github.ocs4j.gels.clip.ClipPlayer;
import io.github.ocs4j.gels.clip.ImageTable;
import io.github.ocs4j.gels.figure.Figure;
import io.github.ocs4j.gels.figure.FigureInstance;
import io.github.ocs4j.gels.figure.FigureStage;
import io.github.ocs4j.gels.figure.Hinge;
import io.github.ocs4j.gels.figure.Pose;
import io.github.ocs4j.gels.mixer.Foreground;
import io.github.ocs4j.gels.mixer.Mixer;
import io.github.ocs4j.gels.mixer.Offscreen;
import io.github.ocs4j.gels.mixer.TransferMode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/animation.md. */
class AnimationManualTest {
    private static final int[] COLOURS = {0x000, 0xF00, 0x0F0, 0x00F};

    private final Chipset chips = Chipset.builder().build();
    private final Screen screen = Screen.open(chips, 320, 256, 2, COLOURS);

    @TempDir
    Path folder;

    @Test
    void artwork() throws IOException {
        Ilbm.write(block(8, 8, 1), folder.resolve("ship.iff"));

        IndexedImage ship = Pictures.read(folder.resolve("ship.iff"));
        screen.setColours(ship.colours());
        screen.gels().bob(screen.gels().art(ship)).at(100, 80).add();
        try (GifWriter gif = GifWriter.open(folder.resolve("ship.gif"))) {
            for (int i = 0; i < 10; i++) {
                screen.step();
                gif.add(chips.frame());
            }
        }
        Png.write(chips.frame(), folder.resolve("ship.png"));

        assertThat(folder.resolve("ship.gif")).isNotEmptyFile();
        assertThat(Pictures.read(folder.resolve("ship.png")).colours()).containsExactly(0x000, 0xF00);
    }

    @Test
    void clips() {
        IndexedImage sheet = IndexedImage.of(64, 16, COLOURS, (x, y) -> x / 16);

        Clip walk = Clip.loop(4, 0, 1, 2, 1);
        Clip jump = Clip.once(new int[] {2, 20}, 1, 3);
        ClipPlayer player = new ClipPlayer();
        Binding hero = new ImageTable(screen).addSheet(sheet, 16, 16).newBob();
        for (int x = 0; x < 30; x++) {
            player.play(x < 20 ? walk : jump);
            hero.show(player.tick());
            hero.moveTo(x, 100);
            screen.step();
        }

        assertThat(pixel(29, 100)).isEqualTo(COLOURS[3]);
    }

    @Test
    void mixer() {
        IndexedImage tile = block(4, 4, 3);
        IndexedImage hand = block(20, 30, 1);

        try (Mixer mixer = new Mixer(screen)) {
            Offscreen background = mixer.background();
            Offscreen small = mixer.upload(tile);
            background.copyBits(small, small.bounds(), background.bounds(), TransferMode.COPY);
            Foreground pointer = mixer.add(hand);
            for (int x = 0; x < 30; x++) {
                pointer.moveTo(x, 100);
                mixer.present();
            }
        }

        chips.runFrame();
        assertThat(new int[] {pixel(28, 100), pixel(29, 100)}).containsExactly(COLOURS[3], COLOURS[1]);
    }

    @Test
    void figures() throws IOException {
        IndexedImage torso = block(12, 20, 1);
        IndexedImage limb = block(16, 3, 2).withHotSpot(0, 1);

        Figure figure = new Figure("body");
        figure.master().image("plain", torso);
        figure.addLimb("leg", new Hinge("body", 6, 19, 0, 0)).image("plain", limb);
        figure.addLimb("foot", new Hinge("leg", 15, 0, 0, 0));
        Pose standing = Pose.REST.withPlanted("foot");
        figure.addAnimation("lunge").add(standing.withAngle("leg", 60)).add(standing.withAngle("leg", 120));

        FigureStage stage = new FigureStage(screen, 64 * 1024);
        FigureInstance fencer = new FigureInstance(figure);
        fencer.setFrame("lunge", 0);
        fencer.moveTo(100, 150);
        stage.add(fencer);
        fencer.nextFrame();
        stage.update();
        screen.step();

        Path file = folder.resolve("fencer.json");
        AnimationFile.of(figure, Map.of("lunge", Clip.loop(8, 0, 1))).write(file);
        AnimationFile loaded = AnimationFile.read(file);
        FigureInstance rival = new FigureInstance(loaded.figure());
        ClipPlayer player = new ClipPlayer();
        player.play(loaded.clip("lunge"));
        rival.setFrame("lunge", player.tick());

        assertThat(pixel(100, 150)).isEqualTo(COLOURS[2]);
        assertThat(rival.pose()).isEqualTo(standing.withAngle("leg", 60));
    }

    private static IndexedImage block(int width, int height, int pen) {
        return IndexedImage.of(width, height, COLOURS, (x, y) -> pen);
    }

    private int pixel(int x, int y) {
        return chips.frame().pixel(258 + 2 * x, 44 + y);
    }
}
