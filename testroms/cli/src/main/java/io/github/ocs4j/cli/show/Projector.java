package io.github.ocs4j.cli.show;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.clip.Clip;
import io.github.ocs4j.gels.clip.ClipPlayer;
import io.github.ocs4j.gels.colour.ColourCycle;
import java.util.Arrays;
import java.util.List;

/** Plays clips of pictures in turn, for ever. The CPU draws each picture in the vertical blank, so none tears. */
final class Projector {
    /** A clip, and the name to show with it, if any. */
    record Reel(String caption, Clip clip) {}

    private final Screen screen;
    private final List<IndexedImage> frames;
    private final List<Reel> reels;
    private final List<ColourCycle> cycles;
    private final ClipPlayer player = new ClipPlayer();
    private int reel = -1;
    private int shown = Clip.NONE;
    private long ticks;

    /** Each reel must play once. Pictures are placed with their hot spots at the screen's corner. */
    Projector(Chipset chips, List<IndexedImage> frames, List<Reel> reels, List<ColourCycle> cycles) {
        this.frames = frames;
        this.reels = reels;
        this.cycles = cycles;
        int depth = frames.stream().mapToInt(IndexedImage::depth).max().orElseThrow();
        int modes = frames.get(0).modes() & (ViewPort.HIRES | ViewPort.LACE | (depth > 4 ? ViewPort.HAM : 0));
        screen = Screen.builder(chips).modes(modes).depth(depth).open();
        screen.gfx().waitTOF();
    }

    Screen screen() {
        return screen;
    }

    void frame() {
        player.tick();
        if (player.clip() == null || player.done()) {
            reel = (reel + 1) % reels.size();
            player.play(reels.get(reel).clip);
            shown = reels.size() > 1 ? Clip.NONE : shown;
        }
        IndexedImage picture = frames.get(player.frame());
        if (player.frame() != shown) {
            shown = player.frame();
            screen.paint(rp -> draw(rp, picture));
        }
        double seconds = ticks++ / (screen.gfx().bus().video() == VideoStandard.PAL ? 50.0 : 60.0);
        screen.setColours(Arrays.copyOf(ColourCycle.apply(cycles, picture.colours(), seconds), 32));
        screen.step();
    }

    private void draw(RastPort rp, IndexedImage picture) {
        int[] blank = new int[rp.bitMap().rows * rp.bitMap().bytesPerRow / 2];
        for (int plane = 0; plane < rp.bitMap().depth; plane++) {
            screen.gfx().writeWords(rp.bitMap().planes[plane], blank);
        }
        screen.gfx().drawImage(rp, picture, -picture.hotX(), -picture.hotY());
        screen.gfx().setAPen(rp, 1);
        screen.gfx().move(rp, 8, 14);
        screen.gfx().text(rp, reels.get(reel).caption);
    }
}
