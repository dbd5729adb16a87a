package io.github.ocs4j.machine.standin;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.AnimComp;
import io.github.ocs4j.gels.AnimKey;
import io.github.ocs4j.gels.AnimOb;
import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.DBufPacket;
import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.GraphicsLibrary;
import io.github.ocs4j.gels.RasInfo;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.UCopList;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.View;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.machine.Machine;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each scene is written twice, in 68000 code and in Java, and the two must show the same frames. */
class GelTwinTest {
    private static final int[] ARROW = {0x8000, 0xE000, 0xF800, 0xFFFF, 0x0FF0, 0x3C3C, 0x00FF, 0xF00F};
    private static final int[] BLOCK = {0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFF00, 0xFF00, 0x00FF, 0x00FF};
    private static final int FRAMES = 24;
    private static final int X = 24;
    private static final int USER = 58;

    private final GfxProgram program = new GfxProgram();
    private final Program code = program.code;

    private final Chipset chips = Chipset.builder().build();
    private final GraphicsLibrary gfx = new GraphicsLibrary(chips);
    private final RastPort rp = new RastPort(gfx.allocBitMap(GfxProgram.WIDTH, GfxProgram.HEIGHT, 2));
    private final View view = new View();
    private final ViewPort vp = new ViewPort();

    GelTwinTest() {
        view.viewPort = vp;
        vp.rasInfo = new RasInfo(rp.bitMap());
        vp.dWidth = GfxProgram.WIDTH;
        vp.dHeight = GfxProgram.HEIGHT;
        vp.modes = ViewPort.SPRITES;
        vp.colorMap = gfx.getColorMap(4);
        gfx.loadRGB4(vp, GfxProgram.COLOURS, 4);
        gfx.makeVPort(view, vp);
        rp.gelsInfo = new GelsInfo();
        rp.gelsInfo.sprRsrvd = 0xFC;
        rp.gelsInfo.rightmost = GfxProgram.WIDTH - 1;
        rp.gelsInfo.bottommost = GfxProgram.HEIGHT - 1;
        gfx.initGels(new VSprite(), new VSprite(), rp.gelsInfo);
    }

    private VSprite gel(int flags, int x, int y, int[] image) {
        VSprite gel = new VSprite();
        gel.flags = flags;
        gel.moveTo(x, y);
        gel.width = 1;
        gel.height = image.length / 2;
        gel.depth = 2;
        gel.planePick = 3;
        gel.imageData = gfx.allocWords(image);
        gel.collMask = gfx.allocWords(new int[gel.height]);
        gel.borderLine = gfx.allocWords(0);
        gfx.initMasks(gel);
        return gel;
    }

    private Bob bob(int x, int y, int[] image, boolean doubleBuffered) {
        Bob bob = new Bob(gel(VSprite.SAVEBACK | VSprite.OVERLAY, x, y, image));
        bob.imageShadow = bob.bobVSprite.collMask;
        bob.saveBuffer = gfx.allocWords(image);
        bob.dBuffer = doubleBuffered ? new DBufPacket(gfx.allocWords(image)) : null;
        return bob;
    }

    private void drawGels() {
        gfx.sortGList(rp);
        gfx.drawGList(rp, vp);
    }

    private void backdrop() {
        program.draw(-342, 2).draw(-306, 30, 20, 200, 45);
        gfx.setAPen(rp, 2);
        gfx.rectFill(rp, 30, 20, 200, 45);
    }

    /** Compares the frames, which must not all be alike. The 68000's go on the same from snapshots taken anywhere. */
    private void assertTwins(Runnable step68000, Runnable stepJava) {
        Machine machine = program.loop(() -> {
            step68000.run();
            program.show();
        });
        Set<Integer> different = new HashSet<>();
        gfx.loadView(null);
        gfx.waitTOF();
        for (int step = 1; step <= FRAMES; step++) {
            stepJava.run();
            gfx.mrgCop(view);
            gfx.loadView(view);
            gfx.waitTOF();
            int[] shown = GfxProgram.pixels(GfxProgram.runTo(machine, step).chipset());
            assertThat(step == 1 || Arrays.equals(shown, GfxProgram.pixels(chips)))
                    .as("frame %d is the same", step)
                    .isTrue();
            different.add(Arrays.hashCode(shown));
            for (int i = 0; i < 7 * step; i++) {
                machine.step();
            }
            machine = step % 3 == 0 ? Machine.load(machine.save()) : machine;
        }
        assertThat(different).hasSizeGreaterThan(FRAMES / 2);
    }

