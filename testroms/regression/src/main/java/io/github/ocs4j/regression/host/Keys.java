package io.github.ocs4j.regression.host;

import java.util.List;
import java.util.Locale;

/** The raw key codes of an American A500 keyboard, by name. */
public final class Keys {
    /** Keys that print, at their codes from $00; a space stands for a code with none. */
    private static final String PRINTING = "`1234567890-=\\  qwertyuiop[]    asdfghjkl;'      zxcvbnm,./";

    /** Codes from $40. */
    private static final List<String> NAMED = List.of(
            "space",
            "backspace",
            "tab",
            "enter",
            "return",
            "esc",
            "del",
            "",
            "",
            "",
            "pad-",
            "",
            "up",
            "down",
            "right",
            "left",
            "f1",
            "f2",
            "f3",
            "f4",
            "f5",
            "f6",
            "f7",
            "f8",
            "f9",
            "f10",
            "pad(",
            "pad)",
            "pad/",
            "pad*",
            "pad+",
            "help",
            "lshift",
            "rshift",
            "capslock",
            "ctrl",
            "lalt",
            "ralt",
            "lamiga",
            "ramiga");

    private static final int[] PAD_DIGITS = {0x0F, 0x1D, 0x1E, 0x1F, 0x2D, 0x2E, 0x2F, 0x3D, 0x3E, 0x3F};
    private static final int LAST_KEY = 0x67;

    private Keys() {}

    public static int code(String name) {
        String key = name.toLowerCase(Locale.ROOT);
        key = switch (key) {
            case " " -> "space";
            case "escape" -> "esc";
            case "delete" -> "del";
            case "shift", "alt", "amiga" -> "l" + key;
            case "pad." -> "$3c";
            default -> key;
        };
        if (key.length() == 1 && PRINTING.contains(key)) {
            return PRINTING.indexOf(key);
        }
        if (!key.isEmpty() && NAMED.contains(key)) {
            return 0x40 + NAMED.indexOf(key);
        }
        if (key.matches("pad[0-9]")) {
            return PAD_DIGITS[key.charAt(3) - '0'];
        }
        if (key.matches("(\\$|0x)[0-9a-f]{1,2}")) {
            int code = Integer.parseInt(key.substring(key.startsWith("$") ? 1 : 2), 16);
            if (code <= LAST_KEY) {
                return code;
            }
        }
        throw new IllegalArgumentException("there is no key \"" + name
                + "\": give its character, a name such as space, return, esc, f1 or up, or a raw code up to $67");
    }
}
