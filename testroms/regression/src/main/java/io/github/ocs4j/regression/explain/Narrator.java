package io.github.ocs4j.regression.explain;

import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.CopperList;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.regression.files.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Puts recorded writes into words. */
final class Narrator {
    private static final int COLUMNS = 4;
    private static final int ROW_WIDTH = 140;

    private final IntFunction<String> symbols;

    private final IntPredicate isSystem;

    Narrator(IntFunction<String> symbols, IntPredicate isSystem) {
        this.symbols = symbols;
        this.isSystem = isSystem;
    }

    String spell(int address) {
        return Text.address(address, symbols);
    }

    /** Returns whether a write came from a ROM's code, or from a Copper list that such code made. */
    boolean isSystems(Write write) {
        Write author = write.owner() == SlotOwner.COPPER ? write.source : write;
        return author != null && author.tag().orElse(null) instanceof Number pc && isSystem.test(pc.intValue());
    }

    /** Names who made a write; for the blitter, also who started it. */
    String actor(Write write) {
        if (write.blit != null) {
            return "the blit that " + actor(write.blit.start()) + " started";
        }
        return Text.actor(write.owner(), write.copperInstruction(), write.tag().orElse(null), symbols);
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
        boolean fetched = isFetch(write);
        return holds
                + (fetched ? " from " + spell(write.address()) : ", written by " + writer(write))
                + (write.source == null
                        ? ""
                        : (fetched ? ", " : "; the MOVE was ") + "last written by " + writer(write.source));
    }

    static boolean isFetch(Write write) {
        return write.owner() != SlotOwner.COPPER && write.address() != BusEvent.NONE;
    }

    String waiting(Write.Wait wait) {
        Write.Wait earlier = wait.earlier();
        return (earlier == null ? "" : waiting(earlier) + " and ") + instruction(wait) + " at " + spell(wait.address());
    }

    private static String instruction(Write.Wait wait) {
        boolean onlyBlitter = wait.first() == 1 && wait.second() == 0;
        return onlyBlitter ? "WAIT blitter" : CopperList.disassemble(wait.first(), wait.second());
    }

    List<String> waits(Collection<Write.Wait> waits) {
        List<String> cells = new ArrayList<>();
        for (Write.Wait wait : waits) {
            Write.Wait earlier = wait.earlier();
            for (Write.Wait each : earlier == null ? List.of(wait) : List.of(earlier, wait)) {
                cells.add(String.format("%-30s", instruction(each) + " (" + brief("", each.address()) + ")"));
            }
        }
        List<String> lines = rows(cells.stream().distinct().toList());
        if (!lines.isEmpty()) {
            lines.add(0, "Copper waits before those writes and this pixel:");
        }
        return lines;
    }

    /** Tells what each blit did. After the first, only the registers that are set otherwise are listed. */
    List<String> blits(Collection<BlitSetup> blits) {
        List<String> lines = new ArrayList<>();
        List<String> before = List.of();
        for (BlitSetup blit : blits) {
            int bltcon0 = register(blit, Register.BLTCON0).value();
            int bltcon1 = register(blit, Register.BLTCON1).value();
            lines.add("Blit: " + Text.blit(bltcon0, bltcon1, blit.start().value()) + ", started by "
                    + writer(blit.start()) + (before.isEmpty() ? "" : "; as the last, but for"));
            List<String> cells = cells(blit.registers());
            lines.addAll(
                    rows(cells.stream().filter(Predicate.not(before::contains)).toList()));
            lines.addAll(pointers(blit.registers()));
            lines.addAll(Remarks.onBlit(blit, this));
            before = cells;
        }
        return lines;
    }

    /** Lists registers briefly, and then who wrote the words that the Copper or DMA fetched for them. */
    List<String> table(List<Write> writes) {
        List<String> lines = rows(cells(writes));
        lines.addAll(pointers(writes));
        Map<String, List<String>> byAuthor = new LinkedHashMap<>();
        for (Write write : writes) {
            if (write.source != null) {
                byAuthor.computeIfAbsent(actor(write.source), author -> new ArrayList<>())
                        .add(Text.register(write.register()));
            }
        }
        byAuthor.forEach((author, names) -> {
            String which = names.size() == writes.size() ? "these words" : "the word for " + String.join(", ", names);
            lines.add("  " + author + " last wrote " + which);
        });
        return lines;
    }

    private List<String> cells(List<Write> writes) {
        List<String> cells = new ArrayList<>();
        for (Write write : writes) {
            if (write.isRecorded() && Register.at(write.register()) != null) {
                cells.add(String.format(
                        "%-7s %s %-16s",
                        Text.register(write.register()),
                        Text.word(write.register() == Register.DMACON.offset() ? write.state : write.value()),
                        place(write)));
            }
        }
        return cells;
    }

    private static List<String> rows(List<String> cells) {
        List<String> rows = new ArrayList<>();
        int width = cells.stream().mapToInt(String::length).max().orElse(1);
        int columns = Math.max(1, Math.min(COLUMNS, ROW_WIDTH / (width + 2)));
        for (int i = 0; i < cells.size(); i += columns) {
            String row = cells.subList(i, Math.min(cells.size(), i + columns)).stream()
                    .map(cell -> cell + " ".repeat(width - cell.length()))
                    .collect(Collectors.joining("  "));
            rows.add("  " + row.stripTrailing());
        }
        return rows;
    }

    private static Write register(BlitSetup blit, Register register) {
        return blit.registers().get((register.offset() - BusLog.FIRST_BLITTER_REGISTER) / 2);
    }

    private String place(Write write) {
        if (write.owner() == SlotOwner.COPPER) {
            return "(" + brief("Copper ", write.copperInstruction()) + ")";
        }
        if (write.owner() == SlotOwner.CPU) {
            return write.tag().orElse(null) instanceof Number pc ? "(" + brief("PC ", pc.intValue()) + ")" : "(CPU)";
        }
        return isFetch(write) ? "(" + brief("from ", write.address()) + ")" : "(host)";
    }

    /** Spells an address for a table, by its name if it has one. */
    private String brief(String kind, int address) {
        String name = symbols.apply(address);
        return kind + (name.isEmpty() ? Text.address(address) : name);
    }

    /** Names what the pointers among some writes point at. */
    private List<String> pointers(List<Write> writes) {
        List<String> named = new ArrayList<>();
        for (int i = 0; i + 1 < writes.size(); i++) {
            String register = Text.register(writes.get(i).register());
            Write low = writes.get(i + 1);
            if (register.endsWith("PTH") && low.register() == writes.get(i).register() + 2 && low.isRecorded()) {
                String name = symbols.apply(writes.get(i).value() << 16 | low.value());
                if (!name.isEmpty()) {
                    named.add(register.substring(0, register.length() - 1) + " is at " + name);
                }
            }
        }
        return named.isEmpty() ? List.of() : List.of("  " + String.join("; ", named));
    }
}
