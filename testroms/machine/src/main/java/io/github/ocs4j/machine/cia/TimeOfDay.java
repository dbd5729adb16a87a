package io.github.ocs4j.machine.cia;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/** The 8520's 24-bit binary event counter and its alarm. Bytes are numbered from the lowest. */
final class TimeOfDay implements Stateful {
    private static final int HIGH = 2;
    private static final int LIVE = -1;

    private int count;
    private int alarm;
    private int latched;
    private boolean running;

    void reset() {
        count = 0;
        alarm = 0;
        latched = LIVE;
        running = false;
    }

    /** Counts one event, and tells whether the alarm goes off. */
    boolean pulse() {
        boolean alarms = nextPulseAlarms();
        count = running ? (count + 1) & 0xFFFFFF : count;
        return alarms;
    }

    boolean nextPulseAlarms() {
        int next = (count + 1) & 0xFFFFFF;
        // The upper twelve bits take the carry late, so the comparator also sees the count without it.
        return running && (next == alarm || ((next & 0xFFF) == 0 && (count & 0xFFF000) == alarm));
    }

    /** Reading the high byte freezes what is read until the low byte has been. */
    int read(int index, boolean alarmSelected) {
        if (index == HIGH && latched == LIVE && !alarmSelected) {
            latched = count;
        }
        int value = (latched == LIVE ? count : latched) >> (8 * index) & 0xFF;
        if (index == 0) {
            latched = LIVE;
        }
        return value;
    }

    /** Writing the high byte stops the count until the low byte is written. Tells whether the alarm goes off. */
    boolean write(int index, int value, boolean alarmSelected) {
        boolean matched = count == alarm;
        int others = ~(0xFF << (8 * index));
        if (alarmSelected) {
            alarm = (alarm & others) | value << (8 * index);
        } else {
            count = (count & others) | value << (8 * index);
            running = index == 0 || (running && index != HIGH);
        }
        return count == alarm && !matched;
    }

    @Override
    public void state(StateCodec codec) {
        count = codec.range(count, 0, 0xFFFFFF);
        alarm = codec.range(alarm, 0, 0xFFFFFF);
        latched = codec.range(latched, LIVE, 0xFFFFFF);
        running = codec.bool(running);
    }
}
