package io.github.ocs4j.gels;

import io.github.ocs4j.gels.internal.structure.Shapes;
import java.util.Arrays;

/** The shapes that AreaMove, AreaDraw and AreaEllipse collect for AreaEnd. */
public final class AreaInfo {
    final Shapes shapes = new Shapes();
    private int maxVectors;
    private int vectors;
    private boolean open;

    /** Makes a structure with no limit on its vectors. */
    public AreaInfo() {
        init(Integer.MAX_VALUE);
    }

    void init(int maxVectors) {
        this.maxVectors = maxVectors;
        clear();
    }

    void clear() {
        shapes.clear();
        vectors = 0;
        open = false;
    }

    int add(boolean move, int x, int y) {
        if (vectors >= maxVectors) {
            return -1;
        }
        vectors++;
        int[] old = move || !open ? new int[0] : shapes.polygons.remove(shapes.polygons.size() - 1);
        int[] corners = Arrays.copyOf(old, old.length + 2);
        corners[old.length] = x;
        corners[old.length + 1] = y;
        shapes.polygons.add(corners);
        open = true;
        return 0;
    }

    int addEllipse(int... centreAndRadii) {
        if (vectors > maxVectors - 2) {
            return -1;
        }
        vectors += 2;
        shapes.ellipses.add(centreAndRadii);
        open = false;
        return 0;
    }
}