    @Test
    void bareViewWithDrawingAUserCopperListAndChangingColours() {
        int list = program.alloc(12);
        int text = program.bytes("Twin".getBytes(StandardCharsets.US_ASCII));
        int area = program.alloc(24);
        code.a(1, list).d(0, 40).d(1, 0).call(-378).a(1, list).call(-366);
        code.a(1, list).d(0, 0xDFF180).d(1, 0x80F).call(-372).a(1, list).call(-366);
        code.poke(program.vp + 20, list).poke(program.rp + 16, area);
        code.a(0, area).a(1, program.alloc(50)).d(0, 10).call(-282);
        backdrop();
        program.draw(-342, 1)
                .draw(-252, 100, 10)
                .draw(-258, 180, 60)
                .draw(-258, 60, 90)
                .draw(-264);
        program.draw(-342, 3).draw(-180, 250, 50, 40, 20).draw(-330, 250, 50, 1);
        program.draw(-240, -5, 3).draw(-246, 330, 95).draw(-240, 0, 80);

        vp.uCopIns = new UCopList().cwait(40, 0).cmove(Register.COLOR00, 0x80F);
        gfx.setAPen(rp, 1);
        gfx.areaMove(rp, 100, 10);
        gfx.areaDraw(rp, 180, 60);
        gfx.areaDraw(rp, 60, 90);
        gfx.areaEnd(rp);
        gfx.setAPen(rp, 3);
        gfx.drawEllipse(rp, 250, 50, 40, 20);
        gfx.flood(rp, 1, 250, 50);
        gfx.move(rp, -5, 3);
        gfx.draw(rp, 330, 95);
        gfx.move(rp, 0, 80);
        int[] green = {0};
        assertTwins(
                () -> {
                    code.a(0, text);
                    program.draw(-60, 1).draw(-396, 1, 0, 0, 0, 319, 30);
                    code.a(0, program.vp).d(0, 2).d(1, 0).words(0x2439, GfxProgram.STEPS >> 16, GfxProgram.STEPS);
                    code.d(3, 9).call(-288);
                },
                () -> {
                    gfx.text(rp, "T");
                    gfx.scrollRaster(rp, 1, 0, 0, 0, 319, 30);
                    gfx.setRGB4(vp, 2, 0, green[0]++, 9);
                });
    }

    /** Eight are on one line, in three sets of colours, so that they share channels and some overflow. */
    @Test
    void vSprites() {
        int[][] colours = {{0xF00, 0x0F0, 0x00F}, {0xFF0, 0x0FF, 0xF0F}, {0x888, 0xFFF, 0x444}};
        int[] tables = Arrays.stream(colours).mapToInt(program::words).toArray();
        int[] addresses = new int[12];
        List<VSprite> gels = new ArrayList<>();
        for (int i = 0; i < addresses.length; i++) {
            int y = i < 8 ? 30 : 10 * i - 40;
            addresses[i] = program.gel(VSprite.VSPRITE, 22 * i, y, ARROW);
            program.set32(addresses[i] + 48, tables[i % 3]);
            code.a(0, addresses[i]).a(1, program.rp).call(GfxProgram.ADD_VSPRITE);
            gels.add(gel(VSprite.VSPRITE, 22 * i, y, ARROW));
            gels.get(i).sprColors = colours[i % 3];
            gfx.addVSprite(gels.get(i), rp);
        }
        assertTwins(
                () -> {
                    IntStream.range(0, addresses.length).forEach(i -> program.add16(addresses[i] + X, 5 - i));
                    program.drawGels();
                },
                () -> {
                    IntStream.range(0, addresses.length).forEach(i -> gels.get(i).x += 5 - i);
                    drawGels();
                });
    }

