package io.github.ocs4j.cli.demo;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.clip.Binding;
import io.github.ocs4j.gels.clip.Clip;
import io.github.ocs4j.gels.clip.ClipPlayer;
import io.github.ocs4j.gels.clip.ImageTable;
import io.github.ocs4j.gels.clip.Part;
import java.util.ArrayList;
import java.util.List;

/** Clips on each kind of GEL: a slime is a Bob, its coins are VSprites, and a bat is a metasprite of simple sprites. */
final class Clips implements Demo {
    private static final Clip REST = Clip.once(new int[] {5, 6, 4, 5}, 1, 0, 4, 0);
    private static final Clip HOP = Clip.once(new int[] {6, 10, 12, 10}, 1, 2, 3, 2);
    private static final Clip SPIN = Clip.loop(4, 0, 1, 2, 3, 4, 5);
    private static final Clip SPARKLE = Clip.once(new int[] {4, 4, 4, 4, 90}, 6, 7, 8, 9, 10);
    private static final Clip FLAP = Clip.loop(new int[] {6, 3, 5, 3}, 0, 1, 2, 1);

    /** The hop's first frame is a crouch, and the rest is flight. */
    private static final int CROUCH = 6;

    private static final int FLIGHT = 32;

    private record Actor(ClipPlayer player, Binding binding) {
        Actor(Binding binding, Clip clip) {
            this(new ClipPlayer(), binding);
            player.play(clip);
        }

        void tick() {
            binding.show(player.tick());
        }
    }

    private final Screen screen;
    private final int ground;
    private final Actor slime;
    private final Actor bat;
    private final List<Actor> coins = new ArrayList<>();
    private int hopStart;
    private int time;

    Clips(Chipset chips) {
        screen = Screen.builder(chips)
                .overscan()
                .colours(ClipsArt.COLOURS)
                .doubleBuffered()
                .open();
        ground = screen.height() - 52;
        screen.paint(ClipsArt.night(screen.width(), screen.height(), ground), 0, 0);
        screen.viewPort().uCopIns = ClipsArt.sky(ground);

        slime = new Actor(
                new ImageTable(screen).addSheet(ClipsArt.slimeSheet(), 48, 48).newBob(), REST);
        slime.binding.moveTo(0, ground - 44);

        ImageTable bats = new ImageTable(screen);
        for (int beat = 0; beat < 3; beat++) {
            bats.addMetasprite(
                    new Part(ClipsArt.wing(beat).mirror(), -3, 0),
                    new Part(ClipsArt.wing(beat), 3, 0),
                    new Part(ClipsArt.BAT, 0, beat - 1));
        }
        bat = new Actor(bats.newSimpleSprites(), FLAP);

        ImageTable gold = new ImageTable(screen).addSheet(ClipsArt.coinSheet(), 16, 16);
        // Overscan and the bat leave one channel, which the coins share by standing at different heights.
        for (int i = 0; i < 5; i++) {
            Actor coin = new Actor(gold.newVSprites(0xB60, 0xFC2, 0xFFD), SPIN);
            coin.binding.moveTo(48 + 64 * i, ground - 100 + i * 2 % 5 * 19);
            coins.add(coin);
        }
        frame();
    }

    @Override
    public void frame() {
        time++;
        moveSlime();
        for (Actor coin : coins) {
            int dx = coin.binding.x() - slime.binding.x() - 16;
            if (coin.player.done()) {
                coin.player.play(SPIN);
            } else if (Math.abs(dx) < 20 && coin.binding.y() + 8 > slime.binding.y()) {
                coin.player.play(SPARKLE);
            }
            coin.tick();
        }
        bat.binding.moveTo(
                screen.width() + 20 - time * 3 / 2 % (screen.width() + 40),
                36 + (int) (12 * StrictMath.sin(time / 11.0)));
        bat.tick();
        slime.tick();
        screen.step();
    }

    private void moveSlime() {
        if (slime.player.done()) {
            slime.player.play(slime.player.clip() == HOP ? REST : HOP);
            hopStart = time;
        }
        int flown = time - hopStart - CROUCH + 1;
        if (slime.player.clip() == HOP && flown > 0) {
            int x = slime.binding.x() + 2;
            slime.binding.moveTo(x < screen.width() ? x : -64, ground - 44 - flown * (FLIGHT - flown) / 5);
        }
    }
}
