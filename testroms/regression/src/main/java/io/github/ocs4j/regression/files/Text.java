package io.github.ocs4j.regression.files;

import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How addresses, registers and the makers of a transfer are spelt in every message. */
public final class Text {
    private static final Pattern PLACE = Pattern.compile("(?<= at )\\$(\\p{XDigit}{6})\\b( \\([^)]*\\))?");

    private Text() {}

    public static String address(int address) {
        return String.format("$%06X", address & 0xFFFFFF);
    }

    /** Spells an address with its name, if {@code symbols} gives one. */
    public static String address(int address, IntFunction<String> symbols) {
        String name = symbols.apply(address);
        return address(address) + (name.isEmpty() ? "" : " (" + name + ")");
    }

    public static String word(int value) {
        return String.format("$%04X", value & 0xFFFF);
    }

    public static String colour(int rgb) {
        return String.format("$%03X", rgb & 0xFFF);
    }

    public static String register(int offset) {
        Register register = Register.at(offset & 0x1FE);
        return register == null ? String.format("register $%03X", offset) : register.name();
    }

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Replaces what a terminal or an XML file cannot show: control characters, line breaks and lone surrogates. */
    public static String printable(String line) {
        StringBuilder text = new StringBuilder(line.length());
        for (int i = 0; i < line.length(); ) {
            int letter = line.codePointAt(i);
            i += Character.charCount(letter);
            boolean unfit = Character.isISOControl(letter)
                    || (letter >= 0xD800 && letter <= 0xDFFF)
                    || (letter | 1) == 0x2029
                    || (letter | 1) == 0xFFFF;
            text.appendCodePoint(unfit ? '?' : letter);
        }
        return text.toString();
    }

    /** Names who made a transfer. A CPU's tag that is a number is taken for its PC. */
    public static String actor(SlotOwner owner, int copperInstruction, @Nullable Object tag) {
        return actor(owner, copperInstruction, tag, address -> "");
    }

    public static String actor(
            SlotOwner owner, int copperInstruction, @Nullable Object tag, IntFunction<String> symbols) {
        return switch (owner) {
            case COPPER ->
                "the Copper" + (copperInstruction == BusEvent.NONE ? "" : " at " + address(copperInstruction, symbols));
            case CPU ->
                "the CPU" + (tag instanceof Number pc ? " at PC " + address(pc.intValue(), symbols) : tagged(tag));
            case HOST -> "the host" + withSymbols(tagged(tag), symbols);
            case BLITTER -> "the blitter";
            default -> owner.name().toLowerCase(Locale.ROOT).replace("plane", "bitplane ") + " DMA";
        };
    }

    /** The stand-in's own names for places have no source lines, and none from a file of symbols. */
    private static String withSymbols(String text, IntFunction<String> symbols) {
        return PLACE.matcher(text).replaceAll(place -> {
            int address = Integer.parseInt(place.group(1), 16);
            return Matcher.quoteReplacement(
                    symbols.apply(address).isEmpty() ? place.group() : address(address, symbols));
        });
    }

    private static String tagged(@Nullable Object tag) {
        return tag == null ? "" : " [" + tag + "]";
    }

    /** Describes a blit by the three registers that say what it does. */
    public static String blit(int bltcon0, int bltcon1, int bltsize) {
        int height = ((bltsize >> 6) - 1 & 0x3FF) + 1;
        int width = (bltsize - 1 & 0x3F) + 1;
        StringBuilder text = new StringBuilder();
        if ((bltcon1 & 1) != 0) {
            text.append("line of ").append(count(height, "pixel"));
        } else {
            text.append(count(width, "word")).append(" x ").append(count(height, "row"));
            text.append((bltcon1 & 2) != 0 ? ", descending" : "").append((bltcon1 & 0x18) != 0 ? ", fill" : "");
        }
        text.append(", channels ");
        for (int channel = 0; channel < 4; channel++) {
            text.append((bltcon0 & 0x800 >> channel) != 0 ? (char) ('A' + channel) : '-');
        }
        return text + String.format(", minterm $%02X", bltcon0 & 0xFF);
    }
}
