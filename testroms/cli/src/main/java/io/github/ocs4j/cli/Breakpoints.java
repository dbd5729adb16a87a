package io.github.ocs4j.cli;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.regression.profile.Breakpoint;
import io.github.ocs4j.regression.settings.Quantities;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the value of {@code --break}. */
final class Breakpoints {
    static final String FORMS = "pc=PLACE, write=REGISTER, write=PLACE, ram=PLACE, copper=PLACE or beam=LINE,SLOT";

    private static final Pattern CONDITION = Pattern.compile("(?i)(.*),\\s*(from|hits?)=([^,]*)");

    private Breakpoints() {}

    static Breakpoint parse(String text) {
        Matcher condition = CONDITION.matcher(text);
        if (condition.matches()) {
            int number = Quantities.number(condition.group(3), 1, Integer.MAX_VALUE);
            Breakpoint rest = parse(condition.group(1));
            return condition.group(2).equalsIgnoreCase("from") ? rest.from(number) : rest.onHit(number);
        }
        String[] parts = text.split("[=:]", 2);
        String value = parts.length == 2 ? parts[1] : "";
        return switch (value.isEmpty() ? "" : parts[0].toLowerCase(Locale.ROOT)) {
            case "beam" -> {
                int[] position = Arguments.numbers(value, "LINE,SLOT");
                yield Breakpoint.beam(position[0], position[1]);
            }
            case "write" ->
                Arrays.stream(Register.values())
                        .filter(register -> register.name().equalsIgnoreCase(value))
                        .findFirst()
                        .map(Breakpoint::write)
                        .orElseGet(() -> Breakpoint.ramWrite(decimal(value)));
            case "ram" -> Breakpoint.ramAccess(decimal(value));
            case "copper" ->
                value.matches("(\\$|0[xX])\\p{XDigit}+|\\d+")
                        ? Breakpoint.copper(Quantities.chipAddress(value))
                        : Breakpoint.copper(value);
            case "pc" -> Breakpoint.pc(value);
            default -> throw new IllegalArgumentException("\"" + text + "\" is none of " + FORMS);
        };
    }

    /** A data address may have zeros in front. */
    private static String decimal(String place) {
        return place.replaceFirst("^0+(?=\\d+$)", "");
    }
}
