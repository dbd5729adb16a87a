package io.github.ocs4j.cli;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.regression.profile.Breakpoint;
import io.github.ocs4j.regression.settings.Quantities;
import java.util.Locale;

/** Reads the value of {@code --break}. */
final class Breakpoints {
    static final String FORMS = "beam=LINE,SLOT, write=REGISTER, write=ADDRESS, ram=ADDRESS or copper=ADDRESS";

    private Breakpoints() {}

    static Breakpoint parse(String text) {
        String[] parts = text.split("[=:]", 2);
        String value = parts.length == 2 ? parts[1] : "";
        return switch (value.isEmpty() ? "" : parts[0].toLowerCase(Locale.ROOT)) {
            case "beam" -> {
                int[] position = Arguments.numbers(value, "LINE,SLOT");
                yield Breakpoint.beam(position[0], position[1]);
            }
            case "write" ->
                Character.isLetter(value.charAt(0))
                        ? Breakpoint.write(register(value))
                        : Breakpoint.ramWrite(address(value));
            case "ram" -> Breakpoint.ramAccess(address(value));
            case "copper" -> Breakpoint.copper(Quantities.chipAddress(value));
            default -> throw new IllegalArgumentException("\"" + text + "\" is none of " + FORMS);
        };
    }

    private static int address(String text) {
        return Quantities.number(text, 0, (2 << 20) - 1);
    }

    private static Register register(String name) {
        try {
            return Register.valueOf(name.toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("there is no register " + name, e);
        }
    }
}
