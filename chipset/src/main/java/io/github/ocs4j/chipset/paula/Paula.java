package io.github.ocs4j.chipset.paula;

import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.core.VideoStandard;

/**
 * Paula's pins and register decoder. Every call carries the colour clock at which it happens, and clocks never go back.
 * Paula is not ticked: its owner calls {@link #runEvents} when {@link #nextEvent} comes, and re-reads that after any
 * call.
 */
public final class Paula implements Stateful {
    /** Colour clocks from a change of INTENA or INTREQ to the IPL pins. */
    public static final int IPL_DELAY = Interrupts.IPL_DELAY;

    static final long NEVER = Long.MAX_VALUE;

    private final Interrupts interrupts = new Interrupts();
    private final DiskController disk = new DiskController(interrupts);
    private final Uart uart = new Uart(interrupts);
    private final SoundOutput sound;
    private final Audio audio;
    private final Pots pots;

    private int adkcon;
    private long lineStart;
    private long nextEvent = NEVER;

    /** Makes a Paula as it is at power-on. */
    public Paula(VideoStandard video) {
        sound = new SoundOutput(video.colourClockHz());
        audio = new Audio(interrupts, sound);
        pots = new Pots(video);
    }

    /** Pulls the reset line. */
    public void reset(long clock) {
        runEvents(clock);
        adkcon = 0;
        audio.reset(clock);
        disk.reset(clock);
        uart.reset();
        pots.reset();
        interrupts.reset(clock);
        plan();
    }

    /** Reads a register. */
    public int read(int offset, long clock) {
        runEvents(clock);
        return offset == Offsets.DSKBYTR ? disk.readDskbytr(clock) : peek(offset, clock);
    }

    /** Returns what a read would, or what a write-only register holds, and changes nothing. */
    public int peek(int offset, long clock) {
        return switch (offset) {
            case Offsets.ADKCONR, Offsets.ADKCON -> adkcon;
            case Offsets.POT0DAT -> pots.potdat(0);
            case Offsets.POT1DAT -> pots.potdat(1);
            case Offsets.POTGOR -> pots.potgor();
            case Offsets.SERDATR -> uart.serdatr(clock);
            case Offsets.DSKBYTR -> disk.peekDskbytr(clock);
            case Offsets.INTENAR, Offsets.INTENA -> interrupts.intena();
            case Offsets.INTREQR, Offsets.INTREQ -> interrupts.intreq(clock);
            case Offsets.DSKLEN -> disk.dsklen();
            case Offsets.DSKSYNC -> disk.dsksync();
            case Offsets.SERPER -> uart.serper();
            case Offsets.POTGO -> pots.potgo();
            default -> isAudio(offset) ? audio.peek((offset - Offsets.AUD0LCH) >> 4, offset & 15) : 0;
        };
    }

    /** Writes a register; one that is not Paula's is ignored. */
    public void write(int offset, int value, long clock) {
        runEvents(clock);
        int word = value & 0xFFFF;
        switch (offset) {
            case Offsets.INTENA -> interrupts.writeIntena(word, clock);
            case Offsets.INTREQ -> {
                if (isAudioRequest(word)) {
                    audio.runTo(clock);
                }
                interrupts.writeIntreq(word, clock);
                uart.intreqWritten(interrupts.intreq(clock));
            }
            case Offsets.ADKCON -> {
                adkcon = setOrClear(adkcon, word);
                audio.setAdkcon(adkcon, clock);
                disk.setAdkcon(adkcon, clock);
                uart.setAdkcon(adkcon);
            }
            case Offsets.DSKLEN -> disk.writeDsklen(word, clock);
            case Offsets.DSKDAT -> disk.wordToDisk(word, clock);
            case Offsets.DSKSYNC -> disk.writeDsksync(word, clock);
            case Offsets.SERDAT -> uart.writeSerdat(word, clock);
            case Offsets.SERPER -> uart.writeSerper(word);
            case Offsets.POTGO -> pots.writePotgo(word);
            default -> {
                if (isAudio(offset)) {
                    audio.write((offset - Offsets.AUD0LCH) >> 4, offset & 15, word, clock);
                }
            }
        }
        plan();
    }

