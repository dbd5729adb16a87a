package io.github.ocs4j.chipset.paula;

import static io.github.ocs4j.core.Register.ADKCON;
import static io.github.ocs4j.core.Register.AUD0LCH;
import static io.github.ocs4j.core.Register.AUD0LEN;
import static io.github.ocs4j.core.Register.AUD0PER;
import static io.github.ocs4j.core.Register.AUD0VOL;
import static io.github.ocs4j.core.Register.AUD1DAT;
import static io.github.ocs4j.core.Register.AUD1PER;
import static io.github.ocs4j.core.Register.AUD1VOL;
import static io.github.ocs4j.core.Register.AUD3PER;
import static io.github.ocs4j.core.Register.AUD3VOL;
import static io.github.ocs4j.core.Register.DMACON;
import static io.github.ocs4j.core.Register.INTREQ;
import static io.github.ocs4j.core.Register.INTREQR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.SoundListener;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.VideoStandard;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AudioTest {
    private static final int SAMPLE = 0x2000;
    private static final int RATE = 48_000;
    private static final int GAIN = 96;

    private final Chipset chips = Chipset.builder().build();
    private final List<Integer> left = new ArrayList<>();
    private final List<Integer> right = new ArrayList<>();
    private final SoundListener ear = (samples, frames) -> {
        for (int i = 0; i < frames; i++) {
            left.add((int) samples[2 * i]);
            right.add((int) samples[2 * i + 1]);
        }
    };

    private static Register of(int channel, Register first) {
        return Register.at(first.offset() + 16 * channel);
    }

    private static void play(Chipset chips, int channel, int period, int volume, int... words) {
        int address = SAMPLE + 0x100 * channel;
        for (int i = 0; i < words.length; i++) {
            chips.writeWord(address + 2 * i, words[i]);
        }
        chips.writePointer(of(channel, AUD0LCH), address);
        chips.write(of(channel, AUD0LEN), words.length);
        chips.write(of(channel, AUD0PER), period);
        chips.write(of(channel, AUD0VOL), volume);
        chips.write(DMACON, Dma.set(Dma.DMAEN) | (1 << channel));
    }

    /** A request takes two colour clocks, so one that was made just before its bit is cleared sets it again. */
    @Test
    void clearingTheBitLosesOnlyTheRequestsThatHaveArrived() {
        play(chips, 0, 200, 64, 0x1234);
        chips.advance(2000);
        clockOfNext(Interrupt.AUD0);
        long arrival = chips.clock();
        for (int early = 0; early < 4; early++) {
            arrival += 2 * 400;
            chips.advanceTo(arrival - early);
            assertThat(Interrupt.AUD0.isSetIn(chips.read(INTREQR))).isTrue();
            chips.write(INTREQ, Interrupt.clear(Interrupt.AUD0));
            chips.advanceTo(arrival);
            assertThat(Interrupt.AUD0.isSetIn(chips.read(INTREQR)))
                    .as("cleared %d clocks early", early)
                    .isEqualTo(early > 0);
        }
    }

    private void listen(int frames) {
        chips.ports().addSoundListener(RATE, ear);
        for (int i = 0; i < frames; i++) {
            chips.runFrame();
        }
    }

    private long clockOfNext(Interrupt interrupt) {
        chips.write(INTREQ, Interrupt.clear(interrupt));
        long limit = chips.clock() + 100_000;
        while (!interrupt.isSetIn(chips.read(INTREQR)) && chips.clock() < limit) {
            chips.advance(1);
        }
        return chips.clock();
    }

    /** Returns the amplitude of one frequency, through a Hann window. */
    private static double amplitude(List<Integer> samples, double hz) {
        double re = 0;
        double im = 0;
        for (int i = 0; i < samples.size(); i++) {
            double value = samples.get(i) * (1 - Math.cos(2 * Math.PI * i / samples.size()));
            re += value * Math.cos(2 * Math.PI * hz * i / RATE);
            im += value * Math.sin(2 * Math.PI * hz * i / RATE);
        }
        return 2 * Math.hypot(re, im) / samples.size();
    }

    @Test
    void channelFetchesItsBlockAgainAndAgainInItsOwnSlot() {
        List<Integer> addresses = new ArrayList<>();
        chips.inspect().addObserver(event -> {
            if (event.owner() == SlotOwner.AUDIO) {
                assertThat(event.slot()).isEqualTo(0x11);
                addresses.add(event.address() - SAMPLE - 0x200);
            }
        });
        play(chips, 2, 200, 64, 1, 2, 3);
        chips.runFrame();
        assertThat(addresses.subList(1, 9)).containsExactly(0, 2, 4, 0, 2, 4, 0, 2);
    }

    @Test
    void interruptComesAtTheStartAndThenOnceABlock() {
        play(chips, 0, 300, 64, 1, 2, 3, 4);
        assertThat(clockOfNext(Interrupt.AUD0)).isLessThan(2 * 227);
        long first = clockOfNext(Interrupt.AUD0);
        assertThat(clockOfNext(Interrupt.AUD0) - first).isEqualTo(8 * 300);
    }

    @Test
    void locationWrittenAfterTheFirstInterruptIsTheNextBlock() {
        play(chips, 0, 300, 64, 0x1010, 0x1010);
        clockOfNext(Interrupt.AUD0);
        chips.writeWord(0x3000, 0x2020);
        chips.writePointer(AUD0LCH, 0x3000);
        chips.write(AUD0LEN, 1);
        listen(1);
        assertThat(left.get(32)).isCloseTo(0x10 * GAIN, within(60));
        assertThat(left.get(900)).isEqualTo(0x20 * GAIN);
    }

    @Test
    void wordWrittenByHandPlaysOnceAndAsksForTheNext() {
        chips.write(AUD1PER, 1000);
        chips.write(AUD1VOL, 32);
        chips.write(AUD1DAT, 0x7F80);
        chips.advance(4);
        assertThat(Interrupt.AUD1.isSetIn(chips.read(INTREQR))).isTrue();
        listen(1);
        assertThat(right.get(22)).isCloseTo(127 * GAIN / 2, within(300));
        assertThat(right.get(900)).isEqualTo(-128 * GAIN / 2);
    }

    @Test
    void channelsZeroAndThreeAreLeftAndVolumeStopsAt64() {
        play(chips, 0, 200, 64, 0x0101);
        play(chips, 1, 200, 0x7F, 0x0202);
        play(chips, 2, 200, 32, 0x0808);
        play(chips, 3, 200, 16, 0x2020);
        listen(1);
        assertThat(left.get(900)).isEqualTo((1 + 8) * GAIN);
        assertThat(right.get(900)).isEqualTo((2 + 4) * GAIN);
    }

    @Test
    void toneHasThePitchOfItsPeriodAndDoesNotAlias() {
        play(chips, 0, 252, 64, 0x649C);
        listen(10);
        double hz = VideoStandard.PAL.colourClockHz() / 504.0;
        assertThat(amplitude(left, hz)).isCloseTo(100 * GAIN * 4 / Math.PI, withinPercentage(1));
        for (int harmonic = 5; harmonic <= 11; harmonic += 2) {
            assertThat(amplitude(left, Math.abs(RATE - harmonic * hz))).isLessThan(amplitude(left, hz) / 1000);
        }
    }

    @Test
    void samplesKeepExactStepWithTheClock() {
        listen(50);
        assertThat(left).hasSize((int) (chips.clock() * RATE / VideoStandard.PAL.colourClockHz()));
        chips.ports().removeSoundListener(ear);
        left.clear();
        chips.runFrame();
        assertThat(left).isEmpty();
    }

    @Test
    void attachedChannelIsSilentAndSetsTheNextOnesVolume() {
        chips.write(ADKCON, 0x8001);
        play(chips, 0, 10_000, 64, 16, 48);
        play(chips, 1, 200, 64, 0x4040);
        listen(1);
        assertThat(left).containsOnly(0);
        assertThat(right.get(150)).isEqualTo(0x40 * GAIN / 4);
        assertThat(right.get(420)).isEqualTo(0x40 * GAIN * 3 / 4);
    }

    @Test
    void attachedChannelSetsTheNextOnesPeriod() {
        chips.write(ADKCON, 0x8010);
        play(chips, 0, 500, 64, 700);
        play(chips, 1, 200, 64, 1, 2);
        chips.runFrame();
        long first = clockOfNext(Interrupt.AUD1);
        assertThat(clockOfNext(Interrupt.AUD1) - first).isEqualTo(4 * 700);
    }

    @Test
    void bothAttachmentsTakeVolumeAndPeriodWordsInTurn() {
        chips.write(ADKCON, 0x8044);
        play(chips, 2, 1000, 0, 20, 555);
        chips.runFrame();
        assertThat(chips.inspect().peek(AUD3VOL)).isEqualTo(20);
        assertThat(chips.inspect().peek(AUD3PER)).isEqualTo(555);
    }

    @Test
    void listeningChangesNoStateAndSurvivesARestore() {
        Chipset unheard = Chipset.builder().build();
        for (Chipset each : List.of(chips, unheard)) {
            play(each, 0, 1, 64, 0x1234, 0x5678);
            play(each, 1, 124, 64, 0x4040);
        }
        listen(2);
        unheard.runFrame();
        byte[] early = unheard.save();
        unheard.runFrame();
        assertThat(chips.save()).isEqualTo(unheard.save());
        right.clear();
        chips.restore(early);
        chips.runFrame();
        assertThat(right).hasSizeBetween(961, 962).containsOnly(0x40 * GAIN);
    }

    @Test
    void absurdSampleRateIsRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> chips.ports().addSoundListener(0, ear))
                .withMessageContaining("sampleRate");
    }
}
