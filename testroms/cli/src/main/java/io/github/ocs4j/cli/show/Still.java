package io.github.ocs4j.cli.show;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.CopperList;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.ViewPort;
import java.util.Arrays;

/** Shows a picture from the first field on, from the standard window's top left corner and cropped to it. */
final class Still {
    private static final int LONG_LIST = 0x1000;
    private static final int SHORT_LIST = 0x1400;
    private static final int PLANES = 0x2000;

    private Still() {}

    static void show(IndexedImage picture, Chipset chips) {
        boolean pal = chips.video() == VideoStandard.PAL;
        boolean hires = (picture.modes() & ViewPort.HIRES) != 0;
        boolean lace = (picture.modes() & ViewPort.LACE) != 0;
        int width = hires ? 640 : 320;
        int height = (pal ? 256 : 200) * (lace ? 2 : 1);
        int[] words = IndexedImage.of(
                        width,
                        height,
                        new int[0],
                        (x, y) -> x < picture.width() && y < picture.height() ? picture.index(x, y) : 0)
                .withDepth(picture.depth())
                .planeWords();
        for (int i = 0; i < words.length; i++) {
            chips.writeWord(PLANES + 2 * i, words[i]);
        }

        int rowBytes = width / 8;
        int mode = picture.modes()
                & (ViewPort.HIRES | ViewPort.DUALPF | ViewPort.LACE | (picture.depth() > 4 ? ViewPort.HAM : 0));
        int[] colours = Arrays.copyOf(picture.colours(), 32);
        for (int field = 0; field < (lace ? 2 : 1); field++) {
            CopperList.Builder list = CopperList.builder()
                    .move(Register.BPLCON0, 0x200 | mode)
                    .move(Register.BPLCON1, 0)
                    .move(Register.BPLCON2, picture.modes() & ViewPort.PFBA)
                    .move(Register.DIWSTRT, 0x2C81)
                    .move(Register.DIWSTOP, pal ? 0x2CC1 : 0xF4C1)
                    .move(Register.DDFSTRT, hires ? 0x3C : 0x38)
                    .move(Register.DDFSTOP, hires ? 0xD4 : 0xD0)
                    .move(Register.BPL1MOD, lace ? rowBytes : 0)
                    .move(Register.BPL2MOD, lace ? rowBytes : 0);
            for (int plane = 0; plane < picture.depth(); plane++) {
                list.pointer(Register.bplPt(plane), PLANES + (plane * height + field) * rowBytes);
            }
            for (int i = 0; i < colours.length; i++) {
                list.move(Register.color(i), colours[i]);
            }
            // In interlace each field's list hands over to the other's.
            list.pointer(Register.COP1LCH, lace && field == 0 ? SHORT_LIST : LONG_LIST);
            // At power-on DIWSTRT is 0, so the first field's window is open from line 0, and planes must wait.
            list.waitFor(0x2C, 0).move(Register.BPLCON0, picture.depth() << 12 | 0x200 | mode);
            list.build().writeTo(chips, field == 0 ? LONG_LIST : SHORT_LIST);
        }
        boolean longFrame = (chips.read(Register.VPOSR) & 0x8000) != 0;
        chips.writePointer(Register.COP1LCH, longFrame || !lace ? LONG_LIST : SHORT_LIST);
        chips.write(Register.COPJMP1, 0);
        chips.write(Register.DMACON, Dma.set(Dma.DMAEN, Dma.COPEN, Dma.BPLEN));
    }
}
