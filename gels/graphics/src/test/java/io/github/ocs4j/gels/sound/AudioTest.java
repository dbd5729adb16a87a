package io.github.ocs4j.gels.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.gels.GraphicsLibrary;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Listens to Paula. A channel at volume 64 gives 96 times its byte. */
class AudioTest {
    private static final int HEARD_RATE = 48_000;

    private final Chipset chips = Chipset.builder().build();
    private final GraphicsLibrary gfx = new GraphicsLibrary(chips);
    private final Audio audio = new Audio(gfx);
    private final List<Integer> left = new ArrayList<>();
    private final List<Integer> right = new ArrayList<>();

    @BeforeEach
    void listen() {
        chips.ports().addSoundListener(HEARD_RATE, (samples, frames) -> {
            for (int i = 0; i < frames; i++) {
                left.add(Math.round(samples[2 * i] / 96f));
                right.add(Math.round(samples[2 * i + 1] / 96f));
            }
        });
    }

    /** Makes steps of 10, 20, 30 and so on, each of the same length. */
    private static Sample stairs(int rate, int steps, int length) {
        byte[] data = new byte[steps * length];
        for (int i = 0; i < data.length; i++) {
            data[i] = (byte) (10 + 10 * (i / length));
        }
        return Sample.of(rate, data);
    }

    private void run(int frames) {
        IntStream.range(0, frames).forEach(frame -> gfx.waitTOF());
    }

    /** Returns each level but 0 that was held, as the level and its time in tenths of a second. */
    private static String levels(List<Integer> heard) {
        StringBuilder text = new StringBuilder();
        for (int from = 0, to = 0; from < heard.size(); from = to) {
            while (to < heard.size() && heard.get(to).equals(heard.get(from))) {
                to++;
            }
            if (to - from > 200 && heard.get(from) != 0) {
                text.append(heard.get(from) + ":" + Math.round(10.0 * (to - from) / HEARD_RATE) + " ");
            }
        }
        return text.toString().trim();
    }

    private Sound open(boolean streamed, Sample sample) {
        return streamed ? audio.stream(sample) : audio.load(sample);
    }

    @ParameterizedTest
    @CsvSource({"false, 8000", "true, 8000", "false, 44100", "true, 44100"})
    void aSoundPlaysOnceAndEnds(boolean streamed, int rate) {
        Channel channel = open(streamed, stairs(rate, 3, rate / 5)).play();
        run(28);
        assertThat(channel.isPlaying()).isTrue();
        run(22);
        assertThat(channel.isPlaying()).isFalse();
        assertThat(levels(left)).isEqualTo("10:2 20:2 30:2");
        assertThat(right).containsOnly(0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLoopRepeatsItsPartUntilItIsStopped(boolean streamed) {
        Channel channel =
                audio.channel(1).loop(open(streamed, stairs(8000, 4, 800).withLoop(800, 2400)));
        run(35);
        channel.stop();
        run(10);
        assertThat(levels(right)).isEqualTo("10:1 20:1 30:1 20:1 30:1 20:1 30:1");
    }

    @Test
    void aSampleLongerThanOneBlockPlaysThrough() {
        audio.load(stairs(28_000, 3, 44_000)).play();
        run(260);
        assertThat(levels(left)).isEqualTo("10:16 20:16 30:16");
    }

    @Test
    void volumeAndPitchChangeAtOnce() {
        Channel channel = audio.load(stairs(4000, 2, 1600)).play().setPitch(2);
        run(10);
        channel.setVolume(16).setPitch(1);
        run(30);
        assertThat(levels(left)).isEqualTo("10:2 5:4");
    }

    @Test
    void aBusyChannelStartsItsNewSoundFromTheBeginning() {
        Sound sound = audio.load(stairs(500, 3, 100));
        audio.channel(0).play(sound);
        run(15);
        audio.channel(0).play(sound);
        run(50);
        assertThat(levels(left)).isEqualTo("10:2 20:1 10:2 20:2 30:2");
    }

    @Test
    void aFifthSoundTakesTheOldestChannelThatDoesNotLoopAndClosingFreesAll() {
        Sound sound = audio.load(stairs(8000, 1, 8000));
        audio.stream(stairs(8000, 1, 10)).loop();
        assertThat(IntStream.range(0, 5).map(i -> sound.play().number())).containsExactly(1, 2, 3, 1, 2);
        audio.close();
        assertThat(gfx.availMem(0)).isEqualTo(gfx.availMem(GraphicsLibrary.MEMF_TOTAL));
        assertThatThrownBy(sound::play).hasMessageContaining("closed");
    }
}
