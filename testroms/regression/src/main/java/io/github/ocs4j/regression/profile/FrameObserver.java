package io.github.ocs4j.regression.profile;

import io.github.ocs4j.chipset.inspect.Inspector;
import io.github.ocs4j.core.Beam;
import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.BusObserver;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.regression.files.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Collects the slots, blits and Copper instructions of one frame. */
final class FrameObserver implements BusObserver {
    private static final int SHORT_LINE = 227;
    private static final int BLTSIZE = Register.BLTSIZE.offset();

    private final Inspector inspector;
    private final SlotLog slots;
    private final List<BlitLog> blits = new ArrayList<>();
    private final List<CopperStep> copper = new ArrayList<>();
    private long lineStart;
    private long lentClock = -1;
    private int firstWord;
    private int firstWordAt = BusEvent.NONE;
    private @Nullable BlitLog running;
    private SlotOwner starter = SlotOwner.FREE;
    private int starterInstruction;
    private @Nullable Object starterTag;

    /** A blit as it was seen. Its text is made only when asked for, since most profiles serve a slot map. */
    static final class BlitLog {
        private long start = -1;
        private long end = -1;
        private int transfers;
        private int stalls;
        private int bltcon0;
        private int bltcon1;
        private int bltsize;
        private SlotOwner starter = SlotOwner.FREE;
        private int instruction;
        private @Nullable Object tag;

        Blit toBlit(SlotLog slots, IntFunction<String> symbols) {
            String by = start < 0 ? "" : ", started by " + Text.actor(starter, instruction, tag, symbols);
            return new Blit(
                    start < 0 ? null : slots.beam(start),
                    end < 0 ? null : slots.beam(end),
                    transfers,
                    stalls,
                    Text.blit(bltcon0, bltcon1, bltsize) + by);
        }
    }

    FrameObserver(Inspector inspector, long clock, int line, int slot) {
        this.inspector = inspector;
        lineStart = clock - slot;
        slots = new SlotLog(lineStart - (long) line * SHORT_LINE, clock);
        for (int passed = line - 1; passed >= 0; passed--) {
            slots.endLine(lineStart - (long) passed * SHORT_LINE);
        }
        if (inspector.isBlitting()) {
            beginBlit(-1);
        }
    }

    void onLine(long clock) {
        if (clock > lineStart) {
            slots.endLine(clock);
            lineStart = clock;
        }
    }

    FrameProfile finish(VideoStandard video, FrameProfile.Facts facts) {
        return new FrameProfile(video, slots, blits, copper, facts);
    }

    /** Hears of the end of the CPU's bus cycle, whose slot may have been for slow RAM. */
    void onCpuCycle(int address, Machine machine) {
        if (lentClock >= 0) {
            slots.fill(lentClock, address, machine.peekWord(address));
            lentClock = -1;
        }
    }

    @Override
    public void onTransfer(BusEvent event) {
        SlotOwner owner = event.owner();
        if (owner != SlotOwner.HOST) {
            slots.add(event);
        }
        if (owner == SlotOwner.BLITTER && running != null) {
            running.transfers++;
        } else if (owner == SlotOwner.COPPER) {
            onCopperFetch(event);
        } else if (owner == SlotOwner.CPU && event.address() == BusEvent.NONE && event.register() == BusEvent.NONE) {
            lentClock = event.clock();
        }
        if (event.register() == BLTSIZE && event.writesRegister()) {
            starter = owner;
            starterInstruction = event.copperInstruction();
            Object tag = event.tag();
            starterTag = tag == null || tag instanceof Number ? tag : tag.toString();
        }
    }

    private void onCopperFetch(BusEvent event) {
        int instruction = event.copperInstruction();
        if (instruction == BusEvent.NONE) {
            return;
        }
        if (event.address() == instruction) {
            firstWord = event.value();
            firstWordAt = instruction;
        } else if (firstWordAt == instruction) {
            copper.add(new CopperStep(new Beam(event.line(), event.slot()), instruction, firstWord, event.value()));
            firstWordAt = BusEvent.NONE;
        }
    }

    @Override
    public void onBlitStart(long clock) {
        // A new BLTSIZE cuts short the blit that was running.
        onBlitEnd(clock);
        beginBlit(clock);
    }

    private void beginBlit(long clock) {
        BlitLog blit = new BlitLog();
        blit.start = clock;
        blit.bltcon0 = inspector.peek(Register.BLTCON0);
        blit.bltcon1 = inspector.peek(Register.BLTCON1);
        blit.bltsize = inspector.peek(Register.BLTSIZE);
        blit.starter = starter;
        blit.instruction = starterInstruction;
        blit.tag = starterTag;
        blits.add(blit);
        running = blit;
    }

    @Override
    public void onBlitStall(long clock) {
        if (running != null) {
            running.stalls++;
        }
    }

    @Override
    public void onBlitEnd(long clock) {
        if (running != null) {
            running.end = clock;
            running = null;
        }
    }
}
