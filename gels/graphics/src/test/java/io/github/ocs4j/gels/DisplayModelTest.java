package io.github.ocs4j.gels;

import static io.github.ocs4j.gels.internal.structure.Ports.hasMode;
import static io.github.ocs4j.gels.internal.structure.Ports.scaleX;
import static io.github.ocs4j.gels.internal.structure.Ports.scaleY;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds random stacks of ViewPorts, in every mode and of any size, place and scroll, to a per-pixel model. */
class DisplayModelTest {
    private static final int[] MODES = {
        0, ViewPort.HIRES, ViewPort.HAM, ViewPort.DUALPF, ViewPort.HIRES | ViewPort.DUALPF | ViewPort.PFBA
    };
    private static final int[] MOST_PLANES = {6, 4, 6, 3, 2};

    @Property(tries = 40)
    void everyPixelOfEveryViewPortShowsInBothFields(@ForAll long seed) {
        Random random = new Random(seed);
        VideoStandard video = random.nextBoolean() ? VideoStandard.PAL : VideoStandard.NTSC;
        Chipset chips = Chipset.builder().video(video).build();
        GraphicsLibrary gfx = new GraphicsLibrary(chips);
        View view = new View();
        Map<ViewPort, int[]> pictures = new LinkedHashMap<>();
        int end = video == VideoStandard.PAL ? 266 : 216;
        ViewPort above = null;
        for (int top = random.nextInt(20) - 14; top < end - 2; top += random.nextBoolean() ? 1 : 30) {
            int lines = 1 + random.nextInt(Math.min(end - top, 100));
            ViewPort vp = viewPort(gfx, random, top, lines);
            pictures.put(vp, fill(gfx, random, vp));
            if (above == null) {
                view.viewPort = vp;
            } else {
                above.next = vp;
            }
            above = vp;
            top += lines;
        }
        pictures.keySet().forEach(vp -> gfx.makeVPort(view, vp));
        gfx.mrgCop(view);
        gfx.loadView(view);
        gfx.waitTOF();
        for (int frame = 0; frame < 2; frame++) {
            int field = (chips.read(Register.VPOSR) & 0x8000) != 0 ? 0 : 1;
            gfx.waitTOF();
            pictures.forEach((vp, colours) -> assertThat(difference(chips, vp, colours, field))
                    .as("%s", vp)
                    .isEmpty());
        }
    }

    private static String difference(Chipset chips, ViewPort vp, int[] colours, int field) {
        int top = Rig.TOP + vp.dyOffset / scaleY(vp);
        return Rig.difference(
                vp.dWidth,
                vp.dHeight / scaleY(vp),
                (x, y) -> chips.frame().pixel(Rig.LEFT + (vp.dxOffset + x) * 2 / scaleX(vp), top + y),
                (x, y) -> colours[(hasMode(vp, ViewPort.LACE) ? 2 * y + field : y) * vp.dWidth + x]);
    }

    private static ViewPort viewPort(GraphicsLibrary gfx, Random random, int top, int lines) {
        int kind = random.nextInt(MODES.length);
        ViewPort vp = new ViewPort();
        vp.modes = MODES[kind] | (random.nextInt(4) == 0 ? ViewPort.LACE : 0);
        int left = random.nextBoolean() ? 0 : random.nextInt(120) - 20;
        vp.dxOffset = left * scaleX(vp);
        vp.dyOffset = top * scaleY(vp);
        vp.dWidth = (random.nextBoolean() ? 320 - left : 1 + random.nextInt(320 - left)) * scaleX(vp);
        vp.dHeight = lines * scaleY(vp);
        int depth = hasMode(vp, ViewPort.HAM) || random.nextBoolean()
                ? MOST_PLANES[kind]
                : 1 + random.nextInt(MOST_PLANES[kind]);
        vp.rasInfo = playfield(gfx, random, vp, depth);
        vp.rasInfo.next = hasMode(vp, ViewPort.DUALPF) ? playfield(gfx, random, vp, depth) : null;
        vp.colorMap = gfx.getColorMap(32);
        gfx.loadRGB4(vp, random.ints(32, 0, 0x1000).toArray(), 32);
        return vp;
    }

    private static RasInfo playfield(GraphicsLibrary gfx, Random random, ViewPort vp, int depth) {
        RasInfo playfield = new RasInfo(gfx.allocBitMap(vp.dWidth + 80, vp.dHeight + 4, depth));
        playfield.rxOffset = random.nextBoolean() ? 0 : random.nextInt(40) * scaleX(vp);
        playfield.ryOffset = random.nextInt(5);
        return playfield;
    }

    /** Fills the playfields with noise, and returns the colours that the ViewPort should show. */
    private static int[] fill(GraphicsLibrary gfx, Random random, ViewPort vp) {
        RasInfo first = vp.rasInfo;
        RasInfo second = first.next;
        int[][] odd = Rig.noise(gfx, first.bitMap, random);
        int[][] even = second == null ? null : Rig.noise(gfx, second.bitMap, random);
        int[] map = vp.colorMap.colours();
        int[] colours = new int[vp.dWidth * vp.dHeight];
        for (int at = 0; at < colours.length; at++) {
            int x = at % vp.dWidth;
            int y = at / vp.dWidth;
            int pen = odd[y + first.ryOffset][x + first.rxOffset];
            if (second != null) {
                int other = even[y + second.ryOffset][x + second.rxOffset];
                colours[at] = map[other != 0 && (pen == 0 || hasMode(vp, ViewPort.PFBA)) ? 8 + other : pen];
            } else if (!hasMode(vp, ViewPort.HAM) || pen < 16) {
                colours[at] = pen < 32 ? map[pen] : map[pen - 32] >> 1 & 0x777;
            } else if (x == 0) {
                // What HAM holds at the edge depends on hidden pixels, so each row starts from a register.
                RastPort rp = new RastPort(first.bitMap);
                gfx.setAPen(rp, 0);
                gfx.writePixel(rp, first.rxOffset, y + first.ryOffset);
                colours[at] = map[0];
            } else {
                int gun = pen < 32 ? 0 : pen < 48 ? 8 : 4;
                colours[at] = (colours[at - 1] & ~(15 << gun)) | (pen & 15) << gun;
            }
        }
        return colours;
    }
}
