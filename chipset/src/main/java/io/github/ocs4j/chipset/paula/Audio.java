package io.github.ocs4j.chipset.paula;

import io.github.ocs4j.core.Dma;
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

    /** In {@link #periodEnds}, a channel that is not playing. */
    private static final long SILENT = Paula.NEVER;

    private final AudioChannel[] channels = new AudioChannel[4];
    private final Interrupts interrupts;
    private final SoundOutput output;

    /** Each channel's end of period, above two bits for its number, so that the least is the next. */
    private final long[] periodEnds = {SILENT, SILENT, SILENT, SILENT};

    /** The least of those. */
    private long nextPeriodEnd = SILENT;

    private long nextEvent = Paula.NEVER;

    // A bit for each channel.
    private int requesting;
    private int eventful;

    /** The channels' bits in INTREQ, as {@link #eventful} last followed them. */
    private int requests;

    Audio(Interrupts interrupts, SoundOutput output) {
        this.interrupts = interrupts;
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
        follow(number);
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
        int dmal = 0;
        for (int rest = requesting; rest != 0; rest &= rest - 1) {
            AudioChannel channel = channels[Integer.numberOfTrailingZeros(rest)];
            dmal |= channel.takeRequest(clock);
            requesting ^= channel.hasRequest() ? 0 : rest & -rest;
        }
        return dmal;
    }

    /** Call this after anything that can change INTREQ. */
    void followRequests() {
        if (requests != interrupts.audioRequests()) {
            plan();
        }
    }

    long nextEvent() {
        return nextEvent;
    }

    /** Returns whether the words of some channels, a bit each, can be taken late: none can lead to an interrupt. */
    boolean takesWordsLate(int numbers) {
        boolean late = eventful == 0;
        for (int rest = numbers; rest != 0; rest &= rest - 1) {
            late &= channels[Integer.numberOfTrailingZeros(rest)].takesWordLate();
        }
        return late;
    }

    /** Takes one of those words, which changes no period and no request. */
    void takeLateWord(int number, int word, long clock) {
        runTo(clock);
        channels[number].takeWordWhilePlaying(word);
    }

    /** Ends periods in time order, since a channel can modulate the next. */
    void runTo(long clock) {
        while (nextPeriodEnd >> 2 <= clock) {
            endPeriod((int) nextPeriodEnd & 3);
        }
    }

    private void endPeriod(int number) {
        channels[number].endPeriod();
        follow(number);
    }

    private void plan() {
        requests = interrupts.audioRequests();
        for (int number = 0; number < channels.length; number++) {
            follow(number);
        }
    }

    private void follow(int number) {
        AudioChannel channel = channels[number];
        int bit = 1 << number;
        periodEnds[number] = channel.periodEnd() == Paula.NEVER ? SILENT : channel.periodEnd() << 2 | number;
        long[] ends = periodEnds;
        nextPeriodEnd = Math.min(Math.min(ends[3], ends[2]), Math.min(ends[1], ends[0]));
        requesting = (requesting & ~bit) | (channel.hasRequest() ? bit : 0);
        if (eventful != 0 || channel.nextEvent() != Paula.NEVER) {
            eventful = (eventful & ~bit) | (channel.nextEvent() == Paula.NEVER ? 0 : bit);
            nextEvent = Paula.NEVER;
            for (AudioChannel each : channels) {
                nextEvent = Math.min(nextEvent, each.nextEvent());
            }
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
