package io.github.ocs4j.machine.standin.intuition;

import static io.github.ocs4j.machine.standin.intuition.Fields.IB_MOUSE_X;
import static io.github.ocs4j.machine.standin.intuition.Fields.IB_MOUSE_Y;
import static io.github.ocs4j.machine.standin.intuition.Fields.IDCMP_CLOSEWINDOW;
import static io.github.ocs4j.machine.standin.intuition.Fields.IDCMP_DELTAMOVE;
import static io.github.ocs4j.machine.standin.intuition.Fields.IDCMP_MOUSEBUTTONS;
import static io.github.ocs4j.machine.standin.intuition.Fields.IDCMP_MOUSEMOVE;
import static io.github.ocs4j.machine.standin.intuition.Fields.IDCMP_RAWKEY;
import static io.github.ocs4j.machine.standin.intuition.Fields.IDCMP_VANILLAKEY;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_MOUSE_X;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_MOUSE_Y;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_TOP_EDGE;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_BORDER_LEFT;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_BORDER_TOP;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_GZZ_MOUSE_X;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_GZZ_MOUSE_Y;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_HEIGHT;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_LEFT_EDGE;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_MOUSE_X;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_MOUSE_Y;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_POINTER;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_PTR_HEIGHT;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_TOP_EDGE;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_WIDTH;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_X_OFFSET;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_Y_OFFSET;
import static io.github.ocs4j.machine.standin.intuition.Fields.WFLG_BACKDROP;
import static io.github.ocs4j.machine.standin.intuition.Fields.WFLG_CLOSEGADGET;
import static io.github.ocs4j.machine.standin.intuition.Fields.WFLG_REPORTMOUSE;
import static io.github.ocs4j.machine.standin.intuition.Fields.WFLG_RMBTRAP;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.gels.SimpleSprite;
import io.github.ocs4j.machine.standin.devices.InputEvent;
import io.github.ocs4j.machine.standin.devices.Keymap;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import io.github.ocs4j.machine.standin.graphics.Graphics;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/** The mouse pointer, and where keys and clicks go. A position counts hires pixels and interlaced lines of the View. */
final class Mouse implements Stateful {
    /** The arrow's rows, as a word of each plane. */
    private static final int[] ARROW = {
        0x0000_C000,
        0x4000_A000,
        0x6000_9000,
        0x7000_8800,
        0x7800_8400,
        0x7C00_8200,
        0x7000_8E00,
        0x5800_A400,
        0x0800_D400,
        0x0C00_1200,
        0x0000_0C00
    };

    private final Guest g;
    private final Graphics graphics;
    private final Screens screens;
    private final Windows windows;
    private final Idcmp idcmp;

    /** The arrow's sprite data, once there has been a screen. */
    private int arrow;

    /** The sprite data that was last shown, and where. Until either changes, a program may have channel 0. */
    private int shown;

    private int shownAt;

    /** The window in whose close box the button went down. */
    private int closing;

    Mouse(Graphics graphics, Screens screens, Windows windows, Idcmp idcmp) {
        g = graphics.port.g;
        this.graphics = graphics;
        this.screens = screens;
        this.windows = windows;
        this.idcmp = idcmp;
    }

    void reset() {
        arrow = 0;
        shown = 0;
        shownAt = 0;
        closing = 0;
    }

    void accept(InputEvent event) {
        int window = windows.active();
        if (event.kind() == InputEvent.RAWKEY && window != 0) {
            String text = Keymap.text(event.code(), event.qualifier());
            boolean plain = text.length() == 1 && idcmp.wants(window, IDCMP_VANILLAKEY);
            send(window, plain ? IDCMP_VANILLAKEY : IDCMP_RAWKEY, plain ? text.charAt(0) : event.code(), event);
        } else if (event.kind() == InputEvent.RAWMOUSE) {
            move(event);
            click(event);
        }
    }

    /** Tells each screen and window where the mouse is, and shows the active window's pointer. */
    void update() {
        int x = g.signed(screens.base() + IB_MOUSE_X);
        int y = g.signed(screens.base() + IB_MOUSE_Y);
        for (int screen : screens.all()) {
            int across = x * screens.scaleX(screen) / 2;
            int down = y * screens.scaleY(screen) / 2 - g.signed(screen + SC_TOP_EDGE);
            g.set16(screen + SC_MOUSE_X, across);
            g.set16(screen + SC_MOUSE_Y, down);
            for (int window : windows.of(screen)) {
                g.set16(window + WD_MOUSE_X, across - g.signed(window + WD_LEFT_EDGE));
                g.set16(window + WD_MOUSE_Y, down - g.signed(window + WD_TOP_EDGE));
                g.set16(window + WD_GZZ_MOUSE_X, g.get16(window + WD_MOUSE_X) - g.get8(window + WD_BORDER_LEFT));
                g.set16(window + WD_GZZ_MOUSE_Y, g.get16(window + WD_MOUSE_Y) - g.get8(window + WD_BORDER_TOP));
            }
        }
        showPointer(x / 2, y / 2);
    }

