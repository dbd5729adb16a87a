package io.github.ocs4j.cli.show;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GraphicsLibrary;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.sound.Audio;
import io.github.ocs4j.gels.sound.Sample;
import io.github.ocs4j.gels.sound.Sound;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Plays a sound through Paula, under a picture of its wave. */
final class SoundShow {
    private static final int WIDTH = 320;
    private static final int AXIS = 110;

    private final Screen screen;
    private final Sample sample;
    private final Bob cursor;
    private long ticks;

    private SoundShow(Chipset chips, List<Sample> channels) {
        sample = channels.get(0);
        screen = Screen.builder(chips)
                .depth(2)
                .colours(0x123, 0xFFF, 0x4C8, 0xF80)
                .open();
        screen.paint(this::drawWave);
        cursor = screen.gels().bob("3\n".repeat(130)).add();
        screen.step();
        Audio audio = new Audio(screen.gfx());
        for (int side = 0; side < 2; side++) {
            Sound sound = audio.stream(channels.get(Math.min(side, channels.size() - 1)));
            if (loops()) {
                audio.channel(side).loop(sound);
            } else {
                audio.channel(side).play(sound);
            }
        }
    }

    static Show of(List<Sample> channels) {
        Sample first = channels.get(0);
        List<String> notes = new ArrayList<>();
        if (first.rate() > Audio.MAX_RATE) {
            notes.add("resampled from " + first.rate() + " to " + Audio.MAX_RATE + " Hz");
        }
        if (channels.size() > 2) {
            notes.add("playing the first two of " + channels.size() + " channels");
        }
        return new Show(
                chips -> new SoundShow(chips, channels)::frame, (double) first.length() / first.rate() + 0.1, notes);
    }

    private boolean loops() {
        return sample.loopStart() > 0 || sample.loopEnd() < sample.length();
    }

    private void drawWave(RastPort rp) {
        GraphicsLibrary gfx = screen.gfx();
        gfx.setAPen(rp, 1);
        gfx.move(rp, 8, 14);
        gfx.text(
                rp,
                String.format(Locale.ROOT, "%.2f s at %d Hz", (double) sample.length() / sample.rate(), sample.rate()));
        gfx.setAPen(rp, 2);
        for (int x = 0; x < WIDTH; x++) {
            int from = (int) ((long) x * sample.length() / WIDTH);
            int to = Math.max(from + 1, (int) ((x + 1L) * sample.length() / WIDTH));
            var levels = IntStream.range(from, to).map(sample::get).summaryStatistics();
            gfx.move(rp, x, AXIS - levels.getMax() / 2);
            gfx.draw(rp, x, AXIS - levels.getMin() / 2);
        }
    }

    private void frame() {
        long at = ++ticks * sample.rate() / (screen.gfx().bus().video() == VideoStandard.PAL ? 50 : 60);
        if (loops() && at >= sample.loopEnd()) {
            at = sample.loopStart() + (at - sample.loopEnd()) % (sample.loopEnd() - sample.loopStart());
        }
        cursor.moveTo((int) Math.min(WIDTH, at * WIDTH / sample.length()), AXIS - 65);
        screen.step();
    }
}
