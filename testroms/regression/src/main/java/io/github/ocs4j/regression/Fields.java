package io.github.ocs4j.regression;

import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.Frame;
import java.util.Map;
import java.util.TreeMap;

/**
 * Keeps the fields that a run's picture is made of. A program's step can pass several, so the chipset's last frame is
 * not always the wanted one. Fields on the way to it are not copied.
 */
final class Fields implements BeamListener {
    private static final int MOST_KEPT = 32;

    private record Field(Picture picture, boolean isLong, boolean isInterlaced) {}

    private final TreeMap<Long, Field> kept = new TreeMap<>();
    private long wanted;

    /** Names the frame whose picture will be asked for next. */
    void want(long number) {
        wanted = number;
        while (kept.size() > 1 && kept.firstKey() < number - 1) {
            kept.pollFirstEntry();
        }
    }

    @Override
    public void onFrame(Frame frame) {
        if (frame.number() >= wanted - 1) {
            keep(frame.number(), frame);
        }
    }

    void keep(long number, Frame frame) {
        kept.put(number, new Field(Picture.of(frame), frame.isLong(), frame.isInterlaced()));
        if (kept.size() > MOST_KEPT) {
            kept.pollLastEntry();
        }
    }

    boolean has(long number) {
        return kept.containsKey(number);
    }

    /** Returns the dump of a field that is kept, woven with the one before it if it is interlaced. */
    Picture picture(long number) {
        Map.Entry<Long, Field> entry = kept.floorEntry(number);
        Field last = (entry == null ? kept.firstEntry() : entry).getValue();
        if (!last.isInterlaced()) {
            return last.picture();
        }
        Picture other = kept.getOrDefault(number - 1, last).picture();
        return last.isLong() ? Picture.weave(last.picture(), other) : Picture.weave(other, last.picture());
    }
}
