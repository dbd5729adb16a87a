package io.github.ocs4j.regression.gdb;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.machine.debug.CpuMonitor;
import io.github.ocs4j.machine.debug.Symbols;
import io.github.ocs4j.regression.files.Text;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** What GDB is told of the CPU, the program and the chips. */
final class Descriptions {
    private Descriptions() {}

    static String target() {
        String registers = Arrays.stream("d0 d1 d2 d3 d4 d5 d6 d7 a0 a1 a2 a3 a4 a5 fp sp ps pc".split(" "))
                .map(name -> "<reg name=\"" + name + "\" bitsize=\"32\""
                        + (name.equals("pc")
                                ? " type=\"code_ptr\""
                                : name.matches("a.|fp|sp") ? " type=\"data_ptr\"" : "")
                        + "/>")
                .collect(Collectors.joining());
        return "<?xml version=\"1.0\"?><!DOCTYPE target SYSTEM \"gdb-target.dtd\"><target version=\"1.0\">"
                + "<architecture>m68k</architecture><feature name=\"org.gnu.gdb.m68k.core\">" + registers
                + "</feature></target>";
    }

    /** The protocol can move .text, and .data with .bss. {@code monitor symbols} is for a program with more. */
    static String offsets(Symbols symbols) {
        List<Symbols.Placed> sections = symbols.sections();
        if (sections.isEmpty()) {
            return "";
        }
        Symbols.Placed text = sections.stream()
                .filter(each -> each.section().isCode())
                .findFirst()
                .orElse(sections.get(0));
        Symbols.Placed data = sections.stream()
                .filter(each -> each.section().name().matches("\\.data|\\.bss"))
                .findFirst()
                .orElse(text);
        return String.format("Text=%x;Data=%2$x;Bss=%2$x", offset(text), offset(data));
    }

    private static int offset(Symbols.Placed placed) {
        return placed.span().start() - placed.section().linkAddress();
    }

    static String monitor(String command, CpuMonitor monitor) {
        Chipset chips = monitor.machine().chipset();
        return switch (command) {
            case "where" ->
                "frame " + (chips.frameCount() + 1) + ", " + chips.beam() + ", PC "
                        + monitor.symbols().spell(monitor.nextPc()) + ", Copper "
                        + monitor.symbols().spell(chips.inspect().copperPc());
            case "custom" ->
                Arrays.stream(Register.values())
                        .map(register -> String.format(
                                "%-8s %s", register, Text.word(chips.inspect().peek(register))))
                        .collect(Collectors.joining("\n"));
            case "symbols" ->
                monitor.symbols().sections().isEmpty()
                        ? "The program's sections are not known: give --symbols."
                        : monitor.symbols().sections().stream()
                                .map(each -> String.format(
                                        "-s %s 0x%x",
                                        each.section().name(), each.span().start()))
                                .collect(Collectors.joining(" ", "add-symbol-file FILE ", ""));
            default -> """
                    monitor where    the frame, the beam, the PC and the Copper
                    monitor custom   what each custom register holds
                    monitor symbols  the command that puts each section where it was loaded""";
        };
    }
}
