package io.github.ocs4j.gels.internal.bobs;

import static io.github.ocs4j.gels.internal.structure.Gels.has;
import static io.github.ocs4j.gels.internal.structure.Gels.planeBytes;

import io.github.ocs4j.core.ChipBus;
import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.chip.RectBlitter;
import io.github.ocs4j.gels.internal.structure.Area;
import io.github.ocs4j.gels.internal.structure.BitMaps;

/** The blits that save, draw and erase one Bob. */
public final class BobBlitter {
    private final ChipBus bus;
    private final RectBlitter blit;
    private final ChipMemory memory;

    public BobBlitter(ChipBus bus, RectBlitter blit, ChipMemory memory) {
        this.bus = bus;
        this.blit = blit;
        this.memory = memory;
    }

    /** Saves under a Bob and draws it, within its footprint's area. */
    public void draw(Footprint print, RastPort rp) {
        Bob bob = print.bob;
        VSprite gel = bob.bobVSprite;

        BitMap bitMap = rp.bitMap();
        print.x = gel.x;
        print.y = gel.y;
        print.bytesPerRow = 2 * gel.width;
        print.planeBytes = planeBytes(gel);
        print.planeMask = rp.mask;
        print.saved = has(gel, VSprite.SAVEBACK) ? bob.saveBuffer : 0;
        print.image = gel.imageData;
        print.shadow = has(gel, VSprite.OVERLAY) ? bob.imageShadow : 0;
        print.planePick = gel.planePick & ((1 << bitMap.depth) - 1);
        print.planeOnOff = gel.planeOnOff;
        paint(print, bitMap);
    }

    /** Draws an erased footprint again as it was, unless its image has been freed. Returns whether it was drawn. */
    boolean redraw(Footprint print, BitMap bitMap) {
        boolean intact = memory.bytesAt(print.image) >= print.planeBytes * Integer.bitCount(print.planePick)
                && (print.shadow == 0 || memory.bytesAt(print.shadow) >= print.planeBytes)
                && (print.saved == 0 || memory.bytesAt(print.saved) >= print.planeBytes * bitMap.depth);
        for (int plane = 0; plane < bitMap.depth; plane++) {
            intact &= BitMaps.hasPlane(bitMap, memory, plane);
        }
        if (intact) {
            paint(print, bitMap);
        }
        return intact;
    }

    private void paint(Footprint print, BitMap bitMap) {
        Area area = print.area;
        bus.tag(BobState.of(print.bob).tag);
        if (print.saved != 0) {
            save(print, bitMap);
        }
        int image = print.image;
        for (int plane = 0; plane < bitMap.depth; plane++) {
            boolean picked = (print.planePick >> plane & 1) != 0;
            if ((print.planeMask >> plane & 1) != 0) {
                int fill = (print.planeOnOff >> plane & 1) != 0 ? RectBlitter.SET : RectBlitter.CLEAR;
                blit.to(bitMap.planes[plane], bitMap.bytesPerRow, area.left, area.top);
                if (picked || print.shadow != 0) {
                    fromBuffer(print, image, print.shadow)
                            .run(area.width, area.height, picked ? RectBlitter.COPY : fill);
                } else {
                    blit.fill(area.width, area.height, fill);
                }
            }
            image += picked ? print.planeBytes : 0;
        }
        bus.tag(null);
    }

    /** Throws if {@link #erase} would restore from a buffer that has been freed. */
    public void checkErase(Footprint print, BitMap bitMap) {
        if (restores(print)) {
            memory.require(
                    BobState.of(print.bob).tag,
                    "the saved background",
                    print.saved,
                    (long) print.planeBytes * bitMap.depth);
        }
    }

    public void erase(Footprint print, BitMap bitMap) {
        Bob bob = print.bob;
        boolean restores = restores(print);
        if (has(bob, Bob.SAVEBOB) || (has(bob.bobVSprite, VSprite.SAVEBACK) && !restores)) {
            return;
        }
        Area area = print.area;
        bus.tag(BobState.of(bob).tag);
        for (int plane = 0; plane < bitMap.depth; plane++) {
            // The caller may have moved on to another bitmap, and freed this one.
            if ((print.planeMask >> plane & 1) != 0 && BitMaps.hasPlane(bitMap, memory, plane)) {
                blit.to(bitMap.planes[plane], bitMap.bytesPerRow, area.left, area.top);
                if (restores) {
                    fromBuffer(print, print.saved + plane * print.planeBytes, 0)
                            .run(area.width, area.height, RectBlitter.COPY);
                } else {
                    blit.fill(area.width, area.height, RectBlitter.CLEAR);
                }
            }
        }
        bus.tag(null);
    }

    private static boolean restores(Footprint print) {
        VSprite gel = print.bob.bobVSprite;
        return print.saved != 0
                && has(gel, VSprite.SAVEBACK)
                && has(gel, VSprite.BACKSAVED)
                && !has(print.bob, Bob.SAVEBOB);
    }

    /** Planes go last to first, since the quick copy spoils the word before each row. */
    private void save(Footprint print, BitMap bitMap) {
        Area area = print.area;
        int words = print.bytesPerRow / 2;
        boolean quick = area.width == 16 * words && area.left % 16 != 0 && words < 64 && area.height <= 1024;
        for (int plane = bitMap.depth - 1; plane >= 0; plane--) {
            if ((print.planeMask >> plane & 1) != 0) {
                int carefulRows = !quick ? area.height : plane == 0 && area.top == print.y ? 1 : 0;
                if (carefulRows < area.height) {
                    toBuffer(print, bitMap, plane, carefulRows).copyOverPreviousWord(words, area.height - carefulRows);
                }
                if (carefulRows > 0) {
                    toBuffer(print, bitMap, plane, 0).run(area.width, carefulRows, RectBlitter.COPY);
                }
            }
        }
    }

    private RectBlitter toBuffer(Footprint print, BitMap bitMap, int plane, int row) {
        Area area = print.area;
        int buffer = print.saved + plane * print.planeBytes;
        return blit.from(bitMap.planes[plane], 0, bitMap.bytesPerRow, area.left, area.top + row)
                .to(buffer, print.bytesPerRow, area.left - print.x, area.top + row - print.y);
    }

    private RectBlitter fromBuffer(Footprint print, int plane, int mask) {
        return blit.from(plane, mask, print.bytesPerRow, print.area.left - print.x, print.area.top - print.y);
    }
}
