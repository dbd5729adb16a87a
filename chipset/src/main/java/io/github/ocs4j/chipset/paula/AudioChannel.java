package io.github.ocs4j.chipset.paula;

import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import org.jspecify.annotations.Nullable;

/** One channel's state machine, after the audio state diagram of the Hardware Reference Manual. */
final class AudioChannel implements Stateful {
    /** The diagram's states 000, 001, 101, 010 and 011. */
    private enum State {
        IDLE,
        AWAITING_RESTART,
        AWAITING_FIRST_WORD,
        HIGH_BYTE,
        LOW_BYTE
    }

    /** A DMAL request for channel 0's slot, and the same with "reload the pointer". */
    private static final int FETCH = 0x010;

    private static final int FETCH_AND_RESTART = 0x110;

    /** A request must be this many colour clocks old when a line starts, or it waits for the next. */
    private static final int DMAL_SETUP = 1;

    private final int number;
    private final int interrupt;
    private final Interrupts interrupts;
    private final SoundOutput output;
    private final @Nullable AudioChannel modulated;

    private State state = State.IDLE;
    private int length;
    private int period;
    private int volume;
    private int data;
    private boolean dmaOn;
    private boolean attachVolume;
    private boolean attachPeriod;
    private int wordsLeft;
    private int buffer;
    private int sample;
    private boolean blockEnded;
    private int request;
    private long requestedAt;
    private long periodEnd = Paula.NEVER;

    AudioChannel(int number, Interrupts interrupts, SoundOutput output, @Nullable AudioChannel modulated) {
        this.number = number;
        this.interrupt = Interrupt.AUD0.mask() << number;
        this.interrupts = interrupts;
        this.output = output;
        this.modulated = modulated;
    }

    void reset(long clock) {
        stop();
        length = period = volume = data = wordsLeft = buffer = sample = request = 0;
        dmaOn = attachVolume = attachPeriod = blockEnded = false;
        drive(clock);
    }

    void setLength(int value) {
        length = value;
    }

    void setPeriod(int value) {
        period = value;
    }

    /** Bit 6 forces full volume whatever the lower bits hold. */
    void setVolume(int value, long clock) {
        volume = Math.min(value & 0x7F, 64);
        drive(clock);
    }

    void setAdkcon(int adkcon, long clock) {
        attachVolume = (adkcon >> number & 0x01) != 0;
        attachPeriod = (adkcon >> number & 0x10) != 0;
        drive(clock);
    }

    /** A playing channel ignores the switch until its word ends, which is why players wait before a new note. */
    void setDma(boolean on, long clock) {
        dmaOn = on;
        if (on && state == State.IDLE) {
            wordsLeft = length;
            request(FETCH_AND_RESTART, clock);
            state = State.AWAITING_RESTART;
            if (blockEnded) {
                // Going idle does not clear the end of a block, so its interrupt comes now (photos of an A500).
                interrupts.raiseAt(interrupt, clock);
                blockEnded = false;
            }
        } else if (!on && isStarting()) {
            stop();
        }
    }

    /** Takes a word for AUDxDAT, from DMA or from a write. */
    void setData(int word, long clock) {
        data = word;
        switch (state) {
            case IDLE -> {
                if (!isInterruptPending(clock)) {
                    startWord(clock);
                    interrupts.requestAudio(interrupt, clock);
                }
            }
            case AWAITING_RESTART -> {
                // This word came through the old pointer, and is never played.
                interrupts.requestAudio(interrupt, clock);
                requestWord(clock);
                if (wordsLeft != 1) {
                    wordsLeft = (wordsLeft - 1) & 0xFFFF;
                }
                state = State.AWAITING_FIRST_WORD;
            }
            case AWAITING_FIRST_WORD -> {
                startWord(clock);
                if (takesWordOnHighByte()) {
                    requestWord(clock);
                }
            }
            case HIGH_BYTE, LOW_BYTE -> takeWordWhilePlaying(word);
        }
    }

    void takeWordWhilePlaying(int word) {
        data = word;
        if (dmaOn) {
            blockEnded |= wordsLeft == 1;
            wordsLeft = wordsLeft == 1 ? length : (wordsLeft - 1) & 0xFFFF;
        }
    }

    /** Returns the clock at which the period counter next runs out. */
    long periodEnd() {
        return periodEnd;
    }