    @Test
    void doubleBufferedBobs() {
        int second = program.bitMap();
        int back = program.bob(20, 22, BLOCK, true);
        int front = program.bob(90, 20, ARROW, true);
        program.set32(back + 10, front).set32(front + 14, back);
        backdrop();
        code.a(0, back).a(1, program.rp).call(GfxProgram.ADD_BOB);
        code.a(0, front).a(1, program.rp).call(GfxProgram.ADD_BOB);
        code.d(7, program.bitMap ^ second);

        BitMap[] bitMaps = {rp.bitMap(), gfx.allocBitMap(GfxProgram.WIDTH, GfxProgram.HEIGHT, 2)};
        Bob behind = bob(20, 22, BLOCK, true);
        Bob ahead = bob(90, 20, ARROW, true);
        behind.putBehind(ahead);
        gfx.addBob(behind, rp);
        gfx.addBob(ahead, rp);
        assertTwins(
                () -> {
                    code.words(0xBFB9, program.rp >> 16, program.rp + 4); // eor.l d7,BitMap
                    code.words(0xBFB9, program.rasInfo >> 16, program.rasInfo + 4);
                    program.add16(program.gelOf(back) + X, 3);
                    program.add16(program.gelOf(front) + X, -2);
                    program.drawGels();
                    code.a(0, program.view).a(1, program.vp).call(GfxProgram.MAKE_VPORT);
                },
                () -> {
                    rp.bitMap = bitMaps[rp.bitMap == bitMaps[0] ? 1 : 0];
                    vp.rasInfo().bitMap = rp.bitMap();
                    behind.bobVSprite.x += 3;
                    ahead.bobVSprite.x -= 2;
                    drawGels();
                    gfx.makeVPort(view, vp);
                });
    }

    @Test
    void interlacedViewThatChangesItsBitMapAtTheBottomOfTheViewPort() {
        int second = program.bitMap();
        backdrop();
        code.pokeWord(program.vp + 32, ViewPort.LACE).a(0, program.view).a(1, program.vp);
        code.call(GfxProgram.MAKE_VPORT).d(7, program.bitMap ^ second);
        vp.modes = ViewPort.LACE;
        gfx.makeVPort(view, vp);
        BitMap[] bitMaps = {rp.bitMap(), gfx.allocBitMap(GfxProgram.WIDTH, GfxProgram.HEIGHT, 2)};
        assertTwins(
                () -> {
                    code.words(0xBFB9, program.rp >> 16, program.rp + 4); // eor.l d7,BitMap
                    code.words(0x2039, GfxProgram.STEPS >> 16, GfxProgram.STEPS, 0x2200);
                    code.a(1, program.rp).call(-324).a(0, program.vp).call(-402);
                    code.words(0x2269, 4).a(2, 0).call(-942);
                },
                new Runnable() {
                    private int step;

                    @Override
                    public void run() {
                        rp.bitMap = bitMaps[(step + 1) % 2];
                        gfx.writePixel(rp, step, step++);
                        gfx.waitBOVP(vp);
                        gfx.changeVPBitMap(vp, rp.bitMap());
                    }
                });
    }

    /** One Bob turns round at the border, by the speed in its user data, and its handler removes the other at once. */
    @Test
    void borderAndPairHandlersThatCallTheLibrary() {
        int ball = program.bob(280, 30, BLOCK, false);
        int brick = program.bob(200, 32, ARROW, false);
        int gel = program.gelOf(ball);
        program.set16(gel + 34, 0x0005).set16(gel + USER, 9).set16(program.gelOf(brick) + 32, 4);
        Program border = new Program().words(0x206F, 4, 0x4468, USER); // move.l 4(sp),a0; neg.w USER(a0)
        border.words(0x202F, 8, 0xD168, 22).d(2, -1).a(6, 0).words(Program.RTS); // Y += the sides
        Program pair = new Program().words(0x206F, 8, 0x2068, 52).a(1, program.rp); // the second's VSBob
        pair.call(-132).words(Program.RTS);
        backdrop();
        for (int bob : new int[] {ball, brick}) {
            code.a(0, bob).a(1, program.rp).call(GfxProgram.ADD_BOB);
        }
        code.d(0, 0).a(0, border.bytes()).a(1, program.gelsInfo).call(GfxProgram.SET_COLLISION);
        code.d(0, 2).a(0, pair.bytes()).a(1, program.gelsInfo).call(GfxProgram.SET_COLLISION);
        program.set16(program.gelOf(brick) + 22, 40);

        VSprite moving = bob(280, 30, BLOCK, false).bobVSprite;
        Bob still = bob(200, 40, ARROW, false);
        moving.hitMask = 5;
        still.bobVSprite.meMask = 4;
        int[] speed = {9};
        gfx.addBob(moving.vsBob, rp);
        gfx.addBob(still, rp);
        gfx.setBorderCollision(
                (hit, sides) -> {
                    speed[0] = -speed[0];
                    hit.y += sides;
                },
                rp.gelsInfo);
        gfx.setCollision(2, (a, b) -> gfx.remIBob(b.vsBob, rp, vp), rp.gelsInfo);
        assertTwins(
                () -> {
                    code.a(0, gel).words(0x3028, USER, 0xD168, X);
                    code.a(1, program.rp)
                            .call(GfxProgram.SORT_GLIST)
                            .a(1, program.rp)
                            .call(GfxProgram.DO_COLLISION);
                    program.drawGels();
                },
                () -> {
                    moving.x += speed[0];
                    gfx.sortGList(rp);
                    gfx.doCollision(rp);
                    drawGels();
                });
        assertThat(speed[0]).as("the border was hit").isEqualTo(-9);
        assertThat(still.bobVSprite.isListed()).as("the brick is still there").isFalse();
    }

