package io.github.ocs4j.cli;

import static io.github.ocs4j.core.Register.*;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.CopperList;
import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Lines;
import io.github.ocs4j.regression.Picture;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The program of docs/tutorial.md. */
class FirstTutorialTest {
    static final int COPPER = 0x1000;
    static final int BALLOON = 0x2000;
    static final int NO_SPRITE = 0x2100;
    static final int TREE = 0x3000;
    static final int PLANE1 = 0x10000;
    static final int PLANE2 = 0x13000;
    static final int ROW_BYTES = 320 / 8;

    final Chipset chips = Chipset.builder().build();

    @TempDir
    Path folder;

    void runWithSky(CopperList.Builder list) {
        list.move(COLOR00, 0x12A);
        for (int band = 1; band <= 12; band++) {
            int colour = 0x12A + 0x110 * band;
            list.waitFor(44 + 13 * band, 0).move(COLOR00, colour);
        }
        list.build().writeTo(chips, COPPER);
        chips.runFrame();
        chips.runFrame();
    }

    void sky() {
        chips.writePointer(COP1LCH, COPPER);
        chips.write(DMACON, Dma.set(Dma.DMAEN, Dma.COPEN));
        runWithSky(CopperList.builder());
    }

    void save(File file) throws IOException {
        Crop crop = chips.video().dump();
        int width = crop.width();
        int height = 2 * crop.height();
        int[] argb = new int[width * height];
        chips.frame().toArgb(crop, Lines.DOUBLED, argb, 0, width);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, argb, 0, width);
        ImageIO.write(image, "png", file);
    }

    void fillDown(int plane, int x, int top, int bottom) {
        for (int y = top; y < bottom; y++) {
            int address = plane + y * ROW_BYTES + x / 16 * 2;
            chips.writeWord(address, chips.readWord(address) | (0x8000 >> (x % 16)));
        }
    }

    CopperList.Builder planePointers() {
        return CopperList.builder().pointer(BPL1PTH, PLANE1).pointer(BPL2PTH, PLANE2);
    }

    void land() {
        for (int x = 0; x < 320; x++) {
            int peak = 110 + Math.abs(x % 140 - 60);
            int meadow = 205 + (int) (12 * StrictMath.sin(x / 40.0));
            fillDown(PLANE1, x, peak, meadow);
            fillDown(PLANE2, x, meadow, 256);
        }
        chips.write(COLOR01, 0x779);
        chips.write(COLOR02, 0x5A3);
        chips.write(DIWSTRT, 0x2C81);
        chips.write(DIWSTOP, 0x2CC1);
        chips.write(DDFSTRT, 0x38);
        chips.write(DDFSTOP, 0xD0);
        chips.write(BPLCON0, 0x2200);
        chips.write(DMACON, Dma.set(Dma.BPLEN));
        runWithSky(planePointers());
    }

    static final int[] BALLOON_ROWS = {
        0x07E0, 0x1FF8, 0x3FFC, 0x7FFE, 0x7FFE, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0x7FFE,
        0x7FFE, 0x3FFC, 0x1FF8, 0x0FF0, 0x07E0, 0x0420, 0x0420, 0x07E0, 0x07E0, 0x03C0
    };

    void placeBalloon(int x, int y) {
        int left = 0x80 + x;
        int top = 0x2C + y;
        int bottom = top + BALLOON_ROWS.length;
        chips.writeWord(BALLOON, (top << 8) | (left >> 1));
        chips.writeWord(BALLOON + 2, (bottom << 8) | (left & 1));
    }

    void balloon() {
        for (int row = 0; row < BALLOON_ROWS.length; row++) {
            int stripes = row < 15 ? 0xE667 : 0;
            chips.writeWord(BALLOON + 4 + 4 * row, BALLOON_ROWS[row] & stripes);
            chips.writeWord(BALLOON + 6 + 4 * row, BALLOON_ROWS[row] & ~stripes);
        }
        placeBalloon(100, 60);
        chips.write(COLOR17, 0xF22);
        chips.write(COLOR18, 0xFFD);
        chips.write(BPLCON2, 0x24);
        CopperList.Builder list = planePointers();
        for (int sprite = 0; sprite < 8; sprite++) {
            list.pointer(sprPt(sprite), sprite == 0 ? BALLOON : NO_SPRITE);
        }
        runWithSky(list);
        chips.write(DMACON, Dma.set(Dma.SPREN));
        chips.runFrame();
    }

    void stampTree(int plane, int x, int y) {
        int target = plane + y * ROW_BYTES + x / 16 * 2;
        chips.write(BLTCON0, ((x % 16) << 12) | 0x0B00 | 0xFA);
        chips.write(BLTCON1, 0);
        chips.write(BLTAFWM, 0xFFFF);
        chips.write(BLTALWM, 0xFFFF);
        chips.writePointer(BLTAPTH, TREE);
        chips.writePointer(BLTCPTH, target);
        chips.writePointer(BLTDPTH, target);
        chips.write(BLTAMOD, 0);
        chips.write(BLTCMOD, ROW_BYTES - 4);
        chips.write(BLTDMOD, ROW_BYTES - 4);
        chips.write(BLTSIZE, (32 << 6) | 2);
        while (Dma.BBUSY.isSetIn(chips.read(DMACONR))) {
            chips.advance(8);
        }
    }

    void forest() {
        for (int row = 0; row < 32; row++) {
            int half = row < 27 ? 1 + row / 9 * 3 / 2 + row % 9 / 2 : 1;
            chips.writeWord(TREE + 4 * row, ((1 << (2 * half)) - 1) << (8 - half));
        }
        chips.write(COLOR03, 0x042);
        chips.write(DMACON, Dma.set(Dma.BLTEN));
        for (int tree = 0; tree < 12; tree++) {
            int x = 9 + 25 * tree;
            int y = 188 + tree * 13 % 30;
            stampTree(PLANE1, x, y);
            stampTree(PLANE2, x, y);
        }
        chips.runFrame();
    }

    void fly() {
        for (int step = 1; step <= 100; step++) {
            placeBalloon(100 + step, 60 + step / 2);
            chips.runFrame();
        }
    }

    private int shown(int x, int y) {
        Frame frame = chips.frame();
        return frame.pixel(2 * (0x81 + x), 0x2C + y);
    }

    private void assertShows(String step) throws IOException {
        Path file = folder.resolve(step + ".png");
        save(file.toFile());
        ManualPictures.assertShows("pictures/tutorial-" + step + ".png", Picture.read(file));
    }

    @Test
    void eachStepShowsItsPicture() throws IOException {
        sky();
        assertThat(new int[] {shown(0, 12), shown(0, 13), shown(0, 255)}).containsExactly(0x12A, 0x23A, 0xDEA);
        assertShows("copper");

        land();
        assertThat(new int[] {shown(60, 109), shown(60, 110), shown(0, 205)}).containsExactly(0x9AA, 0x779, 0x5A3);
        assertShows("planes");

        balloon();
        assertThat(IntStream.range(0, 320).filter(x -> shown(x, 65) != shown(0, 65)))
                .containsExactlyElementsOf(IntStream.range(100, 116).boxed().toList());
        assertShows("sprite");

        forest();
        assertThat(IntStream.range(0, 34).filter(x -> shown(x, 188) == 0x042)).containsExactly(16, 17);
        assertShows("blit");

        fly();
        assertThat(shown(200, 115)).isEqualTo(0xF22);
        assertShows("flight");
    }
}