    /** Takes the new contents of DMACON, of which Paula keeps a copy. */
    public void setDmacon(int dmacon, long clock) {
        runEvents(clock);
        audio.setDmacon(dmacon, clock);
        disk.setDmacon(dmacon);
        plan();
    }

    /** Sets request bits at a clock, which may be a little ahead. */
    public void raise(int mask, long clock) {
        interrupts.raiseAt(mask, clock);
        nextEvent = Math.min(nextEvent, clock);
    }

    /** Sets the blitter's request bit at a clock, which may be a little ahead. */
    public void blitEnds(long clock) {
        interrupts.raiseBlit(clock);
        nextEvent = Math.min(nextEvent, interrupts.nextEvent());
    }

    /** Drives the INT2 pin. */
    public void setInt2(boolean asserted, long clock) {
        runEvents(clock);
        interrupts.setPin(Interrupt.PORTS.mask(), asserted, clock);
    }

    /** Drives the INT6 pin. */
    public void setInt6(boolean asserted, long clock) {
        runEvents(clock);
        interrupts.setPin(Interrupt.EXTER.mask(), asserted, clock);
    }

    /** Returns the level on the IPL pins. Events before that clock must have been run. */
    public int interruptLevel(long clock) {
        return interrupts.level(clock);
    }

    /** Returns a clock before which the level of a clock holds, but for what is written or happens later. */
    public long levelHoldsUntil(long clock) {
        return interrupts.levelHoldsUntil(clock);
    }

    /** Returns the clock of the next timed event, or {@code Long.MAX_VALUE}. */
    public long nextEvent() {
        return nextEvent;
    }

    /** Runs the events up to and including a clock. */
    public void runEvents(long clock) {
        while (nextEvent <= clock) {
            long at = nextEvent;
            interrupts.runTo(at);
            if (audio.nextEvent() <= at) {
                audio.runTo(at);
            }
            uart.runEvents(at);
            if (disk.nextEvent() <= at) {
                disk.runEvents(at);
            }
            plan();
        }
    }

    /**
     * Starts a line, and returns its DMAL requests: bits 0 to 2 for the disk slots, bit 3 if those go to the disk, bits
     * 4 to 7 for the audio slots, and bits 8 to 11 to reload a channel's pointer after its fetch. Without Agnus's
     * strobe Paula sends none, and they wait.
     */
    public int startLine(long clock, boolean strobed) {
        runEvents(clock);
        audio.runTo(clock);
        lineStart = clock;
        pots.startLine();
        int requests = strobed ? audio.takeRequests(clock) | disk.takeRequests(clock) : 0;
        plan();
        return requests;
    }

    /**
     * Returns whether the next words of some channels, a bit each, may come after their clocks. They must still come
     * before the line ends, the sound is looked at, or DMACON or anything that {@link #concernsAudio} is written.
     */
    public boolean takesAudioLate(int channels) {
        return audio.takesWordsLate(channels);
    }

    /** Takes the word of an audio slot. */
    public void audioWord(int channel, int word, long clock) {
        runEvents(clock);
        audio.write(channel, Audio.DAT, word & 0xFFFF, clock);
        plan();
    }

    /** Does the same for a channel that {@link #takesAudioLate}. */
    public void lateAudioWord(int channel, int word, long clock) {
        runEvents(clock);
        audio.takeLateWord(channel, word, clock);
    }

    /** Gives the word of a disk slot that writes RAM. */
    public int wordFromDisk(long clock) {
        runEvents(clock);
        int word = disk.wordFromDisk(clock);
        plan();
        return word;
    }