    /** A ring of two frames with a still second component. The object's routine accelerates it, and a frame's sinks. */
    @Test
    void animObsWithTheirRoutines() {
        int key = program.alloc(4);
        int object = program.alloc(42);
        int[] comps = {program.alloc(38), program.alloc(38), program.alloc(38)};
        AnimKey javaKey = new AnimKey();
        AnimOb ob = new AnimOb();
        AnimComp[] frames = new AnimComp[comps.length];
        for (int i = 0; i < comps.length; i++) {
            int[] image = i == 1 ? BLOCK : ARROW;
            int gel = program.gel(VSprite.SAVEBACK | VSprite.OVERLAY, 0, 0, image);
            int bob = program.alloc(32);
            program.set32(gel + 52, bob).set32(bob + 18, gel).set32(comps[i] + 34, bob);
            program.set16(comps[i], i == 0 ? 1 : 0).set16(comps[i] + 4, i < 2 ? 3 : 0);
            program.set16(comps[i] + 28, 640 * i).set32(comps[i] + 14, i < 2 ? comps[1 - i] : 0);
            frames[i] = new AnimComp(new Bob(gel(VSprite.SAVEBACK | VSprite.OVERLAY, 0, 0, image)));
            frames[i].flags = i == 0 ? AnimComp.RINGTRIGGER : 0;
            frames[i].timeSet = i < 2 ? 3 : 0;
            frames[i].xTrans = 640 * i;
        }
        program.set32(comps[0] + 6, comps[2]).set32(object + 36, comps[0]);
        program.set16(object + 16, 64 * 18).set16(object + 22, 40).set16(object + 30, 64 * 7);
        program.set32(
                object + 32,
                program.bytes(
                        new Program().words(0x206F, 4, 0x5068, 22, Program.RTS).bytes()));
        program.set32(
                comps[2] + 22,
                program.bytes(new Program()
                        .words(0x206F, 4, 0x0668, 48, 26, Program.RTS)
                        .bytes()));
        backdrop();
        code.a(0, object).a(1, program.rp).d(0, 0).call(-168).a(0, object).call(-174);
        code.a(0, object).a(1, key).a(2, program.rp).call(-156);

        frames[0].nextSeq = frames[1];
        frames[1].nextSeq = frames[0];
        frames[0].nextComp = frames[2];
        frames[2].animCRoutine = comp -> comp.yTrans += 48;
        ob.headComp = frames[0];
        ob.anY = 64 * 18;
        ob.xVel = 40;
        ob.ringXTrans = 64 * 7;
        ob.animORoutine = each -> each.xVel += 8;
        gfx.getGBuffers(ob, rp, false);
        gfx.initGMasks(ob);
        gfx.addAnimOb(ob, javaKey, rp);
        assertTwins(
                () -> {
                    code.a(0, key).a(1, program.rp).call(-162);
                    program.drawGels();
                },
                () -> {
                    gfx.animate(javaKey, rp);
                    drawGels();
                });
    }
}
