package io.github.ocs4j.regression.explain;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Beam;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.BusObserver;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.regression.Picture;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Remembers who last wrote each word of chip RAM, and every register write of the last two fields. */
final class BusLog implements BusObserver, BeamListener {
    static final int FIRST_BLITTER_REGISTER = Register.BLTCON0.offset();
    private static final int LAST_BLITTER_REGISTER = Register.BLTADAT.offset();
    private static final int BLTSIZE = Register.BLTSIZE.offset();
    private static final int SHORT_LINE = 227;
    private static final int BFD = 0x8000;
    private static final int BBUSY = 0x4000;
    private static final int CDANG = 2;
    /** How soon after a blit a CPU that polls DMACONR has made its next write. */
    private static final int POLLING_CLOCKS = 64;

    /** A complete field. */
    record Field(FieldLog log, Picture picture, boolean isLong, boolean isInterlaced) {}

    private final Chipset chips;
    private final long lastFrameNumber;
    private final @Nullable Write[] ram;
    private final Write[] registers = new Write[256];
    private FieldLog current;
    private @Nullable Field last;
    private @Nullable Field beforeLast;
    private boolean fieldEnded;
    private @Nullable BlitSetup blit;
    private Write.@Nullable Wait wait;
    private int firstCopperWord;
    private long blitEnd = -POLLING_CLOCKS;

    private boolean blitRuns;
    private int dmacon;

    /** Whether the recording began with the chips, so that a register with no write was never set. */
    final boolean fromPowerOn;

    /** The clock at which the last pause ended, or -1. */
    long resumedAt = -1;

    BusLog(Chipset chips, long lastFrameNumber) {
        this.chips = chips;
        this.lastFrameNumber = lastFrameNumber;
        ram = new Write[chips.chipRamSize() / 2];
        fromPowerOn = chips.frameCount() == 0;
        current = join();
    }

    /** Starts a field's log in its middle, with what the registers hold where no recorded write explains that. */
    private FieldLog join() {
        long start = chips.clock() - chips.slot() - (long) chips.line() * SHORT_LINE;
        dmacon = chips.inspect().peek(Register.DMACON);
        for (int offset = 0; offset < 2 * registers.length; offset += 2) {
            Register register = Register.at(offset);
            int value = register == null ? 0 : chips.inspect().peek(register);
            Write known = resumedAt < 0 ? null : registers[offset / 2];
            int held = known == null ? -1 : register == Register.DMACON ? known.state : known.value();
            if (held != value && (offset < Register.COLOR00.offset() || (held & 0xFFF) != value || known == null)) {
                // Whether a sprite was armed is not known; replaying CTL last leaves it off.
                registers[offset / 2] = new Write(offset, value, start - (isSpriteControl(offset) ? 1 : 2));
            }
        }
        FieldLog log = new FieldLog(chips.frameCount(), start, registers.clone());
        log.watchedFrom = chips.clock();
        log.isWhole = chips.line() == 0;
        return log;
    }

    /** Goes on after a pause, and forgets the writers of what has changed in it. */
    void resume() {
        resumedAt = chips.clock();
        for (int i = 0; i < ram.length; i++) {
            Write write = ram[i];
            if (write != null && write.value() != chips.chipRam().readWord(2 * i)) {
                ram[i] = null;
            }
        }
        fieldEnded = false;
        wait = null;
        blit = null;
        blitRuns = false;
        current = join();
    }

    private static boolean isSpriteControl(int offset) {
        return offset >= Register.SPR0POS.offset() && offset < Register.COLOR00.offset() && offset % 8 == 2;
    }

    Field last() {
        if (last == null) {
            throw new IllegalStateException("no frame has been recorded yet");
        }
        return last;
    }

    Field beforeLast() {
        return beforeLast == null ? last() : beforeLast;
    }

    /** Returns the last write to a word of chip RAM so far. */
    @Nullable
    Write ramWrite(int address) {
        return ram[address / 2 & (ram.length - 1)];
    }

    @Override
    public void onFrame(Frame frame) {
        fieldEnded = true;
        boolean open = lastFrameNumber == Long.MAX_VALUE;
        if (current.number <= lastFrameNumber && (open || current.number >= lastFrameNumber - 1)) {
            beforeLast = last;
            last = new Field(current, Picture.of(frame), frame.isLong(), frame.isInterlaced());
        }
    }

