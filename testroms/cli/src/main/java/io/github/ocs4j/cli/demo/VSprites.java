package io.github.ocs4j.cli.demo;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.gels.GelImage;
import io.github.ocs4j.gels.GelSystem;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.VSprite;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Thirty-two fish on eight sprite channels. The Copper reloads the channels and their colours for each school. */
final class VSprites implements Demo {
    private static final int SCHOOLS = 8;
    private static final int FISH_IN_SCHOOL = 4;

    private final Screen screen;
    private final List<VSprite> fish = new ArrayList<>();
    private final GelImage[] images = new GelImage[4];
    private int frame;

    VSprites(Chipset chips) {
        screen = Screen.builder(chips).colours(VSpritesArt.COLOURS).open();
        screen.paint(VSpritesArt.sea(screen.width(), screen.height()), 0, 0);
        screen.viewPort().uCopIns = VSpritesArt.water(screen.height());
        GelSystem gels = screen.gels();
        Arrays.setAll(images, i -> gels.spriteImage(VSpritesArt.fish(i % 2 == 0, i >= 2)));
        for (int i = 0; i < SCHOOLS * FISH_IN_SCHOOL; i++) {
            int[] colours = VSpritesArt.SCHOOLS[i / FISH_IN_SCHOOL];
            fish.add(gels.vSprite(images[0]).colours(colours).name("fish " + i).add());
        }
        frame();
    }

    @Override
    public void frame() {
        // Only neighbouring schools ever share a line, so eight channels in four sets of colours are enough.
        int lane = (screen.height() - 30) / SCHOOLS;
        for (int i = 0; i < fish.size(); i++) {
            int school = i / FISH_IN_SCHOOL;
            boolean leftwards = school % 2 == 1;
            int swum = (int) (frame * (0.7 + school % 3 * 0.3)) + 97 * school + 27 * (i % FISH_IN_SCHOOL);
            int x = swum % (screen.width() + 16) - 16;
            int y = 12 + lane * school + (int) (0.3 * lane * Math.sin(swum / 24.0 + school));
            fish.get(i).moveTo(leftwards ? screen.width() - 16 - x : x, y);
            screen.gels().setImage(fish.get(i), images[(leftwards ? 2 : 0) + swum / 7 % 2]);
        }
        screen.step();
        frame++;
    }
}
