package io.github.ocs4j.gels.figure;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.GelImage;
import io.github.ocs4j.gels.GelSystem;
import io.github.ocs4j.gels.GraphicsLibrary;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.Rectangle;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.internal.Engine;
import io.github.ocs4j.gels.internal.chip.Lifetime;
import io.github.ocs4j.gels.internal.drawing.Pens;
import java.util.LinkedHashMap;
import java.util.Map;

/** Blits limbs into a Bob's image. The mask travels as one more plane, so one call draws a limb and its shadow. */
final class Composer {
    /** About a megabyte of Java's heap. */
    private static final int ROTATED_WORDS = 1 << 18;

    private final GelSystem gels;
    private final GraphicsLibrary gfx;
    private final ChipCache cache;
    private final Pens pens;
    private final int depth;
    private final Map<Rotation, int[]> rotated = new LinkedHashMap<>(16, 0.75f, true);
    private int rotatedWords;

    /** A composed frame. */
    static final class Picture extends ChipCache.Block {
        final GelImage image;

        Picture(GelImage image) {
            this.image = image;
        }

        @Override
        int bytes() {
            return blockBytes(image.wordWidth() * (image.height() * (image.depth() + 1) + 1));
        }

        @Override
        void free() {
            image.close();
        }
    }

    /** An uploaded rotation. */
    private final class Upload extends ChipCache.Block {
        final Lifetime lifetime = new Lifetime(Engine.of(gfx).memory);
        final int address;
        final int words;

        Upload(int[] data) {
            address = gfx.allocWords(data);
            words = data.length;
        }

        @Override
        int bytes() {
            return blockBytes(words);
        }

        @Override
        void free() {
            if (lifetime.end()) {
                gfx.freeMem(address, 2 * words);
            }
        }
    }

    Composer(GelSystem gels, Pens pens, ChipCache cache) {
        this.gels = gels;
        this.pens = pens;
        this.cache = cache;
        gfx = gels.gfx();
        depth = gels.rastPort().bitMap().depth;
    }

    Picture blank(Rectangle box) {
        IndexedImage.checkSize(box.width(), box.height());
        int words = (box.width() + 15) / 16;
        return cache.withRoom(
                () -> new Picture(gels.image(words, box.height(), new int[words * box.height() * depth])));
    }

    /** Draws into the blank image that a Bob shows. */
    void compose(Composition composition, VSprite gel, int budget) {
        Rectangle box = composition.bounds();
        RastPort port = new RastPort(planes(gel.imageData, box));
        port.bitMap().planes[depth] = gel.collMask;
        for (Composition.Piece piece : composition.pieces()) {
            Rectangle place = piece.place();
            BitMap limb = planes(upload(piece.rotation()).address, place);
            int x = place.minX() - box.minX();
            int y = place.minY() - box.minY();
            gfx.bltMaskBitMapRastPort(limb, 0, 0, port, x, y, place.width(), place.height(), 0xC0, limb.planes[depth]);
            cache.trim(budget);
        }
        int[] mask = gfx.readWords(gel.collMask, gel.width * gel.height);
        int[] borderLine = new int[gel.width];
        for (int i = 0; i < mask.length; i++) {
            borderLine[i % gel.width] |= mask[i];
        }
        gfx.writeWords(gel.borderLine, borderLine);
    }

    private Upload upload(Rotation rotation) {
        Upload upload = cache.get(rotation, Upload.class);
        if (upload == null) {
            int[] data = rotate(rotation);
            upload = cache.withRoom(() -> new Upload(data));
            cache.put(rotation, upload);
        }
        return upload;
    }

    private int[] rotate(Rotation rotation) {
        int[] data = rotated.get(rotation);
        if (data == null) {
            data = Pens.planesAndMask(rotation.render(pens.remap(rotation.image())), depth);
            for (var oldest = rotated.values().iterator(); rotatedWords > ROTATED_WORDS; oldest.remove()) {
                rotatedWords -= oldest.next().length;
            }
            rotated.put(rotation, data);
            rotatedWords += data.length;
        }
        return data;
    }

    private BitMap planes(int address, Rectangle size) {
        BitMap bitMap = new BitMap();
        gfx.initBitMap(bitMap, depth + 1, size.width(), size.height());
        for (int plane = 0; plane <= depth; plane++) {
            bitMap.planes[plane] = address + plane * bitMap.bytesPerRow * bitMap.rows;
        }
        return bitMap;
    }

    /** AllocMem rounds up to eight bytes. */
    private static int blockBytes(int words) {
        return (2 * words + 7) & ~7;
    }
}
