package io.github.ocs4j.machine.standin.exec;

import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text that RawDoFmt makes of a format and a stream of arguments, which are words unless marked with l. */
public final class Format {
    private static final int MAX_TEXT = 2048;
    private static final Pattern FIELD =
            Pattern.compile("%(-?)(0?)(\\d{0,3})(?:\\.(\\d{0,4}))?(l?)(.)", Pattern.DOTALL);

    private final Guest g;
    private int arguments;

    public Format(Guest guest, int arguments) {
        g = guest;
        this.arguments = arguments;
    }

    public String apply(int format) {
        String text = FIELD.matcher(g.string(format)).replaceAll(field -> Matcher.quoteReplacement(field(field)));
        return text.substring(0, Math.min(text.length(), MAX_TEXT));
    }

    /** Returns the address after the last argument that was used. */
    int end() {
        return arguments;
    }

    private String field(MatchResult field) {
        boolean isLong = !field.group(5).isEmpty();
        char type = field.group(6).charAt(0);
        String text = switch (type) {
            case 'd', 'D' -> Integer.toString(isLong ? next(true) : (short) next(false));
            case 'u', 'U' -> Integer.toUnsignedString(next(isLong));
            case 'x', 'X' -> Integer.toHexString(next(isLong)).toUpperCase(Locale.ROOT);
            case 'c' -> String.valueOf((char) (next(isLong) & 0xFF));
            case 's' -> g.string(next(true));
            case 'b' -> g.bcplString(next(true));
            default -> String.valueOf(type);
        };
        int limit = number(field.group(4));
        if (limit > 0 && (type == 's' || type == 'b')) {
            text = text.substring(0, Math.min(limit, text.length()));
        }
        int padding = Math.max(0, number(field.group(3)) - text.length());
        if (!field.group(1).isEmpty()) {
            return text + " ".repeat(padding);
        }
        if (field.group(2).isEmpty()) {
            return " ".repeat(padding) + text;
        }
        int sign = text.startsWith("-") ? 1 : 0;
        return text.substring(0, sign) + "0".repeat(padding) + text.substring(sign);
    }

    private int next(boolean isLong) {
        int value = isLong ? g.get32(arguments) : g.get16(arguments);
        arguments += isLong ? 4 : 2;
        return value;
    }

    private static int number(@Nullable String digits) {
        return digits == null || digits.isEmpty() ? 0 : Integer.parseInt(digits);
    }
}
