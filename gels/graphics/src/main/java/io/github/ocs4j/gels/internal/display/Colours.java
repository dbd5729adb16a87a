package io.github.ocs4j.gels.internal.display;

import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.structure.Links;
import io.github.ocs4j.gels.internal.structure.Ports;

/** LoadRGB4 and SetRGB4: they change the ColorMap, if it has the entry, and every list that is built already. */
public final class Colours {
    private final ChipMemory memory;
    private final Display display;
    private final CopperMerger merger;

    public Colours(ChipMemory memory, Display display, CopperMerger merger) {
        this.memory = memory;
        this.display = display;
        this.merger = merger;
    }

    /** Returns what a ViewPort loads into a colour register, or -1 if it leaves it alone. */
    public static int of(ViewPort vp, int register) {
        if (vp.colorMap != null && register < vp.colorMap.count()) {
            return Links.colours(vp.colorMap)[register];
        }
        int loose = PortLists.of(vp).loose[register];
        return loose < 0 && vp.colorMap == null ? Ports.defaultColour(register) : loose;
    }

    public void load(ViewPort vp, int[] colours, int count) {
        for (int i = 0; i < count; i++) {
            Check.colour(colours[i]);
        }
        for (int i = 0; i < count && (vp.colorMap == null || i < vp.colorMap.count()); i++) {
            set(vp, i, colours[i]);
        }
    }

    public void set(ViewPort vp, int index, int colour) {
        PortLists lists = PortLists.of(vp);
        if (vp.colorMap != null && index < vp.colorMap.count()) {
            Links.colours(vp.colorMap)[index] = colour;
        } else if (index < 32) {
            lists.loose[index] = colour;
        }
        DisplayList list = lists.dspIns;
        if (list != null
                && index < 32
                && !list.patchColour(memory, vp, index, colour)
                && list.view.lofCprList() != null) {
            // The merged lists have no MOVE for this register.
            merger.merge(list.view, display);
            if (display.loadedView() == list.view) {
                display.load(list.view, false);
            }
        }
    }
}
