package io.github.ocs4j.regression.explain;

import io.github.ocs4j.chipset.inspect.Layer;
import io.github.ocs4j.chipset.inspect.PixelTrace;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.regression.files.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Looks for the reference's colour in the palette, to tell what is missing from a wrong pixel. */
final class WantedColour {
    private final Replay replay;
    private final PixelTrace trace;
    private final int wanted;

    WantedColour(Replay replay, int wanted) {
        this.replay = replay;
        this.wanted = wanted;
        trace = replay.trace;
    }

    private boolean isIn(int register) {
        return register != trace.colourRegister()
                && (trace.registerValue(Register.color(register).offset()) & 0xFFF) == wanted;
    }

    /** Says which planes would have to differ for a single playfield to show it. */
    Optional<String> planes() {
        int bplcon0 = trace.registerValue(Register.BPLCON0.offset());
        boolean plain = (bplcon0 & (LayerReason.DBLPF | LayerReason.HOMOD)) == 0 && !trace.isHalfBrite();
        if (!plain || (trace.layer() != Layer.PLAYFIELD1 && trace.layer() != Layer.BACKGROUND)) {
            return Optional.empty();
        }
        int shown = trace.colourRegister();
        int planes = Math.min(5, bplcon0 >> 12 & 7);
        return IntStream.range(0, 1 << planes)
                .filter(this::isIn)
                .boxed()
                .min(Comparator.comparingInt(index -> Integer.bitCount(index ^ shown)))
                .map(index -> holder(index) + ", and would show with the other bit in plane "
                        + IntStream.range(0, 5)
                                .filter(plane -> ((index ^ shown) >> plane & 1) != 0)
                                .mapToObj(plane -> String.valueOf(plane + 1))
                                .collect(Collectors.joining(" and ")));
    }

    /** Lists the registers of the pair of sprites that could have shown it, since one that is gone leaves no trace. */
    List<String> sprites(Narrator narrator) {
        List<String> lines = new ArrayList<>();
        for (int index = 17; index < 32 && lines.isEmpty(); index++) {
            if (index % 4 == 0
                    || !isIn(index)
                    || !replay.inForce(Register.color(index)).isRecorded()) {
                continue;
            }
            int even = (index - 16) / 4 * 2;
            List<Write> writes = IntStream.of(even, even + 1)
                    .boxed()
                    .flatMap(n ->
                            List.of(Register.sprPt(n), Register.sprPt(n).low(), Register.sprPos(n), Register.sprCtl(n))
                                    .stream())
                    .map(replay::inForce)
                    .filter(Write::isRecorded)
                    .toList();
            if (!writes.isEmpty()) {
                lines.add(holder(index) + ", which sprites " + even + " and " + (even + 1) + " can show:");
                lines.addAll(narrator.table(writes));
            }
        }
        return lines;
    }

    private String holder(int register) {
        return Register.color(register) + " holds the reference's " + Text.colour(wanted);
    }
}
