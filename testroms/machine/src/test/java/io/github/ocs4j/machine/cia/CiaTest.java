package io.github.ocs4j.machine.cia;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CiaTest {
    private final Cia cia = new Cia();
    private final Keyboard keyboard = new Keyboard(cia);
    private long tick;

    private void pass(int ticks) {
        tick += ticks;
        for (long at = nextEvent(); at <= tick; at = nextEvent()) {
            cia.runEvent(at);
            keyboard.runEvent(at);
        }
    }

    private long nextEvent() {
        return Math.min(cia.nextEvent(), keyboard.nextEvent());
    }

    private void write(int... registersAndValues) {
        for (int i = 0; i < registersAndValues.length; i += 2) {
            cia.write(tick, registersAndValues[i], registersAndValues[i + 1]);
            keyboard.watchDataLine(tick);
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

    @Test
    void keyboardGivesUpOnAHandshakeAfter143Milliseconds() {
        keyboard.key(tick, 1, true);
        keyboard.key(tick, 2, true);
        pass(100_000);
        assertThat(read(Cia.SDR)).isEqualTo(0xFD);
        pass(3_000);
        assertThat(read(Cia.SDR)).isEqualTo(0xFB);
    }
}