    @Override
    public void onLine(long clock, int line) {
        if (fieldEnded) {
            fieldEnded = false;
            FieldLog next = new FieldLog(current.number + 1, clock, registers.clone());
            // The last line's right edge is drawn in the next field; a longer chain would keep every field alive.
            current.next = current.number <= lastFrameNumber ? next : null;
            current = next;
            wait = null;
        } else if (line == 1) {
            current.firstLineLength = (int) (clock - current.start);
        }
    }

    @Override
    public void onTransfer(BusEvent event) {
        if (event.writesRam()) {
            Write write = new Write(event, current.number + 1);
            write.blit = event.owner() == SlotOwner.BLITTER ? blit : null;
            if (write.blit != null) {
                write.blit.wordsWritten++;
            }
            ram[event.address() / 2 & (ram.length - 1)] = write;
        } else if (event.writesRegister()) {
            onRegisterWrite(event);
        }
        if (event.owner() == SlotOwner.COPPER && event.copperInstruction() != BusEvent.NONE) {
            if (event.address() == event.copperInstruction()) {
                firstCopperWord = event.value();
            } else {
                onCopperInstruction(event);
            }
        }
    }

    private void onCopperInstruction(BusEvent event) {
        int address = event.copperInstruction();
        Write writer = ramWrite(address);
        FieldLog.Fetch fetch = new FieldLog.Fetch(
                address, firstCopperWord, event.value(), new Beam(event.line(), event.slot()), writer);
        current.lastFetch = fetch;
        boolean mayBlit = (registers[Register.COPCON.offset() / 2].value() & CDANG) != 0;
        if ((firstCopperWord & 1) != 0) {
            onWait(event.clock(), address, event.value());
        } else if ((firstCopperWord & 0x1FE) < (mayBlit ? Register.BLTCON0 : Register.COP1LCH).offset()) {
            current.halt = current.halt == null ? fetch : current.halt;
        }
        if (current.spoiled == null && writer != null && (writer.blit != null || writer.owner() == SlotOwner.DISK)) {
            current.spoiled = fetch;
        }
    }

    @Override
    public void onBlitEnd(long clock) {
        blitEnd = clock;
        blitRuns = false;
    }

    private boolean followsBlit(Write write) {
        return write.owner() == SlotOwner.CPU
                ? write.clock - blitEnd < POLLING_CLOCKS
                : write.wait != null && (write.wait.second() & BFD) == 0;
    }

    private void onWait(long clock, int address, int second) {
        Write.Wait earlier = wait;
        earlier = earlier != null && earlier.address() == address - 4
                ? new Write.Wait(earlier.address(), earlier.first(), earlier.second(), null)
                : null;
        wait = new Write.Wait(address, firstCopperWord, second, earlier);
        current.add(clock, wait);
    }

    private void onRegisterWrite(BusEvent event) {
        int register = event.register() & 0x1FE;
        boolean forBlitter = register >= FIRST_BLITTER_REGISTER && register <= LAST_BLITTER_REGISTER;
        if (forBlitter && event.owner() == SlotOwner.BLITTER) {
            return;
        }
        Write write = new Write(event, current.number + 1);
        write.wait = event.owner() == SlotOwner.COPPER ? wait : null;
        // A blit that writes the next blit's Copper list would otherwise chain to every blit before it.
        if (!forBlitter && event.address() != BusEvent.NONE) {
            write.source = ramWrite(event.address());
        }
        if (register >= Register.COLOR00.offset() && followsBlit(write)) {
            write.awaited = blit;
        }
        if (register == Register.DMACON.offset()) {
            dmacon = (event.value() >= 0x8000 ? dmacon | event.value() : dmacon & ~event.value()) & 0x7FF;
            write.state = dmacon;
        }
        if (forBlitter && blitRuns && blit != null && (chips.inspect().peek(Register.DMACONR) & BBUSY) != 0) {
            blit.disturb(write);
            current.disturbed = current.disturbed == null ? blit : current.disturbed;
        }
        registers[register / 2] = write;
        if (register == BLTSIZE) {
            blitRuns = true;
            blit = new BlitSetup(
                    write,
                    List.of(Arrays.copyOfRange(registers, FIRST_BLITTER_REGISTER / 2, LAST_BLITTER_REGISTER / 2 + 1)));
        } else if (!forBlitter) {
            current.add(write);
        }
    }
}