    /** Takes the word of a disk slot that reads RAM. */
    public void wordToDisk(int word, long clock) {
        runEvents(clock);
        disk.wordToDisk(word & 0xFFFF, clock);
        plan();
    }

    /** Hands the sound so far to its listeners. */
    public void endFrame(long clock) {
        soundAt(clock).flush(clock);
    }

    /** Returns the audio pins, with every step up to a clock made. */
    public SoundOutput soundAt(long clock) {
        runEvents(clock);
        audio.runTo(clock);
        plan();
        return sound;
    }

    /** Chooses whether disk reads leave by {@link #hurriedDiskWord} in place of DMA slots. */
    public void setDiskHurried(boolean hurried, long clock) {
        diskWillChange(clock);
        disk.setHurried(hurried);
    }

    /** Returns the next word of a hurried read, ahead of its time, or -1 if there is none. */
    public int hurriedDiskWord(long clock) {
        runEvents(clock);
        int word = disk.hurriedWord(clock);
        plan();
        return word;
    }

    /** Returns the audio pins. */
    public SoundOutput sound() {
        return sound;
    }

    /** Returns the pot pins. */
    public Pots pots() {
        return pots;
    }

    /** Returns the serial port. */
    public Uart uart() {
        return uart;
    }

    /** Starts a word on RXD, unless one is still arriving. */
    public boolean receiveSerial(int data, long clock) {
        runEvents(clock);
        boolean accepted = uart.receive(data, clock);
        plan();
        return accepted;
    }

    /** Connects the disk lines to a drive. */
    public void connectDisk(DiskLines drive, long clock) {
        diskWillChange(clock);
        disk.connect(drive);
    }

    /** Reads the drive up to a clock, after which it may deliver other cells. */
    public void diskWillChange(long clock) {
        runEvents(clock);
        disk.driveWillChange(clock);
        plan();
    }

    private void plan() {
        audio.followRequests();
        nextEvent = Math.min(
                Math.min(interrupts.nextEvent(), audio.nextEvent()), Math.min(uart.nextEvent(), disk.nextEvent()));
    }

    /**
     * Returns whether a write must wait for the audio words before it, and can change whether later ones may be late.
     */
    public static boolean concernsAudio(int offset, int value) {
        return offset >= Offsets.ADKCON || (offset == Offsets.INTREQ && isAudioRequest(value));
    }

    private static boolean isAudioRequest(int value) {
        return (value & Interrupts.AUDIO) != 0;
    }

    private static boolean isAudio(int offset) {
        return offset >= Offsets.AUD0LCH && offset < Offsets.BPL1PTH;
    }

    /** Applies a write whose bit 15 says whether its other ones set or clear. */
    static int setOrClear(int bits, int value) {
        return (value & 0x8000) != 0 ? bits | (value & 0x7FFF) : bits & ~value;
    }

    /** Carries a clock or {@link #NEVER}. */
    static long clock(StateCodec codec, long value) {
        long carried = codec.i64(value);
        codec.require(carried == NEVER || (carried >= 0 && carried < 1L << 56), "a clock is out of range");
        return carried;
    }

    /** Returns the clock at which the current line began, against which an owner can check a restored clock. */
    public long lineStart() {
        return lineStart;
    }

    @Override
    public void state(StateCodec codec) {
        adkcon = codec.range(adkcon, 0, 0x7FFF);
        lineStart = clock(codec, lineStart);
        codec.range(0, 0, 7); // A count of DMA slots, which nothing needs.
        codec.section("INTS", 1, interrupts);
        codec.begin("AUDI", 1);
        audio.state(codec, lineStart);
        codec.end();
        codec.begin("DISK", 2);
        disk.state(codec, lineStart);
        codec.end();
        codec.section("UART", 1, uart);
        codec.section("POTS", 2, pots);
        if (codec.isRestoring()) {
            plan();
        }
    }
}
