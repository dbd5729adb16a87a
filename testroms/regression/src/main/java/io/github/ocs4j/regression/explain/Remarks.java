package io.github.ocs4j.regression.explain;

import io.github.ocs4j.core.CopperList;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.regression.files.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What went wrong in a field apart from the pixel's own writes: a Copper that stopped, and blits that were disturbed.
 */
final class Remarks {
    private Remarks() {}

    static List<String> onCopper(FieldLog field, int dmacon, Narrator narrator) {
        List<String> lines = new ArrayList<>();
        FieldLog.Fetch spoiled = field.spoiled;
        FieldLog.Fetch halt = field.halt;
        if (halt != null) {
            lines.add("Note: the Copper is dead from " + halt.beam() + ": it halted on " + words(halt, narrator)
                    + ", a MOVE to " + Text.register(halt.first() & 0x1FE) + ", which it may not write"
                    + (halt.writer() == null ? "" : "; that word was written by " + narrator.writer(halt.writer())));
        }
        if (spoiled != null && spoiled.writer() != null && (halt == null || halt.address() != spoiled.address())) {
            lines.add("Note: the Copper's instruction " + words(spoiled, narrator) + " was written by "
                    + narrator.writer(spoiled.writer()));
        }
        FieldLog.Fetch last = field.lastFetch;
        if (last == null && field.isWhole && field.number > 0) {
            boolean off = !Dma.DMAEN.isSetIn(dmacon) || !Dma.COPEN.isSetIn(dmacon);
            lines.add("Note: the Copper ran nothing in this frame" + (off ? ", since its DMA is off" : ""));
        } else if (last != null && halt == null && last.isWait() && last.first() >> 8 != 0xFF && field.isWhole) {
            lines.add("Note: the Copper never got past " + CopperList.disassemble(last.first(), last.second()) + " at "
                    + narrator.spell(last.address()) + ", which it reached at " + last.beam());
        }
        return lines;
    }

    private static String words(FieldLog.Fetch fetch, Narrator narrator) {
        return Text.word(fetch.first()) + "," + Text.word(fetch.second()) + " at " + narrator.spell(fetch.address());
    }

    static List<String> onBlit(BlitSetup blit, Narrator narrator) {
        List<String> lines = new ArrayList<>();
        if (!blit.disturbances.isEmpty()) {
            lines.add("  Note: while it ran, "
                    + blit.disturbances.stream()
                            .map(write -> Text.register(write.register()))
                            .distinct()
                            .collect(Collectors.joining(", "))
                    + (blit.disturbances.size() == 1 ? " was written, by " : " were written, first by ")
                    + narrator.writer(blit.disturbances.get(0)));
        }
        if (blit.cutShortBy != null) {
            lines.add("  Note: it was cut short after " + Text.count(blit.wordsWritten, "word") + ", when "
                    + narrator.writer(blit.cutShortBy) + " wrote BLTSIZE again");
        }
        return lines;
    }
}
