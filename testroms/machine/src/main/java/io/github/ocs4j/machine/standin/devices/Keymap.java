package io.github.ocs4j.machine.standin.devices;

import java.util.List;

/** The American keyboard's characters. */
public final class Keymap {
    /** By raw key code; a tilde in the first row stands for a key with no character. */
    private static final String PLAIN =
            "`1234567890-=\\~0qwertyuiop[]~123asdfghjkl;'~~456~zxcvbnm,./~.789 \b\t\r\r\33\177~~~-";

    private static final String SHIFTED =
            "~!@#$%^&*()_+|~0QWERTYUIOP{}~123ASDFGHJKL:\"~~456~ZXCVBNM<>?~.789 \b\t\r\r\33\177~~~-";

    private static final String CSI = "\u009B";
    private static final int CURSOR_UP = 0x4C;
    private static final int F1 = 0x50;
    private static final int KEYPAD_TOP = 0x5A;
    private static final int HELP = 0x5F;
    private static final int SHIFT = 3;
    private static final int CAPS_LOCK = 4;
    private static final int CONTROL = 8;

    private Keymap() {}

    /** Returns what a key types, which for a release is nothing. */
    public static String text(int code, int qualifier) {
        boolean shift = (qualifier & SHIFT) != 0;
        if (code >= 0 && code < PLAIN.length() && PLAIN.charAt(code) != '~') {
            boolean isLetter = Character.isLetter(PLAIN.charAt(code));
            char typed = (shift || (isLetter && (qualifier & CAPS_LOCK) != 0) ? SHIFTED : PLAIN).charAt(code);
            return String.valueOf(isLetter && (qualifier & CONTROL) != 0 ? (char) (typed & 0x1F) : typed);
        } else if (code >= CURSOR_UP && code < F1) {
            return CSI + (shift ? List.of("T", "S", " @", " A") : List.of("A", "B", "C", "D")).get(code - CURSOR_UP);
        } else if (code >= F1 && code < KEYPAD_TOP) {
            return CSI + (code - F1 + (shift ? 10 : 0)) + "~";
        } else if (code >= KEYPAD_TOP && code < HELP) {
            return String.valueOf("()/*+".charAt(code - KEYPAD_TOP));
        }
        return code == HELP ? CSI + "?~" : "";
    }
}
