package io.github.ocs4j.chipset.paula;

import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.StateCodec;

/**
 * The four channels. They run late: a period's end shows only in the sound, in the next line's DMA requests and in
 * interrupts, so only one that may interrupt is an event, and the rest are made up for before anything else happens.
 */
final class Audio {
    /** Offsets from AUDxLCH. */
    static final int LEN = 4;

    static final int PER = 6;
    static final int VOL = 8;
    static final int DAT = 10;

    private final AudioChannel[] channels = new AudioChannel[4];
    private final SoundOutput output;
    private long nextPeriodEnd = Paula.NEVER;
    private long nextEvent = Paula.NEVER;
    private boolean requesting;

    Audio(Interrupts interrupts, SoundOutput output) {
        this.output = output;
        for (int number = 3; number >= 0; number--) {
            channels[number] = new AudioChannel(number, interrupts, output, number < 3 ? channels[number + 1] : null);
        }
    }

    void reset(long clock) {
        runTo(clock);
        for (AudioChannel channel : channels) {
            channel.reset(clock);
        }
        plan();
    }

    void write(int number, int register, int value, long clock) {
        runTo(clock);
        AudioChannel channel = channels[number];
        switch (register) {
            case LEN -> channel.setLength(value);
            case PER -> channel.setPeriod(value);
            case VOL -> channel.setVolume(value, clock);
            case DAT -> channel.setData(value, clock);
            default -> {}
        }
        plan();
    }

    int peek(int number, int register) {
        return channels[number].peek(register);
    }

    void setDmacon(int dmacon, long clock) {
        runTo(clock);
        int enabled = Dma.DMAEN.isSetIn(dmacon) ? dmacon : 0;
        for (int number = 0; number < channels.length; number++) {
            channels[number].setDma((enabled >> number & 1) != 0, clock);
        }
        plan();
    }

    void setAdkcon(int adkcon, long clock) {
        runTo(clock);
        for (AudioChannel channel : channels) {
            channel.setAdkcon(adkcon, clock);
        }
    }

    /** Returns the DMAL bits of the requests that were made up to a clock. */
    int takeRequests(long clock) {
        runTo(clock);
        int requests = 0;
        if (requesting) {
            requesting = false;
            for (AudioChannel channel : channels) {
                requests |= channel.takeRequest(clock);
                requesting |= channel.hasRequest();
            }
        }
        return requests;
    }

    long nextEvent() {
        return nextEvent;
    }

    /** Returns a clock before which none of some interrupts is requested, given the first DMA slot to come. */
    long earliestRequest(int interrupts, long nextSlot) {
        long earliest = Paula.NEVER;
        for (int number = 0; number < channels.length; number++) {
            if ((interrupts & Interrupt.AUD0.mask() << number) != 0) {
                earliest = Math.min(earliest, Math.min(nextSlot, channels[number].periodEnd()));
            }
        }
        return earliest;
    }

    /** Returns whether a channel may yet take a DMA slot without any further write. */
    boolean isActive() {
        boolean active = requesting || nextPeriodEnd != Paula.NEVER;
        for (AudioChannel channel : channels) {
            active |= channel.isStarting();
        }
        return active;
    }

    /** Ends periods in time order, since a channel can modulate the next. */
    void runTo(long clock) {
        while (nextPeriodEnd <= clock) {
            for (AudioChannel channel : channels) {
                if (channel.periodEnd() == nextPeriodEnd) {
                    channel.endPeriod();
                }
            }
            plan();
        }
    }

    private void plan() {
        nextPeriodEnd = Paula.NEVER;
        nextEvent = Paula.NEVER;
        requesting = false;
        for (AudioChannel channel : channels) {
            nextPeriodEnd = Math.min(nextPeriodEnd, channel.periodEnd());
            nextEvent = Math.min(nextEvent, channel.nextEvent());
            requesting |= channel.hasRequest();
        }
    }

    void state(StateCodec codec, long lineStart) {
        for (AudioChannel channel : channels) {
            channel.state(codec);
            codec.require(channel.periodEnd() >= lineStart, "an audio period ends in the past");
        }
        if (codec.isRestoring()) {
            plan();
            for (int number = 0; number < channels.length; number++) {
                output.restoreLevel(number, channels[number].level());
            }
        }
    }
}
