package io.github.ocs4j.regression.explain;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.inspect.PixelTrace;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * One pixel, drawn again under a probe. Denise sees nothing but timed register writes, so giving a field's writes to a
 * spare chipset with its DMA off makes the same picture. That is why a pixel can be chosen after it was drawn.
 */
final class Replay {
    private static final int SHORT_LINE = 227;
    private static final int WAITS_LISTED = 3;
    private static final int LACE_AND_ERSY = 0x0006;

    private final FieldLog field;
    private final Chipset spare;
    /** What to add to a clock of the spare chipset to get the recorded one. */
    private final long offset;

    private final long pixelClock;
    final PixelTrace trace;

    Replay(VideoStandard video, FieldLog field, int column, int line) {
        this.field = field;
        spare = Chipset.builder().video(video).chipRamSize(256 << 10).build();
        if (video == VideoStandard.NTSC) {
            spare.advance(SHORT_LINE);
            boolean startedShort = spare.line() == 1;
            spare.runFrame();
            if (startedShort == (field.firstLineLength == SHORT_LINE)) {
                spare.runFrame();
            }
        }
        offset = field.start - spare.clock();
        List<PixelTrace> traces = new ArrayList<>();
        spare.inspect().probePixel(column, line, traces::add);
        Arrays.stream(field.before)
                .sorted(Comparator.comparingLong(Write::clock))
                .forEach(this::write);
        long halfSlots = video == VideoStandard.NTSC ? line : 0;
        pixelClock = field.start + (long) line * SHORT_LINE + halfSlots / 2 + column / 4;
        if (pixelClock - column / 4 < field.watchedFrom && field.watchedFrom - field.start > SHORT_LINE) {
            throw new IllegalStateException(String.format(
                    "line $%02X was drawn before the snapshot or the start of recording; ask about a later frame",
                    line));
        }
        play(field);
        if (field.next != null) {
            play(field.next);
        }
        spare.advanceTo(pixelClock - offset + 3L * SHORT_LINE);
        if (traces.isEmpty()) {
            throw new IllegalStateException("line " + line + " was not drawn");
        }
        trace = traces.get(0);
    }

    private void play(FieldLog log) {
        for (Write write : log.writes) {
            if (write.clock > pixelClock + SHORT_LINE) {
                return;
            }
            spare.advanceTo(write.clock - offset);
            write(write);
        }
    }

    private void write(Write write) {
        int register = write.register();
        if (register == Register.BPLCON0.offset()) {
            spare.write(register, write.value() & ~LACE_AND_ERSY);
        } else if (isDenises(register)) {
            spare.write(register, write.value());
        }
    }

    private static boolean isDenises(int register) {
        return register == Register.DIWSTRT.offset()
                || register == Register.DIWSTOP.offset()
                || register == Register.BPLCON1.offset()
                || register == Register.BPLCON2.offset()
                || (register >= Register.BPL1DAT.offset() && register <= Register.BPL6DAT.offset())
                || (register >= Register.SPR0POS.offset() && register <= Register.COLOR31.offset());
    }

    /** Returns the recorded write that a clock of the trace stands for. */
    Write written(Register register, long traceClock) {
        return field.lastWrite(register.offset(), traceClock < 0 ? Long.MIN_VALUE : traceClock + offset);
    }

    /** Returns the write to a register that was in force at the pixel. */
    Write inForce(Register register) {
        boolean traced = register == Register.BPLCON0 || isDenises(register.offset());
        return traced
                ? written(register, trace.writeClock(register.offset()))
                : field.lastWrite(register.offset(), pixelClock);
    }

    /** Returns the last WAITs that the Copper fetched before the pixel. It may still be at the last one. */
    List<Write.Wait> lastWaits() {
        return field.waits.headMap(pixelClock, true).descendingMap().values().stream()
                .limit(WAITS_LISTED)
                .toList();
    }

    FieldLog field() {
        return field;
    }
}
