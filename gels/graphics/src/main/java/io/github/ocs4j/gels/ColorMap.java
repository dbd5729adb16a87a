package io.github.ocs4j.gels;

import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.structure.Links;
import io.github.ocs4j.gels.internal.structure.Ports;
import java.util.stream.IntStream;

/** A ViewPort's colours, as 0xRGB. GetColorMap makes one, and LoadRGB4 and SetRGB4 change it. */
public final class ColorMap extends CStructure {

    /** Makes a map of 1 to 256 default colours, as GetColorMap does. */
    public ColorMap(int count) {
        super(IntStream.range(0, Check.range("count", count, 1, 256))
                .map(Ports::defaultColour)
                .toArray());
    }

    /** Returns the number of entries. */
    public int count() {
        return Links.colours(this).length;
    }

    /** Returns a copy of the entries. */
    public int[] colours() {
        return Links.colours(this).clone();
    }
}