    private void showPointer(int x, int y) {
        int window = windows.active();
        int custom = window == 0 ? 0 : g.get32(window + WD_POINTER);
        int data = screens.all().isEmpty() ? 0 : custom != 0 ? custom : arrow();
        SimpleSprite sprite = new SimpleSprite();
        sprite.height = custom != 0 ? g.get8(window + WD_PTR_HEIGHT) : ARROW.length;
        sprite.x = x + 1 + (custom != 0 ? (byte) g.get8(window + WD_X_OFFSET) : 0);
        sprite.y = y + (custom != 0 ? (byte) g.get8(window + WD_Y_OFFSET) : 0);
        int place = sprite.height << 24 ^ sprite.y << 12 ^ sprite.x;
        if (data == shown && place == shownAt) {
            return;
        }
        shown = data;
        shownAt = place;
        if (data > 0 && data < g.chips.chipRamSize() - 4 && data % 2 == 0) {
            graphics.sprites.place(0, data, sprite, graphics.viewPorts.view(screens.view()));
        } else {
            graphics.display.pointSprite(0, 0);
        }
    }

    private int arrow() {
        if (arrow == 0) {
            arrow = graphics.port.exec.heap.require(4 * ARROW.length + 8, Heap.CHIP);
            IntStream.range(0, ARROW.length).forEach(row -> g.set32(arrow + 4 + 4 * row, ARROW[row]));
        }
        return arrow;
    }

    private void move(InputEvent event) {
        if (event.x() == 0 && event.y() == 0) {
            return;
        }
        nudge(screens.base() + IB_MOUSE_X, event.x(), 640);
        nudge(screens.base() + IB_MOUSE_Y, event.y(), 2 * screens.lines());
        update();
        if (windows.active() != 0 && windows.has(windows.active(), WFLG_REPORTMOUSE)) {
            send(windows.active(), IDCMP_MOUSEMOVE, InputEvent.NOBUTTON, event);
        }
    }

    private void nudge(int field, int step, int size) {
        g.set16(field, Math.max(0, Math.min(g.signed(field) + step, size - 1)));
    }

    /** A click makes a window active. One that begins and ends in its close box asks it to close. */
    private void click(InputEvent event) {
        if (event.code() == InputEvent.LBUTTON) {
            windowUnder().ifPresent(windows::activate);
        }
        int window = windows.active();
        int button = event.code() & ~InputEvent.UP;
        if (window == 0) {
            return;
        } else if (event.code() == InputEvent.LBUTTON && isInCloseBox(window)) {
            closing = window;
        } else if (button == InputEvent.LBUTTON && closing != 0) {
            if (closing == window && isInCloseBox(window)) {
                send(window, IDCMP_CLOSEWINDOW, 0, event);
            }
            closing = 0;
        } else if (button == InputEvent.LBUTTON
                || (button == InputEvent.RBUTTON && windows.has(window, WFLG_RMBTRAP))) {
            send(window, IDCMP_MOUSEBUTTONS, event.code(), event);
        }
    }

    private Optional<Integer> windowUnder() {
        return screens.all().stream()
                .filter(screen -> g.signed(screen + SC_MOUSE_Y) >= 0)
                .limit(1)
                .flatMap(screen -> windows.of(screen).stream())
                .filter(window -> isWithin(window, g.get16(window + WD_WIDTH), g.get16(window + WD_HEIGHT)))
                .min(Comparator.comparing(window -> windows.has(window, WFLG_BACKDROP)));
    }

    private boolean isInCloseBox(int window) {
        return windows.has(window, WFLG_CLOSEGADGET)
                && isWithin(window, Imagery.CLOSE_WIDTH, g.get8(window + WD_BORDER_TOP));
    }

    /** A negative position reads as a large one here. */
    private boolean isWithin(int window, int width, int height) {
        return g.get16(window + WD_MOUSE_X) < width && g.get16(window + WD_MOUSE_Y) < height;
    }

    private void send(int window, int kind, int code, InputEvent event) {
        boolean relative = event.kind() == InputEvent.RAWMOUSE && idcmp.wants(window, IDCMP_DELTAMOVE);
        int x = relative ? event.x() : g.get16(window + WD_MOUSE_X);
        int y = relative ? event.y() : g.get16(window + WD_MOUSE_Y);
        idcmp.send(window, kind, code, event.qualifier(), x, y);
    }

    @Override
    public void state(StateCodec codec) {
        arrow = codec.i32(arrow);
        shown = codec.i32(shown);
        shownAt = codec.i32(shownAt);
        closing = codec.i32(closing);
    }
}
