package io.github.ocs4j.chipset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.StateBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundStreamTest {
    private static final int RATE = 48_000;

    private static final class Ear implements SoundListener {
        final List<Integer> heard = new ArrayList<>();
        int outputs = 2;

        @Override
        public void onSamples(short[] samples, int frames) {
            IntStream.range(0, outputs * frames).forEach(i -> heard.add((int) samples[i]));
        }

        List<Integer> take() {
            List<Integer> taken = List.copyOf(heard);
            heard.clear();
            return taken;
        }

        IntStream output(int number) {
            return IntStream.range(0, heard.size() / outputs).map(i -> heard.get(outputs * i + number));
        }

        int steepestStep() {
            int[] left = output(0).toArray();
            return IntStream.range(1, left.length)
                    .map(i -> Math.abs(left[i] - left[i - 1]))
                    .max()
                    .orElseThrow();
        }
    }

    private final Chipset chips = Chipset.builder().build();
    private final Ear ear = new Ear();

    private static void play(Chipset chips, int channel, int samples, int period) {
        int address = 0x1000 * (channel + 1);
        for (int i = 0; i < samples; i++) {
            chips.chipRam().writeByte(address + i, (int) Math.round(120 * Math.sin(2 * Math.PI * (i + 0.5) / samples)));
        }
        int base = Register.AUD0LCH.offset() + 16 * channel;
        int[] values = {0, address, samples / 2, period, 64};
        for (int i = 0; i < values.length; i++) {
            chips.write(base + 2 * i, values[i]);
        }
        chips.write(Register.DMACON, 0x8200 | 1 << channel);
    }

    private static void run(Chipset chips, int frames) {
        for (int i = 0; i < frames; i++) {
            chips.runFrame();
        }
    }

    private void playChord() {
        IntStream.range(0, 4).forEach(channel -> play(chips, channel, 8, 124 + 31 * channel));
    }

    @Test
    void replayFromACheckpointGivesTheSameSamplesWithFiltersAndATrimmedRate() {
        playChord();
        SoundStream sound = chips.ports().openSound(RATE, ear).setFilters(true);
        chips.advance(100_000);
        sound.setRate(48_012.5);
        chips.ports().setPowerLed(true);
        chips.advance(12_345);
        StateBuffer buffer = StateBuffer.withoutFrames();
        buffer.save(chips);
        ear.take();
        run(chips, 3);
        List<Integer> first = ear.take();
        chips.ports().setPowerLed(false);

        buffer.restore();
        run(chips, 3);

        assertThat(ear.take()).hasSizeGreaterThan(4000).isEqualTo(first);
    }

    @ParameterizedTest
    @CsvSource({"8000, 142102", "44100, 142102", "44100, 200000", "96000, 3000"})
    void replayFromASnapshotGivesTheSameSamples(int rate, int clock) {
        playChord();
        chips.ports().addSoundListener(rate, ear);
        chips.advance(clock);
        byte[] snapshot = chips.save();
        ear.take();
        run(chips, 3);
        List<Integer> first = ear.take();

        chips.restore(snapshot);
        run(chips, 3);
        assertThat(ear.take()).isEqualTo(first);

        Chipset loaded = Chipset.load(snapshot);
        loaded.ports().addSoundListener(rate, ear);
        run(loaded, 3);
        assertThat(first).endsWith(ear.take().stream().skip(64).toArray(Integer[]::new));
    }

    @Test
    void runAheadSoundsAsAnUnbrokenRunDoes() {
        playChord();
        Chipset unbroken = Chipset.load(chips.save());
        unbroken.ports().openSound(RATE, ear).setFilters(true).setSmoothJumps(true);
        run(unbroken, 5);
        List<Integer> expected = ear.take();

        chips.ports().openSound(RATE, ear).setFilters(true).setSmoothJumps(true);
        StateBuffer buffer = StateBuffer.withoutFrames();
        for (int frame = 0; frame < 5; frame++) {
            chips.runFrame();
            buffer.save(chips);
            chips.setQuiet(true);
            run(chips, 2);
            buffer.restore();
            chips.setQuiet(false);
        }

        assertThat(ear.take()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"false, 5000, 30000", "true, 0, 500"})
    void rewindClicksUnlessJumpsAreSmoothed(boolean smooth, int least, int most) {
        play(chips, 0, 256, 200);
        chips.ports().openSound(RATE, ear).setSmoothJumps(smooth);
        StateBuffer buffer = StateBuffer.withoutFrames();
        run(chips, 1);
        buffer.save(chips);
        run(chips, 1);
        buffer.restore();
        run(chips, 1);

        assertThat(ear.steepestStep()).isBetween(least, most);
    }

    @Test
    void changingTheRateLosesNoSampleAndFlushGivesThemEarly() {
        play(chips, 0, 256, 200);
        SoundStream sound = chips.ports().openSound(RATE, ear);
        double expected = 0;
        for (int i = 0; i < 100; i++) {
            double rate = RATE + 7.25 * i;
            sound.setRate(rate);
            chips.advance(5000);
            expected += 5000 * rate / chips.video().colourClockHz();
        }
        chips.ports().addSoundListener(RATE, ear);
        sound.flush();

        assertThat(ear.heard).hasSize(2 * (int) expected);
        assertThat(ear.steepestStep()).isLessThan(500);
    }

    @Test
    void channelsComeApartAndCanBeMuted() {
        playChord();
        Ear apart = new Ear();
        apart.outputs = 4;
        chips.ports().openChannels(RATE, apart);
        SoundStream sound = chips.ports().openSound(RATE, ear).setMuted(0, true).setMuted(2, true);
        run(chips, 2);

        assertThat(ear.output(0).toArray()).isEqualTo(apart.output(3).toArray());
        assertThat(ear.output(1).toArray()).isEqualTo(apart.output(1).toArray());
        assertThat(apart.output(0).max().orElseThrow()).isGreaterThan(10_000);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sound.setMuted(4, true))
                .withMessageContaining("channel");
        assertThatIllegalArgumentException().isThrownBy(() -> sound.setRate(Double.NaN));
    }

    /** The decibels are the circuits' own, at the note's frequency. */
    @ParameterizedTest
    @CsvSource({
        "32, 222, false, -0.06",
        "6, 134, false, -3.0",
        "4, 125, false, -5.5",
        "8, 143, true, -5.3",
        "4, 125, true, -20.4"
    })
    void filtersDampANoteAsTheCircuitsDo(int samples, int period, boolean led, double decibels) {
        play(chips, 0, samples, period);
        chips.ports().setPowerLed(led);
        run(chips, 1);
        Ear plain = new Ear();
        chips.ports().openSound(RATE, plain);
        chips.ports().openSound(RATE, ear).setFilters(true);
        run(chips, 5);

        double hertz = (double) chips.video().colourClockHz() / period / samples;
        assertThat(20 * Math.log10(strength(ear, hertz) / strength(plain, hertz)))
                .isCloseTo(decibels, within(0.5));
    }

    private static double strength(Ear ear, double hertz) {
        int[] left = ear.output(0).toArray();
        double sine = 0;
        double cosine = 0;
        for (int i = 0; i < left.length; i++) {
            sine += left[i] * Math.sin(2 * Math.PI * hertz * i / RATE);
            cosine += left[i] * Math.cos(2 * Math.PI * hertz * i / RATE);
        }
        return Math.hypot(sine, cosine);
    }
}
