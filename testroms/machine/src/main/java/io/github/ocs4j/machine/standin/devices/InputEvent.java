package io.github.ocs4j.machine.standin.devices;

import io.github.ocs4j.machine.standin.exec.Guest;

/** A key, a mouse button or a movement, with the values of the structure of that name. */
public record InputEvent(int kind, int code, int qualifier, int x, int y) {
    public static final int RAWKEY = 1;
    public static final int RAWMOUSE = 2;
    public static final int UP = 0x80;
    public static final int LBUTTON = 0x68;
    public static final int RBUTTON = 0x69;
    public static final int NOBUTTON = 0xFF;

    static final int SIZE = 22;

    static InputEvent read(Guest g, int at) {
        return new InputEvent(g.get8(at + 4), g.get16(at + 6), g.get16(at + 8), g.signed(at + 10), g.signed(at + 12));
    }

    void write(Guest g, int at) {
        g.set32(at, 0);
        g.set16(at + 4, kind << 8);
        g.set16(at + 6, code);
        g.set16(at + 8, qualifier);
        g.set16(at + 10, x);
        g.set16(at + 12, y);
        g.putTime(at + 14);
    }
}
