package io.github.ocs4j.viewer;

import java.awt.event.KeyEvent;

/** The Amiga raw key code of each key of a PC keyboard, by the US layout in the Hardware Reference Manual. */
final class RawKeys {
    static final int NONE = -1;
    static final int UP = 0x4C;
    static final int DOWN = 0x4D;
    static final int RIGHT = 0x4E;
    static final int LEFT = 0x4F;
    static final int CTRL = 0x63;
    static final int LEFT_ALT = 0x64;
    static final int RIGHT_ALT = 0x65;

    /** The main block and the keypad's digits, 16 codes a row. AWT's code for each is the character; _ is a gap. */
    private static final String MAIN = "_1234567890-=\\__" + "QWERTYUIOP[]____" + "ASDFGHJKL;______" + "_ZXCVBNM,./";

    private static final int[] KEYPAD_DIGITS = {0x0F, 0x1D, 0x1E, 0x1F, 0x2D, 0x2E, 0x2F, 0x3D, 0x3E, 0x3F};

    private RawKeys() {}

    static int of(int keyCode, int location) {
        if (keyCode >= KeyEvent.VK_NUMPAD0 && keyCode <= KeyEvent.VK_NUMPAD9) {
            return KEYPAD_DIGITS[keyCode - KeyEvent.VK_NUMPAD0];
        }
        if (keyCode >= KeyEvent.VK_F1 && keyCode <= KeyEvent.VK_F10) {
            return 0x50 + keyCode - KeyEvent.VK_F1;
        }
        int right = location == KeyEvent.KEY_LOCATION_RIGHT ? 1 : 0;
        return switch (keyCode) {
            case KeyEvent.VK_BACK_QUOTE -> 0x00;
            case KeyEvent.VK_QUOTE -> 0x2A;
            case KeyEvent.VK_NUMBER_SIGN -> 0x2B;
            case KeyEvent.VK_LESS -> 0x30;
            case KeyEvent.VK_DECIMAL -> 0x3C;
            case KeyEvent.VK_SPACE -> 0x40;
            case KeyEvent.VK_BACK_SPACE -> 0x41;
            case KeyEvent.VK_TAB -> 0x42;
            case KeyEvent.VK_ENTER -> location == KeyEvent.KEY_LOCATION_NUMPAD ? 0x43 : 0x44;
            case KeyEvent.VK_ESCAPE -> 0x45;
            case KeyEvent.VK_DELETE -> 0x46;
            case KeyEvent.VK_SUBTRACT -> 0x4A;
            case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> UP;
            case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> DOWN;
            case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> RIGHT;
            case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> LEFT;
            case KeyEvent.VK_HOME -> 0x5A;
            case KeyEvent.VK_PAGE_UP -> 0x5B;
            case KeyEvent.VK_DIVIDE -> 0x5C;
            case KeyEvent.VK_MULTIPLY -> 0x5D;
            case KeyEvent.VK_ADD -> 0x5E;
            case KeyEvent.VK_HELP, KeyEvent.VK_INSERT, KeyEvent.VK_F11 -> 0x5F;
            case KeyEvent.VK_SHIFT -> 0x60 + right;
            case KeyEvent.VK_CAPS_LOCK -> 0x62;
            case KeyEvent.VK_CONTROL -> CTRL;
            case KeyEvent.VK_ALT -> LEFT_ALT + right;
            case KeyEvent.VK_ALT_GRAPH -> RIGHT_ALT;
            case KeyEvent.VK_WINDOWS, KeyEvent.VK_META -> 0x66 + right;
            case KeyEvent.VK_CONTEXT_MENU -> 0x67;
            default -> keyCode == '_' ? NONE : MAIN.indexOf(keyCode);
        };
    }
}
