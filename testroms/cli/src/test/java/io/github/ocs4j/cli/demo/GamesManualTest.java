package io.github.ocs4j.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.assets.Artwork;
import io.github.ocs4j.assets.Flipbook;
import io.github.ocs4j.assets.Fonts;
import io.github.ocs4j.assets.Ilbm;
import io.github.ocs4j.assets.Pictures;
import io.github.ocs4j.assets.Png;
import io.github.ocs4j.assets.Sounds;
import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GraphicsLibrary;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.SavedScreen;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.TextFont;
import io.github.ocs4j.gels.clip.Binding;
import io.github.ocs4j.gels.clip.ClipPlayer;
import io.github.ocs4j.gels.clip.ImageTable;
import io.github.ocs4j.gels.colour.ColourCycle;
import io.github.ocs4j.gels.sound.Audio;
import io.github.ocs4j.gels.sound.Channel;
import io.github.ocs4j.gels.sound.Sample;
import io.github.ocs4j.gels.sound.Sound;
import io.github.ocs4j.gels.world.Body;
import io.github.ocs4j.gels.world.TileMap;
import io.github.ocs4j.gels.world.World;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/drawing.md, docs/worlds.md and docs/art.md. */
class GamesManualTest {
    private static final int[] COLOURS = {0x000, 0xFFF, 0xF00, 0x0F0};

    private final Chipset chips = Chipset.builder().build();
    private final IndexedImage picture =
            IndexedImage.of(8, 8, COLOURS, (x, y) -> 2).withHotSpot(4, 7);

    @TempDir
    Path folder;

    private Screen open() {
        return Screen.open(chips, 320, 256, 4, COLOURS);
    }

    private int shown(int x, int y) {
        return chips.frame().pixel(2 * (0x81 + x), 0x2C + y);
    }

    @Test
    void drawing() throws IOException {
        byte[] font = TextFont.standard().toBytes(58);
        ByteBuffer file = ByteBuffer.allocate(32 + 3200)
                .putLong(0x3F3L << 32)
                .putInt(1)
                .putInt(24, 0x3E9)
                .putInt(28, 800);
        Files.write(
                folder.resolve("8"),
                file.putShort(50, (short) 0x0F80).put(90, font).array());
        Screen screen = open();
        GraphicsLibrary gfx = screen.gfx();

        RastPort rp = screen.rastPort();
        gfx.setAPen(rp, 2);
        gfx.setOPen(rp, 1);
        gfx.areaMove(rp, 20, 100);
        gfx.areaDraw(rp, 60, 30);
        gfx.areaDraw(rp, 100, 100);
        gfx.areaEnd(rp);

        gfx.setDrPt(rp, 0xF0F0);
        gfx.move(rp, 0, 110);
        gfx.polyDraw(rp, 160, 110, 160, 0);

        gfx.setFont(rp, Fonts.read(folder.resolve("8")));
        gfx.setSoftStyle(rp, TextFont.BOLD, gfx.askSoftStyle(rp));
        gfx.move(rp, 60 - gfx.textLength(rp, "Summit") / 2, 20);
        gfx.text(rp, "Summit");

        screen.step();
        assertThat(List.of(shown(60, 80), shown(60, 100), shown(3, 110), shown(4, 110), shown(38, 14)))
                .containsExactly(0xF00, 0xFFF, 0xF00, 0, 0xF00);
    }

    @Test
    void world() {
        List<IndexedImage> tiles =
                IndexedImage.of(32, 16, COLOURS, (x, y) -> x / 16 * 3).slice(16, 16);

        TileMap map =
                TileMap.of(tiles, 2000, 16, (column, row) -> row == 15 ? 1 : 0).solid(1);
        World world = World.open(Screen.builder(chips).colours(COLOURS).hudBelow(12, 1, 0x000, 0xFFF), map);
        Bob ball = world.gels().bob(world.gels().art(picture)).add();
        Body body = new Body(map, 8, 8);
        body.xVel = 6;
        for (int step = 0; step < 200; step++) {
            body.yVel += 0.5;
            body.move();
            ball.placeAt((int) body.x, (int) body.y - 1);
            world.follow(ball.x(), ball.y(), 100, 50);
            world.screen().hud().print(8, 2, 1, "STEP " + step);
            world.step();
        }

        assertThat(List.of(ball.x(), ball.y(), world.cameraX())).containsExactly(1196, 232, 976);
        assertThat(world.screen().missedFrames()).isZero();
    }

