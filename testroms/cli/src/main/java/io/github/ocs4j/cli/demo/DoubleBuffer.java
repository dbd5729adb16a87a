package io.github.ocs4j.cli.demo;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GelSystem;
import io.github.ocs4j.gels.GraphicsLibrary;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.RasInfo;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.View;
import io.github.ocs4j.gels.ViewPort;

/**
 * Double buffering call for call, without {@link Screen}. Drawing this chain of beads takes the blitter most of a
 * frame, so it is drawn in one bitmap while the other shows.
 */
final class DoubleBuffer implements Demo {
    private static final int BEADS = 20;

    private final GraphicsLibrary gfx;
    private final View view = new View();
    private final ViewPort vp = new ViewPort();
    private final RastPort rp = new RastPort();
    private final BitMap[] bitMaps = new BitMap[2];
    private final Bob[] beads = new Bob[BEADS];
    private int frame;

    DoubleBuffer(Chipset chips) {
        gfx = new GraphicsLibrary(chips);
        vp.dWidth = 320;
        vp.dHeight = chips.video() == VideoStandard.PAL ? 256 : 200;
        IndexedImage wall = DoubleBufferArt.wall(vp.dWidth, vp.dHeight);
        for (int i = 0; i < 2; i++) {
            bitMaps[i] = gfx.allocBitMap(vp.dWidth, vp.dHeight, 4);
            rp.bitMap = bitMaps[i];
            gfx.drawImage(rp, wall, 0, 0);
        }
        vp.rasInfo = new RasInfo(bitMaps[1]);
        vp.colorMap = gfx.getColorMap(16);
        gfx.loadRGB4(vp, DoubleBufferArt.COLOURS, 16);
        view.viewPort = vp;
        gfx.makeVPort(view, vp);
        gfx.mrgCop(view);
        gfx.loadView(view);

        // With this flag the builder gives each Bob a DBufPacket, which holds the other bitmap's background.
        rp.flags |= RastPort.DBUFFER;
        GelSystem gels = new GelSystem(gfx, rp, vp);
        for (int i = 0; i < BEADS; i++) {
            beads[i] = gels.bob(DoubleBufferArt.bead(size(i), i % 2 == 0))
                    .name("bead " + i)
                    .add();
            if (i > 0) {
                beads[i].putBehind(beads[i - 1]);
            }
        }
        frame();
    }

    @Override
    public void frame() {
        for (int i = 0; i < BEADS; i++) {
            double angle = 2 * Math.PI * (frame - 1.5 * i - 14 * Math.log1p(i / 6.0)) / 250;
            double x = vp.dWidth * (0.5 + 0.42 * Math.sin(2 * angle));
            double y = vp.dHeight * (0.5 + 0.38 * Math.sin(3 * angle + 0.5));
            beads[i].moveTo((int) x - size(i) / 2, (int) y - size(i) / 2);
        }
        rp.bitMap = bitMaps[frame++ % 2];
        gfx.sortGList(rp);
        gfx.drawGList(rp, vp);
        gfx.changeVPBitMap(vp, rp.bitMap());
        gfx.waitTOF();
    }

    private static int size(int bead) {
        return bead < 8 ? 32 - 2 * bead : 20 - bead / 2;
    }
}
