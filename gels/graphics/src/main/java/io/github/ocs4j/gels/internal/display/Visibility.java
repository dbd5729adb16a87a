package io.github.ocs4j.gels.internal.display;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.View;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.structure.Area;
import io.github.ocs4j.gels.internal.structure.Links;
import io.github.ocs4j.gels.internal.structure.MoveList;

/** Finds the part of a ViewPort's first bitmap that a View can show. */
public final class Visibility {
    private Visibility() {}

    /** Sets an area to it, and returns false if something else may show more. */
    public static boolean find(View view, ViewPort vp, int otherPorts, Area area) {
        int ports = 0;
        for (ViewPort each = view.viewPort; each != null && ports <= otherPorts + 1; each = each.next) {
            ports++;
            MoveList user = each.uCopIns == null ? null : Links.moves(each.uCopIns);
            for (int i = 0; user != null && i < user.size; i++) {
                if (user.registers[i] < Register.SPR0PTH.offset()) {
                    return false;
                }
            }
        }
        // A window cannot close left of column 256, so a narrow one shows the rest of what is fetched.
        DisplayList list = PortLists.dspIns(vp);
        int spill = list.left + list.width < 256 ? 64 : 0;
        area.set(vp.rasInfo().rxOffset - 1, vp.rasInfo().ryOffset, vp.dWidth + 2 + spill, vp.dHeight + 1);
        // Beyond a row's end the display runs on into the next row.
        boolean wraps = vp.rasInfo().rxOffset < 0
                || vp.rasInfo().rxOffset + vp.dWidth > vp.rasInfo().bitMap.width();
        return ports == otherPorts + 1 && !wraps;
    }
}
