package io.github.ocs4j.gels;

import static io.github.ocs4j.gels.internal.structure.Ports.scaleX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DisplayTest {
    private static String compare(Frame frame, IntBinaryOperator expected) {
        Crop crop = frame.video().dump();
        int left = crop.x() - Rig.LEFT;
        int top = crop.y() - Rig.TOP;
        return Rig.difference(
                crop.width(),
                crop.height(),
                (x, y) -> frame.pixel(crop.x() + x, crop.y() + y),
                (x, y) -> expected.applyAsInt(x + left, y + top));
    }

    private static ViewPort band(GraphicsLibrary gfx, int modes, int depth, int top, int height) {
        ViewPort vp = new ViewPort();
        vp.modes = modes;
        vp.dWidth = 320 * scaleX(vp);
        vp.dHeight = height;
        vp.dyOffset = top;
        vp.rasInfo = new RasInfo(gfx.allocBitMap(vp.dWidth, height, depth));
        vp.colorMap = gfx.getColorMap(32);
        gfx.loadRGB4(vp, Rig.palette(), 32);
        return vp;
    }

    @ParameterizedTest
    @EnumSource(Rig.Kind.class)
    void playfieldsScrollByThePixelInWindowsOfAnyPlace(Rig.Kind kind) {
        Rig rig = new Rig(kind);
        ViewPort vp = rig.vp;
        Random random = new Random(kind.ordinal());
        int scale = scaleX(vp);
        RasInfo front = new RasInfo(rig.gfx.allocBitMap(416 * scale, 60, kind.depth));
        RasInfo back = new RasInfo(rig.gfx.allocBitMap(400 * scale, 60, Math.max(1, kind.secondDepth)));
        int[][] frontPens = Rig.noise(rig.gfx, front.bitMap, random);
        int[][] backPens = Rig.noise(rig.gfx, back.bitMap, random);
        vp.rasInfo = front;
        front.next = back;
        vp.dHeight = 40;
        rig.load();
        for (int i = 0; i < 24; i++) {
            front.rxOffset = i * scale;
            front.ryOffset = random.nextInt(20);
            back.rxOffset = random.nextInt(40) * scale;
            back.ryOffset = random.nextInt(20);
            vp.dxOffset = i < 16 ? 0 : (random.nextInt(60) - 30) * scale;
            vp.dWidth = i < 16 ? 320 * scale : (200 + random.nextInt(90)) * scale;
            vp.dyOffset = random.nextInt(230) - 10;
            boolean swapped = i % 2 == 1;
            vp.modes = kind.modes | (swapped ? ViewPort.PFBA : 0);
            rig.gfx.scrollVPort(vp);
            rig.gfx.waitTOF();
            String difference = compare(rig.chips.runFrame(), (column, line) -> {
                int x = Math.floorDiv(column * scale, 2) - vp.dxOffset;
                int y = line - vp.dyOffset;
                if (x < 0 || y < 0 || x >= vp.dWidth || y >= vp.dHeight) {
                    return Rig.colour(0);
                }
                int pen = frontPens[y + front.ryOffset][x + front.rxOffset];
                int other = kind.secondDepth == 0 ? 0 : backPens[y + back.ryOffset][x + back.rxOffset];
                return Rig.colour(other != 0 && (pen == 0 || swapped) ? 8 + other : pen);
            });
            assertThat(difference).as("step %d, %s", i, vp).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 60, 209, 210, 211, 212, 213, 230})
    void viewPortsStackOneLineApartAnywhereOnTheScreen(int split) {
        Rig rig = new Rig();
        ViewPort upper = band(rig.gfx, ViewPort.HIRES, 4, 0, split);
        ViewPort lower = band(rig.gfx, ViewPort.EXTRA_HALFBRITE, 6, split + 1, 12);
        ViewPort last = band(rig.gfx, 0, 1, split + 16, 4);
        rig.gfx.setRGB4(lower, 5, 15, 14, 13);
        rig.view.viewPort = upper;
        upper.next = lower;
        lower.next = last;
        Map<ViewPort, int[][]> pens = new HashMap<>();
        for (ViewPort vp : List.of(upper, lower, last)) {
            pens.put(vp, Rig.noise(rig.gfx, vp.rasInfo.bitMap, new Random(split)));
            rig.gfx.makeVPort(rig.view, vp);
        }
        String difference = compare(rig.load(), (column, line) -> {
            for (ViewPort vp = upper; vp != null; vp = vp.next) {
                if (column >= 0 && column < 640 && line >= vp.dyOffset && line < vp.dyOffset + vp.dHeight) {
                    int pen = pens.get(vp)[line - vp.dyOffset][column * scaleX(vp) / 2];
                    int colour = rig.gfx.getRGB4(vp.colorMap, pen & 31);
                    return pen < 32 ? colour : colour >> 1 & 0x777;
                }
            }
            return Rig.colour(0);
        });
        assertThat(difference).isEmpty();
    }

    @Test
    void holdAndModifyChangesOneGunAPixel() {
        Rig rig = new Rig();
        ViewPort vp = band(rig.gfx, ViewPort.HAM, 6, 0, 8);
        rig.view.viewPort = vp;
        int[] pens = {3, 0x2F, 0x3A, 0x17};
        rig.gfx.drawImage(new RastPort(vp.rasInfo.bitMap), IndexedImage.of(4, 1, new int[0], (x, y) -> pens[x]), 0, 0);
        rig.gfx.makeVPort(rig.view, vp);
        rig.load();
        assertThat(IntStream.range(0, 4).map(x -> rig.lores(x, 0))).containsExactly(0x432, 0xF32, 0xFA2, 0xFA7);
    }

    @ParameterizedTest
    @EnumSource(VideoStandard.class)
    void interlacedViewShowsAlternateRowsWithNoFurtherCalls(VideoStandard video) {
        Rig rig = new Rig(Rig.Kind.LORES, video);
        ViewPort vp = band(rig.gfx, ViewPort.HIRES | ViewPort.LACE, 2, 0, 400);
        int[][] pens = Rig.noise(rig.gfx, vp.rasInfo.bitMap, new Random(1));
        rig.view.viewPort = vp;
        rig.gfx.makeVPort(rig.view, vp);
        rig.load();
        assertThat(rig.view.shfCprList()).isNotNull();
        Set<Boolean> kinds = new HashSet<>();
        for (int field = 0; field < 9; field++) {
            Frame frame = field % 3 == 2 ? reloadAndRun(rig) : rig.chips.runFrame();
            kinds.add(frame.isLong());
            int odd = frame.isLong() ? 0 : 1;
            assertThat(Rig.difference(
                            640,
                            200,
                            (x, y) -> frame.pixel(Rig.LEFT + x, Rig.TOP + y),
                            (x, y) -> Rig.colour(pens[2 * y + odd][x])))
                    .as("field %d", field)
                    .isEmpty();
        }
        assertThat(kinds).hasSize(2);

        for (int extra = 0; extra < 2; extra++) {
            rig.view.viewPort = vp;
            rig.load();
            IntStream.range(0, extra).forEach(i -> rig.gfx.waitTOF());
            rig.view.viewPort = rig.vp;
            assertThat(rig.load().isLong()).isTrue();
        }
    }

    private static Frame reloadAndRun(Rig rig) {
        rig.gfx.mrgCop(rig.view);
        rig.gfx.loadView(rig.view);
        return rig.chips.runFrame();
    }

    @ParameterizedTest
    @EnumSource(Rig.Kind.class)
    void userListCountsLinesFromTheViewPortAndCrossesLine255(Rig.Kind kind) {
        Rig rig = new Rig(kind);
        rig.vp.uCopIns = new UCopList().cinit();
        for (int line = -10; line < 260; line++) {
            rig.vp.uCopIns.cwait(line, 0).cmove(Register.COLOR00, line & 0xFFF);
        }
        rig.vp.uCopIns.cend();
        assertThat(compare(rig.load(), (x, y) -> y < -10 ? Rig.colour(0) : Math.min(y, 259) & 0xFFF))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Rig.Kind.class)
    void listSurvivesLine255HoweverBusyTheCopperIsThere(Rig.Kind kind) {
        Rig rig = new Rig(kind);
        UCopList list = new UCopList();
        rig.vp.uCopIns = list;
        for (int i = 0; i < 90; i++) {
            list.cinit().cwait(i < 60 ? 211 - i % 2 : 211, i < 60 ? 0 : 164 + 2 * (i - 60));
            IntStream.range(0, i < 60 ? i : 1).forEach(move -> list.cmove(Register.COLOR31, move));
            list.cwait(211, 200)
                    .cmove(Register.COLOR30, 0)
                    .cwait(240, 0)
                    .cmove(Register.COLOR00, 0xF0F)
                    .cend();
            rig.load();
            assertThat(List.of(rig.lores(0, 239), rig.lores(0, 240)))
                    .as("case %d", i)
                    .containsExactly(Rig.colour(0), 0xF0F);
        }
    }

    @Test
    void userListsEffectCarriesIntoALowerViewPortThatDoesNotLoadTheRegister() {
        Rig rig = new Rig();
        rig.vp.dHeight = 50;
        rig.vp.next = band(rig.gfx, 0, 1, 60, 10);
        rig.vp.next.colorMap = rig.gfx.getColorMap(1);
        rig.gfx.setRast(new RastPort(rig.vp.next.rasInfo.bitMap), 1);
        rig.vp.uCopIns =
                new UCopList().cwait(20, 0).cmove(Register.COLOR01, 0x123).cend();
        rig.gfx.makeVPort(rig.view, rig.vp);
        rig.gfx.makeVPort(rig.view, rig.vp.next);
        rig.load();
        assertThat(rig.lores(0, 65)).isEqualTo(0x123);
    }

    @Test
    void aViewPortWithNoColorMapGetsTheDefaultColours() {
        Rig rig = new Rig();
        rig.gfx.setRast(rig.rp, 9);
        rig.load();
        rig.vp.colorMap = null;
        rig.gfx.makeVPort(rig.view, rig.vp);
        rig.load();
        assertThat(rig.lores(0, 0)).isEqualTo(rig.gfx.getRGB4(rig.gfx.getColorMap(32), 9));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4, 32})
    void setRgb4MasksItsGunsAndNeedsNoEntryInAColorMap(int entries) {
        Rig rig = new Rig();
        rig.vp.colorMap = entries == 0 ? null : rig.gfx.getColorMap(entries);
        rig.gfx.makeVPort(rig.view, rig.vp);
        rig.gfx.setRast(rig.rp, 9);
        rig.load();

        rig.gfx.setRGB4(rig.vp, 9, 0x11, -2, 0xF3);
        rig.gfx.setRGB4(rig.vp, 200, 1, 1, 1);
        rig.gfx.waitTOF();
        rig.gfx.waitTOF();
        assertThat(rig.lores(0, 0)).isEqualTo(0x1E3);

        rig.gfx.makeVPort(rig.view, rig.vp);
        rig.load();
        assertThat(rig.lores(0, 0)).isEqualTo(0x1E3);
    }

    @Test
    void hiddenViewPortIsLeftOut() {
        Rig rig = new Rig();
        rig.gfx.setRast(rig.rp, 3);
        rig.vp.modes |= ViewPort.VP_HIDE;
        rig.load();
        assertThat(rig.lores(5, 5)).isNotEqualTo(Rig.colour(3));
    }

    @Test
    void colourCallsPatchTheRunningList() {
        Rig rig = new Rig();
        rig.gfx.writePixel(rig.rp, 0, 0);
        rig.load();
        rig.gfx.loadRGB4(rig.vp, new int[] {0xABC, 0x111}, 1);
        rig.gfx.setRGB4(rig.vp, 15, 1, 2, 3);
        rig.chips.runFrame();
        assertThat(List.of(rig.lores(0, 0), rig.lores(1, 0))).containsExactly(0x123, 0xABC);
        rig.load();
        assertThat(List.of(rig.lores(0, 0), rig.lores(1, 0))).containsExactly(0x123, 0xABC);
        assertThat(rig.gfx.getRGB4(rig.vp.colorMap, 1)).isEqualTo(Rig.colour(1));
    }

    @Test
    void loadedViewAppliesFromTheNextFrameAndNullBlanks() {
        Rig rig = new Rig();
        rig.load();
        rig.gfx.loadView(null);
        rig.chips.runFrame();
        assertThat(rig.lores(0, 0)).isEqualTo(Rig.colour(0));
        rig.chips.runFrame();
        assertThat(rig.lores(0, 0)).isZero();
        assertThat(Dma.COPEN.isSetIn(rig.chips.read(Register.DMACONR))).isTrue();
    }

    @Test
    void mrgCopNeverRewritesTheRunningList() {
        Rig rig = new Rig();
        rig.load();
        for (int frame = 0; frame < 5; frame++) {
            int start = rig.view.lofCprList().start();
            int[] running = rig.gfx.readWords(start, 2 * rig.view.lofCprList().count());
            rig.chips.advance(100 * 227);
            for (int i = 0; i < 4 + frame; i++) {
                rig.vp.uCopIns = new UCopList().cmove(Register.COLOR01, 16 * frame + i);
                rig.gfx.mrgCop(rig.view);
                rig.gfx.loadView(rig.view);
                assertThat(rig.gfx.readWords(start, running.length)).isEqualTo(running);
            }
            rig.chips.runFrame();
        }
    }

    @Test
    void otherBitmapShowsFromTheNextFrame() {
        Rig rig = new Rig();
        rig.load();
        BitMap other = rig.gfx.allocBitMap(320, 256, 4);
        rig.gfx.writePixel(new RastPort(other), 7, 7);
        rig.gfx.changeVPBitMap(rig.vp, other);
        rig.chips.runFrame();
        assertThat(rig.lores(7, 7)).isEqualTo(Rig.colour(0));
        rig.chips.runFrame();
        assertThat(rig.lores(7, 7)).isEqualTo(Rig.colour(15));
    }

    @ParameterizedTest
    @EnumSource(VideoStandard.class)
    void waitsEndAtTheTopOfEachFrameAndBelowTheViewPort(VideoStandard video) {
        Rig rig = new Rig(Rig.Kind.LORES, video);
        rig.load();
        for (int i = 0; i < 3; i++) {
            long frames = rig.chips.frameCount();
            rig.gfx.waitBOVP(rig.vp);
            assertThat(rig.chips.line()).isEqualTo(Rig.TOP + rig.vp.dHeight);
            rig.gfx.waitBOVP(rig.vp);
            rig.gfx.waitTOF();
            rig.gfx.waitTOF();
            assertThat(rig.chips.frameCount()).isEqualTo(frames + 3);
            assertThat(rig.gfx.vBeamPos()).isEqualTo(1);
        }
    }

    @Test
    void listsAreFreedOnlyOnceUnloaded() {
        Rig rig = new Rig();
        int before = rig.gfx.availMem(0);
        rig.load();
        assertThatThrownBy(() -> rig.gfx.freeCprList(rig.view.lofCprList())).hasMessageContaining("is loaded");
        rig.gfx.loadView(null);
        rig.gfx.freeCprList(rig.view.lofCprList());
        rig.gfx.freeCprList(rig.view.shfCprList());
        rig.gfx.freeVPortCopLists(rig.vp);
        assertThat(rig.gfx.availMem(0)).isEqualTo(before);
        assertThatThrownBy(() -> rig.gfx.mrgCop(rig.view)).hasMessageContaining("call makeVPort first");
        assertThatThrownBy(() -> rig.gfx.loadView(rig.view)).hasMessageContaining("mrgCop before loadView");
    }

    @Test
    void displaysThatOcsCannotMakeAreRefused() {
        Rig rig = new Rig(Rig.Kind.FIVE_PLANES);
        rig.vp.modes = ViewPort.HIRES;
        assertThatThrownBy(() -> rig.gfx.makeVPort(rig.view, rig.vp))
                .hasMessageContaining("depth in hires must be from 1 to 4");
        rig.vp.modes = ViewPort.DUALPF;
        assertThatThrownBy(() -> rig.gfx.makeVPort(rig.view, rig.vp)).hasMessageContaining("second RasInfo");
        rig.vp.modes = 0;
        rig.vp.next = band(rig.gfx, 0, 1, 256, 4);
        rig.gfx.makeVPort(rig.view, rig.vp.next);
        assertThatThrownBy(() -> rig.gfx.mrgCop(rig.view)).hasMessageContaining("at least one line below");
    }

    @Test
    void initCallsResetTheirStructures() {
        Rig rig = new Rig();
        rig.view.dxOffset = 0;
        rig.vp.spritePriorities = 0;
        rig.rp.mask = 0;
        rig.gfx.initView(rig.view);
        rig.gfx.initVPort(rig.vp);
        rig.gfx.initRastPort(rig.rp);
        BitMap bitMap = new BitMap();
        rig.gfx.initBitMap(bitMap, 3, 17, 5);
        assertThat(List.of(rig.view.dxOffset, rig.view.dyOffset, rig.vp.spritePriorities, rig.vp.dWidth))
                .containsExactly(0x81, 0x2C, 0x24, 0);
        assertThat(List.of(rig.rp.mask, rig.rp.fgPen, rig.rp.aOlPen, rig.rp.linePtrn, rig.rp.drawMode))
                .containsExactly(0xFF, 0xFF, 0xFF, 0xFFFF, RastPort.JAM2);
        assertThat(List.of(bitMap.depth, bitMap.bytesPerRow, bitMap.rows, bitMap.planes[0]))
                .containsExactly(3, 4, 5, 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 40, 56, 58, 120, 222})
    void listSurvivesLine255WhenScrolledHiresLeavesItNoSlots(int column) {
        Rig rig = new Rig(Rig.Kind.HIRES);
        rig.vp.rasInfo = new RasInfo(rig.gfx.allocBitMap(672, 256, 4));
        rig.vp.rasInfo.rxOffset = 2;
        rig.gfx.makeVPort(rig.view, rig.vp);
        rig.vp.uCopIns = new UCopList()
                .cwait(211, column)
                .cmove(Register.COLOR00, 0x00F)
                .cwait(214, 0)
                .cmove(Register.COLOR00, 0xF0F);
        rig.load();
        assertThat(List.of(rig.shown(0, 210), rig.shown(0, 212), rig.shown(0, 213), rig.shown(0, 214)))
                .containsExactly(Rig.colour(0), 0x00F, 0x00F, 0xF0F);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 96, 312})
    void viewPortOfOneWordShowsEveryRow(int left) {
        Rig rig = new Rig();
        int[][] pens = Rig.noise(rig.gfx, rig.rp.bitMap, new Random(left));
        rig.vp.dxOffset = left;
        rig.vp.dWidth = 9;
        rig.gfx.makeVPort(rig.view, rig.vp);
        rig.load();
        assertThat(Rig.difference(9, 256, (x, y) -> rig.shown(left + x, y), (x, y) -> Rig.colour(pens[y][x])))
                .isEmpty();
    }

    @Test
    void viewPortThatEndsWithLine255ShowsItsLastPixel() {
        Rig rig = new Rig(Rig.Kind.LORES, VideoStandard.NTSC);
        rig.gfx.setRast(rig.rp, 5);
        rig.vp.dyOffset = 12;
        rig.gfx.makeVPort(rig.view, rig.vp);
        rig.load();
        for (int frame = 0; frame < 2; frame++) {
            rig.chips.runFrame();
            assertThat(rig.shown(319, 211)).isEqualTo(Rig.colour(5));
        }
    }

    @Test
    void freeingAColorMapLeavesChipRamAndThePictureAlone() {
        Rig own = new Rig();
        own.block("block", 0, 0, 5);
        own.show();
        int free = own.gfx.availMem(0);
        own.gfx.freeColorMap(own.gfx.getColorMap(32));
        own.gfx.freeColorMap(own.vp.colorMap);
        assertThat(own.gfx.availMem(0)).isEqualTo(free);
        own.chips.runFrame();
        assertThat(Rig.difference(32, 16, own::shown, (x, y) -> Rig.colour(x < 16 && y < 8 ? 5 : 0)))
                .isEmpty();
    }
}
