package io.github.ocs4j.regression.explain;

import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.regression.files.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Puts recorded writes into words. */
final class Narrator {
    private final IntFunction<String> symbols;

    Narrator(IntFunction<String> symbols) {
        this.symbols = symbols;
    }

    /** Names who made a write; for the blitter, also who started it. */
    String actor(Write write) {
        if (write.blit != null) {
            return "the blit that " + actor(write.blit.start()) + " started";
        }
        Object tag = write.tag().orElse(null);
        String symbol = write.owner() == SlotOwner.CPU && tag instanceof Number pc ? symbols.apply(pc.intValue()) : "";
        return Text.actor(write.owner(), write.copperInstruction(), tag) + (symbol.isEmpty() ? "" : " (" + symbol + ")");
    }

    /** Names who made a write, and when. */
    String writer(Write write) {
        Write timed = write.blit == null ? write : write.blit.start();
        return actor(write) + " in frame " + timed.frame() + " at " + timed.beam();
    }

    /** Tells what a register holds and who put it there. */
    String register(Write write) {
        String holds = Text.register(write.register()) + " = " + Text.word(write.value());
        if (!write.isRecorded()) {
            return holds + ", not written while recording";
        }
        boolean fetched = write.owner() != SlotOwner.COPPER && write.address() != BusEvent.NONE;
        return holds + (fetched ? " from " + Text.address(write.address()) + ", fetched by " : ", written by ")
                + writer(write)
                + (write.source == null ? "" : "; that word was last written by " + writer(write.source));
    }

    /** Tells what a blit did, and lists its registers with the Copper address or PC that wrote each. */
    List<String> blit(Write.BlitSetup blit) {
        int bltcon0 = register(blit, Register.BLTCON0).value();
        int bltcon1 = register(blit, Register.BLTCON1).value();
        List<String> lines = new ArrayList<>();
        lines.add(Text.blit(bltcon0, bltcon1, blit.start().value()) + ", started by " + writer(blit.start()));
        List<String> cells = new ArrayList<>();
        for (Write write : blit.registers()) {
            if (write.isRecorded() && Register.at(write.register()) != null) {
                cells.add(Text.register(write.register()) + "=" + Text.word(write.value()) + place(write));
            }
        }
        for (int i = 0; i < cells.size(); i += 4) {
            lines.add("  " + String.join("  ", cells.subList(i, Math.min(cells.size(), i + 4))));
        }
        return lines;
    }

    private static Write register(Write.BlitSetup blit, Register register) {
        return blit.registers()[(register.offset() - BusLog.FIRST_BLITTER_REGISTER) / 2];
    }

    private static String place(Write write) {
        if (write.owner() == SlotOwner.COPPER) {
            return " at " + Text.address(write.copperInstruction());
        }
        return write.tag().orElse(null) instanceof Number pc ? " at " + Text.address(pc.intValue()) : "";
    }
}
