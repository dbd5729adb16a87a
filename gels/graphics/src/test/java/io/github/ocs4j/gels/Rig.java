package io.github.ocs4j.gels;

import static io.github.ocs4j.gels.internal.structure.Ports.scaleX;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.VideoStandard;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** A chipset with one ViewPort and a GEL list, set up call for call as a C program would. */
final class Rig {
    /** The frame's column and line of the standard window's corner. */
    static final int LEFT = 258;

    static final int TOP = 44;

    /** The kinds of display that tests run on. Bobs go in the first playfield. */
    enum Kind {
        LORES(0, 4, 0),
        FIVE_PLANES(0, 5, 0),
        HIRES(ViewPort.HIRES, 4, 0),
        DUAL(ViewPort.DUALPF, 3, 3),
        HIRES_DUAL(ViewPort.HIRES | ViewPort.DUALPF, 2, 2);

        final int modes;
        final int depth;
        final int secondDepth;

        Kind(int modes, int depth, int secondDepth) {
            this.modes = modes;
            this.depth = depth;
            this.secondDepth = secondDepth;
        }
    }

    final Chipset chips;
    final GraphicsLibrary gfx;
    final View view = new View();
    final ViewPort vp = new ViewPort();
    final RastPort rp = new RastPort();
    final GelsInfo info = new GelsInfo();

    Rig() {
        this(Kind.LORES);
    }

    Rig(Kind kind) {
        this(kind, VideoStandard.PAL);
    }

    Rig(Kind kind, VideoStandard video) {
        chips = Chipset.builder().video(video).build();
        gfx = new GraphicsLibrary(chips);
        view.viewPort = vp;
        vp.modes = kind.modes | ViewPort.SPRITES;
        vp.dWidth = 320 * scaleX(vp);
        vp.dHeight = video == VideoStandard.PAL ? 256 : 200;
        rp.bitMap = gfx.allocBitMap(vp.dWidth, vp.dHeight, kind.depth);
        vp.rasInfo = new RasInfo(rp.bitMap);
        if (kind.secondDepth > 0) {
            vp.rasInfo.next = new RasInfo(gfx.allocBitMap(vp.dWidth, vp.dHeight, kind.secondDepth));
        }
        vp.colorMap = gfx.getColorMap(32);
        gfx.loadRGB4(vp, palette(), 32);
        gfx.initGels(new VSprite(), new VSprite(), info);
        rp.gelsInfo = info;
        gfx.makeVPort(view, vp);
    }

    /** Returns a pen's colour; no two are alike, and none is black. */
    static int colour(int pen) {
        return 0x402 + 0x10 * (pen & 15) + 0x408 * (pen >> 4);
    }

    static int[] palette() {
        return IntStream.range(0, 32).map(Rig::colour).toArray();
    }

    static int[] repeat(int word, int count) {
        return IntStream.range(0, count).map(i -> word).toArray();
    }

    /** Makes a Bob with SAVEBACK and OVERLAY from whole planes. */
    Bob bob(int x, int y, int width, int height, int... words) {
        VSprite gel = gel(VSprite.SAVEBACK | VSprite.OVERLAY, x, y, width, height, words);
        Bob bob = new Bob(gel);
        gel.planePick = (1 << gel.depth) - 1;
        bob.imageShadow = gel.collMask;
        bob.saveBuffer = gfx.allocMem(2 * width * height * rp.bitMap.depth, 0);
        return bob;
    }

    /** Adds a Bob of 16 by 8 in one pen. */
    Bob block(String name, int x, int y, int pen) {
        Bob bob = bob(x, y, 1, 8, repeat(0xFFFF, 8));
        bob.setName(name);
        bob.bobVSprite.planePick = 0;
        bob.bobVSprite.planeOnOff = pen;
        gfx.addBob(bob, rp);
        return bob;
    }

    /** Adds a VSprite whose columns 0-3, 4-7, 8-11 and 12-15 have the values 3, 1, 2 and 0. */
    VSprite sprite(int x, int y, int height, int[] colours) {
        int[] words = IntStream.range(0, 2 * height)
                .map(i -> i % 2 == 0 ? 0xFF00 : 0xF0F0)
                .toArray();
        VSprite gel = gel(VSprite.VSPRITE, x, y, 1, height, words);
        gel.sprColors = colours;
        gfx.addVSprite(gel, rp);
        return gel;
    }

    VSprite gel(int flags, int x, int y, int width, int height, int... words) {
        VSprite gel = new VSprite();
        gel.flags = flags;
        gel.moveTo(x, y);
        gel.width = width;
        gel.height = height;
        gel.depth = words.length / (width * height);
        gel.imageData = gfx.allocWords(words);
        gel.collMask = gfx.allocMem(2 * width * height, 0);
        gel.borderLine = gfx.allocMem(2 * width, 0);
        gfx.initMasks(gel);
        return gel;
    }

    void draw() {
        gfx.sortGList(rp);
        gfx.drawGList(rp, vp);
    }

    /** Draws, and returns a frame that shows the result. */
    Frame show() {
        draw();
        gfx.waitBlit();
        return load();
    }

    Frame load() {
        gfx.mrgCop(view);
        gfx.loadView(view);
        gfx.waitTOF();
        return chips.runFrame();
    }

    int pen(int x, int y) {
        return gfx.readPixel(rp, x, y);
    }

    /** Returns the colour of one of the ViewPort's own pixels in the last frame. */
    int shown(int x, int y) {
        return chips.frame().pixel(LEFT + x * 2 / scaleX(vp), TOP + y);
    }

    /** Returns the colour at a VSprite's coordinates in the last frame. */
    int lores(int x, int y) {
        return chips.frame().pixel(LEFT + 2 * x, TOP + y);
    }

    List<String> names() {
        return info.gels().stream().map(VSprite::name).toList();
    }

    /** Fills a bitmap with noise, and returns its pens. */
    static int[][] noise(GraphicsLibrary gfx, BitMap bitMap, Random random) {
        for (int plane = 0; plane < bitMap.depth; plane++) {
            gfx.writeWords(
                    bitMap.planes[plane],
                    random.ints(bitMap.bytesPerRow * bitMap.rows / 2, 0, 0x10000)
                            .toArray());
        }
        return pens(gfx, bitMap);
    }

    /** Returns a bitmap's pens, by row. */
    static int[][] pens(GraphicsLibrary gfx, BitMap bitMap) {
        int[][] pens = new int[bitMap.rows][bitMap.width()];
        for (int plane = 0; plane < bitMap.depth; plane++) {
            int[] words = gfx.readWords(bitMap.planes[plane], bitMap.bytesPerRow * bitMap.rows / 2);
            for (int y = 0; y < bitMap.rows; y++) {
                for (int x = 0; x < bitMap.width(); x++) {
                    pens[y][x] |= (words[y * bitMap.bytesPerRow / 2 + x / 16] >> (~x & 15) & 1) << plane;
                }
            }
        }
        return pens;
    }

    /** Returns the first place where two grids differ, or an empty text. */
    static String difference(int width, int height, IntBinaryOperator actual, IntBinaryOperator expected) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (actual.applyAsInt(x, y) != expected.applyAsInt(x, y)) {
                    return String.format(
                            "%d, %d is %X, not %X", x, y, actual.applyAsInt(x, y), expected.applyAsInt(x, y));
                }
            }
        }
        return "";
    }

    static String difference(int[][] actual, int[][] expected) {
        return difference(actual[0].length, actual.length, (x, y) -> actual[y][x], (x, y) -> expected[y][x]);
    }
}
