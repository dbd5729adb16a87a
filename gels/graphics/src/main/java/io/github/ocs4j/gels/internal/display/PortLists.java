package io.github.ocs4j.gels.internal.display;

import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.structure.Links;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The instructions that MakeVPort and DrawGList leave in a ViewPort for MrgCop. */
public final class PortLists {
    public @Nullable DisplayList dspIns;
    public @Nullable SpriteList sprIns;

    /** The colours that were set with no ColorMap entry to hold them, or -1. */
    final int[] loose = IntStream.range(0, 32).map(i -> -1).toArray();

    public static PortLists of(ViewPort vp) {
        return Links.attachment(vp) instanceof PortLists lists ? lists : Links.attach(vp, new PortLists());
    }

    /** Returns a ViewPort's display instructions, which it must have. */
    public static DisplayList dspIns(ViewPort vp) {
        DisplayList list = of(vp).dspIns;
        if (list == null) {
            throw new GelException(vp + " is not set up: call makeVPort first");
        }
        return list;
    }

    public void drop() {
        Arrays.fill(loose, -1);
        dspIns = null;
        sprIns = null;
    }
}
