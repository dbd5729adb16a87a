package io.github.ocs4j.gels.internal.structure;

import java.util.ArrayList;
import java.util.List;

/** The polygons and ellipses that one AreaEnd fills. */
public final class Shapes {
    /** Each polygon's corners, as x and y in turn. */
    public final List<int[]> polygons = new ArrayList<>();

    /** Each ellipse's centre, and its radii across and down. */
    public final List<int[]> ellipses = new ArrayList<>();

    public void clear() {
        polygons.clear();
        ellipses.clear();
    }
}