    /** Makes the transition that is due at {@link #periodEnd()}. */
    void endPeriod() {
        long clock = periodEnd;
        if (state == State.HIGH_BYTE) {
            play(State.LOW_BYTE, buffer, clock);
            if (attachPeriod) {
                if (modulated != null) {
                    modulated.setPeriod(data);
                }
                wordTaken(clock);
            }
        } else if (dmaOn || !isInterruptPending(clock)) {
            startWord(clock);
            if (takesWordOnHighByte()) {
                wordTaken(clock);
            }
        } else {
            stop();
        }
    }

    /** Returns the next transition that may set the channel's bit in INTREQ. The others can be made late. */
    long nextEvent() {
        return (blockEnded || !dmaOn) && canInterrupt() ? periodEnd : Paula.NEVER;
    }

    /** Returns whether the channel plays by DMA, and its next word cannot lead to that bit's being set. */
    boolean takesWordLate() {
        return dmaOn && periodEnd != Paula.NEVER && (wordsLeft != 1 || !canInterrupt());
    }

    private boolean canInterrupt() {
        return (interrupts.audioRequests() & interrupt) == 0;
    }

    boolean isStarting() {
        return state == State.AWAITING_RESTART || state == State.AWAITING_FIRST_WORD;
    }

    /** Returns this channel's DMAL bits, and forgets them. */
    int takeRequest(long lineStart) {
        if (requestedAt > lineStart - DMAL_SETUP) {
            return 0;
        }
        int bits = request << number;
        request = 0;
        return bits;
    }

    boolean hasRequest() {
        return request != 0;
    }

    /** Returns what the channel puts out: a channel that modulates another is silent. */
    int level() {
        return attachVolume || attachPeriod ? 0 : sample * volume;
    }

    private boolean takesWordOnHighByte() {
        return attachVolume || !attachPeriod;
    }

    private boolean isInterruptPending(long clock) {
        return (interrupts.intreq(clock) & interrupt) != 0;
    }

    private void startWord(long clock) {
        if (!attachVolume) {
            buffer = data;
        } else if (modulated != null) {
            modulated.setVolume(data, clock);
        }
        play(State.HIGH_BYTE, buffer >> 8, clock);
    }

    private void play(State half, int value, long clock) {
        state = half;
        sample = (byte) value;
        periodEnd = clock + (period == 0 ? 0x10000 : period);
        drive(clock);
    }

    private void wordTaken(long clock) {
        if (dmaOn) {
            requestWord(clock);
        }
        if (blockEnded || !dmaOn) {
            interrupts.requestAudio(interrupt, clock);
            blockEnded = false;
        }
    }

    private void requestWord(long clock) {
        request(wordsLeft == 1 ? FETCH_AND_RESTART : FETCH, clock);
    }

    private void request(int bits, long clock) {
        requestedAt = request == 0 ? clock : requestedAt;
        request |= bits;
    }

    private void stop() {
        state = State.IDLE;
        periodEnd = Paula.NEVER;
    }

    private void drive(long clock) {
        output.set(number, level(), clock);
    }

    @Override
    public void state(StateCodec codec) {
        state = codec.choice(state);
        length = codec.u16(length);
        period = codec.u16(period);
        volume = codec.range(volume, 0, 64);
        data = codec.u16(data);
        dmaOn = codec.bool(dmaOn);
        attachVolume = codec.bool(attachVolume);
        attachPeriod = codec.bool(attachPeriod);
        wordsLeft = codec.u16(wordsLeft);
        buffer = codec.u16(buffer);
        sample = codec.range(sample, Byte.MIN_VALUE, Byte.MAX_VALUE);
        blockEnded = codec.bool(blockEnded);
        request = codec.u16(request);
        codec.require(request == 0 || request == FETCH || request == FETCH_AND_RESTART, "a DMA request is unknown");
        requestedAt = Paula.clock(codec, requestedAt);
        periodEnd = Paula.clock(codec, periodEnd);
    }

    /** Returns what a write-only register holds, by its offset from AUDxLCH. */
    int peek(int offset) {
        return switch (offset) {
            case Audio.LEN -> length;
            case Audio.PER -> period;
            case Audio.VOL -> volume;
            case Audio.DAT -> data;
            default -> 0;
        };
    }
}
