package io.github.ocs4j.cli.input;

import io.github.ocs4j.assets.AssetException;
import io.github.ocs4j.assets.Ilbm;
import io.github.ocs4j.assets.Pictures;
import io.github.ocs4j.assets.Png;
import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.CopperList;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.regression.Program;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Shows an ILBM or PNG picture in its own mode, from the standard window's top left corner and cropped to it. */
final class PictureInput implements InputKind {
    private static final int HIRES = 0x8000;
    private static final int HAM = 0x800;
    private static final int DUALPF = 0x400;
    private static final int EXTRA_HALFBRITE = 0x80;
    private static final int PFBA = 0x40;
    private static final int SUPERHIRES = 0x20;
    private static final int LACE = 4;

    private static final int LONG_LIST = 0x1000;
    private static final int SHORT_LIST = 0x1400;
    private static final int PLANES = 0x2000;

    @Override
    public boolean recognises(byte[] data) {
        return Ilbm.recognises(data) || Png.recognises(data);
    }

    @Override
    public Program open(byte[] data) {
        IndexedImage picture = showable(data);
        return chips -> {
            show(picture, chips);
            return () -> {};
        };
    }

    private static IndexedImage showable(byte[] data) {
        IndexedImage picture;
        try {
            picture = Pictures.decode(data).withTransparentIndex(-1);
        } catch (AssetException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
        int depth = picture.depth();
        int modes = picture.modes();
        if (Png.recognises(data) && depth > 5) {
            return inFewerPlanes(picture);
        } else if (depth > 6) {
            throw cannotShow(depth + " bitplanes; it has at most 6");
        } else if ((modes & SUPERHIRES) != 0) {
            throw cannotShow("super-hires");
        } else if ((modes & HIRES) != 0 && depth > 4) {
            throw cannotShow(depth + " bitplanes in hires; it has at most 4");
        } else if (depth == 6 && (modes & (HAM | DUALPF | EXTRA_HALFBRITE)) == 0) {
            throw cannotShow("64 free colours; 6 bitplanes must be HAM, half-bright or dual playfield");
        }
        return picture;
    }

    /** A PNG's palette is often far longer than the picture needs. */
    private static IndexedImage inFewerPlanes(IndexedImage picture) {
        int[] palette = Arrays.copyOf(picture.colours(), 256);
        int[] used = IntStream.range(0, picture.width() * picture.height())
                .map(at -> palette[picture.index(at % picture.width(), at / picture.width())])
                .distinct()
                .toArray();
        if (used.length > 32) {
            throw cannotShow(used.length + " free colours; it has at most 32");
        }
        return picture.remap(used);
    }

    private static IllegalArgumentException cannotShow(String what) {
        return new IllegalArgumentException("OCS cannot show " + what);
    }

    private static void show(IndexedImage picture, Chipset chips) {
        boolean pal = chips.video() == VideoStandard.PAL;
        boolean hires = (picture.modes() & HIRES) != 0;
        boolean lace = (picture.modes() & LACE) != 0;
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
        int mode = picture.modes() & (HIRES | DUALPF | LACE | (picture.depth() > 4 ? HAM : 0));
        int[] colours = Arrays.copyOf(picture.colours(), 32);
        for (int field = 0; field < (lace ? 2 : 1); field++) {
            CopperList.Builder list = CopperList.builder()
                    .move(Register.BPLCON0, 0x200 | mode)
                    .move(Register.BPLCON1, 0)
                    .move(Register.BPLCON2, picture.modes() & PFBA)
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
