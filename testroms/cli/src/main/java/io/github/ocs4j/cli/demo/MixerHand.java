package io.github.ocs4j.cli.demo;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.mixer.Foreground;
import io.github.ocs4j.gels.mixer.Mixer;
import io.github.ocs4j.gels.mixer.TransferMode;
import io.github.ocs4j.viewer.Controls;
import org.jspecify.annotations.Nullable;

/**
 * A hand over a patterned background, on one bitmap and with no flicker. Its shadow clears a plane, and the ripple at
 * its fingertip is scaled and inverts another. It follows the mouse, and wanders off when that rests.
 */
final class MixerHand implements Demo, BeamListener {
    private static final int PATIENCE = 150;

    private final Chipset chips;
    private final Screen screen;
    private final Mixer mixer;
    private final Foreground ripple;
    private final Foreground shadow;
    private final Foreground hand;
    private @Nullable Controls window;
    private int counters;
    private int resting = PATIENCE;
    private int time;
    private double x;
    private double y;

    MixerHand(Chipset chips) {
        this.chips = chips;
        screen = Screen.builder(chips).overscan().colours(MixerHandArt.COLOURS).open();
        screen.paint(MixerHandArt.pattern(screen.width(), screen.height()), 0, 0);
        mixer = new Mixer(screen);
        ripple = mixer.add(MixerHandArt.ripple());
        ripple.setMode(TransferMode.XOR);
        shadow = mixer.add(MixerHandArt.shadow());
        shadow.setMode(TransferMode.BIC);
        hand = mixer.add(MixerHandArt.hand());
        counters = chips.read(Register.JOY0DAT);
        x = screen.width() / 2.0 - 10;
        y = screen.height() / 2.0 - 40;
        frame();
        chips.addBeamListener(this);
    }

    @Override
    public void frame() {
        steer();
        int size = 6 + time++ % 25 * 2;
        ripple.setSize(size, size);
        ripple.moveTo((int) x, (int) y);
        shadow.moveTo((int) x + 6, (int) y + 7);
        hand.moveTo((int) x, (int) y);
        mixer.present();
    }

    /** Reads the mouse once a field, as an interrupt would, since each counter of JOY0DAT has only eight bits. */
    @Override
    public void onFrame(Frame field) {
        int now = chips.read(Register.JOY0DAT);
        resting = now == counters ? Math.min(resting + 1, PATIENCE) : 0;
        x += (byte) (now - counters);
        y += (byte) ((now >> 8) - (counters >> 8));
        counters = now;
    }

    @Override
    public void connect(Controls controls, boolean live) {
        window = live ? controls : null;
    }

    private void steer() {
        if (resting == PATIENCE) {
            double turn = 2 * Math.PI * time / 250;
            x += (screen.width() * (0.5 + 0.38 * StrictMath.sin(turn)) - 10 - x) / 6;
            y += (screen.height() * (0.5 + 0.26 * StrictMath.sin(2 * turn)) - 40 - y) / 6;
        } else if (window != null) {
            // Counters tell only how far the mouse moved, and the hand belongs under the desktop's pointer.
            x = window.mouseX() - screen.viewPort().dxOffset;
            y = window.mouseY() - screen.viewPort().dyOffset;
        }
        x = Math.max(0, Math.min(screen.width() - 1, x));
        y = Math.max(0, Math.min(screen.height() - 1, y));
    }
}
