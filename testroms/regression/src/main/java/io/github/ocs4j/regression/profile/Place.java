package io.github.ocs4j.regression.profile;

import io.github.ocs4j.machine.debug.Memories;
import io.github.ocs4j.machine.debug.Symbols;
import io.github.ocs4j.regression.files.Text;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Some addresses, given by numbers or by names that only the loaded program can resolve. */
final class Place {
    private static final Pattern NUMBER = Pattern.compile("(?:\\$|0[xX])(\\p{XDigit}{1,8})|(0|[1-9]\\d{0,8})");

    private final String first;
    private final String end;
    private final int size;

    /** Takes 0 for the size of what the first name covers. */
    private Place(String first, String end, int size) {
        this.first = first;
        this.end = end;
        this.size = size;
    }

    static Place at(int address, int size) {
        return new Place(Text.address(address), "", size);
    }

    static Place parse(String text, boolean isData) {
        String[] ends = text.strip().split("\\.\\.(?![/\\\\])", -1);
        if (ends.length > 2 || Arrays.asList(ends).contains("")) {
            throw new IllegalArgumentException("\"" + text + "\" is not an address, a name or a range such as A..B");
        }
        for (int i = 0; i < ends.length; i++) {
            Matcher number = NUMBER.matcher(ends[i]);
            if (number.matches()) {
                long value = number.group(1) == null ? Long.parseLong(ends[i]) : Long.parseLong(number.group(1), 16);
                if (value > Memories.ADDRESS_BITS) {
                    throw new IllegalArgumentException(ends[i] + " is beyond the 68000's 24 address bits");
                }
                ends[i] = Text.address((int) value & (isData && ends.length == 1 ? ~1 : -1));
            } else if (ends[i].matches("(\\$|0[xX])\\w*|\\d+")) {
                // A shell turns an unquoted $1000 into 000.
                throw new IllegalArgumentException(
                        "\"" + ends[i] + "\" is neither decimal nor hex: write hex as 0x1000");
            }
        }
        Place place = new Place(ends[0], ends.length == 2 ? ends[1] : "", isData ? 0 : 1);
        if (ends[0].startsWith("$") && (ends.length == 1 || ends[1].startsWith("$"))) {
            place.resolve(null);
        }
        return place;
    }

    /** Returns the addresses, or null while the program that has the names is not in memory. */
    Symbols.@Nullable Span resolve(@Nullable Symbols symbols) {
        Symbols.Span from = find(first, symbols);
        Symbols.Span to = end.isEmpty() ? from : find(end, symbols);
        if (from == null || to == null) {
            return null;
        }
        if (end.isEmpty()) {
            return size == 0 ? from : new Symbols.Span(from.start(), from.start() + size);
        }
        if (to.start() <= from.start()) {
            throw new IllegalArgumentException("the range " + this + " is empty");
        }
        return new Symbols.Span(from.start(), to.start());
    }

    private static Symbols.@Nullable Span find(String name, @Nullable Symbols symbols) {
        if (name.startsWith("$")) {
            int address = Integer.parseInt(name.substring(1), 16);
            return new Symbols.Span(address, address + 2);
        }
        if (symbols == null) {
            throw new IllegalArgumentException("there is no symbol \"" + name + "\": the chips alone have none");
        }
        return symbols.find(name);
    }

    @Override
    public String toString() {
        return end.isEmpty() ? first : first + ".." + end;
    }
}
