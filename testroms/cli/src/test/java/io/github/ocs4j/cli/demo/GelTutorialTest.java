package io.github.ocs4j.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.assets.GifWriter;
import io.github.ocs4j.assets.Pictures;
import io.github.ocs4j.assets.Png;
import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.AnimOb;
import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GelSystem;
import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.GraphicsLibrary;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.RasInfo;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.UCopList;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.View;
import io.github.ocs4j.gels.ViewPort;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The programs of the GEL manual. */
class GelTutorialTest {
    private static final int SHIP = 1;
    private static final int ROCK = 2;

    @TempDir
    Path folder;

    private static int shown(Chipset chips, int x, int y) {
        return chips.frame().pixel(2 * (0x81 + x), 0x2C + y);
    }

    @Test
    void movingBobIsSavedAsGifAndPng() throws IOException {
        Chipset chips = Chipset.builder().build();
        Screen screen = Screen.open(chips, 320, 256, 2, 0x024, 0xFFF, 0xF80);
        Bob bob = screen.gels().bob(".1111.\n122221\n122221\n.1111.").add();
        try (GifWriter gif = GifWriter.open(folder.resolve("bob.gif"))) {
            for (int frame = 0; frame < 50; frame++) {
                bob.moveTo(6 * frame, 4 * frame);
                screen.step();
                gif.add(chips.frame());
            }
        }
        Png.writeDoubled(chips.frame(), folder.resolve("bob.png"));

        assertThat(List.of(shown(chips, 295, 197), shown(chips, 289, 193))).containsExactly(0xF80, 0x024);
        assertThat(ImageIO.read(folder.resolve("bob.gif").toFile()).getRGB(62 + 2, 2 * 19))
                .isEqualTo(0xFFFF8800);
        assertThat(ImageIO.read(folder.resolve("bob.png").toFile()).getRGB(62 + 2 * 295, 2 * (18 + 197)))
                .isEqualTo(0xFFFF8800);
    }

    @Test
    void gameIsBuiltUpStepByStep() throws IOException {
        int[] colours = {0x000, 0x888, 0xF00, 0xFF0};
        Png.write(IndexedImage.of(320, 256, colours, (x, y) -> y > 200 ? 1 : 0), folder.resolve("moon.png"));
        Png.write(IndexedImage.of(32, 8, colours, (x, y) -> 2 + x / 16), folder.resolve("ship.png"));
        Chipset chips = Chipset.builder().build();

        IndexedImage moon = Pictures.read(folder.resolve("moon.png"));
        Screen screen = Screen.builder(chips)
                .depth(4)
                .colours(moon.colours())
                .doubleBuffered()
                .open();
        screen.paint(moon, 0, 0);
        screen.viewPort().uCopIns =
                new UCopList().cwait(100, 0).cmove(Register.COLOR00, 0x114).cend();
        GelSystem gels = screen.gels();

        List<IndexedImage> cells = Pictures.read(folder.resolve("ship.png")).slice(16, 8);
        AnimOb ship = gels.animOb()
                .name("ship")
                .component(gels.sequence()
                        .frame(gels.art(cells.get(0)), 5)
                        .frame(gels.art(cells.get(1)), 5)
                        .is(SHIP)
                        .hits(ROCK, GelsInfo.BORDERHIT))
                .at(280, 50)
                .velocity(1.5, 0)
                .add();

        record Rock(int points) {}
        VSprite rock = gels.vSprite(".12.\n1223\n.33.")
                .colours(0xCCC, 0x999, 0x555)
                .at(260, 52)
                .is(ROCK)
                .userData(new Rock(25))
                .add();

        List<Integer> score = new ArrayList<>();
        gels.onBorder((gel, sides) -> ship.xVel = AnimOb.fixed((sides & GelsInfo.LEFTHIT) != 0 ? 1.5 : -1.5));
        gels.onCollision(ROCK, (hitter, target) -> {
            score.add(target.userData(Rock.class).points());
            target.close();
        });

        screen.step();
        assertThat(List.of(shown(chips, 261, 52), shown(chips, 281, 50), shown(chips, 0, 100), shown(chips, 0, 201)))
                .containsExactly(0xCCC, 0xF00, 0x114, 0x888);
        IntStream.range(0, 60).forEach(frame -> screen.step());
        assertThat(score).containsExactly(25);
        assertThat(rock.isListed()).isFalse();
    }

    @Test
    void portedProgramRunsCallForCall() {
        Chipset chips = Chipset.builder().build();

        GraphicsLibrary gfx = new GraphicsLibrary(chips);
        BitMap bitMap = new BitMap();
        gfx.initBitMap(bitMap, 2, 320, 256);
        for (int plane = 0; plane < 2; plane++) {
            bitMap.planes[plane] = gfx.allocRaster(320, 256);
        }
        RastPort rp = new RastPort(bitMap);
        gfx.setRast(rp, 0);

        View view = new View();
        ViewPort vp = new ViewPort();
        view.viewPort = vp;
        vp.rasInfo = new RasInfo(bitMap);
        vp.dWidth = 320;
        vp.dHeight = 256;
        vp.modes = ViewPort.SPRITES;
        vp.colorMap = gfx.getColorMap(4);
        gfx.loadRGB4(vp, new int[] {0x000, 0xF00, 0x0F0, 0x00F}, 4);
        gfx.makeVPort(view, vp);

        rp.gelsInfo = new GelsInfo();
        gfx.initGels(new VSprite(), new VSprite(), rp.gelsInfo);

        VSprite vs = new VSprite();
        vs.flags = VSprite.SAVEBACK | VSprite.OVERLAY;
        vs.width = 1;
        vs.height = 2;
        vs.depth = 2;
        vs.planePick = 3;
        vs.imageData = gfx.allocWords(0xFFFF, 0x0FF0, 0x00FF, 0x0000);
        vs.collMask = gfx.allocMem(2 * vs.width * vs.height, GraphicsLibrary.MEMF_CHIP);
        vs.borderLine = gfx.allocMem(2 * vs.width, GraphicsLibrary.MEMF_CHIP);
        gfx.initMasks(vs);
        Bob bob = new Bob(vs);
        bob.imageShadow = vs.collMask;
        bob.saveBuffer = gfx.allocMem(2 * vs.width * vs.height * bitMap.depth, GraphicsLibrary.MEMF_CHIP);
        gfx.addBob(bob, rp);

        for (int frame = 0; frame < 10; frame++) {
            vs.x = 3 * frame;
            gfx.sortGList(rp);
            gfx.drawGList(rp, vp);
            gfx.mrgCop(view);
            gfx.loadView(view);
            gfx.waitTOF();
        }

        assertThat(List.of(shown(chips, 26, 0), shown(chips, 27, 0), shown(chips, 35, 0)))
                .containsExactly(0x000, 0xF00, 0x00F);
    }
}
