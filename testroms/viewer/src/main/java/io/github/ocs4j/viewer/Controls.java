package io.github.ocs4j.viewer;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.PotPin;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.Frame;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * A mouse, a joystick and a keyboard, plugged into a chipset. A {@link Viewer} moves them live and {@link #at} by
 * script, which needs no display; a program reads them here, or through JOY0DAT, JOY1DAT and POTGOR. Use them on the
 * thread that runs the chipset.
 */
public final class Controls {
    /** The most that a program can read from an 8-bit counter once a frame. */
    private static final int MAX_STEPS_A_FRAME = 127;

    private static final int MAX_RAW_KEY = 0x7F;

    private final Chipset chips;
    private final Set<Button> buttons = EnumSet.noneOf(Button.class);
    private final BitSet keys = new BitSet();
    private final List<ControlListener> listeners = new ArrayList<>();
    private final List<Consumer<Frame>> windows = new CopyOnWriteArrayList<>();
    private final NavigableMap<Long, Consumer<Controls>> script = new TreeMap<>();
    private final Axis x = new Axis();
    private final Axis y = new Axis();
    private final BitSet usedKeys = new BitSet();
    private int joystickX;
    private int joystickY;

    private Controls(Chipset chips) {
        this.chips = chips;
    }

    /** Plugs in a set of controls, with the mouse at 0, 0 and nothing pressed. */
    public static Controls of(Chipset chips) {
        Controls controls = new Controls(Objects.requireNonNull(chips, "chips"));
        chips.addBeamListener(new BeamListener() {
            @Override
            public void onFrame(Frame frame) {
                controls.endFrame(frame);
            }
        });
        return controls;
    }

    /** Returns the mouse's column in lores pixels. In a window, 0 is the left edge of the standard display window. */
    public int mouseX() {
        return x.position;
    }

    /** Returns the mouse's line. In a window, 0 is the top of the standard display window. */
    public int mouseY() {
        return y.position;
    }

    /** Returns -1, 0 or 1 for a joystick that is left, centred or right. */
    public int joystickX() {
        return joystickX;
    }

    /** Returns -1, 0 or 1 for a joystick that is up, centred or down. */
    public int joystickY() {
        return joystickY;
    }

    /** Returns whether a button is held. */
    public boolean isPressed(Button button) {
        return buttons.contains(button);
    }

    /** Returns whether the key with an Amiga raw key code is held. */
    public boolean isKeyDown(int rawKey) {
        return keys.get(checked(rawKey));
    }

    /**
     * Moves the mouse right and down. JOY0DAT follows as each frame ends, by at most the 127 steps that can be read.
     */
    public Controls moveMouse(int dx, int dy) {
        return moveMouseTo(x.position + dx, y.position + dy);
    }

    /** Moves the mouse to a position. */
    public Controls moveMouseTo(int column, int line) {
        x.position = column;
        y.position = line;
        return this;
    }

    /** Holds the joystick by the signs of two numbers; negative is left and up. */
    public Controls setJoystick(int dx, int dy) {
        joystickX = Integer.signum(dx);
        joystickY = Integer.signum(dy);
        chips.ports().setJoystick(1, dx, dy);
        return this;
    }

    /** Presses or releases a button. */
    public Controls setButton(Button button, boolean pressed) {
        if (pressed ? buttons.add(button) : buttons.remove(button)) {
            tell(button, pressed);
        }
        return this;
    }

    private void tell(Button button, boolean pressed) {
        switch (button) {
            case RIGHT -> chips.ports().setPotButton(0, PotPin.Y, pressed);
            case MIDDLE -> chips.ports().setPotButton(0, PotPin.X, pressed);
            case FIRE2 -> chips.ports().setPotButton(1, PotPin.Y, pressed);
            case LEFT, FIRE -> {}
        }
        listeners.forEach(listener -> listener.onButton(button, pressed));
    }

    /** Says again what is held, to a machine that has gone back to a time when something else may have been. */
    void repeatAll() {
        setJoystick(joystickX, joystickY);
        for (Button button : Button.values()) {
            tell(button, isPressed(button));
        }
        usedKeys.stream()
                .filter(rawKey -> !keys.get(rawKey))
                .forEach(rawKey -> listeners.forEach(listener -> listener.onKey(rawKey, false)));
    }

    /** Presses or releases the key with an Amiga raw key code, 0 to $7F. */
    public Controls setKey(int rawKey, boolean down) {
        if (isKeyDown(rawKey) != down) {
            keys.set(rawKey, down);
            usedKeys.set(rawKey);
            listeners.forEach(listener -> listener.onKey(rawKey, down));
        }
        return this;
    }

    /** Scripts an action for when that many frames are complete, or for now if they already are. */
    public Controls at(long frame, Consumer<Controls> action) {
        Objects.requireNonNull(action, "action");
        if (frame <= chips.frameCount()) {
            action.accept(this);
        } else {
            script.merge(frame, action, Consumer::andThen);
        }
        return this;
    }

    /** Attaches a listener. */
    public void addListener(ControlListener listener) {
        listeners.add(Objects.requireNonNull(listener, "listener"));
    }

    Chipset chips() {
        return chips;
    }

    /** Returns what runs at each frame's end, before the script does and the mouse is counted. */
    List<Consumer<Frame>> windows() {
        return windows;
    }

    private void endFrame(Frame frame) {
        windows.forEach(window -> window.accept(frame));
        while (!script.isEmpty() && script.firstKey() <= frame.number() + 1) {
            script.pollFirstEntry().getValue().accept(this);
        }
        chips.ports().moveMouse(0, x.takeSteps(), y.takeSteps());
    }

    private static int checked(int rawKey) {
        if (rawKey < 0 || rawKey > MAX_RAW_KEY) {
            throw new IllegalArgumentException("rawKey must be from 0 to $7F, not " + rawKey);
        }
        return rawKey;
    }

    private static final class Axis {
        int position;
        int counted;

        int takeSteps() {
            int steps = Math.max(-MAX_STEPS_A_FRAME, Math.min(MAX_STEPS_A_FRAME, position - counted));
            counted += steps;
            return steps;
        }
    }
}