    @Test
    void sound() throws IOException {
        ByteBuffer file = ByteBuffer.allocate(48 + 800)
                .put("FORM....8SVXVHDR".getBytes(StandardCharsets.US_ASCII))
                .putInt(20);
        file.putShort(32, (short) 8000)
                .position(40)
                .put("BODY".getBytes(StandardCharsets.US_ASCII))
                .putInt(800);
        Files.write(folder.resolve("shot.8svx"), file.array());
        Screen screen = open();

        Audio audio = new Audio(screen.gfx());
        Sound shot = audio.load(Sounds.read(folder.resolve("shot.8svx")));
        Sound hum = audio.load(Sample.of(8000, 0.1, time -> Math.sin(2 * Math.PI * 110 * time)));
        Channel engine = hum.loop().setVolume(20);
        shot.play();
        engine.setPitch(1.5);

        assertThat(audio.channel(1).isPlaying()).isTrue();
        IntStream.range(0, 10).forEach(frame -> screen.step());
        assertThat(List.of(engine.isPlaying(), audio.channel(1).isPlaying())).containsExactly(true, false);
    }

    @Test
    void animation() throws IOException {
        Png.write(picture, folder.resolve("hero.png"));
        Files.writeString(folder.resolve("hero.json"), """
                {"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}],
                 "meta": {"image": "hero.png", "frameTags": [{"name": "walk", "from": 0, "to": 0}]}}
                """);
        Screen screen = open();

        Flipbook book = Flipbook.read(folder.resolve("hero.json"));
        Binding hero = new ImageTable(screen).addAll(book.frames()).newBob();
        ClipPlayer player = new ClipPlayer();
        player.play(book.clip("walk", chips.video()));
        hero.show(player.tick());

        screen.step();
        assertThat(shown(7, 7)).isEqualTo(0xF00);
    }

    @Test
    void reduction() throws IOException {
        Png.write(
                IndexedImage.of(256, 8, IntStream.range(0, 256).map(i -> 16 * i).toArray(), (x, y) -> x),
                folder.resolve("photo.png"));
        Screen screen = open();

        IndexedImage photo =
                Pictures.readTrueColour(folder.resolve("photo.png")).reduce(16, true);
        screen.setColours(photo.colours());
        screen.paint(photo, 0, 0);

        screen.step();
        assertThat(IntStream.range(0, 256).map(x -> shown(x, 4)).distinct()).hasSize(16);
    }

    @Test
    void colours() throws IOException {
        byte[] still = Ilbm.encode(picture);
        ByteBuffer file =
                ByteBuffer.allocate(still.length + 16).put(still).put("CRNG".getBytes(StandardCharsets.US_ASCII));
        Files.write(
                folder.resolve("falls.iff"),
                file.putInt(8).putInt(400).putInt(0x00010103).array());
        Screen screen = open();

        Artwork art = Artwork.read(folder.resolve("falls.iff"));
        screen.paint(art.image(), 0, 0);
        art.linePalettes().ifPresent(lines -> screen.viewPort().uCopIns = lines.copperList());
        for (int frame = 0; frame < 50; frame++) {
            screen.setColours(ColourCycle.apply(art.cycles(), art.image().colours(), frame / 50.0));
            screen.step();
        }

        assertThat(shown(0, 0)).isEqualTo(0xFFF);
    }

    @Test
    void checkpoint() {
        Screen screen = open();
        Bob bob = screen.gels().bob(picture).add();
        screen.step();

        SavedScreen saved = screen.save();
        bob.moveTo(100, 100);
        screen.step();
        saved.restore();

        screen.step();
        assertThat(List.of(shown(0, 0), shown(100, 100))).containsExactly(0xF00, 0);
    }
}
