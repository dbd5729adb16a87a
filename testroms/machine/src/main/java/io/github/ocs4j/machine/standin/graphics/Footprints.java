package io.github.ocs4j.machine.standin.graphics;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.internal.bobs.BobLayer;
import io.github.ocs4j.gels.internal.bobs.BobLayers;
import io.github.ocs4j.gels.internal.bobs.BobState;
import io.github.ocs4j.gels.internal.bobs.Footprint;
import io.github.ocs4j.gels.internal.structure.Area;
import io.github.ocs4j.gels.internal.structure.BitMaps;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keeps where each list's Bobs stand in their bitmaps, by the address of the list's head. */
final class Footprints {
    /** A record has the turn, and for each side this many values of its bitmap, a count, and its footprints. */
    private static final int BIT_MAP = 11;

    private static final int FIELDS = 15;

    final Records records = new Records();

    /**
     * Tells a list what it has drawn. As on the Amiga, the Bobs are erased from the bitmap that the RastPort has now.
     */
    void restore(GelMirror mirror, @Nullable BitMap present) {
        IntBuffer in = records.get(mirror.head());
        BobLayers drawn = BobLayers.of(mirror.list());
        drawn.turn = in.hasRemaining() ? in.get() & 1 : 0;
        for (int side = 0; side < 2 && in.hasRemaining(); side++) {
            BobLayer layer = drawn.layers[side];
            layer.bitMap.bytesPerRow = in.get();
            layer.bitMap.rows = in.get();
            layer.bitMap.depth = in.get();
            in.get(layer.bitMap.planes);
            if (side == drawn.turn && present != null && present.depth == layer.bitMap.depth) {
                BitMaps.copy(present, layer.bitMap);
            }
            for (int count = in.get(); count > 0; count--) {
                VSprite gel = mirror.listed(in.get(in.position()));
                if (gel != null && gel.vsBob != null) {
                    read(in.duplicate(), BobState.of(gel.vsBob).footprints[side], layer);
                }
                in.position(in.position() + FIELDS);
            }
        }
    }

    void save(GelMirror mirror) {
        BobLayers drawn = BobLayers.of(mirror.list());
        IntStream.Builder out = IntStream.builder().add(drawn.turn);
        for (BobLayer layer : drawn.layers) {
            out.add(layer.bitMap.bytesPerRow).add(layer.bitMap.rows).add(layer.bitMap.depth);
            Arrays.stream(layer.bitMap.planes).forEach(out);
            out.add(layer.footprints.size());
            for (Footprint print : layer.footprints) {
                out.add(mirror.addressOf(print.bob.bobVSprite));
                out.add(print.area.left)
                        .add(print.area.top)
                        .add(print.area.width)
                        .add(print.area.height);
                out.add(print.x)
                        .add(print.y)
                        .add(print.bytesPerRow)
                        .add(print.planeBytes)
                        .add(print.planeMask);
                out.add(print.image)
                        .add(print.shadow)
                        .add(print.planePick)
                        .add(print.planeOnOff)
                        .add(print.saved);
            }
        }
        records.put(mirror.head(), out);
    }

    /** Drops a Bob's footprints without erasing them. */
    void forget(int head, int gel) {
        int[] values = records.get(head).array().clone();
        for (int at = 1 + BIT_MAP; at < values.length; at += BIT_MAP) {
            for (int count = values[at++]; count > 0; count--, at += FIELDS) {
                values[at] = values[at] == gel ? 0 : values[at];
            }
        }
        IntStream.Builder out = IntStream.builder();
        Arrays.stream(values).forEach(out);
        records.put(head, out);
    }

    private static void read(IntBuffer in, Footprint print, BobLayer layer) {
        in.get();
        Area area = print.area;
        area.set(in.get(), in.get(), in.get(), in.get());
        print.x = in.get();
        print.y = in.get();
        print.bytesPerRow = in.get();
        print.planeBytes = in.get();
        print.planeMask = in.get();
        print.image = in.get();
        print.shadow = in.get();
        print.planePick = in.get();
        print.planeOnOff = in.get();
        print.saved = in.get();
        if (!print.live
                && area.left + area.width <= layer.bitMap.width()
                && area.top + area.height <= layer.bitMap.rows) {
            print.live = true;
            layer.footprints.add(print);
        }
    }
}
