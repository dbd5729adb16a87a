package io.github.ocs4j.viewer;

import java.awt.event.KeyEvent;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;

/** Carries what the user does from the window's thread to the chipset's, where it is applied between frames. */
final class LiveInput {
    /** Bounds the queue while the program runs no frames; releases always get in. */
    private static final int MAX_WAITING = 4096;

    /** One change to a key's code, to a {@link Button} or, as {@link #MOTION}, to the mouse's position. */
    private record Change(Object subject, Consumer<Controls> action) {}

    private static final Object MOTION = new Object();

    private final Queue<Change> waiting = new ArrayDeque<>();
    private final Set<Integer> heldKeys = new HashSet<>();
    private final Set<Button> heldButtons = new HashSet<>();
    private boolean rewindHeld;
    private boolean swapHeld;
    private boolean swapWanted;

    synchronized void mouseAt(int x, int y) {
        motion(controls -> controls.moveMouseTo(x, y));
    }

    synchronized void mouseMoved(int dx, int dy) {
        motion(controls -> controls.moveMouse(dx, dy));
    }

    synchronized void button(Button button, boolean pressed) {
        if (pressed ? hasRoom() && heldButtons.add(button) : heldButtons.remove(button)) {
            waiting.add(new Change(button, controls -> controls.setButton(button, pressed)));
        }
    }

    /** Takes a key of {@link KeyEvent}. The host's auto-repeat is dropped, since an Amiga keyboard sends none. */
    synchronized void key(int keyCode, int location, boolean down) {
        int rawKey = RawKeys.of(keyCode, location);
        if (keyCode == KeyEvent.VK_END) {
            rewindHeld = down;
        } else if (keyCode == KeyEvent.VK_PAGE_DOWN) {
            swapWanted |= down && !swapHeld;
            swapHeld = down;
        } else if (rawKey != RawKeys.NONE) {
            rawKey(rawKey, down);
        }
    }

    synchronized boolean isRewindHeld() {
        return rewindHeld;
    }

    synchronized boolean takeDiskSwap() {
        boolean wanted = swapWanted;
        swapWanted = false;
        return wanted;
    }

    /** Lets go of everything, since a window without the focus hears no releases. */
    synchronized void releaseAll() {
        rewindHeld = swapHeld = false;
        Set.copyOf(heldKeys).forEach(rawKey -> rawKey(rawKey, false));
        Set.copyOf(heldButtons).forEach(button -> button(button, false));
    }

    /** Applies the changes in order, but only one to each key or button, so that the shortest tap lasts a frame. */
    void apply(Controls controls) {
        Set<Object> changed = new HashSet<>();
        while (true) {
            Change change;
            synchronized (this) {
                change = waiting.peek();
                if (change == null || (!change.subject().equals(MOTION) && !changed.add(change.subject()))) {
                    return;
                }
                waiting.remove();
            }
            change.action().accept(controls);
        }
    }

    private void rawKey(int rawKey, boolean down) {
        if (!(down ? hasRoom() && heldKeys.add(rawKey) : heldKeys.remove(rawKey))) {
            return;
        }
        waiting.add(new Change(rawKey, controls -> controls.setKey(rawKey, down)));
        switch (rawKey) {
            case RawKeys.UP, RawKeys.DOWN, RawKeys.RIGHT, RawKeys.LEFT -> {
                int dx = held(RawKeys.RIGHT) - held(RawKeys.LEFT);
                int dy = held(RawKeys.DOWN) - held(RawKeys.UP);
                waiting.add(new Change(MOTION, controls -> controls.setJoystick(dx, dy)));
            }
            case RawKeys.CTRL -> button(Button.FIRE, down);
            case RawKeys.LEFT_ALT, RawKeys.RIGHT_ALT -> button(Button.FIRE2, down);
            default -> {}
        }
    }

    private int held(int rawKey) {
        return heldKeys.contains(rawKey) ? 1 : 0;
    }

    private void motion(Consumer<Controls> action) {
        if (hasRoom()) {
            waiting.add(new Change(MOTION, action));
        }
    }

    private boolean hasRoom() {
        return waiting.size() < MAX_WAITING;
    }
}
