package io.github.ocs4j.machine.cia;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.Snapshot;
import io.github.ocs4j.core.VideoStandard;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CiaTest {
    private final Cia cia = Cia.a();
    private final Keyboard keyboard = new Keyboard(cia);
    private long tick;

    private void pass(int ticks) {
        tick += ticks;
        cia.runTo(tick);
    }

    private void write(int... registersAndValues) {
        for (int i = 0; i < registersAndValues.length; i += 2) {
            cia.write(tick, registersAndValues[i], registersAndValues[i + 1]);
            pass(1);
        }
    }

    private int read(int register) {
        return cia.read(tick, register);
    }

    private List<Long> ticksWithRequest(int bit, int ticks) {
        List<Long> seen = new ArrayList<>();
        for (int i = 0; i < ticks; i++) {
            pass(1);
            if ((read(Cia.ICR) & bit) != 0) {
                seen.add(tick);
            }
        }
        return seen;
    }

    private void pulseTimeOfDay(int times) {
        for (int i = 0; i < times; i++) {
            cia.pulseTimeOfDay(tick);
            pass(45);
        }
    }

    @Test
    void continuousTimerHasAPeriodOfItsLatchPlusOne() {
        write(Cia.TALO, 9, Cia.TAHI, 0, Cia.CRA, Timer.START);
        assertThat(ticksWithRequest(1, 35)).containsExactly(14L, 24L, 34L);
    }

    @Test
    void highByteStartsAOneShotWhichThenStopsReloaded() {
        write(Cia.CRB, Timer.ONE_SHOT, Cia.TBLO, 20, Cia.TBHI, 0);
        assertThat(read(Cia.CRB)).isEqualTo(Timer.ONE_SHOT | Timer.START);
        assertThat(ticksWithRequest(2, 100)).hasSize(1);
        assertThat(read(Cia.CRB)).isEqualTo(Timer.ONE_SHOT);
        assertThat(read(Cia.TBLO)).isEqualTo(20);
    }

    @Test
    void stoppedTimerKeepsItsValue() {
        write(Cia.CRA, Timer.START);
        pass(0x100);
        write(Cia.CRA, 0);
        pass(1000);
        assertThat(read(Cia.TAHI) << 8 | read(Cia.TALO)).isEqualTo(0xFFFF - 0x100);
    }

    @Test
    void timerBCanCountTimerA() {
        write(Cia.TALO, 9, Cia.TAHI, 0, Cia.TBLO, 2, Cia.TBHI, 0, Cia.CRB, 0x41, Cia.CRA, Timer.START);
        List<Long> underflows = ticksWithRequest(2, 70);
        assertThat(underflows).hasSize(2);
        assertThat(underflows.get(1) - underflows.get(0)).isEqualTo(30);
    }

    @Test
    void timerTogglesItsPortPin() {
        write(Cia.TALO, 9, Cia.TAHI, 0, Cia.CRA, Timer.START | Timer.DRIVES_PORT | Timer.TOGGLES);
        assertThat(read(Cia.PRB)).isEqualTo(0xFF);
        pass(12);
        assertThat(read(Cia.PRB)).isEqualTo(0xBF);
    }

    @Test
    void maskedRequestInterruptsOnceEnabledAndUntilRead() {
        cia.pulseFlag(tick);
        pass(5);
        assertThat(cia.interrupt()).isFalse();
        write(Cia.ICR, 0x90);
        pass(5);
        assertThat(cia.interrupt()).isTrue();
        assertThat(read(Cia.ICR)).isEqualTo(0x90);
        assertThat(cia.interrupt()).isFalse();
    }

    @Test
    void timeOfDayIsFrozenFromHighByteToLowByte() {
        write(Cia.TODHI, 1, Cia.TODMID, 0xFF);
        pulseTimeOfDay(7);
        write(Cia.TODLO, 0xFE);
        assertThat(read(Cia.TODHI)).isEqualTo(1);
        pulseTimeOfDay(3);
        assertThat(List.of(read(Cia.TODMID), read(Cia.TODLO))).containsExactly(0xFF, 0xFE);
        assertThat(List.of(read(Cia.TODHI), read(Cia.TODMID), read(Cia.TODLO))).containsExactly(2, 0, 1);
    }

    @Test
    void alarmGoesOffWhenTheCountReachesIt() {
        write(Cia.CRB, 0x80, Cia.TODLO, 5, Cia.CRB, 0, Cia.TODLO, 0);
        pulseTimeOfDay(4);
        assertThat(read(Cia.ICR)).isZero();
        pulseTimeOfDay(1);
        assertThat(read(Cia.ICR)).isEqualTo(4);
    }

    @Test
    void serialOutputTakesSixteenUnderflows() {
        write(Cia.TALO, 9, Cia.TAHI, 0, Cia.CRA, 0x41, Cia.SDR, 0x55);
        assertThat(ticksWithRequest(8, 400)).containsExactly(164L);
    }

    @Test
    void inputPinsReadHighAndOutputsAsWritten() {
        write(Cia.DDRA, 0x03, Cia.PRA, 0x02);
        assertThat(read(Cia.PRA)).isEqualTo(0xFE);
    }

    @Test
    void keyboardSendsTheNextKeyOnlyAfterAHandshake() {
        keyboard.key(tick, 0x45, true);
        keyboard.key(tick, 0x45, false);
        assertThat(ticksWithRequest(8, 5000)).hasSize(1);
        assertThat(read(Cia.SDR)).isEqualTo(~(0x45 << 1) & 0xFF);
        write(Cia.CRA, 0x40);
        pass(60);
        write(Cia.CRA, 0);
        assertThat(ticksWithRequest(8, 500)).hasSize(1);
        assertThat(read(Cia.SDR)).isEqualTo(~(0x45 << 1 | 1) & 0xFF);
    }

    private int receive() {
        assertThat(ticksWithRequest(8, 500)).hasSize(1);
        int wire = ~read(Cia.SDR) & 0xFF;
        return (wire >> 1 | wire << 7) & 0xFF;
    }

    private void shakeHands() {
        write(Cia.CRA, 0x40);
        pass(60);
        write(Cia.CRA, 0);
    }

    @Test
    void keyboardWithNoHandshakeSendsOnesThenLostSyncThenTheKeyAgain() {
        keyboard.key(tick, 0x21, true);
        keyboard.key(tick, 0x22, true);
        assertThat(receive()).isEqualTo(0x21);

        // Eight ones, 143 ms apart, look like a key's release.
        pass(8 * 101_443 - 300);
        assertThat(read(Cia.ICR)).isZero();
        assertThat(receive()).isEqualTo(0xFF);

        for (int code : new int[] {0xF9, 0x21, 0x22}) {
            shakeHands();
            assertThat(receive()).isEqualTo(code);
        }
    }

    @Test
    void capsLockSendsItsLightAndOnlyWhenPressed() {
        for (int code : new int[] {0x62, 0xE2, 0x62}) {
            keyboard.key(tick, 0x62, true);
            keyboard.key(tick, 0x62, false);
            assertThat(receive()).isEqualTo(code);
            assertThat(keyboard.isCapsLockOn()).isEqualTo(code == 0x62);
            shakeHands();
            assertThat(ticksWithRequest(8, 1000)).isEmpty();
        }
    }

    /** Each row has what WinUAE 6 reads 2 to 10 ticks after the start, with the second write that much after it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            01 | 14 | 11 | 041f0001 031f0001 021f0001 011f0001 201f0101 201f0101 1f1f0101 1e1f0101 1d1f0101
            01 | 14 | 10 | 05200000 04200000 03200000 02200000 01200000 20200100 1f200100 1f200100 1e200100
            01 | 14 | 19 | 041f0009 031f0009 021f0009 011f0009 20200108 20200108 1f1f0109 1e1f0109 1d1f0109
            01 |  4 | 30 | 04020001 03010101 02300101 01300101 302f0101 302e0101 1f1d0101 1e1c0101 1d1b0101
            09 | 14 | 01 | 04020001 03010101 02200101 01200101 201f0101 201e0101 201e0101 201e0101 201e0101
            09 |  5 | 00 | 041f0009 031f0009 021f0009 011f0009 201f0109 20200108 201f0109 201f0109 201f0109
            """)
    void writeNearAnUnderflow(String start, int register, String value, String reads) {
        List<String> seen = new ArrayList<>();
        for (int gap = 2; gap <= 10; gap++) {
            prepare(6, 0x20, 5, 5);
            write(Cia.CRA, Integer.parseInt(start, 16));
            cia.write(tick += gap - 1, register, Integer.parseInt(value, 16));
            seen.add(readEverySecondTick(Cia.TALO, Cia.TALO, Cia.ICR, Cia.CRA));
        }
        assertThat(String.join(" ", seen)).isEqualTo(reads);
    }

    /** Timer A underflows once while timer B counts it, and CRB is written 2 to 10 ticks after A's start. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | 00 | 000001 000001 000001 000001 ffff01 000001 101003 101003 101003
            2 | 00 | 020201 020201 020201 020201 010101 020201 010101 010101 010101
            0 | 51 | 001001 001001 000f01 001001 101003 101003 101003 101003 101003
            """)
    void writeNearACascadedPulse(int count, String value, String reads) {
        List<String> seen = new ArrayList<>();
        for (int gap = 2; gap <= 10; gap++) {
            prepare(4, 0x20, count, 0x10);
            write(Cia.CRB, 0x41, Cia.DDRA, 0, Cia.CRA, Timer.START);
            cia.write(tick += gap - 1, Cia.CRB, Integer.parseInt(value, 16));
            seen.add(readEverySecondTick(Cia.TBLO, Cia.TBLO, Cia.ICR));
        }
        assertThat(String.join(" ", seen)).isEqualTo(reads);
    }

    @Test
    void timerThatIsLoadedAndStoppedAtOnceStillCountsOneTick() {
        List<String> seen = new ArrayList<>();
        for (int gap = 2; gap <= 5; gap++) {
            prepare(0x40, 0x80, 5, 5);
            write(Cia.CRA, Timer.START | Timer.LOAD);
            cia.write(tick += gap - 1, Cia.CRA, 0);
            pass(4);
            seen.add(readEverySecondTick(Cia.TALO));
        }
        assertThat(seen).containsExactly("7f", "7f", "7e", "7d");
    }

    private void prepare(int countA, int latchA, int countB, int latchB) {
        cia.reset(tick);
        write(Cia.TALO, countA, Cia.TAHI, 0, Cia.TBLO, countB, Cia.TBHI, 0);
        pass(5);
        write(Cia.TALO, latchA, Cia.TBLO, latchB);
    }

    private String readEverySecondTick(int... registers) {
        StringBuilder text = new StringBuilder();
        for (int register : registers) {
            pass(2);
            text.append(String.format("%02x", read(register)));
        }
        return text.toString();
    }

    @Property(tries = 200)
    void skippingEqualsSteppingAndNoInterruptComesBeforeTheNextEvent(@ForAll long seed) {
        Random random = new Random(seed);
        Cia skipping = Cia.a();
        Cia stepping = Cia.a();
        for (long at = 0; at < 3000; ) {
            long quietUntil = skipping.nextEvent();
            boolean before = skipping.interrupt();
            at += random.nextInt(60);
            while (stepping.tick() < at) {
                stepping.step();
                assertThat(stepping.interrupt() == before || stepping.tick() >= quietUntil)
                        .isTrue();
            }
            if (random.nextInt(3) == 0) {
                skipping.pulseTimeOfDay(at);
                stepping.pulseTimeOfDay(at);
                continue;
            }
            int register = random.nextInt(16);
            int value = random.nextInt(
                    switch (register) {
                        case Cia.TAHI, Cia.TBHI, Cia.TODMID, Cia.TODHI -> 1;
                        case Cia.TALO, Cia.TBLO -> 20;
                        case Cia.TODLO -> 4;
                        default -> 256;
                    });
            if (random.nextBoolean()) {
                skipping.write(at, register, value);
                stepping.write(at, register, value);
            } else {
                assertThat(skipping.read(at, register)).isEqualTo(stepping.read(at, register));
            }
        }
        skipping.runTo(stepping.tick());
        assertThat(Snapshot.save("TEST", skipping)).isEqualTo(Snapshot.save("TEST", stepping));
    }

    @Property(tries = 300)
    void registerGivesTheSameForAsLongAsItIsSaidToHold(@ForAll long seed) {
        Random random = new Random(seed);
        Cia polled = Cia.a();
        Cia untouched = Cia.a();
        for (long at = 0; at < 20_000; at += 1 + random.nextInt(9)) {
            int written = random.nextInt(16);
            int value = random.nextInt(written == Cia.TAHI || written == Cia.TBHI ? 3 : 256);
            polled.write(at, written, value);
            untouched.write(at, written, value);
            at += random.nextInt(9);
            int register = random.nextInt(16);
            long until = Math.min(polled.holdsUntil(at, register), at + 600);
            if (until == at) {
                assertThat(polled.read(at, register)).isEqualTo(untouched.read(at, register));
                continue;
            }
            int first = polled.read(at, register);
            while (at + 1 < until) {
                assertThat(polled.read(++at, register)).isEqualTo(first);
            }
            untouched.runTo(at);
            assertThat(Snapshot.save("TEST", polled)).isEqualTo(Snapshot.save("TEST", untouched));
        }
    }

    /** WinUAE 6 counts at the same places, to within a tick. */
    @ParameterizedTest
    @CsvSource({"PAL, true, 5, 193", "PAL, false, 5, 79", "NTSC, true, 6, 193", "NTSC, false, 6, 79"})
    void verticalSyncIsCountedHalfALineEarlierInAShortFrame(VideoStandard video, boolean isLong, int line, int slot) {
        Chipset chips = Chipset.builder().video(video).build();
        chips.write(Register.VPOSW, isLong ? 0x8000 : 0);
        SyncWires.connect(chips, cia, Cia.b());
        write(Cia.TODLO, 0);
        while (cia.read(Cia.tickAt(chips.clock()), Cia.TODLO) == 0) {
            chips.advance(1);
        }
        assertThat(chips.line()).isEqualTo(line);
        assertThat(chips.slot()).isBetween(slot, slot + 20);
    }
}
