package io.github.ocs4j.machine.m68k;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sparse memory with no wait states, which notes when each bus cycle began. */
final class RecordingBus implements Bus {
    record Cycle(int clock, boolean write, int space, int address, int value, boolean word) {
        @Override
        public String toString() {
            return "%d:%s%s fc%d %06x=%x".formatted(clock, write ? "W" : "R", word ? "" : "b", space, address, value);
        }
    }

    final Map<Integer, Integer> words = new HashMap<>();
    final List<Cycle> cycles = new ArrayList<>();
    int clock;
    int level;
    int levelFrom;
    int resets;

    void put(int address, int... values) {
        for (int i = 0; i < values.length; i++) {
            words.put(address + 2 * i, values[i]);
        }
    }

    int word(int address) {
        return words.getOrDefault(address & ~1, 0);
    }

    private int note(boolean write, int space, int address, int value, boolean word) {
        cycles.add(new Cycle(clock, write, space, address, value, word));
        clock += 4;
        return value;
    }

    @Override
    public int readWord(int address, int space) {
        return note(false, space, address, word(address), true);
    }

    @Override
    public int readByte(int address, int space) {
        return note(false, space, address, word(address) >> lane(address) & 0xFF, false);
    }

    @Override
    public void writeWord(int address, int value, int space) {
        words.put(address, note(true, space, address, value, true));
    }

    @Override
    public void writeByte(int address, int value, int space) {
        note(true, space, address, value, false);
        words.put(address & ~1, (word(address) & ~(0xFF << lane(address))) | value << lane(address));
    }

    private static int lane(int address) {
        return (address & 1) == 0 ? 8 : 0;
    }

    @Override
    public void idle(int clocks) {
        clock += clocks;
    }

    @Override
    public int interruptLevel() {
        return clock >= levelFrom ? level : 0;
    }

    @Override
    public void resetDevices() {
        resets++;
    }
}
