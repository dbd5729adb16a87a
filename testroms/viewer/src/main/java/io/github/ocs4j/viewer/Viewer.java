package io.github.ocs4j.viewer;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.SoundStream;
import io.github.ocs4j.core.Frame;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A window on a chipset. While it is open, each frame that the chipset completes is shown and heard, the thread that
 * runs the chipset is held back to true speed, and the {@link Controls} follow the user. The program just runs frames
 * for as long as {@link #isOpen()} says so.
 *
 * <p>The cursor keys are also the joystick, with Ctrl and Alt as its buttons. F12 captures the mouse and lets it go.
 * End asks the program to {@link #isRewindHeld rewind}, and Page Down for {@link #takeDiskSwap the next disk}.
 */
public final class Viewer implements AutoCloseable {
    private static final long REFRESH_NANOS = 20_000_000;

    private final Chipset chips;
    private final Controls controls;
    private final LiveInput input = new LiveInput();
    private final Picture picture;
    private final Display window;
    private final Speaker speaker;
    private final Pacer pacer;
    private final Consumer<Frame> listener = this::show;
    private @Nullable SoundStream sound;
    private boolean rewound;
    private boolean closed;

    Viewer(Controls controls, BiFunction<Picture, LiveInput, Display> openWindow, Supplier<Speaker> openSpeaker) {
        this.controls = controls;
        chips = controls.chips();
        picture = new Picture(chips.video());
        window = openWindow.apply(picture, input);
        speaker = openSpeaker.get();
        pacer = new Pacer(chips.video().colourClockHz());
        if (speaker.isConnected()) {
            sound = chips.ports().openSound(Speaker.SAMPLE_RATE, speaker).setSmoothJumps(true);
        }
        controls.windows().add(listener);
    }

    /**
     * Opens a window with new controls.
     *
     * @throws NoDisplayException if there is no display
     */
    public static Viewer open(Chipset chips, String title) {
        return open(Controls.of(chips), title);
    }

    /**
     * Opens a window on the chipset that some controls are plugged into, and moves those.
     *
     * @throws NoDisplayException if there is no display
     */
    public static Viewer open(Controls controls, String title) {
        Objects.requireNonNull(controls, "controls");
        Objects.requireNonNull(title, "title");
        return new Viewer(controls, (picture, input) -> ScreenWindow.open(title, picture, input), Speaker::open);
    }

    /** Returns the mouse, joystick and keyboard, which change between frames. */
    public Controls controls() {
        return controls;
    }

    /** Returns false once the user or the program has closed the window. */
    public boolean isOpen() {
        return !closed && window.isOpen();
    }

    /** Returns whether a sound device was found. Without one the window plays silently. */
    public boolean hasSound() {
        return speaker.isConnected();
    }

    /** Switches the A500's low-pass filters in or out. They are out at first. */
    public void setSoundFilters(boolean on) {
        if (sound != null) {
            sound.setFilters(on);
        }
    }

    /** Returns whether the user holds End. A program that can go back does so then, and calls {@link #refresh}. */
    public boolean isRewindHeld() {
        return input.isRewindHeld();
    }

    /** Returns whether the user has pressed Page Down, for the next disk, since this was last asked. */
    public boolean takeDiskSwap() {
        return input.takeDiskSwap();
    }

    /** Shows the chipset's last frame for the time of one, when the program has gone back in place of running it. */
    public void refresh() {
        if (isOpen()) {
            picture.update(chips.frame());
            window.repaint();
            pacer.pause(REFRESH_NANOS);
            rewound = true;
        }
    }

    /** Adds a few words to the window's title, in place of the last ones. */
    public void showStatus(String status) {
        window.showStatus(Objects.requireNonNull(status, "status"));
    }

    /** Closes the window and lets the chipset run at full speed again. Call it on the thread that runs the chipset. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            controls.windows().remove(listener);
            chips.ports().removeSoundListener(speaker);
            speaker.close();
            window.close();
        }
    }

    private void show(Frame frame) {
        if (window.isOpen()) {
            pacer.await(chips.clock());
            picture.update(frame);
            window.repaint();
            if (rewound) {
                rewound = false;
                controls.repeatAll();
            }
            input.apply(controls);
            if (sound != null) {
                sound.setRate(speaker.wantedRate());
            }
        }
    }
}
